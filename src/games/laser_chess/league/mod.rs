//! Laser Chess's league: its opponents and its screens. The title screen and the play screen reach
//! it through [`open`]. `docs/league.md` describes it.

mod ending;
mod identity;
mod ladder;
mod opponents;
mod page;
mod players;
mod record;
#[cfg(test)]
mod tests;
mod trick;

use super::title;
use crate::app::{Context, Transition};
use crate::games::board::league::{League, LeagueScreen, Opponent};
use crate::games::board::{BoardGame, BoardRom, PlayScreen, new_game, portraits};
use crate::machine::Art;
use crate::players::laser_chess::league::BOTS;
use crate::profile::Identity;
use crate::replay::{PlayerKind, TimeLimit};
use crate::rules::laser::{GREEN, RED};
use crate::rules::laser_chess::Position;

static FACES: Art = Art::new(
    include_bytes!("../../../../assets/laser-chess/opponents.png"),
    portraits::SIZE.width,
    portraits::SIZE.height,
);

pub static LEAGUE: League<Position> = League {
    opponents: &opponents::OPPONENTS,
    faces: &FACES,
    search: |opponent, position, history, budget, seed, stop| {
        BOTS[opponent.rank].search(position, history, budget, seed, stop)
    },
    open,
};

/// A kiosk has no league, and the first person to open it is asked for their name.
pub fn open(screen: LeagueScreen, cx: &mut Context) {
    if cx.is_kiosk() {
        return leave(cx);
    }
    cx.profile().league.refresh();
    let Some(career) = cx.profile().league.current() else { return players::open(cx) };
    match screen {
        LeagueScreen::Game(rank) => {
            match LEAGUE.opponents.get(rank).filter(|it| LEAGUE.is_open(it, &career)) {
                Some(opponent) => start_game(&career.identity, opponent, cx),
                None => ladder::open(&career, cx),
            }
        }
        LeagueScreen::Ladder => ladder::open(&career, cx),
        LeagueScreen::Ending => ending::open(career, cx),
    }
}

/// Goes back to the rated game that is waiting or, if there is none, to the ladder.
pub fn carry_on(cx: &mut Context) {
    let waiting = cx.profile().league.game_in_progress();
    match waiting.and(cx.unfinished_local_game(Position::RULES)) {
        Some(game) => cx.go(Transition::Continue(game)),
        None => open(LeagueScreen::Ladder, cx),
    }
}

fn leave(cx: &mut Context) {
    cx.go(Transition::Start(title::screen(Position::RULES)));
}

/// The built-in ROM's title and contents. The ratings hold for no other, even one of that name.
pub fn standard_rom(cx: &Context) -> Option<(String, BoardRom<Position>)> {
    let rom = cx.registry().built_in_rom(Position::RULES)?;
    Some((rom.title.clone(), rom.contents_as::<BoardRom<Position>>()?.clone()))
}

fn start_game(person: &Identity, opponent: &Opponent, cx: &mut Context) {
    let Some((title, rom)) = standard_rom(cx) else {
        return cx.tell("The league's board cannot be read.");
    };
    let names = [new_game::safe_name(&person.name), String::new()];
    let mut setup = rom.setup([PlayerKind::Human; 2], &names, TimeLimit::Off);
    setup.players[GREEN].portrait = Some(person.portrait);
    setup.players[RED] = opponent.player();
    let screen = PlayScreen::start(Position::RULES, &title, &setup, cx);
    cx.start(screen.rated_for(person.id));
}

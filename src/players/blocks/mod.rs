//! The bot for the falling-block games. Their play screen asks it for a command on each tick, and
//! it has the same commands as a person.
//!
//! It chooses a place for each stone, and then takes the shortest route there. It chooses again
//! if the place is out of reach, and before every command if a partner may get in the way.

mod columns;
mod partner;
mod route;
mod search;
mod shapes;
#[cfg(test)]
mod tests;

use route::Planner;
use search::Choice;

use crate::rules::Seat;
use crate::rules::blocks::{Command, Event, Game, Pit, Stone};

/// The bot waits this many ticks between commands when there is no hurry.
const MAX_INTERVAL: u8 = 7;
/// With a hard drop it plays at the pace of an expert, about two and a half pieces a second.
const MAX_MODERN_INTERVAL: u8 = 5;
/// The bot speeds up so that it has time for this many commands before a stone can land.
const COMMANDS_PER_STONE: u32 = 12;

/// A placement's score. Higher is better, and only differences between scores matter.
type Score = i32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bot {
    seat: Seat,
    /// The number of ticks since the bot's last command, or since its stone appeared.
    idle_ticks: u8,
    /// Where the bot means its stone to land.
    target: Option<Stone>,
}

impl Bot {
    pub const fn new(seat: Seat) -> Self {
        Self { seat, idle_ticks: 0, target: None }
    }

    /// Returns the command for this tick, which is always legal. Call it once before each tick.
    pub fn next(&mut self, game: &Game) -> Option<Command> {
        let has_landed = game.events().iter().any(|event| matches!(event, Event::Landed(..)));
        if has_landed || game.rules().players.get() > 1 {
            self.target = None;
        }
        if game.is_paused() || game.is_over() {
            return None;
        }
        if wants_preview(game) {
            return Some(Command::PreviewOn);
        }
        if game.falling(self.seat).is_none() || game.is_dropping(self.seat) {
            self.idle_ticks = 0;
            return None;
        }
        self.idle_ticks += 1;
        let interval = interval(game);
        if self.idle_ticks < interval {
            return None;
        }
        self.idle_ticks = 0;
        self.steer(game, interval)
    }

    fn steer(&mut self, game: &Game, interval: u8) -> Option<Command> {
        let planner = Planner::new(game, game.falling(!self.seat), interval);
        let pit = partner::expected_pit(game, self.seat);
        let stone = game.falling(self.seat)?;
        let routes = planner.routes(game.pit(), stone, game.ticks_to_fall(self.seat));
        let route_to = |target| {
            let arriving = routes.iter().filter(|route| pit.drop_position(route.stone) == target);
            arriving.min_by_key(|route| route.length)
        };
        if self.target.and_then(route_to).is_none() {
            self.target = None;
            match search::best(game, self.seat, planner, &pit, &routes)? {
                Choice::Hold => return Some(Command::Hold),
                Choice::Place(target) => self.target = Some(target),
            }
        }
        let first = self.target.and_then(route_to)?.first;
        first.or_else(|| (!partner::is_behind(game, self.seat)).then_some(Command::Drop))
    }
}

/// The bot knows only the pieces that are showing, so it asks for the next one as a game begins.
/// It asks once, and whoever watches can hide it again.
fn wants_preview(game: &Game) -> bool {
    game.ticks_played() == 0 && game.rules().players.get() == 1 && !game.shows_preview()
}

/// With a partner, the pit will have changed by the time that the next piece comes.
fn looks_ahead(game: &Game) -> bool {
    game.shows_preview() && game.rules().players.get() == 1
}

fn free_rows(pit: &Pit) -> usize {
    pit.row_masks().iter().take_while(|&&row| row == 0).count()
}

fn interval(game: &Game) -> u8 {
    let ticks = free_rows(game.pit()).saturating_sub(2) as u32 * u32::from(game.ticks_per_row());
    let longest = if game.rules().hard_drop { MAX_MODERN_INTERVAL } else { MAX_INTERVAL };
    (ticks / COMMANDS_PER_STONE).clamp(1, longest.into()) as u8
}

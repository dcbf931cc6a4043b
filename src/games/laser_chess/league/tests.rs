//! Tests the way up the ladder, that the league's words fit their places, and that its tricks work.

use super::*;
use crate::app::Program;
use crate::games::board::{GameController, speech};
use crate::machine::{Font, Rect};
use crate::players::Searchable;
use crate::replay::Portrait;
use crate::rules::board::BoardPosition;
use crate::rules::laser_chess::tests::placed;
use crate::testing::TestMachine;
use crate::ui::plates::PLATES;

const OPEN_FIRE: &str = "a1:K f9:k f1:Ln";

/// Wins a rated game with one shot, and returns its screen.
fn win_against(rank: usize, cx: &mut Context) -> PlayScreen<Position> {
    let mut setup = BoardRom::new(placed(OPEN_FIRE)).setup(
        Default::default(),
        &Default::default(),
        TimeLimit::Off,
    );
    setup.players[RED] = LEAGUE.opponents[rank].player();
    let replay = new_game::replay(Position::RULES, "", cx.now(), &setup);
    let mut controller = GameController::<Position>::resume(&replay, None, cx).unwrap();
    controller.act(Position::action_of("f1*".parse().unwrap()), cx).unwrap();
    let mut screen = PlayScreen::new(controller).rated_for(1);
    for _ in 0..320 {
        screen.tick(cx);
    }
    screen
}

#[test]
fn each_win_opens_the_next_opponent_and_the_last_earns_the_ending() {
    let cx = &mut TestMachine::new(0).cx;
    let league = cx.profile().league.clone();
    league.set_identity(Identity { id: 1, name: "Ann".into(), portrait: Portrait::Cat });
    let offers = |screen: &PlayScreen<Position>, label: &str, cx: &Context| {
        screen.menus(cx)[0].items.iter().any(|item| item.label == label)
    };
    for rank in 0..12 {
        let before = league.current().unwrap();
        assert_eq!(
            LEAGUE.opponents.iter().filter(|it| LEAGUE.is_open(it, &before)).count(),
            rank + 1
        );
        let screen = win_against(rank, cx);
        assert!(offers(&screen, if rank == 11 { "Take the cup" } else { "Next opponent" }, cx));
        let after = league.current().unwrap();
        assert!(after.rating() > before.rating() && after.games.len() == rank + 1);
    }
    assert!(LEAGUE.next_opponent(&league.current().unwrap()).is_none());
    assert!(offers(&win_against(11, cx), "League", cx));
}

fn fits(text: &str, area: Rect) -> bool {
    Font::Small.wrap(text, area.width).len() as i32 * Font::HEIGHT <= area.height
}

#[test]
fn every_opponents_words_fit() {
    for Opponent { rank, key, name, title, description, talk, .. } in LEAGUE.opponents {
        assert_eq!(*key, name.to_lowercase());
        assert!(Font::Small.width(title) <= PLATES[RED].name.width, "{title}");
        assert!(fits(description, ladder::DESCRIPTION), "{description}");
        assert!(Font::Small.width(ending::FAREWELLS[*rank]) <= ending::WORDS.width, "{name}");
        let on_ladder = [talk.greeting, talk.on_victory, talk.on_defeat];
        assert!(
            on_ladder.iter().all(|line| speech::wrap(line, ladder::BUBBLE).is_some()),
            "{name}"
        );
        for line in on_ladder.into_iter().chain(talk.on_taking).chain(talk.on_losing) {
            let words = speech::wrap(line, PLATES[RED].panel).map(|lines| lines.join(" "));
            assert_eq!(words.as_deref(), Some(line));
        }
    }
}

#[test]
fn every_trick_does_what_it_says() {
    for (trick, (fallen, wins)) in
        trick::TRICKS.iter().zip([(1, true), (1, false), (1, true), (1, true), (2, false)])
    {
        assert!(fits(trick.text, trick::TEXT), "{}", trick.title);
        let (start, turn) = trick.read().unwrap();
        let mut end = start;
        for played in turn {
            end.play(played).unwrap();
        }
        assert_eq!(end.material(GREEN), start.material(GREEN), "{}", trick.title);
        let outcome = (start.piece_count() - end.piece_count(), end.king(RED).is_none());
        assert_eq!(outcome, (fallen, wins), "{}", trick.title);
    }
}

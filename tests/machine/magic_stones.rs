//! Tests the Magic Stones menu and the title screens of its three games.

use serde_json::Value;

use crate::prism::{Prism, Session};

const GAMES: [&str; 3] = ["tetris", "bitris", "columns"];

fn is_playing(session: &mut Session) -> bool {
    !session.state()["falling"].is_null()
}

/// Lets a game run untouched for long enough that a bot, and only a bot, has dropped a piece.
fn has_bot(session: &mut Session) -> bool {
    let pit = session.wait(240).state()["pit"].to_string();
    pit.contains(|cell: char| cell.is_ascii_alphanumeric())
}

#[test]
fn each_game_opens_on_its_title_screen_where_enter_plays_and_escape_leaves() {
    for game in GAMES {
        let prism = Prism::new();
        let mut session = prism.script(&["run", game]);
        assert_eq!(session.wait(60).state()["rom"], game);
        assert!(!is_playing(&mut session), "{game}");
        assert!(is_playing(session.keys("Enter")), "{game}");
        assert!(!has_bot(&mut session), "{game}");
        for key in ["Escape", "ControlLeft+KeyQ"] {
            let left = Prism::new().script(&["run", game]).keys(key).state();
            assert_eq!(left["rom"], Value::Null, "{game} {key}");
        }
    }
}

#[test]
fn a_game_from_the_title_screen_is_the_one_that_start_gives() {
    for game in GAMES {
        let at_once = Prism::new().start(&[game, "--seed", "7"]).state();
        for keys in ["Enter", "ArrowDown Enter"] {
            let chosen = Prism::new().script(&["run", game, "--seed", "7"]).keys(keys).state();
            assert_eq!(chosen["falling"], at_once["falling"], "{game} {keys}");
        }
    }
}

#[test]
fn the_bot_plays_when_the_title_screen_or_an_option_asks_for_it() {
    for (args, keys) in [
        (&["run", "tetris"][..], "ArrowDown ArrowDown Enter"),
        (&["run", "bitris"], "ArrowDown ArrowDown Enter"),
        (&["run", "bitris", "--partner"], "Enter"),
        (&["run", "columns", "--demo"], ""),
    ] {
        assert!(has_bot(Prism::new().script(args).keys(keys)), "{args:?}");
    }
}

#[test]
fn a_letter_or_a_click_on_a_picture_in_the_menu_starts_that_game_at_once() {
    for (game, (key, y)) in GAMES.into_iter().zip([("KeyT", 80), ("KeyB", 122), ("KeyC", 164)]) {
        let keyed = Prism::new().start(&["magic-stones"]).keys(key).state();
        let clicked = Prism::new().start(&["magic-stones"]).click((50, y)).state();
        for state in [keyed, clicked] {
            assert!(state["rom"] == game && !state["falling"].is_null(), "{state}");
        }
    }
}

//! Tests the block games' play screen: its full screen, a newcomer's first game, the pause menu and
//! taking over from the bot.

use serde_json::Value;

use super::falling_cell;
use crate::prism::{Prism, Session};
use crate::screen_text::shows;

const TIP: &str = "costs 5";
/// This leads from Tetrix's title, through its set-up, into a game.
const START_TETRIX: &str = "Space Enter";
/// The full-size box of the first window of Tetris.
const FULL_SIZE_BOX: (i32, i32) = (234, 15);

/// A piece that is dropped at once is worth 24 points, or 19 if the next was showing.
fn first_points(session: &mut Session) -> Value {
    session.keys("Space").wait(20).state()["score"].clone()
}

#[test]
fn a_newcomer_sees_the_next_piece_and_its_price_until_they_hide_it() {
    let prism = Prism::new();
    let mut first = prism.script(&["run", "tetrix"]);
    assert!(shows(&prism, first.keys(START_TETRIX), TIP) && shows(&prism, &mut first, "N hides"));
    assert_eq!(first_points(&mut first), 19);
    first.finish();
    let mut by_flag = prism.start(&["tetrix"]);
    assert_eq!(first_points(&mut by_flag), 24);
    by_flag.finish();

    let mut second = prism.script(&["run", "tetrix"]);
    assert_eq!(first_points(second.keys(START_TETRIX)), 19);
    assert!(!shows(&prism, second.keys("KeyN"), TIP));
    second.finish();
    assert_eq!(first_points(prism.script(&["run", "tetrix"]).keys(START_TETRIX)), 24);
}

#[test]
fn flags_a_stored_choice_and_earlier_games_each_keep_the_next_piece_hidden() {
    assert_eq!(first_points(&mut Prism::new().start(&["tetrix"])), 24);
    assert_eq!(first_points(Prism::new().script(&["run", "tetrix", "-t"]).keys("Enter")), 24);
    for (file, text) in [
        ("home/settings.toml", "[falling-blocks]\nnext-piece = false"),
        ("home/scores/ledger.txt", "reached-1 7 900\n"),
    ] {
        let prism = Prism::new();
        prism.write(file, text);
        assert_eq!(first_points(prism.script(&["run", "tetrix"]).keys(START_TETRIX)), 24, "{file}");
    }
}

#[test]
fn no_price_is_named_where_the_rules_charge_none() {
    let prism = Prism::new();
    let mut session = prism.script(&["run", "tetrix-modern"]);
    assert_eq!(session.keys(START_TETRIX).state()["result"], "playing");
    assert!(!shows(&prism, &mut session, TIP));
}

#[test]
fn a_window_opens_to_the_full_screen_and_back_while_its_game_goes_on() {
    let prism = Prism::new();
    let mut session = prism.start(&["tetris"]);
    let has_menu_bar = |session: &mut Session| shows(&prism, session.send("move 10 100"), "Desk");
    assert!(has_menu_bar(&mut session));
    assert!(!has_menu_bar(session.click(FULL_SIZE_BOX)));
    assert_eq!(first_points(&mut session), 24);
    assert_eq!(session.click((100, 100)).state()["paused"], true);
    assert_eq!(session.click((200, 100)).state()["paused"], false);
    assert!(!has_menu_bar(session.keys("ControlLeft+KeyN")), "a new game stays there");
    assert!(has_menu_bar(session.keys("ControlLeft+KeyF")));
}

#[test]
fn a_kiosk_plays_magic_stones_on_the_full_screen() {
    let prism = Prism::new();
    let mut session = prism.start(&["columns", "--kiosk"]);
    assert!(shows(&prism, &mut session, "Move") && !shows(&prism, &mut session, "Desk"));
}

#[test]
fn a_stick_and_one_button_hide_the_next_piece_and_leave_from_the_pause_menu() {
    let prism = Prism::new();
    let mut session = prism.start(&["tetrix", "-n"]);
    session.send("pad 1 plug joystick\npad 1 hold south\nwait 60\npad 1 release south");
    assert!(shows(&prism, session.send("pad 1 down south"), "Show next"));
    assert_eq!(session.state()["paused"], true);
    assert_eq!(session.send("pad 1 down down south").state()["rom"], Value::Null);
}

#[test]
fn a_second_person_takes_over_from_the_bot_by_key_or_by_button() {
    for (join, step_left) in [
        ("key KeyS", "key KeyA"),
        ("key ArrowUp\npad 2 south", "pad 2 left"),
        ("pad 1 south\npad 2 south", "pad 2 left"),
    ] {
        let prism = Prism::new();
        let mut session = prism.start(&["bitris", "--partner", "--record", "game.replay"]);
        let before = session.send(join).state();
        let after = session.send(step_left).wait(200).state();
        let moves = [0, 1].map(|seat| falling_cell(&after, seat).0 - falling_cell(&before, seat).0);
        assert_eq!((moves, &after["score"]), ([0, -1], &0.into()), "{join}");
        session.finish();
        assert!(prism.read("game.replay").contains("bot-partner = true"));
        let mut resumed = prism.script(&["run", "--load", "game.replay"]);
        assert_eq!(resumed.wait(200).state()["score"], 0, "the bot does not come back");
    }
}

#[test]
fn the_first_player_s_own_pad_does_not_take_over() {
    let prism = Prism::new();
    let mut session = prism.start(&["bitris", "--partner"]);
    assert_ne!(session.send("pad 1 south south left").wait(200).state()["score"], 0);
}

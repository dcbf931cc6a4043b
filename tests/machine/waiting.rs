//! Tests that an unfinished game, puzzle or edited position can be resumed after it is left, and is
//! never replaced without asking.

use crate::board::Device::Keyboard;
use crate::prism::Prism;
use crate::{OPEN_FIRE, START};

const TO_DESKTOP_AND_BACK: &str = "AltLeft+KeyD Enter";
const EDITOR: &str = "AltLeft+KeyE";
/// In the editor, these keys erase the piece beside green's king.
const ERASE_LASER: &str = "ArrowRight Delete";

#[test]
fn an_edited_position_and_its_game_survive_a_visit_to_the_desktop() {
    let prism = Prism::new();
    let mut session = prism.start(&["--position", OPEN_FIRE]);
    session.keys(EDITOR).keys(ERASE_LASER).keys(TO_DESKTOP_AND_BACK);
    assert_eq!(
        session.keys(EDITOR).position(),
        "5 k 3 / 9 / 9 / 9 / 9 / 9 / 9 / 9 / 4 K 4 ; green 2"
    );

    let mut session = prism.start(&["--position", OPEN_FIRE]);
    session.keys(EDITOR).keys(ERASE_LASER).keys(TO_DESKTOP_AND_BACK);
    assert_eq!(session.keys("AltLeft+KeyQ Enter").position(), OPEN_FIRE);
}

#[test]
fn an_edited_position_keeps_the_players_clock_and_rules_of_its_game() {
    let prism = Prism::new();
    let mut session = prism.start(&["laser-chess-1987", "--red", "level3", "--game-time", "100"]);
    session.keys(EDITOR).keys(ERASE_LASER).keys("AltLeft+KeyS").send("type mine").keys("Enter");
    assert_eq!(session.wait(2).keys(EDITOR).state()["clocks"][1], 6000);
    let saved = prism.read("home/saves/mine.replay");
    for setting in ["level3", "seconds-per-game = 100", "steady-teleports = true"] {
        assert!(saved.contains(setting), "{setting}: {saved}");
    }
}

#[test]
fn closing_the_editor_without_a_change_keeps_the_move_history() {
    let prism = Prism::new();
    let mut session = prism.start(&[]);
    Keyboard.play(&mut session, "c2-c4");
    session.keys(EDITOR).keys(EDITOR).keys(EDITOR).keys(TO_DESKTOP_AND_BACK);
    assert_eq!(session.keys("ControlLeft+KeyZ Enter").position(), START);
}

#[test]
fn the_editor_does_not_show_the_board_of_a_timed_game() {
    let prism = Prism::new();
    let mut session = prism.start(&["--game-time", "100"]);
    Keyboard.play(&mut session, "c2-c4");
    let edited = session.keys(EDITOR).keys(ERASE_LASER).keys(EDITOR).position();
    assert_eq!(edited, START.replace("Ln", "1"));
}

#[test]
fn saving_a_position_under_the_name_of_a_built_in_rom_asks_first() {
    let prism = Prism::new();
    let mut session = prism.start(&[]);
    session.keys(EDITOR).keys("AltLeft+KeyR").send("type chess").keys("Enter").wait(2).state();
    assert_eq!(prism.files("home/roms"), [""; 0]);
    session.keys("ArrowLeft Enter").wait(2).state();
    assert_eq!(prism.files("home/roms"), ["home/roms/chess.toml"]);
}

#[test]
fn a_rematch_in_the_middle_of_a_game_asks_first() {
    let prism = Prism::new();
    let mut session = prism.start(&[]);
    Keyboard.play(&mut session, "c2-c4");
    let played = session.position();
    let rematch = "F10 ArrowRight ArrowDown Enter";
    assert_eq!(session.keys(rematch).keys("Escape").position(), played);
    assert_eq!(session.keys(rematch).keys("Enter").position(), played);
    assert_eq!(session.keys(rematch).keys("ArrowLeft Enter").position(), START);
}

#[test]
fn the_current_puzzle_survives_a_visit_to_the_desktop() {
    let prism = Prism::new();
    let mut session = prism.start(&["laser-chess-puzzles"]);
    let third = session.keys("KeyN KeyN").position();
    assert_eq!(session.keys(TO_DESKTOP_AND_BACK).position(), third);
}

#[test]
fn a_game_in_a_window_resumes_from_its_icon_and_at_the_next_start() {
    let prism = Prism::new();
    let mut session = prism.start(&["tetris"]);
    let score = session.keys("ArrowDown").wait(20).state()["score"].clone();
    assert_ne!(score, 0);
    assert_eq!(session.keys(TO_DESKTOP_AND_BACK).state()["score"], score);
    session.finish();
    assert_eq!(prism.script(&["run", "tetris"]).keys("Enter").state()["score"], score);
}

#[test]
fn tetrix_resumes_after_its_set_up_screen_and_its_score_table() {
    let prism = Prism::new();
    let mut session = prism.start(&["tetrix"]);
    let score = session.keys("ArrowDown").wait(20).state()["score"].clone();
    assert_eq!(session.keys("ControlLeft+KeyN Escape Enter").state()["score"], score);
    let to_scores = "ControlLeft+KeyN ArrowUp ArrowUp ArrowUp Enter";
    assert_eq!(session.keys(to_scores).keys("ControlLeft+KeyW Enter").state()["score"], score);
}

#[test]
fn every_rom_keeps_its_game_from_one_run_to_the_next() {
    let prism = Prism::new();
    let mut laser_chess = prism.start(&[]);
    Keyboard.play(&mut laser_chess, "c2-c4");
    let played = laser_chess.position();
    laser_chess.finish();
    prism.start(&["chess"]).send("type e4").finish();
    assert_eq!(prism.script(&["run"]).wait(300).keys("Enter").position(), played);
}

#[test]
fn the_recording_of_an_open_game_cannot_be_deleted() {
    let prism = Prism::new();
    let mut session = prism.start(&[]);
    Keyboard.play(&mut session, "c2-c4");
    session.wait(120).keys("ControlLeft+KeyR").wait(30);
    session.keys("Delete ArrowLeft Enter").wait(5).finish();
    assert_eq!(prism.files("home/replays/auto").len(), 1);
}

#[test]
fn the_list_of_puzzles_opens_with_the_current_one_selected() {
    let prism = Prism::new();
    let mut session = prism.start(&["laser-chess-puzzles"]);
    let third = session.keys("KeyN KeyN").position();
    assert_eq!(session.keys("KeyL Enter").position(), third);
}

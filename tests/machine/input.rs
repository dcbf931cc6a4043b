//! Tests that input does only what the player meant, and that a game in progress gives no help.

use std::fs;

use crate::board::Device::{Keyboard, Mouse};
use crate::board::GameItem;
use crate::prism::{Prism, Session};
use crate::{OPEN_FIRE, START, sample};

const CHESS_START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

fn hammer<'a>(session: &'a mut Session, lines: &str) -> &'a mut Session {
    session.send(&format!("{lines}\nwait 15\n").repeat(20))
}

#[test]
fn chess_moves_may_be_typed_in_any_notation_and_followed_by_enter() {
    let prism = Prism::new();
    let mut session = prism.start(&["chess"]);
    for text in ["g1f3", "B8C6", "e2-e4", "d5", "exd5", "e5", "dxe6 e.p.", "Bxe6", "BB5", "Qd7"] {
        session.send(&format!("type {text}")).keys("Enter");
    }
    assert_eq!(
        session.send("type O-O 0-0-0").position(),
        "2kr1bnr/pppq1ppp/2n1b3/1B6/8/5N2/PPPP1PPP/RNBQ1RK1 w - - 4 7"
    );
}

#[test]
fn a_refused_text_moves_nothing_until_enter_or_a_pause() {
    let prism = Prism::new();
    let mut session = prism.start(&["chess"]);
    assert_eq!(session.send("type Sf3 e4").keys("Enter").position(), CHESS_START);
    assert!(session.send("type e5").wait(130).send("type e4").position().contains("/4P3/"));
}

#[test]
fn a_move_that_is_begun_in_the_computers_turn_does_not_become_a_pawns() {
    let prism = Prism::new();
    let mut session = prism.start(&["chess", "--black", "level1"]);
    session.send("type e4N");
    assert!((0..100).any(|_| session.wait(1).position().contains(" w ")));
    assert!(session.send("type f3").position().contains("/5N2/"));
}

#[test]
fn the_editor_refuses_a_wrong_piece_whole() {
    let prism = Prism::new();
    let mut session = prism.script(&["run", "chess"]);
    session.send("type iKE1\nkey Enter\ntype ke8Sf3\nkey Enter\ntype B4\nkey Escape\ntype doo");
    assert_eq!(session.position(), "4k3/8/8/8/1P6/8/8/4K3 w - - 0 1");
}

#[test]
fn a_paused_chess_game_is_not_left_by_a_refused_resignation() {
    let prism = Prism::new();
    let mut session = prism.start(&["chess"]);
    assert_eq!(session.keys("KeyP Escape KeyR").state()["paused"], true);
}

#[test]
fn keys_that_are_hammered_past_the_end_of_a_block_game_do_nothing() {
    for (rom, drop) in [
        ("tetris", "key Digit0"),
        ("tetrix", "pad 0 east south"),
        ("columns", "key Digit0\nkey Enter"),
    ] {
        let prism = Prism::new();
        let mut session = prism.start(&[rom]);
        session.repeat_to_the_end(&format!("{drop}\nwait 12"));
        hammer(&mut session, drop).send("down Digit4").wait(120);
        session.send("type Ann").keys("Enter").wait(5).state();
        let table = prism.read(&format!("home/scores/{rom}.toml"));
        assert!(table.contains("name = \"Ann\""), "{rom}: {table}");
    }
}

#[test]
fn a_name_is_not_typed_by_keys_that_start_again_before_it_is_asked_for() {
    let prism = Prism::new();
    let mut session = prism.start(&["tetris"]);
    session.repeat_to_the_end("key Digit0\nwait 12");
    hammer(session.wait(70), "key Digit0").wait(45).send("type Ann").keys("Enter").state();
    assert!(prism.read("home/scores/tetris.toml").contains("name = \"Ann\""));
}

#[test]
fn keys_at_the_end_of_a_board_game_wait_for_a_pause() {
    let prism = Prism::new();
    let mut session = prism.start(&["chess"]);
    let mated = session.send("type f3e5g4Qh4#").position();
    assert_eq!(hammer(&mut session, "type Rg1v\nkey Enter\nclick 20 147").position(), mated);
    assert_eq!(session.wait(45).keys("KeyR").position(), CHESS_START);
}

#[test]
fn enter_does_not_skip_the_end_of_a_lesson() {
    let prism = Prism::new();
    let mut session = prism.start(&["laser-chess-tutorial"]);
    session.keys("KeyN");
    Keyboard.touch(&mut session, "f1");
    let solved = hammer(session.keys("KeyF"), "key Enter").position();
    assert!(solved.starts_with("3 k 5 / 9 / 9 / 9 /"), "{solved}");
    assert_ne!(session.wait(45).keys("Enter").position(), solved);
}

#[test]
fn a_whole_hand_that_wakes_a_kiosk_chooses_no_game() {
    let prism = Prism::new();
    let mut session = prism.script(&["run", "--kiosk", "tetris"]);
    session.send("down KeyA\ndown Enter\nwait 100\nup KeyA\nup Enter");
    assert!(session.state()["result"].is_null());
    assert_eq!(session.keys("Enter").state()["result"], "playing");
}

#[test]
fn enter_gives_the_harmless_answer() {
    let prism = Prism::new();
    let mut kiosk = prism.start(&["--kiosk"]);
    assert_eq!(kiosk.keys("ArrowRight Enter KeyF Enter").wait(100).position(), START);

    let mut session = prism.start(&["--position", OPEN_FIRE]);
    for item in [GameItem::Resign, GameItem::Draw] {
        Mouse.choose(&mut session, item);
        assert_eq!(session.keys("Enter").state()["result"], "playing");
    }
    prism.write("home/saves/mine.replay", "precious");
    session.keys("ControlLeft+KeyS").send("type mine").keys("Enter Enter Escape");
    session.keys("ControlLeft+KeyL").wait(5).keys("Delete Enter").finish();
    assert_eq!(prism.read("home/saves/mine.replay"), "precious");
}

#[test]
fn a_replay_that_is_kept_stays_selected_and_keeps_its_date() {
    let prism = Prism::new();
    let replay = fs::read(sample("short.replay")).unwrap();
    for name in [
        "auto/19990101-120000-a",
        "auto/19980101-120000-b",
        "19980101-120000-b",
        "auto/19970101-120000-c",
    ] {
        prism.write(&format!("home/replays/{name}.replay"), &replay);
    }
    let modified = |name| fs::metadata(prism.path(name)).unwrap().modified().unwrap();
    let written = modified("home/replays/auto/19990101-120000-a.replay");
    let mut session = prism.script(&["run"]);
    session.wait(200).keys("ControlLeft+KeyR").wait(5).keys("ArrowRight ArrowRight Enter").wait(5);
    session.keys("ArrowDown ArrowDown Enter").wait(5).state();
    assert_eq!(modified("home/replays/19990101-120000-a.replay"), written);
    session.keys("Delete ArrowLeft Enter").wait(5).finish();
    assert_eq!(
        prism.files("home/replays"),
        ["home/replays/19980101-120000-b.replay", "home/replays/19990101-120000-a.replay"]
    );
    assert_eq!(prism.files("home/replays/auto").len(), 1);
}

/// Whether the screen is the viewer, in which Home goes back to the start.
fn is_watching(session: &mut Session) -> bool {
    session.wait(5).keys("Home").state()["position"] == CHESS_START
}

#[test]
fn a_timed_game_cannot_be_watched_until_it_ends() {
    let prism = Prism::new();
    let mut session = prism.start(&["chess", "--game-time", "600"]);
    session.wait(60).send("type e4e5").keys("ControlLeft+KeyS Enter").wait(5);
    session.keys("ControlLeft+KeyG Enter").wait(5).send("type Nf3");
    for (list, watch) in [("KeyR", "Enter"), ("KeyL", "ArrowRight Enter"), ("KeyO", "Enter")] {
        session.keys(&format!("ControlLeft+{list}")).wait(10).keys(watch);
        if list == "KeyO" {
            session.wait(10).keys("Enter");
        }
        assert!(!is_watching(&mut session), "{list}");
        session.keys("Escape Escape");
    }
    assert!(!is_watching(session.keys("AltLeft+KeyD ControlLeft+KeyR").wait(10).keys("Enter")));
    session.finish();

    let mut session = prism.script(&["run", "chess"]);
    assert!(!is_watching(session.keys("ControlLeft+KeyR").wait(10).keys("Enter")));
    session.keys("Escape Escape KeyC").wait(5).keys("Escape KeyR");
    assert!(is_watching(session.keys("ControlLeft+KeyR").wait(10).keys("Enter")));
}

#[test]
fn an_untimed_game_can_be_watched_while_it_is_played() {
    let prism = Prism::new();
    let mut session = prism.start(&["chess"]);
    assert!(is_watching(
        session.wait(60).send("type e4").keys("ControlLeft+KeyR").wait(10).keys("Enter")
    ));
}

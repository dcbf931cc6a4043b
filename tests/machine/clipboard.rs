//! Tests Copy and Paste on the clipboard that a script keeps in memory.

use crate::prism::{Prism, Session};
use crate::{OPEN_FIRE, START};

const COPY: &str = "ControlLeft+KeyC";
const PASTE: &str = "ControlLeft+KeyV";
const FEN: &str = "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1";

/// Puts a line on the clipboard by way of the longest text field.
fn copy<'a>(session: &'a mut Session, text: &str) -> &'a mut Session {
    session.keys("AltLeft+KeyO").send(&format!("type {text}")).keys(COPY).keys("Escape")
}

#[test]
fn a_position_that_is_copied_starts_a_new_game_once_the_player_agrees() {
    for (rom, moves) in [
        ("laser-chess", "ArrowUp Enter ArrowUp Enter"),
        ("lazerchess", "ArrowUp Enter ArrowUp Enter Enter"),
    ] {
        let prism = Prism::new();
        let mut session = prism.start(&[rom]);
        let start = session.position();
        session.keys(COPY).keys(moves).wait(60);
        let moved = session.position();
        assert_ne!(moved, start);
        assert_eq!(session.keys(PASTE).keys("Escape").position(), moved);
        assert_eq!(session.keys(PASTE).keys("Enter").position(), start);
    }
}

#[test]
fn a_position_is_pasted_on_the_title_screen_and_in_the_editor() {
    let prism = Prism::new();
    let mut session = prism.script(&["run", "laser-chess"]);
    copy(session.keys("Escape"), OPEN_FIRE).keys(PASTE).keys("Enter");
    assert_eq!(session.position(), OPEN_FIRE);
    copy(&mut session, START).keys("AltLeft+KeyE").keys(PASTE).keys("AltLeft+KeyE");
    assert_eq!(session.position(), START);
}

#[test]
fn chess_takes_a_fen_on_the_board_and_in_its_field() {
    for keys in ["ControlLeft+KeyV", "ControlLeft+KeyE ControlLeft+KeyV Enter"] {
        let prism = Prism::new();
        let mut session = prism.start(&["chess"]);
        assert_eq!(copy(&mut session, FEN).keys(keys).keys("KeyO KeyO").position(), FEN);
    }
}

#[test]
fn a_chess_game_that_is_copied_as_pgn_can_be_played_on() {
    let prism = Prism::new();
    let mut session = prism.start(&["chess"]);
    let after = copy(&mut session, "1. e4 e5 2. Nf3 *").keys(PASTE).keys("Enter").position();
    assert!(after.starts_with("rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/"), "{after}");
    assert_ne!(session.keys("AltLeft+KeyG ControlLeft+KeyN Enter").wait(60).position(), after);
    assert_eq!(session.keys(PASTE).keys("Enter").position(), after);
}

#[test]
fn text_that_is_no_position_is_never_taken_for_keys_or_moves() {
    for rom in ["laser-chess", "chess", "tetris"] {
        let prism = Prism::new();
        let mut session = prism.start(&[rom]);
        let before = session.keys(PASTE).state()["position"].clone();
        for text in ["fp q", "8/8/8/8/8/8/8/8 w - - 0 1", "1. e5 *"] {
            let state = copy(&mut session, text).keys(PASTE).wait(5).state();
            assert_eq!((&state["position"], &state["paused"]), (&before, &false.into()), "{text}");
        }
    }
}

#[test]
fn a_pasted_name_stays_in_its_folder_and_is_never_cut_short() {
    let prism = Prism::new();
    let mut session = prism.start(&[]);
    copy(&mut session, "../up").keys("ControlLeft+KeyS").keys(PASTE).keys("Enter").wait(5);
    copy(&mut session, &"n".repeat(41)).keys("ControlLeft+KeyS").send("type kept");
    session.keys(PASTE).keys("Enter").wait(5).finish();
    assert_eq!(prism.files("home/saves"), ["home/saves/_.._up.replay", "home/saves/kept.replay"]);
}

#[test]
#[ignore = "needs a real clock"]
fn the_hosts_address_and_code_are_pasted_together() {
    let prism = Prism::new();
    let mut host =
        prism.script(&["host", "laser-chess", "--listen", "127.0.0.1:0", "--position", OPEN_FIRE]);
    let line = host.read_line();
    let words = Vec::from_iter(line.split_whitespace());
    // The name of a save shows what was copied.
    host.keys(COPY).keys("ControlLeft+KeyS").keys(PASTE).keys("Enter").wait(5).state();
    let copied = format!("{} {}", words[1], words[3]);
    assert!(prism.path(&format!("home/saves/{}.replay", copied.replace(':', "_"))).exists());

    let other = Prism::new();
    let mut guest = other.start(&[]);
    copy(&mut guest, &copied).keys("F10 ArrowRight ArrowRight ArrowRight ArrowDown Enter");
    guest.keys(PASTE).keys("Enter");
    let mut positions = (0..3000).map(|_| {
        host.wait(1).state();
        guest.wait(1).state()["position"].clone()
    });
    assert!(positions.any(|position| position == OPEN_FIRE));
}

#[test]
fn a_kiosk_has_no_clipboard_and_opens_no_files() {
    let prism = Prism::new();
    let mut session = prism.start(&["laser-chess", "--kiosk"]);
    session.keys(COPY).keys("ArrowUp Enter ArrowUp Enter").wait(60);
    let moved = session.position();
    assert_eq!(session.keys(PASTE).keys("Enter").position(), moved);
    assert_eq!(session.keys("AltLeft+KeyO").state()["paused"], false);
}

//! Tests the games as a touch screen plays them, with taps on the picture and on its buttons.

use crate::prism::Prism;
use crate::{OPEN_FIRE, START};

/// The tap on a square of Laser Chess's board, counted from its top left.
fn tap(column: i32, row: i32) -> String {
    format!("tap {} {}", 75 + 21 * column, 10 + 21 * row)
}

#[test]
fn two_taps_move_a_piece() {
    let prism = Prism::new();
    let mut session = prism.start(&[]);
    session.send(&tap(1, 7)).wait(30).send(&tap(1, 6)).wait(60);
    assert!(session.position().contains("/ 1 Bn 7 /"), "{}", session.position());
}

#[test]
fn the_buttons_rotate_a_piece_and_fire_the_laser() {
    let prism = Prism::new();
    let mut session = prism.start(&[]);
    session.send(&tap(1, 7)).wait(30).send("tap rotate\ntap confirm").wait(60);
    assert_ne!(session.position(), START);

    let mut session = prism.start(&["--position", OPEN_FIRE]);
    session.send(&tap(5, 8)).wait(30).send("tap fire").wait(200);
    assert_eq!(session.state()["result"], "green");
}

#[test]
fn the_pad_plays_every_falling_block_game() {
    for rom in ["tetrix", "tetrix-modern", "tetris", "bitris", "columns"] {
        let prism = Prism::new();
        let mut session = prism.start(&[rom]);
        let column = |state: serde_json::Value| state["falling"][0][0][0].as_i64().unwrap();
        let before = column(session.wait(200).state());
        assert_eq!(column(session.send("tap block-left").state()), before - 1, "{rom}");
    }
}

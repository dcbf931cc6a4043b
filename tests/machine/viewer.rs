//! Tests the replay viewer.

use crate::START;
use crate::board::Device::Keyboard;
use crate::prism::{Prism, Session};

/// Records three actions, with a long wait before each, and returns the position after each.
fn record(prism: &Prism) -> [String; 3] {
    let mut session = prism.start(&["--record", "game.replay"]);
    let positions = ["c2-c3", "c3-c4", "c8-c7"].map(|action| {
        Keyboard.play(session.wait(1000), action);
        session.position()
    });
    session.wait(100).finish();
    positions
}

fn watch(prism: &Prism) -> Session {
    prism.script(&["replay", "game.replay"])
}

#[test]
fn the_viewer_seeks_by_move_by_frame_and_with_the_seek_bar() {
    let prism = Prism::new();
    let [first, second, third] = record(&prism);
    let mut viewer = watch(&prism);
    assert_eq!(viewer.keys("Space").wait(5000).position(), START);
    assert_eq!(viewer.keys("ArrowRight ArrowRight").position(), second);
    assert_eq!(viewer.keys("ArrowLeft").position(), first);
    assert_eq!(viewer.send(&"type ,\n".repeat(50)).position(), first);
    assert_eq!(viewer.keys("Comma").position(), START);
    assert_eq!(viewer.keys("Period").position(), first);
    assert_eq!(viewer.click((259, 195)).position(), third);
    assert_eq!(viewer.keys("KeyR").wait(1000).position(), START);
}

#[test]
fn the_viewer_changes_speed_and_skips_idle_time() {
    let prism = Prism::new();
    let [first, _, third] = record(&prism);
    assert_eq!(watch(&prism).wait(1100).position(), first);
    assert_eq!(watch(&prism).keys("ArrowDown ArrowDown ArrowDown").wait(4400).position(), first);
    assert_eq!(watch(&prism).keys(&"ArrowUp ".repeat(9)).wait(100).position(), third);
    assert_eq!(watch(&prism).keys("KeyS").wait(300).position(), third);
}

#[test]
fn playing_on_from_the_viewer_does_not_change_the_recording() {
    let prism = Prism::new();
    record(&prism);
    let old = prism.read("game.replay");
    let mut viewer = prism.script(&["replay", "game.replay", "--record", "branch.replay"]);
    Keyboard.play(viewer.keys("Space ArrowRight Enter"), "c3-d3");
    viewer.finish();
    assert_eq!(prism.read("game.replay"), old);
    assert!(prism.check("branch.replay")["position"].as_str().unwrap().contains("/ 3 Bn 5 /"));
}

#[test]
fn the_review_finds_the_turn_that_lost_the_game() {
    let prism = Prism::new();
    let mut session = prism.start(&[]);
    Keyboard.play(&mut session, "e2-d3 g8-f7 e1-e3 f7-f5");
    let before_blunder = session.wait(100).position();
    Keyboard.play(&mut session, "e3-f3 a1> f5-f3");
    session.wait(45).keys("KeyV").wait(200);
    assert!((0..4).any(|_| session.keys("KeyB").position() == before_blunder));
    assert_eq!(session.keys("Escape").state()["result"], "red");
}

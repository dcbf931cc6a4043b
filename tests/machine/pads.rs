//! Tests that games and menus can be used with only a gamepad.

use serde_json::Value;

use crate::OPEN_FIRE;
use crate::prism::Prism;

/// Returns the leftmost column of each falling piece.
fn columns(state: &Value) -> Vec<i64> {
    let leftmost = |piece: &Value| {
        piece.as_array().unwrap().iter().map(|cell| cell[0].as_i64().unwrap()).min().unwrap()
    };
    state["falling"].as_array().unwrap().iter().map(leftmost).collect()
}

#[test]
fn a_pad_fires_a_laser() {
    let prism = Prism::new();
    let mut session = prism.start(&["--position", OPEN_FIRE]);
    session.send("pad 0 tilt left-x 90\npad 0 tilt left-x 0\npad 0 south north").wait(200);
    assert_eq!(session.state()["result"], "green");
}

#[test]
fn a_pad_plays_a_game_and_spells_a_name_for_its_score() {
    let prism = Prism::new();
    let mut session = prism.start(&["tetrix"]);
    session.repeat_to_the_end("pad 0 east\nwait 30");
    assert_eq!(session.send("pad 0 east east").state()["result"], "over");
    session.wait(300).send("pad 0 south right south down south south west east south").finish();
    assert!(prism.read("home/scores/tetrix.toml").contains("name = \"Bo\""));
}

#[test]
fn two_pads_join_bitris_and_unplugging_one_pauses_it() {
    let prism = Prism::new();
    let mut session = prism.start(&["bitris"]);
    let before = columns(&session.wait(2).state());
    let after = columns(&session.send("pad 8 right right\npad 3 left").state());
    assert_eq!([after[0] - before[0], after[1] - before[1]], [2, -1]);
    assert_eq!(session.send("pad 5 unplug").state()["paused"], false);
    assert_eq!(session.send("pad 3 unplug").state()["paused"], true);
    assert_eq!(session.send("pad 8 start").state()["paused"], false);
    assert_eq!(session.send("pad 8 start").state()["paused"], true);
}

#[test]
fn a_pad_operates_the_menus_and_the_pointer() {
    let prism = Prism::new();
    let mut session = prism.script(&["run"]);
    assert_eq!(session.send("pad 0 east select down south").state()["rom"], "magic-stones");
    session.send("pad 0 home\npad 0 tilt right-y 100\nwait 36\npad 0 tilt right-y 0");
    session.send(
        "pad 0 tilt right-x 100\nwait 5\npad 0 tilt right-x 0\npad 0 right-trigger right-trigger",
    );
    assert_eq!(session.state()["rom"], "laser-chess");
}

#[test]
fn numbered_controls_are_bound_in_the_panel_and_work_in_the_next_run() {
    let prism = Prism::new();
    let mut session = prism.script(&["run"]);
    session.keys("ControlLeft+KeyK ArrowLeft ArrowLeft ArrowDown Enter").send("pad 0 button-14");
    session.keys("ArrowDown Enter").send("pad 0 axis-3-plus").keys("Escape").finish();
    let stored = "[controls.pad]\nblock-left = \"button-14\"\nblock-right = \"axis-3-plus\"\n";
    assert!(prism.read("home/settings.toml").contains(stored));
    let mut game = prism.start(&["tetris"]);
    let start = columns(&game.wait(2).state())[0];
    assert_eq!(columns(&game.send("pad 0 button-14 button-14").state()), [start - 2]);
    assert_eq!(columns(&game.send("pad 0 axis-3-plus axis-3-minus").state()), [start - 1]);
}

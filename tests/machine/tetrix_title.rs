//! Tests Tetrix's title and set-up screens, by keyboard, by mouse and by a stick with two buttons.

use serde_json::Value;

use crate::prism::{Prism, Session};

const SPRINT_TAB: (i32, i32) = (280, 71);
const LEVEL_UP: (i32, i32) = (224, 104);
const DIFFICULTY_BOX: (i32, i32) = (208, 116);
const NEW_GAME: (i32, i32) = (150, 132);

fn set_up_screen(prism: &Prism, rom: &str) -> Session {
    prism.script(&["run", rom, "-t"])
}

/// Returns the ROM, the level and the number of rows with blocks in them, of a game in play.
fn started(session: &mut Session) -> (String, u64, usize) {
    let state = session.state();
    let rows = state["pit"].as_array().unwrap().iter();
    let filled = rows.filter(|row| row.as_str().unwrap().contains(|cell| cell != '.')).count();
    (state["rom"].as_str().unwrap().into(), state["level"].as_u64().unwrap(), filled)
}

#[test]
fn each_choice_of_rules_starts_its_rom_from_the_title_of_any_of_them() {
    let prism = Prism::new();
    for (opened, keys, expected) in [
        ("tetrix", "", "tetrix"),
        ("tetrix", "ArrowRight", "tetrix-modern"),
        ("tetrix", "ArrowLeft", "tetrix-sprint"),
        ("tetrix-modern", "", "tetrix-modern"),
        ("tetrix-sprint", "ArrowRight", "tetrix"),
    ] {
        let mut session = prism.script(&["run", opened]);
        session.keys(&format!("Space ArrowUp {keys} Enter"));
        assert_eq!(started(&mut session), (expected.into(), 0, 0), "{opened} {keys}");
    }
}

#[test]
fn a_stick_with_two_buttons_sets_up_a_game() {
    let prism = Prism::new();
    let mut session = prism.script(&["run", "tetrix"]);
    session.send("pad 1 plug joystick");
    for control in "south left down right right up up right south".split(' ') {
        session.send(&format!("pad 1 {control}"));
    }
    assert_eq!(started(&mut session), ("tetrix-modern".into(), 9, 2));
}

#[test]
fn the_mouse_picks_tabs_arrows_and_a_box_to_type_in() {
    let prism = Prism::new();
    let mut session = set_up_screen(&prism, "tetrix");
    session.click(LEVEL_UP).click(LEVEL_UP).click(LEVEL_UP).click(DIFFICULTY_BOX);
    session.keys("Backspace Digit4").click(NEW_GAME);
    assert_eq!(started(&mut session), ("tetrix".into(), 3, 4));

    let mut session = set_up_screen(&prism, "tetrix");
    assert_eq!(started(session.click(SPRINT_TAB).click(NEW_GAME)).0, "tetrix-sprint");
}

#[test]
fn a_number_out_of_range_can_be_corrected_at_once() {
    let prism = Prism::new();
    let mut session = set_up_screen(&prism, "tetrix");
    assert_eq!(session.keys("Backspace Digit7 Digit7 Enter").state()["pit"], Value::Null);
    assert_eq!(started(session.keys("Backspace Enter")), ("tetrix".into(), 7, 0));
}

#[test]
fn a_sprint_has_no_level_to_set_and_ignores_what_was_typed_for_other_rules() {
    let prism = Prism::new();
    let mut session = set_up_screen(&prism, "tetrix");
    session.keys("Backspace Digit7 Digit7 ArrowUp ArrowLeft ArrowDown Enter");
    assert_eq!(started(&mut session), ("tetrix-sprint".into(), 0, 0));
}

#[test]
fn a_rom_of_the_users_own_is_the_only_choice_on_its_title() {
    let prism = Prism::new();
    let narrow = include_str!("../../roms/tetrix.toml").replace("width = 10", "width = 6");
    prism.write("narrow.toml", narrow);
    let state =
        prism.script(&["run", "narrow.toml"]).keys("Space ArrowUp ArrowRight Enter").state();
    assert_eq!((&state["rom"], &state["pit"][0]), (&"narrow".into(), &"......".into()));
}

//! Tests that the operator can set a kiosk up on the screen, and that a guest cannot.

use image::{Rgb, RgbImage};
use serde_json::{Value, json};

use super::{OPERATOR_CHORD, current_user, kiosk, picture};
use crate::prism::{Prism, Session};
use crate::screen_text::shows;

const BOTH_BUTTONS: &str =
    "pad 1 hold south\npad 1 hold east\nwait 300\npad 1 release south\npad 1 release east\nwait 2";
/// Presses 1, 2, 3 and 4 on the grid, and then Done.
const PIN_BY_STICK: &str =
    "pad 1 south right south right south right south right down down south\nwait 2";

fn stored(prism: &Prism) -> Value {
    prism.check("home/settings.toml")["kiosk"].clone()
}

fn restart(prism: &Prism) -> Session {
    let mut session = prism.script(&["run", "--kiosk"]);
    session.send("pad 1 plug joystick").wait(5);
    session
}

/// Opens the menu, and moves to a row, counted from 1.
fn open_row(session: &mut Session, row: usize) -> &mut Session {
    session.send(OPERATOR_CHORD).keys(&"ArrowDown ".repeat(row))
}

#[test]
fn every_setting_is_made_on_the_screen_and_outlasts_a_power_cut() {
    let (prism, mut session) = kiosk("", &[]);
    // Laser Chess and then its tutorial are taken off the list of games.
    open_row(&mut session, 1).keys("Enter Enter ArrowDown Enter Escape");
    session.keys("ArrowDown ArrowRight ArrowRight ArrowDown ArrowLeft");
    session.keys("ArrowDown Enter").send("type Quiz at eight!").keys("Enter");
    session.keys("ArrowDown ArrowDown Enter");
    session.keys("ArrowDown Enter ArrowDown ArrowRight ArrowDown ArrowLeft");
    session.keys("ArrowDown Enter Enter").send("type bad").keys("Enter Escape");
    session.keys("ArrowDown ArrowRight ArrowDown Enter");
    session.send("type 2468\nkey Enter\ntype 2468\nkey Enter").keys("ArrowDown Enter").wait(5);
    assert!(shows(&prism, &mut session, "Saved"));
    drop(session);

    let expected = json!({
        "games": ["lazerchess", "chess", "tetrix", "tetris", "bitris", "columns"],
        "idle-seconds": 60,
        "attract-sound": false,
        "chord": ["ControlLeft", "AltLeft", "KeyO"],
        "pad-chord": ["south", "east"],
        "pin": true,
        "controls": "keyboard",
        "quiet-hours": "22:30-06:30",
        "game-minutes": 2,
        "message": "Quiz at eight!",
        "picture": "",
        "refused-initials": ["BAD"],
    });
    assert_eq!(stored(&prism), expected);
    let mut session = restart(&prism);
    assert_eq!(session.keys("KeyA Enter").state()["rom"], "lazerchess");
    assert_eq!(current_user(session.send(OPERATOR_CHORD)), "guest");
    assert_eq!(current_user(session.send("type 2468").keys("Enter")), "operator");
}

#[test]
fn the_last_game_stays_and_a_pin_must_be_long_enough_and_given_twice() {
    let (prism, mut session) = kiosk("[kiosk]\ngames = ['columns']", &[]);
    open_row(&mut session, 1).keys("Enter Enter");
    assert!(shows(&prism, &mut session, "at least one game"));
    session.keys("Escape ArrowUp ArrowUp Enter");
    assert!(shows(&prism, &mut session, "Set a PIN first."));
    session.keys("ArrowUp Enter").wait(400).send("type 123").keys("Enter");
    assert!(shows(&prism, &mut session, "from 4 to 8 digits"));
    session.send("type 1234\nkey Enter\ntype 1235\nkey Enter");
    assert!(shows(&prism, &mut session, "not the same"));
    session.keys("Escape Escape").finish();
    assert_eq!(prism.read("home/settings.toml"), "[kiosk]\ngames = ['columns']");
}

#[test]
fn a_new_cabinet_is_set_up_with_a_stick_and_two_buttons() {
    let prism = Prism::new();
    let mut session = restart(&prism);
    assert!(shows(&prism, session.wait(30), "To set up a new cabinet"));
    session.send(BOTH_BUTTONS).send(PIN_BY_STICK);
    assert_eq!(current_user(session.send(PIN_BY_STICK)), "operator");
    session.send("pad 1 down down right east").finish();
    assert_eq!(stored(&prism)["game-minutes"], 1);

    let mut session = restart(&prism);
    assert_eq!(current_user(session.send(BOTH_BUTTONS).send("type 4321").keys("Enter")), "nobody");
    assert_eq!(current_user(session.send(BOTH_BUTTONS).send(PIN_BY_STICK)), "operator");
}

#[test]
fn a_guest_cannot_set_up_a_cabinet_that_has_been_played_on() {
    let prism = Prism::new();
    let try_set_up = |session: &mut Session| {
        assert!(!shows(&prism, session.wait(30), "To set up a new cabinet"));
        assert!(!shows(&prism, session.send(BOTH_BUTTONS), "Choose a PIN"));
    };
    let mut session = restart(&prism);
    try_set_up(session.send("pad 1 south south\nwait 60\npad 1 up south up south"));
    session.finish();
    try_set_up(&mut restart(&prism));
}

#[test]
fn a_guest_who_cancels_the_pin_gets_only_the_picker() {
    let (prism, mut session) = kiosk("[kiosk]\npin = '0451'", &["tetris"]);
    assert_eq!(
        current_user(session.send(OPERATOR_CHORD).keys("Escape Escape F10 Escape")),
        "guest"
    );
    assert!(shows(&prism, session.wait(30), "How to play"));
}

#[test]
fn the_venues_picture_is_chosen_only_if_it_can_be_read_and_is_then_in_the_loop() {
    let orange = Rgb([255, 146, 0]);
    let (prism, mut session) = kiosk("", &[]);
    prism.write("home/wallpapers/a.png", "not a picture");
    RgbImage::from_pixel(400, 300, orange).save(prism.path("home/wallpapers/Our Pub.JPG")).unwrap();
    open_row(&mut session, 5).keys("Enter").wait(5).keys("ArrowDown Enter").wait(5);
    assert!(shows(&prism, &mut session, "That cannot be used."));
    session.keys("ArrowDown Enter").wait(30);
    assert_eq!(picture(&prism, &mut session)[(160, 70)], orange);
    session.finish();
    assert_eq!(stored(&prism)["picture"], "Our Pub.JPG");
    assert_eq!(picture(&prism, restart(&prism).wait(600))[(160, 70)], orange);

    std::fs::remove_file(prism.path("home/wallpapers/Our Pub.JPG")).unwrap();
    assert!(shows(&prism, restart(&prism).wait(30), "picture is left out"));
}

#[test]
fn a_long_message_has_a_page_of_the_loop() {
    let message = "Quiz night is every Tuesday. ".repeat(8);
    let (prism, mut session) = kiosk(&format!("[kiosk]\nmessage = '{message}'"), &[]);
    assert!(shows(&prism, session.wait(600), "Quiz night is every Tuesday."));
}

#[test]
fn the_statistics_show_a_guests_game_and_export_it() {
    let (prism, mut session) = kiosk("", &["columns"]);
    session.keys("KeyA Enter").wait(540).send(OPERATOR_CHORD);
    session.keys("ArrowLeft ArrowLeft Enter").wait(30);
    assert!(shows(&prism, &mut session, "Columns"));
    session.keys("Enter").wait(5).finish();
    let [file] = &prism.files("home/exports")[..] else { panic!("there is not one export") };
    assert!(prism.read(file).trim_end().ends_with(",columns,1,0.2"), "{}", prism.read(file));
}

//! Tests kiosk mode: its attract loop, what a guest may do, and the operator's menu.

mod operator;

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::prism::{Prism, Session};
use crate::screen_text::shows;

const OPERATOR_CHORD: &str =
    "down ControlLeft\ndown AltLeft\ndown KeyO\nwait 180\nup KeyO\nup AltLeft\nup ControlLeft";
/// With `SHORT_IDLE_SETTINGS`, a kiosk returns to its attract loop after this many idle ticks.
const IDLE_TICKS: u32 = (10 + 10) * 60;
const SHORT_IDLE_SETTINGS: &str = "[kiosk]\nidle-seconds = 10\n";

fn kiosk(settings: &str, rom: &[&str]) -> (Prism, Session) {
    let prism = Prism::new();
    prism.write("home/settings.toml", settings);
    let session = prism.script(&[&["run", "--kiosk"], rom].concat());
    (prism, session)
}

fn current_user(session: &mut Session) -> String {
    session.state()["kiosk"].as_str().unwrap().into()
}

fn picture(prism: &Prism, session: &mut Session) -> image::RgbImage {
    session.send("shot screen.png").state();
    image::open(prism.path("screen.png")).unwrap().into_rgb8()
}

/// Leaves a Tetris kiosk's attract loop, loses a game and waits until initials are asked for.
fn lose_a_game(session: &mut Session) {
    session.keys("KeyA Enter");
    session.repeat_to_the_end("key Space\nwait 30");
    session.wait(300);
}

#[test]
fn the_attract_loop_plays_the_chosen_games_and_records_nothing() {
    let (prism, mut session) =
        kiosk("[kiosk]\ngames = [\"laser-chess\", \"columns\", \"pong\"]", &[]);
    let mut seen = BTreeSet::new();
    for _ in 0..80 {
        let state = session.wait(50).state();
        seen.extend(
            state["checksum"].as_str().map(|sum| (state["rom"].to_string(), sum.to_owned())),
        );
    }
    let states_of = |rom: &str| seen.iter().filter(|(name, _)| name.contains(rom)).count();
    assert!(states_of("laser-chess") > 5 && states_of("columns") > 5, "{seen:?}");
    assert_eq!(states_of("laser-chess") + states_of("columns"), seen.len());
    assert!(session.finish().contains("no game is called \"pong\""));
    assert!(!prism.path("home/replays").exists());
}

#[test]
fn a_block_games_demo_opens_on_a_stack_and_two_presses_play_the_game_on_show() {
    let (_prism, mut session) = kiosk("[kiosk]\ngames = ['chess', 'tetrix']", &[]);
    let demo = (0..100).map(|_| session.wait(30).state()).find(|state| state["rom"] == "tetrix");
    let pit = demo.unwrap()["pit"].as_array().unwrap().clone();
    assert!(pit.iter().filter(|&row| row != "..........").count() >= 6, "{pit:?}");
    let game = session.send("pad 1 south south").state();
    assert_eq!(json!([game["kiosk"], game["rom"], game["score"]]), json!(["guest", "tetrix", 0]));
}

#[test]
fn the_picker_comes_back_on_the_game_that_was_left() {
    let (_prism, mut session) = kiosk("", &[]);
    assert_eq!(session.keys("KeyA ArrowLeft ArrowUp Enter").state()["rom"], "columns");
    assert_eq!(session.keys("Escape").state()["rom"], Value::Null);
    assert_eq!(session.keys("Enter").state()["rom"], "columns");
}

#[test]
fn a_score_that_the_time_limit_cuts_short_is_signed() {
    let (prism, mut session) = kiosk("[kiosk]\ngame-minutes = 1", &["tetris"]);
    assert!(shows(&prism, session.keys("KeyA").wait(30), "Up to 1 minute a game"));
    session.keys("Enter").wait(30).keys("Space").wait(1700);
    assert!(!shows(&prism, &mut session, "Time left"));
    assert!(shows(&prism, session.wait(100), "Time left"));
    // A pause does not stop the clock.
    assert_eq!(session.keys("Escape").wait(1700).state()["result"], "playing");
    assert_eq!(session.wait(100).state()["result"], "over");
    session.wait(300).send("type amy").keys("Enter").wait(5).finish();
    assert!(prism.read("home/scores/tetris.toml").contains("AMY"));
}

#[test]
fn the_time_limit_ends_a_board_game_and_the_next_game_has_its_own_time() {
    let (prism, mut session) = kiosk("[kiosk]\ngame-minutes = 1", &["chess"]);
    assert!(shows(&prism, session.keys("KeyA Enter").wait(3610), "Thank you for playing!"));
    assert_eq!(session.wait(300).state()["rom"], Value::Null);
    assert!(!shows(&prism, session.keys("Enter").wait(60), "Time left"));
    assert_eq!(session.state()["result"], "playing");
}

/// Without a home, the time is always noon.
#[test]
fn quiet_hours_dim_the_loop_but_not_a_guests_screen() {
    let prism = Prism::new();
    let brightest = |presses: &str| {
        // The hours are moved from 22:00 to 07:00, to run from 11:30.
        let earlier = "key ArrowLeft\n".repeat(21);
        let down = "key ArrowDown\n".repeat(7);
        let set_up =
            format!("{OPERATOR_CHORD}\n{down}key Enter\nkey ArrowDown\n{earlier}key Escape");
        prism.write("script", format!("{set_up}\n{presses}\nwait 60\nshot screen.png"));
        let mut command = prism.command(&["run", "--kiosk", "--script", "script"]);
        assert!(command.env_remove("PRISM_ST_HOME").status().unwrap().success());
        image::open(prism.path("screen.png")).unwrap().into_rgb8().into_raw().into_iter().max()
    };
    assert_eq!([brightest(""), brightest("key KeyA")], [Some(182), Some(255)]);
}

#[test]
fn a_guest_cannot_quit_or_write_files_by_any_key_or_menu() {
    let (prism, mut session) = kiosk("", &["tetrix", "--start"]);
    session.keys("AltLeft+KeyX AltLeft+KeyQ F12 ControlLeft+KeyK ControlLeft+KeyS Enter ControlLeft+KeyL ControlLeft+KeyR");
    assert_eq!(session.state()["paused"], false);
    // Outside a kiosk, the last item of the first menu is Quit.
    assert_eq!(current_user(session.keys("F10 ArrowUp Enter")), "guest");
    session.finish();
    assert!(prism.files("home/exports").is_empty() && prism.files("home/saves").is_empty());
    assert_eq!(prism.read("home/settings.toml"), "");
}

#[test]
fn a_paused_game_is_abandoned_in_spite_of_a_stuck_key_and_a_drifting_stick() {
    let (_prism, mut session) = kiosk(SHORT_IDLE_SETTINGS, &["tetris"]);
    session.keys("KeyA Enter Escape").send("down ArrowLeft");
    for step in 0..IDLE_TICKS / 10 - 1 {
        session.send(&format!("pad 0 tilt left-x {}\npad 0 tilt right-y 90\nwait 8", step % 50));
    }
    assert_eq!(session.state()["paused"], true);
    assert_eq!(current_user(session.wait(10)), "nobody");
    assert_eq!(current_user(session.wait(600)), "nobody");
    assert_eq!(current_user(session.send("pad 0 south")), "guest");
}

#[test]
fn a_key_stops_the_idle_countdown_unless_it_keeps_repeating() {
    let (_prism, mut session) = kiosk(SHORT_IDLE_SETTINGS, &["tetris"]);
    session.keys("KeyA Enter Escape").wait(IDLE_TICKS - 60).keys("Escape");
    assert_eq!(session.wait(IDLE_TICKS - 60).state()["paused"], true);
    for _ in 0..100 + IDLE_TICKS / 20 {
        session.keys("KeyJ").wait(20);
    }
    assert_eq!(current_user(&mut session), "nobody");
}

#[test]
fn each_guest_is_offered_the_tutorial_from_its_start() {
    let settings = format!("{SHORT_IDLE_SETTINGS}[laser-chess]\ntutorial-offered = true");
    let (_prism, mut session) = kiosk(&settings, &["laser-chess"]);
    for _ in 0..2 {
        let first = session.keys("KeyA ArrowUp Enter").wait(30).keys("Enter Enter").state();
        assert_eq!(first["rom"], "laser-chess-tutorial");
        assert_eq!(current_user(session.wait(IDLE_TICKS)), "nobody");
    }
}

#[test]
fn a_guest_enters_initials_and_the_operator_deletes_a_score() {
    let (prism, mut session) = kiosk(SHORT_IDLE_SETTINGS, &["tetris"]);
    lose_a_game(&mut session);
    session.send("type zo\npad 0 up up south").wait(IDLE_TICKS);
    lose_a_game(&mut session);
    session.wait(IDLE_TICKS).state();
    let table = prism.read("home/scores/tetris.toml");
    assert!(table.contains("\"ZOC\"") && table.contains("\"???\""), "{table}");
    assert_eq!(prism.files("home/scores/replays").len(), 2);

    session.send(OPERATOR_CHORD).keys("ArrowRight Enter Delete ArrowLeft Enter").wait(2).state();
    assert!(!prism.read("home/scores/tetris.toml").contains("???"));
    assert_eq!(prism.files("home/scores/replays").len(), 1);
    assert_eq!(current_user(session.keys("Escape Escape")), "nobody");
}

#[test]
fn the_operator_needs_the_whole_chord_and_the_pin() {
    let (_prism, mut session) = kiosk("[kiosk]\npin = \"0451\"", &["tetris"]);
    session.send(&OPERATOR_CHORD.replace("180", "100")).send("type 0451");
    assert_eq!(current_user(&mut session), "guest");
    assert_eq!(
        current_user(session.send(OPERATOR_CHORD).send("type 0452").keys("Enter")),
        "nobody"
    );
    assert_eq!(
        current_user(session.send(OPERATOR_CHORD).send("type 0451").keys("Enter")),
        "operator"
    );
    session.keys("ArrowLeft Enter");
    assert!(session.child.wait().unwrap().success());
}

#[test]
fn a_guest_reaches_no_editor_file_or_network_in_the_board_games() {
    let keys =
        "AltLeft+KeyE AltLeft+KeyS AltLeft+KeyL ControlLeft+KeyE ControlLeft+KeyG ControlLeft+KeyO";
    for rom in ["laser-chess", "lazerchess", "chess"] {
        let prism = Prism::new();
        let mut session = prism.start(&[rom, "--kiosk"]);
        let state = session.keys(keys).state();
        assert_eq!(
            (&state["result"], &state["paused"]),
            (&"playing".into(), &false.into()),
            "{rom}"
        );
    }
}

#[test]
fn a_score_without_initials_does_not_get_those_of_the_previous_guest() {
    let (prism, mut session) = kiosk(SHORT_IDLE_SETTINGS, &["tetris"]);
    lose_a_game(&mut session);
    session.send("type abc").keys("Enter").wait(5);
    lose_a_game(&mut session);
    session.wait(IDLE_TICKS).state();
    let table = prism.read("home/scores/tetris.toml");
    assert_eq!([table.matches("ABC").count(), table.matches("???").count()], [1, 1], "{table}");
}

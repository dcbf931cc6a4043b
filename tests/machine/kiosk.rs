//! Tests kiosk mode: its attract loop, what a guest may do, and the operator's menu.

use std::collections::BTreeSet;

use crate::prism::{Prism, Session};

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
    for _ in 0..40 {
        let state = session.wait(200).state();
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
        assert_eq!(session.keys("KeyA Enter Enter Enter").state()["rom"], "laser-chess-tutorial");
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

//! A kiosk: its loop, its guests and its operator.

use std::collections::BTreeSet;

use crate::prism::{Prism, Session};

const CHORD: &str =
    "down ControlLeft\ndown AltLeft\ndown KeyO\nwait 180\nup KeyO\nup AltLeft\nup ControlLeft";
/// The ticks after which a kiosk with these settings has given up on a guest.
const ABANDONED: u32 = (10 + 10) * 60;
const IMPATIENT: &str = "[kiosk]\nidle-seconds = 10\n";

fn kiosk(settings: &str, rom: &[&str]) -> (Prism, Session) {
    let prism = Prism::new();
    prism.write("home/settings.toml", settings);
    let session = prism.script(&[&["run", "--kiosk"], rom].concat());
    (prism, session)
}

fn audience(session: &mut Session) -> String {
    session.state()["kiosk"].as_str().unwrap().into()
}

/// From the loop of a kiosk for Tetris to the dials for the initials.
fn lose_a_game(session: &mut Session) {
    session.keys("KeyA Enter");
    session.repeat_to_the_end("key Space\nwait 30");
    session.wait(300);
}

#[test]
fn the_loop_plays_the_chosen_games_and_records_nothing() {
    let (prism, mut session) =
        kiosk("[kiosk]\ngames = [\"laser-chess\", \"columns\", \"pong\"]", &[]);
    let mut seen = BTreeSet::new();
    for _ in 0..40 {
        let state = session.wait(200).state();
        seen.extend(
            state["checksum"].as_str().map(|sum| (state["rom"].to_string(), sum.to_owned())),
        );
    }
    let moments = |rom: &str| seen.iter().filter(|(name, _)| name.contains(rom)).count();
    assert!(moments("laser-chess") > 5 && moments("columns") > 5, "{seen:?}");
    assert_eq!(moments("laser-chess") + moments("columns"), seen.len());
    assert!(session.finish().contains("no game is called \"pong\""));
    assert!(!prism.path("home/replays").exists());
}

#[test]
fn no_key_or_menu_takes_a_guest_out() {
    let (prism, mut session) = kiosk("", &["tetrix", "--start"]);
    session.keys("AltLeft+KeyX AltLeft+KeyQ F12 ControlLeft+KeyK ControlLeft+KeyS Enter ControlLeft+KeyL ControlLeft+KeyR");
    assert_eq!(session.state()["paused"], false);
    // Outside a kiosk, the last item of the first menu is Quit.
    assert_eq!(audience(session.keys("F10 ArrowUp Enter")), "guest");
    session.finish();
    assert!(prism.files("home/exports").is_empty() && prism.files("home/saves").is_empty());
    assert_eq!(prism.read("home/settings.toml"), "");
}

#[test]
fn a_paused_game_is_abandoned_in_spite_of_a_stuck_key_and_a_drifting_stick() {
    let (_prism, mut session) = kiosk(IMPATIENT, &["tetris"]);
    session.keys("KeyA Enter Escape").send("down ArrowLeft");
    for step in 0..ABANDONED / 10 - 1 {
        session.send(&format!("pad 0 tilt left-x {}\npad 0 tilt right-y 90\nwait 8", step % 50));
    }
    assert_eq!(session.state()["paused"], true);
    assert_eq!(audience(session.wait(10)), "nobody");
    assert_eq!(audience(session.wait(600)), "nobody");
    assert_eq!(audience(session.send("pad 0 south")), "guest");
}

#[test]
fn a_key_stops_the_countdown_and_a_chattering_one_does_not_for_ever() {
    let (_prism, mut session) = kiosk(IMPATIENT, &["tetris"]);
    session.keys("KeyA Enter Escape").wait(ABANDONED - 60).keys("Escape");
    assert_eq!(session.wait(ABANDONED - 60).state()["paused"], true);
    (0..100 + ABANDONED / 20).for_each(|_| _ = session.keys("KeyJ").wait(20));
    assert_eq!(audience(&mut session), "nobody");
}

#[test]
fn each_guest_is_offered_the_tutorial_from_its_start() {
    let settings = format!("{IMPATIENT}[laser-chess]\ntutorial-offered = true");
    let (_prism, mut session) = kiosk(&settings, &["laser-chess"]);
    for _ in 0..2 {
        assert_eq!(session.keys("KeyA Enter Enter Enter").state()["rom"], "laser-chess-tutorial");
        assert_eq!(audience(session.wait(ABANDONED)), "nobody");
    }
}

#[test]
fn a_guest_signs_with_initials_and_the_operator_deletes_them() {
    let (prism, mut session) = kiosk(IMPATIENT, &["tetris"]);
    lose_a_game(&mut session);
    session.send("type zo\npad 0 up up south").wait(ABANDONED);
    lose_a_game(&mut session);
    session.wait(ABANDONED).state();
    let table = prism.read("home/scores/tetris.toml");
    assert!(table.contains("\"ZOC\"") && table.contains("\"???\""), "{table}");
    assert_eq!(prism.files("home/scores/replays").len(), 2);

    session.send(CHORD).keys("ArrowRight ArrowRight Enter Delete Enter").wait(2).state();
    assert!(!prism.read("home/scores/tetris.toml").contains("???"));
    assert_eq!(prism.files("home/scores/replays").len(), 1);
    assert_eq!(audience(session.keys("Escape Escape")), "nobody");
}

#[test]
fn the_operator_needs_the_whole_chord_and_the_pin() {
    let (_prism, mut session) = kiosk("[kiosk]\npin = \"0451\"", &["tetris"]);
    session.send(&CHORD.replace("180", "100")).send("type 0451");
    assert_eq!(audience(&mut session), "guest");
    assert_eq!(audience(session.send(CHORD).send("type 0452").keys("Enter")), "nobody");
    assert_eq!(audience(session.send(CHORD).send("type 0451").keys("Enter")), "operator");
    session.keys("Enter");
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
fn a_score_that_nobody_signs_does_not_get_the_last_initials() {
    let (prism, mut session) = kiosk(IMPATIENT, &["tetris"]);
    lose_a_game(&mut session);
    session.send("type abc").keys("Enter").wait(5);
    lose_a_game(&mut session);
    session.wait(ABANDONED).state();
    let table = prism.read("home/scores/tetris.toml");
    assert_eq!([table.matches("ABC").count(), table.matches("???").count()], [1, 1], "{table}");
}

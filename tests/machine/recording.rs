//! Tests recording, resuming, saving and loading games.

use crate::START;
use crate::board::Device::Keyboard;
use crate::prism::Prism;

const AUTOMATIC: &str = "home/replays/auto";

#[test]
fn a_killed_game_keeps_all_but_its_last_second_and_is_offered_again() {
    let prism = Prism::new();
    let mut killed = prism.start(&["--game-time", "600"]);
    Keyboard.play(&mut killed, "c2-c4 c8-c7");
    let last = killed.wait(1234).state();
    // Another copy must not take over a game that is still being played.
    assert_ne!(prism.script(&["run"]).keys("Enter").state()["position"], last["position"]);
    drop(killed);

    let report = prism.check(&prism.files(AUTOMATIC)[0]);
    assert_eq!(report["complete"], false);
    assert!(last["tick"].as_u64().unwrap() - report["ticks"].as_u64().unwrap() < 60);
    let mut resumed = prism.script(&["run"]);
    assert_eq!(resumed.keys("Enter").state()["position"], last["position"]);
    resumed.finish();
    let [only] = &prism.files(AUTOMATIC)[..] else { panic!() };
    assert_eq!(prism.check(only)["complete"], true);
}

#[test]
fn a_saved_game_restores_clocks_teleports_and_move_history() {
    for clock in [&["--game-time", "600"][..], &[]] {
        let prism = Prism::new();
        let mut session = prism.start(clock);
        Keyboard.play(&mut session, "e2-e4 c8-c6 e4-e5 a1>");
        session.keys("ControlLeft+KeyS").send("type ../My game");
        let mut saved = session.state();
        session.keys("Enter").finish();

        let [file] = &prism.files("home/saves")[..] else { panic!() };
        let mut loaded = prism.script(&["run", "--load", file, "--seed", "99"]);
        saved["tick"] = 0.into();
        saved["paused"] = false.into();
        assert_eq!(loaded.state(), saved);
        let mut from_menu = prism.start(&[]);
        assert_eq!(from_menu.keys("ControlLeft+KeyL Enter").state()["position"], saved["position"]);
        if clock.is_empty() {
            assert_eq!(loaded.keys(&"ControlLeft+KeyZ Enter ".repeat(3)).position(), START);
        }
    }
}

#[test]
fn saving_over_a_game_asks_first() {
    let prism = Prism::new();
    prism.write("home/saves/Old.replay", "precious");
    let mut session = prism.start(&[]);
    session.keys("ControlLeft+KeyS").send("type old").keys("Enter Escape").state();
    assert_eq!(prism.read("home/saves/Old.replay"), "precious");
    session.keys("Enter ArrowLeft Enter").finish();
    assert_eq!(prism.check("home/saves/Old.replay")["position"], START);
}

#[test]
fn a_second_game_in_a_run_is_recorded_beside_the_first() {
    let prism = Prism::new();
    let mut session = prism.start(&["--position", crate::OPEN_FIRE, "--record", "game.replay"]);
    Keyboard.play(&mut session, "f1*");
    session.wait(45).keys("KeyR").finish();
    assert_eq!(prism.check("game.replay")["result"], "green");
    assert_eq!(prism.check("game-2.replay")["result"], "playing");
    assert_eq!(prism.files(AUTOMATIC).len(), 1, "a game with no move is not kept");
}

#[test]
fn a_running_game_is_still_recorded_after_it_is_marked_keep() {
    let prism = Prism::new();
    let mut session = prism.start(&[]);
    Keyboard.play(session.keys("ControlLeft+KeyR ArrowRight ArrowRight Enter Escape"), "c2-c4");
    let position = session.position();
    session.finish();
    assert!(prism.files(AUTOMATIC).is_empty());
    assert_eq!(prism.check(&prism.files("home/replays")[0])["position"], position);
}

#[test]
fn an_unwritable_disk_is_reported_once_and_play_continues() {
    let prism = Prism::new();
    prism.write("home", "a file, where a folder should be");
    let full: &[&str] = if cfg!(target_os = "linux") { &["--record", "/dev/full"] } else { &[] };
    let mut session = prism.start(full);
    Keyboard.play(&mut session, "c2-c4 c8-c6");
    assert!(session.wait(1000).position().contains("2 bs 6"));
    assert_eq!(session.finish().lines().count(), 1);
}

#[test]
fn a_recording_leaves_out_pauses_and_idle_time_beyond_a_minute() {
    let prism = Prism::new();
    prism
        .start(&["--record", "game.replay"])
        .wait(50)
        .keys("KeyP")
        .wait(9000)
        .keys("KeyP")
        .wait(9000)
        .finish();
    assert_eq!(prism.check("game.replay")["ticks"], 3600);
}

#[test]
fn a_replay_does_not_depend_on_its_rom_file_or_its_line_endings() {
    let prism = Prism::new();
    prism.write("home/roms/mine.toml", include_str!("../../roms/laser-chess-1987.toml"));
    prism
        .start(&["mine", "--green", "level1", "--red", "level1", "--record", "game.replay"])
        .wait(3000)
        .finish();
    let report = prism.check("game.replay");
    prism.write("home/roms/mine.toml", "broken");
    prism.write(
        "mailed.txt",
        format!("\u{feff}{}", prism.read("game.replay").trim_end().replace('\n', "\r\n")),
    );
    assert_eq!(prism.check("mailed.txt"), report);
}

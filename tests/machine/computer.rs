//! Tests the computer opponent and its hints in Laser Chess.

use crate::board::Device::Keyboard;
use crate::board::GameItem;
use crate::prism::Prism;
use crate::{OPEN_FIRE, START};

#[test]
fn the_default_opponent_is_level_2_and_it_replies_to_a_move() {
    let prism = Prism::new();
    let mut session = prism.script(&["run", "laser-chess", "--record", "game.replay"]);
    Keyboard.play(session.keys("Escape ArrowDown Enter Enter"), "c2-c4");
    assert!(session.wait(600).position().ends_with("; green 2"));
    session.finish();
    let replay = prism.read("game.replay");
    assert!(replay.contains("level2") && replay.contains(" 2 ~"), "{replay}");
}

#[test]
fn the_seed_determines_a_game_between_computer_players() {
    let position = |seed| {
        Prism::new()
            .start(&["--green", "level3", "--red", "level2", "--seed", seed])
            .wait(2000)
            .position()
    };
    assert_eq!(position("1"), position("1"));
    assert_ne!(position("1"), position("2"));
}

#[test]
fn take_back_and_pause_work_while_the_computer_thinks() {
    let prism = Prism::new();
    let mut session = prism.start(&["--red", "level5"]);
    Keyboard.play(&mut session, "c2-c4");
    assert!(session.keys("KeyP").wait(600).position().ends_with("; red 2"));
    assert_eq!(session.keys("KeyP ControlLeft+KeyZ").wait(600).position(), START);
    Keyboard.play(&mut session, "c2-c4");
    assert_eq!(session.wait(600).keys("ControlLeft+KeyZ").position(), START);
}

#[test]
fn the_computer_never_loses_on_time() {
    for clock in ["--game-time", "--turn-time"] {
        let prism = Prism::new();
        let mut session = prism.start(&[
            "--green",
            "level4",
            "--red",
            "level3",
            clock,
            "1",
            "--record",
            "game.replay",
        ]);
        let state = session.wait(20_000).state();
        session.finish();
        assert!(state["clocks"].as_array().unwrap().iter().all(|left| left != 0), "{state}");
        assert!(prism.read("game.replay").matches(" 1 ").count() > 20);
    }
}

#[test]
fn the_computer_accepts_a_draw_unless_it_is_ahead() {
    for (red, result) in [("k 8", "draw"), ("k ls bs bs bs bs bs 2", "playing")] {
        let position = format!("{red} / 9 / 9 / 9 / 9 / 9 / 9 / 9 / 6 Bn 1 K ; green 2");
        let prism = Prism::new();
        let mut session = prism.start(&["--position", &position, "--red", "level4"]);
        Keyboard.play(&mut session, "g1-g2");
        Keyboard.choose(&mut session, GameItem::Draw);
        assert_eq!(session.state()["result"], result);
    }
}

#[test]
fn a_beginner_is_asked_before_shooting_a_piece_of_their_own() {
    for (level, asked) in [("level3", true), ("level4", false)] {
        let prism = Prism::new();
        let mut session = prism.start(&["--red", level]);
        assert_eq!(session.keys("ArrowRight Enter KeyF").position() == START, asked);
        assert_ne!(session.keys("ArrowLeft Enter").position(), START);
    }
}

#[test]
fn a_hint_draws_the_winning_shot() {
    let prism = Prism::new();
    let mut session = prism.start(&["--position", OPEN_FIRE]);
    session.keys("KeyH").wait(30).send("shot hint.png").finish();
    let (x, y) = crate::board::pixel("f9");
    let frame = image::open(prism.path("hint.png")).unwrap().into_rgb8()[(x as u32 - 10, y as u32)];
    assert_eq!(frame.0, [73, 255, 255]);
}

#[test]
fn training_is_repeatable_goes_on_from_its_file_and_spares_any_other() {
    let prism = Prism::new();
    let options = ["--generations=1", "--games=2", "--nodes=50", "--turns=10"];
    let train = |file| {
        prism.succeed(&[&["train", "lazerchess", file], &options[..]].concat());
        std::fs::read(prism.path(file)).unwrap()
    };
    let first = train("a.bin");
    assert!(train("b.bin") == first && train("b.bin") != first);
    prism.write("notes.txt", "precious");
    prism.fail(&["train", "lazerchess", "notes.txt"], 1, &["notes.txt"]);
    assert_eq!(prism.read("notes.txt"), "precious");
}

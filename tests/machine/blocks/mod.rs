//! Tests the keyboard controls of the falling-block games, and Tetrix's options and set-up screen.

mod screen;

use serde_json::Value;

use crate::prism::{Prism, Session};

const GAMES: [&str; 4] = ["tetrix", "tetris", "bitris", "columns"];
/// These are points on Tetrix's screen.
const IN_THE_PIT: (i32, i32) = (160, 100);
const OUTSIDE_THE_PIT: (i32, i32) = (290, 100);

/// Returns the column and row of the first cell of a player's falling piece.
fn falling_cell(state: &Value, player: usize) -> (i64, i64) {
    let cell = &state["falling"][player][0];
    (cell[0].as_i64().unwrap(), cell[1].as_i64().unwrap())
}

fn column(session: &mut Session) -> i64 {
    falling_cell(&session.state(), 0).0
}

fn block_count(state: &Value) -> usize {
    let rows = state["pit"].as_array().unwrap().iter();
    rows.map(|row| row.as_str().unwrap().replace('.', "").len()).sum()
}

#[test]
fn the_keypad_the_digit_row_and_the_arrows_move_a_piece_in_the_same_way() {
    let prism = Prism::new();
    for game in GAMES {
        let [keypad, digits, arrows] = [
            "Numpad4 Numpad4 Numpad6 Numpad5",
            "Digit4 Digit4 Digit6 Digit5",
            "ArrowLeft ArrowLeft ArrowRight ArrowUp",
        ]
        .map(|keys| prism.start(&[game]).wait(70).keys(keys).state());
        assert!(keypad == digits && keypad == arrows, "{game}");
        assert_ne!(keypad["checksum"], prism.start(&[game]).wait(78).state()["checksum"]);
    }
}

#[test]
fn a_held_key_repeats_after_ten_ticks_and_then_every_two() {
    let prism = Prism::new();
    let mut session = prism.start(&["bitris"]);
    let start = column(&mut session);
    session.send("down ArrowLeft");
    let moved: Vec<_> = (0..14).map(|_| start - column(session.wait(1))).collect();
    assert_eq!(moved, [1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 3, 3, 4]);
}

#[test]
fn a_tap_on_left_does_not_cancel_a_held_right() {
    let prism = Prism::new();
    let mut session = prism.start(&["tetris"]);
    let wall = column(session.send("down ArrowRight").wait(20));
    assert_eq!(column(session.send("down ArrowLeft")), wall - 1);
    assert_eq!(column(session.wait(5)), wall - 1, "the later key wins while it is down");
    assert_eq!(column(session.send("up ArrowLeft").wait(2)), wall);
}

#[test]
fn key_presses_do_not_change_how_fast_a_piece_falls() {
    let prism = Prism::new();
    for game in GAMES {
        let after_presses = prism.start(&[game]).keys(&"ArrowLeft ".repeat(100)).state();
        assert_eq!(
            falling_cell(&after_presses, 0).1,
            falling_cell(&prism.start(&[game]).wait(200).state(), 0).1
        );
    }
}

#[test]
fn a_drop_takes_several_ticks_and_holding_the_key_drops_only_one_piece() {
    let prism = Prism::new();
    let mut session = prism.start(&["tetrix"]);
    let (_, top) = falling_cell(&session.state(), 0);
    assert_eq!(falling_cell(&session.send("down Space").wait(2).state(), 0).1, top + 6);
    assert_eq!(block_count(&session.wait(100).state()), 4);
}

#[test]
fn nothing_moves_while_a_game_is_paused() {
    let prism = Prism::new();
    for game in &GAMES[1..] {
        let mut session = prism.start(&[game]);
        let paused = session.send("down ArrowLeft").keys("Escape").state();
        let later = session.keys("ArrowUp ArrowRight Space KeyA").wait(500).state();
        assert_eq!((&later["paused"], &later["checksum"]), (&true.into(), &paused["checksum"]));
        assert_ne!(session.keys("Escape").wait(60).state()["falling"], paused["falling"]);
    }
}

#[test]
fn tetrix_pauses_and_resumes_by_keyboard_and_by_mouse() {
    let prism = Prism::new();
    let mut session = prism.start(&["tetrix"]);
    let before = column(&mut session);
    assert_eq!(session.keys("KeyP ShiftLeft F5").state()["paused"], true);
    assert_eq!(session.keys("ArrowLeft").state()["paused"], false);
    assert_eq!(column(&mut session), before, "the key that ends a pause does nothing else");
    assert_eq!(session.keys("KeyP KeyP").state()["paused"], false);
    assert_eq!(session.click(OUTSIDE_THE_PIT).state()["paused"], true);
    assert_eq!(session.click(IN_THE_PIT).state()["paused"], false);

    let held = session.send("press 160 100 right").state();
    assert_eq!(session.wait(200).state()["falling"], held["falling"]);
    assert_eq!(held["paused"], true);
    assert_eq!(session.send("release").state()["paused"], false);
}

#[test]
fn tetrix_can_be_resumed_after_escape_or_its_close_box() {
    let prism = Prism::new();
    for leave in ["key Escape", "click 5 195"] {
        let mut session = prism.start(&["tetrix"]);
        let left = session.keys("Space").wait(40).state();
        assert_eq!(session.send(leave).wait(500).state()["rom"], Value::Null);
        let back = session.keys("Enter").state();
        assert_eq!((&back["pit"], &back["paused"]), (&left["pit"], &true.into()));
    }
}

#[test]
fn flags_amiga_tool_types_and_the_set_up_screen_give_the_same_game() {
    let prism = Prism::new();
    let by_flags = prism.start(&["tetrix", "-l3", "-d12", "-n", "-d", "-s"]).state();
    assert_eq!(by_flags["level"], 3);
    let filled_rows = by_flags["pit"].as_array().unwrap().iter().filter(|row| *row != "..........");
    assert_eq!(filled_rows.count(), 12);
    let tool_types =
        ["tetrix", "LEVEL=3", "DIFFICULTY=12", "NEXT=", "DISTRIBUTION=", "SILENT=", "WORKBENCH="];
    assert_eq!(prism.start(&tool_types).state(), by_flags);

    let mut set_up_screen = prism.script(&["run", "tetrix", "-t"]);
    let typed = set_up_screen.keys("Backspace Digit3 Tab Backspace Digit1 Digit2 Enter").state();
    assert_eq!((&typed["level"], &typed["pit"]), (&by_flags["level"], &by_flags["pit"]));
    assert_eq!(set_up_screen.keys("Numpad2").state()["level"], 4);
}

#[test]
fn a_value_out_of_range_is_refused_with_the_range() {
    let prism = Prism::new();
    for (flag, range) in [
        ("-l10", "0 to 9"),
        ("LEVEL=-1", "0 to 9"),
        ("-d16", "0 to 15"),
        ("DIFFICULTY=x", "0 to 15"),
    ] {
        prism.fail(&["tetrix", flag], 2, &[range]);
    }
    let mut set_up_screen = prism.script(&["run", "tetrix", "NOTITLE="]);
    assert_eq!(set_up_screen.keys("Backspace Digit1 Digit0 Enter").state()["result"], Value::Null);
}

#[test]
fn the_same_game_button_repeats_the_last_game_or_else_starts_a_fixed_one() {
    let new_game = "Enter";
    let same_game = "Tab Tab Tab Enter";
    let pit_after_drops = |session: &mut Session, button| {
        session.keys(button).send(&"key Space\nwait 20\n".repeat(6)).state()["pit"].clone()
    };
    let prism = Prism::new();
    let [mut one, mut other] =
        ["1", "2"].map(|seed| prism.script(&["run", "tetrix", "-t", "--seed", seed]));
    let first = pit_after_drops(&mut one, same_game);
    assert_eq!(pit_after_drops(&mut other, same_game), first);
    let fresh = pit_after_drops(one.keys("ControlLeft+KeyN"), new_game);
    assert_ne!(fresh, first);
    assert_eq!(pit_after_drops(one.keys("ControlLeft+KeyN"), same_game), fresh);
}

#[test]
fn the_second_player_of_bitris_has_three_sets_of_keys() {
    let prism = Prism::new();
    let idle = prism.start(&["bitris"]).wait(108).state();
    let [first, second, third] =
        ["KeyA KeyA KeyD KeyS", "KeyF KeyF KeyH KeyG", "KeyJ KeyJ KeyL KeyK"]
            .map(|keys| prism.start(&["bitris"]).wait(100).keys(keys).state());
    assert!(first == second && first == third);
    assert_eq!(first["falling"][0], idle["falling"][0]);
    assert_ne!(first["falling"][1], idle["falling"][1]);
    assert_eq!(block_count(&prism.start(&["bitris"]).keys("Space Numpad0").wait(20).state()), 8);
}

#[test]
fn the_bot_plays_every_game_and_partners_in_bitris() {
    let prism = Prism::new();
    for game in GAMES {
        assert!(
            prism.start(&[game, "--demo"]).wait(4000).state()["lines"].as_u64() > Some(5),
            "{game}"
        );
    }
    assert!(prism.files("home/replays/auto").is_empty(), "demos are not recorded");
    let settled = |args: &[&str]| block_count(&prism.start(args).wait(200).state());
    assert_eq!([settled(&["bitris"]), settled(&["bitris", "--partner"])], [0, 4]);
}

#[test]
fn each_game_records_resumes_and_exports() {
    for game in GAMES {
        let prism = Prism::new();
        let mut session = prism.start(&[game, "--record", "game.replay"]);
        let last = session.keys("ArrowLeft ArrowUp ArrowDown").wait(100).state();
        session.finish();
        assert_eq!(prism.check("game.replay")["checksum"], last["checksum"]);
        let mut loaded = prism.script(&["run", "--load", "game.replay"]);
        assert_eq!(loaded.state()["checksum"], last["checksum"]);
        prism.succeed(&["export", "game.replay", "game.png"]);
        assert_eq!(image::image_dimensions(prism.path("game.png")).unwrap(), (320, 200));
    }
}

#[test]
fn a_right_click_in_tetrix_does_not_activate_the_item_under_the_pointer() {
    let prism = Prism::new();
    let mut session = prism.start(&["tetrix"]);
    let state = session.send("click 70 15 right").wait(2).state();
    assert!(state["result"] == "playing" && state["paused"] == false, "{state}");
}

#[test]
fn a_pause_key_that_is_a_letter_resumes_too() {
    let prism = Prism::new();
    prism.write("home/settings.toml", "[controls.keys]\npause = \"KeyQ\"");
    let mut session = prism.start(&["tetris"]);
    assert_eq!([(); 2].map(|()| session.keys("KeyQ").state()["paused"].clone()), [true, false]);
}

#[test]
fn the_same_game_button_repeats_a_game_that_was_loaded() {
    let prism = Prism::new();
    let mut first =
        prism.start(&["tetrix", "-l4", "-d3", "--seed", "7", "--record", "first.replay"]);
    let start = first.state()["pit"].clone();
    first.keys("ArrowDown").wait(20).finish();
    let mut second = prism.script(&["run", "--load", "first.replay"]);
    let again = second.keys("ControlLeft+KeyN ArrowDown ArrowDown ArrowDown Enter").state();
    assert_eq!((&again["pit"], &again["level"]), (&start, &4.into()));
}

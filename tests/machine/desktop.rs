//! Tests the desktop's icons and windows, including those of Magic Stones.

use serde_json::Value;

use crate::board::Device::Keyboard;
use crate::prism::{Prism, Session};
use crate::screen_text::shows;

const TO_DESKTOP: &str = "AltLeft+KeyD";
const NEXT_WINDOW: &str = "ControlLeft+KeyU";
const CLOSE_WINDOW: &str = "ControlLeft+KeyW";
const MY_ROMS: (i32, i32) = (294, 100);
const FIRST_IN_DRAWER: (i32, i32) = (55, 85);

fn rom(session: &mut Session) -> Value {
    session.state()["rom"].clone()
}

#[test]
fn enter_plays_laser_chess_whether_or_not_the_boot_is_over() {
    let prism = Prism::new();
    for wait in [0, 30, 300] {
        let mut session = prism.script(&["run"]);
        assert_eq!(rom(session.wait(wait)), Value::Null);
        assert_eq!(rom(session.keys("Enter")), "laser-chess");
    }
}

#[test]
fn a_users_rom_has_an_icon_that_opens_by_keyboard_and_by_mouse() {
    let prism = Prism::new();
    prism.write("home/roms/mine.toml", include_str!("../../roms/columns.toml"));
    let open_drawer = "ArrowRight ".repeat(6) + "ArrowUp Enter";
    assert_eq!(rom(prism.script(&["run"]).wait(200).keys(&open_drawer).keys("Enter")), "mine");
    let mut session = prism.script(&["run"]);
    session.wait(200).click(MY_ROMS).click(MY_ROMS).wait(30);
    assert_eq!(rom(session.click(FIRST_IN_DRAWER).click(FIRST_IN_DRAWER)), "mine");
}

#[test]
fn the_desk_has_the_seven_games_in_a_row() {
    let games = ["laser-chess", "lazerchess", "tetrix", "tetris", "bitris", "columns", "chess"];
    let prism = Prism::new();
    for (place, game) in games.into_iter().enumerate() {
        let mut session = prism.script(&["run"]);
        assert_eq!(rom(session.wait(200).keys(&"ArrowRight ".repeat(place)).keys("Enter")), game);
    }
}

#[test]
fn a_menu_drops_at_a_touch_on_the_desk_and_after_a_stay_in_a_game() {
    // Magic Stones is the second item of the Desk menu.
    let touch_and_click = |session: &mut Session, ticks| {
        rom(session.send("move 20 0\nmove 20 2").wait(ticks).send("move 40 27").click((40, 27)))
    };
    let prism = Prism::new();
    assert_eq!(touch_and_click(prism.script(&["run"]).wait(200), 1), "magic-stones");
    assert_eq!(touch_and_click(&mut prism.start(&[]), 5), "laser-chess");
    assert_eq!(touch_and_click(&mut prism.start(&[]), 30), "magic-stones");
}

#[test]
fn leaving_a_game_for_the_desktop_stops_its_clock() {
    let prism = Prism::new();
    let mut session = prism.start(&["--game-time", "60"]);
    Keyboard.play(&mut session, "c2-c4");
    let left = session.state();
    assert_eq!(rom(session.keys(TO_DESKTOP).wait(9000)), Value::Null);
    let back = session.keys("Enter").state();
    assert_eq!((&back["position"], &back["result"]), (&left["position"], &left["result"]));
}

#[test]
fn only_the_window_on_top_runs() {
    let prism = Prism::new();
    let mut session = prism.start(&["magic-stones"]);
    let tetris = session.keys("KeyT").state();
    assert_eq!(tetris["rom"], "tetris");
    assert_eq!(rom(session.keys(NEXT_WINDOW)), "magic-stones");
    assert_eq!(rom(session.keys("KeyC").wait(300)), "columns");
    assert_eq!(session.keys(NEXT_WINDOW).state()["falling"], tetris["falling"]);
    assert_eq!(rom(session.keys(CLOSE_WINDOW)), "columns");
}

#[test]
fn quitting_magic_stones_closes_its_windows_but_not_the_program() {
    let prism = Prism::new();
    let quit_keys = [
        "ControlLeft+KeyQ",
        "F1 ControlLeft+KeyQ",
        "ControlLeft+KeyU ControlLeft+KeyW",
        "ControlLeft+KeyU ControlLeft+KeyZ",
    ];
    for end in quit_keys {
        let mut session = prism.start(&["magic-stones"]);
        assert_eq!(rom(session.keys("KeyB").keys(end).keys(NEXT_WINDOW)), Value::Null, "{end}");
    }
}

#[test]
fn magic_stones_opens_from_the_desk_menu_of_another_game() {
    let prism = Prism::new();
    let mut session = prism.start(&[]);
    Keyboard.play(&mut session, "c2-c4");
    let position = session.position();
    assert_eq!(rom(session.keys("F10 ArrowDown Enter")), "magic-stones");
    assert_eq!(session.keys("ControlLeft+KeyQ Enter").position(), position);
}

#[test]
fn forty_windows_open_and_no_more() {
    let prism = Prism::new();
    let mut session = prism.start(&["magic-stones"]);
    let games = (0..45).filter(|_| {
        let opened = rom(session.keys("KeyT")) == "tetris";
        session.keys("F10 ArrowDown Enter");
        opened
    });
    assert_eq!(games.count(), 39);
}

#[test]
fn the_mouse_moves_maximises_and_closes_a_window() {
    let prism = Prism::new();
    let mut session = prism.script(&["run"]);
    let (close_box, maximise_box) = ((36, 57), (285, 57));
    let is_open = |session: &mut Session| shows(&prism, session, "Keys everywhere");
    session.keys("F1").send("press 160 57\nmove 140 37\nrelease");
    assert!(is_open(session.click(close_box)), "the box has moved");
    session.click((maximise_box.0 - 20, maximise_box.1 - 20));
    assert!(is_open(&mut session) && !is_open(session.click((5, 16))));
}

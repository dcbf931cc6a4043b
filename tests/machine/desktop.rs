//! Tests the desktop's icons and windows, including those of Magic Stones.

use serde_json::Value;

use crate::board::Device::Keyboard;
use crate::prism::{Prism, Session};

const TO_DESKTOP: &str = "AltLeft+KeyD";
const NEXT_WINDOW: &str = "ControlLeft+KeyU";
const CLOSE_WINDOW: &str = "ControlLeft+KeyW";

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
    let index =
        prism.succeed(&["list"]).lines().position(|line| line.starts_with("mine ")).unwrap();
    let arrows = "ArrowRight ".repeat(index % 4) + &"ArrowDown ".repeat(index / 4);
    assert_eq!(rom(prism.script(&["run"]).wait(200).keys(&arrows).keys("Enter")), "mine");
    let icon = (34 + 63 * (index % 4) as i32, 26 + 43 * (index / 4) as i32);
    assert_eq!(rom(prism.script(&["run"]).wait(200).click(icon).click(icon)), "mine");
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
    let mut session = prism.start(&["tetris"]);
    let close_box = (89, 18);
    let maximise_box = (230, 18);
    session.send("press 160 18\nmove 120 48\nrelease");
    assert_eq!(rom(session.click(close_box).keys(NEXT_WINDOW)), "tetris", "the box has moved");
    session.click((maximise_box.0 - 40, maximise_box.1 + 30));
    assert_eq!(rom(session.click((5, 16)).keys(NEXT_WINDOW)), Value::Null);
}

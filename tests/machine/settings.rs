//! Tests the control panel and the settings file.

use std::fs;

use crate::prism::{Prism, Session};
use crate::sample;

fn column(session: &mut Session) -> i64 {
    session.state()["falling"][0][0][0].as_i64().unwrap()
}

#[test]
fn the_panel_changes_the_file_and_keeps_its_comments() {
    let prism = Prism::new();
    prism.write("home/settings.toml", "# Mine\nvolume = 8 # neighbours\n");
    let mut session = prism.script(&["run"]);
    session.keys("ControlLeft+KeyK ArrowUp ArrowUp ArrowLeft Tab").click((141 + 33, 77));
    session.keys("Escape").finish();
    let expected = "# Mine\nvolume = 3 # neighbours\n\n[picture]\nfilter = \"crt\"\n";
    assert_eq!(prism.read("home/settings.toml"), expected);
}

#[test]
fn a_key_and_a_button_bound_in_the_panel_work_in_the_next_run() {
    let prism = Prism::new();
    let mut session = prism.script(&["run"]);
    session
        .keys("ControlLeft+KeyK ArrowLeft ArrowLeft ArrowDown Enter KeyQ Enter")
        .send("pad 0 north");
    session.keys("Escape").finish();
    let mut game = prism.start(&["tetris"]);
    let start = column(game.wait(2));
    assert_eq!(column(game.keys("KeyQ ArrowLeft").send("pad 0 north")), start - 3);
}

#[test]
fn an_invalid_value_is_reported_while_the_rest_apply_and_the_file_is_unchanged() {
    let prism = Prism::new();
    let file = "\u{feff}volume = 11\r\n[controls.keys]\r\nblock-left = \"KeyQ\"\r\n";
    prism.write("home/settings.toml", file);
    let mut game = prism.start(&["tetris"]);
    let start = column(game.wait(2));
    assert_eq!(column(game.keys("KeyQ Tab")), start - 1);
    assert!(game.finish().contains("settings.toml: line 1: 11 is not a number from 0 to 10"));
    assert_eq!(prism.read("home/settings.toml"), file);
}

#[test]
fn a_file_with_every_section_is_read_without_errors() {
    let prism = Prism::new();
    prism.write("home/settings.toml", fs::read(sample("settings-1-kiosk.toml")).unwrap());
    let mut session = prism.script(&["run", "--kiosk"]);
    assert_eq!(session.keys("KeyA ControlLeft").state()["rom"], "columns");
    assert_eq!(session.finish(), "");
}

#[test]
fn an_unknown_palette_name_is_reported_with_its_line() {
    let prism = Prism::new();
    prism.write("home/settings.toml", "sound = true\npalette = \"Amber\"\n");
    let stderr = prism.start(&[]).finish();
    assert!(stderr.contains("settings.toml: line 2: no palette is called \"Amber\""), "{stderr}");
}

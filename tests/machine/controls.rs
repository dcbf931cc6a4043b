//! Tests the keys, mouse controls and clocks that the Laser Chess manual describes.

use serde_json::json;

use crate::board::Device::{Keyboard, Mouse};
use crate::board::pixel;
use crate::prism::{Prism, Session};
use crate::{OPEN_FIRE, START};

const YELLOW: [u8; 3] = [255, 219, 0];

fn colour(prism: &Prism, session: &mut Session, (x, y): (i32, i32)) -> [u8; 3] {
    session.send("shot screen.png").state();
    image::open(prism.path("screen.png")).unwrap().into_rgb8()[(x as u32, y as u32)].0
}

#[test]
fn the_cursor_starts_on_the_king_and_escape_puts_a_piece_back() {
    let prism = Prism::new();
    let mut session = prism.start(&[]);
    assert_eq!(session.keys("ArrowUp Enter Space ArrowUp Escape").position(), START);
    assert_eq!(session.keys("ArrowDown Enter Enter").position(), START);
    assert!(session.keys("Enter ArrowUp Space Enter").position().ends_with(
        "4 Me 4 / Tnw Bn Bn Me 1 Ss Bn Bn Tne / Tne Tne Dnw H K Ln Dne Tnw Tnw ; red 2"
    ));
    assert!(
        session.keys("Numpad2 NumpadEnter Numpad2 NumpadEnter").position().contains("/ 4 mn 4 /")
    );
}

#[test]
fn dragging_moves_a_piece_and_a_right_click_rotates_it() {
    let prism = Prism::new();
    let mut session = prism.start(&[]);
    let drag = |from, to| {
        format!(
            "press {} {}\nmove {} {}\nrelease",
            pixel(from).0,
            pixel(from).1,
            pixel(to).0,
            pixel(to).1
        )
    };
    assert_eq!(session.send(&drag("c2", "c7")).position(), START);
    session.send(&drag("c2", "c3")).send(&format!(
        "click {} {} right",
        pixel("c3").0,
        pixel("c3").1
    ));
    Mouse.touch(&mut session, "c3");
    assert!(session.position().contains("/ 2 Be 6 /"));
}

#[test]
fn holding_f_turns_the_hit_piece_yellow_and_stops_the_clocks() {
    let prism = Prism::new();
    let mut session = prism.start(&["--position", OPEN_FIRE, "--game-time", "60"]);
    let target = (pixel("f9").0 + 6, pixel("f9").1 - 1);
    let clocks = session.keys("ArrowRight Enter").state()["clocks"].clone();
    assert_eq!(colour(&prism, session.send("down KeyF").wait(280), target), YELLOW);
    assert_eq!(session.state()["clocks"], clocks);
    assert_ne!(colour(&prism, session.wait(70), target), YELLOW);
}

#[test]
fn keys_pressed_during_a_shot_take_effect_after_it() {
    let prism = Prism::new();
    let mut session = prism.start(&[]);
    session.keys("ArrowRight Enter KeyF ArrowUp Enter ArrowUp Enter");
    assert!(session.position().ends_with("; green 1"));
    assert!(session.wait(30).position().ends_with("; red 2"));
}

#[test]
fn a_pause_stops_the_clocks_and_hides_the_board() {
    let prism = Prism::new();
    let mut session = prism.start(&["--game-time", "60"]);
    let king = colour(&prism, session.wait(10), pixel("e9"));
    let paused = session.keys("KeyP ArrowUp Enter ArrowUp Enter").wait(100).state();
    assert_eq!((&paused["paused"], &paused["clocks"]), (&json!(true), &json!([3590, 3600])));
    assert_ne!(colour(&prism, &mut session, pixel("e9")), king);
    assert_eq!(session.keys("KeyP").state()["clocks"][0], 3588);
    assert_eq!(session.keys("F1").wait(100).state()["clocks"][0], 3588);
    assert_eq!(session.position(), START);
}

#[test]
fn an_unfinished_move_is_cancelled_when_the_turn_time_runs_out() {
    let prism = Prism::new();
    let mut session = prism.start(&["--turn-time", "2"]);
    session.keys("ArrowUp Enter ArrowUp").wait(120).keys("Escape").wait(120).keys("Enter");
    assert_eq!(session.position(), START);
}

#[test]
fn a_take_back_between_people_needs_consent() {
    let prism = Prism::new();
    let mut session = prism.start(&[]);
    Keyboard.play(&mut session, "c2-c4");
    assert_ne!(session.keys("ControlLeft+KeyZ Escape").position(), START);
    assert_eq!(session.keys("ControlLeft+KeyZ Enter").position(), START);

    let mut timed = prism.start(&["--game-time", "60"]);
    Keyboard.play(&mut timed, "c2-c4");
    assert_ne!(timed.keys("ControlLeft+KeyZ Enter").position(), START);
}

#[test]
fn a_game_resumes_from_the_desktop_and_a_rematch_restarts_it() {
    let prism = Prism::new();
    let mut session = prism.start(&["--position", OPEN_FIRE]);
    assert!(session.keys("AltLeft+KeyD").state()["position"].is_null());
    Keyboard.play(session.keys("Enter"), "f1*");
    assert_eq!(session.state()["result"], "green");
    assert_eq!(session.wait(45).keys("KeyR").position(), OPEN_FIRE);
}

#[test]
fn the_new_game_dialog_is_remembered() {
    let prism = Prism::new();
    let mut first = prism.script(&["run", "laser-chess"]);
    first
        .keys("Escape ArrowDown Enter ArrowDown")
        .send("type Zoë \"Z\"")
        .keys("ArrowDown ArrowLeft ArrowLeft Tab Tab ArrowRight Enter");
    assert_eq!(first.state()["clocks"][1], 900);
    first.finish();

    let mut second = prism.script(&["run", "laser-chess", "--record", "game.replay"]);
    assert_eq!(second.click((260, 110)).click((120, 175)).state()["clocks"][1], 900);
    second.finish();
    assert!(
        prism.read("game.replay").contains("Zoë \"Z\"")
            && !prism.read("game.replay").contains("level")
    );
}

#[test]
fn a_palette_chosen_in_play_is_kept() {
    let prism = Prism::new();
    let mut first = prism.start(&[]);
    let standard = colour(&prism, &mut first, (319, 100));
    let amber =
        colour(&prism, first.send("move 200 0").click((200, 5)).click((200, 69)), (319, 100));
    first.finish();
    assert_ne!(standard, amber);
    assert_eq!(colour(&prism, &mut prism.start(&[]), (319, 100)), amber);
    assert_eq!(colour(&prism, &mut prism.start(&["--palette", "amber"]), (319, 100)), amber);
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs Xvfb"]
fn prompts_and_shortcuts_follow_the_keyboards_layout() {
    use std::process::Command;

    use crate::x11::{Display, wait_until};

    // Bitris names the second player's keys here, in gold.
    let pixels = || (83..99).flat_map(|y| (24..40).map(move |x| (x, y)));
    let prism = Prism::new();
    prism.script(&["run", "magic-stones"]).keys("KeyB").send("shot us.png").finish();
    let us = image::open(prism.path("us.png")).unwrap().into_rgb8();
    let us = Vec::from_iter(pixels().map(|(x, y)| us[(x as u32, y as u32)].0 == [255, 219, 0]));

    let display = Display::start();
    let switch = |layout| {
        assert!(display.launch(Command::new("setxkbmap").arg(layout)).0.wait().unwrap().success());
    };
    // X numbers the keys by their place. These are the ones that are marked B and X.
    for (layout, b, x) in [("fr", 56, 53), ("dvorak", 57, 56), ("ru", 56, 53)] {
        switch(layout);
        let prism = Prism::new();
        let args = ["magic-stones", "--mute", "--renderer", "cpu"];
        let mut program = display.launch(&mut prism.command(&args));
        let viewport = display.window_of(&program).viewport();
        let shown =
            || Vec::from_iter(pixels().map(|at| display.colour(viewport.at(at)) == 0xff_db00));

        display.xdotool(&format!("key {b}"));
        wait_until(layout, || shown().contains(&true) && (shown() == us) == (layout == "ru"));
        switch("us");
        wait_until("the US names are back", || {
            display.xdotool("key shift");
            shown() == us
        });
        switch(layout);
        display.xdotool(&format!("key alt+{x}"));
        wait_until("the program quits", || program.0.try_wait().unwrap().is_some());
    }
}

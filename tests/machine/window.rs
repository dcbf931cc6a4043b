//! The real window under Xvfb, with real keys, on both renderers; and real sound.

use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use crate::board::pixel;
use crate::prism::Prism;
use crate::x11::{Display, MONITOR, Running, eventually};
use crate::{OPEN_FIRE, pulse};

const WHITE: u32 = 0xff_ffff;
const YELLOW: u32 = 0xff_ff00;
const RENDERERS: [&str; 2] = ["cpu", "gpu"];

fn launch(prism: &Prism, display: &Display, args: &[&str]) -> Running {
    display.launch(
        &mut prism.command(&[&["--start", "--mute", "--position", OPEN_FIRE], args].concat()),
    )
}

/// A pixel of the cursor when it is on a square.
fn cursor(square: &str) -> (i32, i32) {
    (pixel(square).0 - 9, pixel(square).1 - 9)
}

fn quit(display: &Display, mut program: Running) {
    display.xdotool("key alt+x");
    eventually("the program quits", || program.0.try_wait().unwrap().is_some());
    assert!(program.0.wait().unwrap().success());
}

#[test]
#[ignore = "needs Xvfb"]
fn real_keys_fire_a_shot() {
    let display = Display::start();
    for renderer in RENDERERS {
        let prism = Prism::new();
        let program =
            launch(&prism, &display, &["--renderer", renderer, "--record", "game.replay"]);
        let window = display.window_of(&program);
        assert_eq!(window.geometry()[2..], [960, 600]);
        display.xdotool("key Right Return keydown f");
        window.await_colour(pixel("f5"), WHITE);
        window.await_colour((pixel("f9").0 + 3, pixel("f9").1 + 2), YELLOW);
        display.xdotool("keyup f");
        quit(&display, program);
        assert_eq!(prism.check("game.replay")["result"], "green");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn the_window_survives_fullscreen_and_any_size_and_the_mouse_stays_true() {
    let display = Display::start();
    for renderer in RENDERERS {
        let prism = Prism::new();
        let args = ["--start", "--mute", "--renderer", renderer];
        let program = display.launch(prism.command(&args).env("WINIT_X11_SCALE_FACTOR", "1.5"));
        let window = display.window_of(&program);
        for toggle in 0..20 {
            display.xdotool(if toggle % 4 < 2 { "key F11" } else { "key alt+Return" });
            eventually("the size changes", || {
                (window.geometry()[2] == MONITOR.0) == (toggle % 2 == 0)
            });
            window.await_colour(cursor("e1"), WHITE);
        }
        // Behind the window manager's back, which would enforce the smallest size.
        display.xdotool(&format!("set_window --overrideredirect 1 {0} windowsize {0} 1 1 sleep 0.2 windowsize {0} 333 7 sleep 0.2 set_window --overrideredirect 0 {0}", window.id));
        for (width, height, square) in [(320, 200, "a9"), (1001, 777, "i1"), (1441, 901, "c4")] {
            display.xdotool(&format!(
                "windowsize {0} {width} {height} windowmove {0} 30 40",
                window.id
            ));
            eventually("the size changes", || window.geometry()[2..] == [width, height]);
            window.await_colour((2, 2), WHITE);
            // The very first monitor pixel of the square.
            let (x, y) = window.picture().at((pixel(square).0 - 8, pixel(square).1 - 8));
            display.xdotool(&format!("mousemove {x} {y} click 1"));
            window.await_colour(cursor(square), WHITE);
            window.await_colour((pixel(square).0 + 9, pixel(square).1 + 9), WHITE);
        }
        quit(&display, program);
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn losing_focus_lets_go_of_every_key_and_pauses_a_timed_game() {
    let display = Display::start();
    for renderer in RENDERERS {
        let (prism, other) = (Prism::new(), Prism::new());
        let bystander = launch(&other, &display, &["--scale", "1"]);
        let elsewhere = display.window_of(&bystander);
        let start = ["--renderer", renderer, "--game-time", "600", "--record", "game.replay"];
        let program = launch(&prism, &display, &start);
        let window = display.window_of(&program);
        window.await_colour(cursor("e1"), WHITE);
        eventually("the recording starts", || prism.path("game.replay").exists());
        assert!(!prism.read("game.replay").contains("pause"));
        display.xdotool("keydown Up");
        elsewhere.focus();
        eventually("the game pauses", || prism.read("game.replay").contains("pause"));
        display.xdotool("keyup Up");
        window.focus();
        // A stuck key would carry the cursor away again.
        let (x, y) = window.picture().at(pixel("a1"));
        display.xdotool(&format!("key p sleep 0.1 mousemove {x} {y} click 1 sleep 1"));
        window.await_colour(cursor("a1"), WHITE);
        quit(&display, program);
    }
}

#[test]
#[ignore = "needs Xvfb and PulseAudio"]
fn with_no_sound_card_there_is_one_notice_and_then_keys_sound_when_one_comes() {
    let (display, prism, sound) = (Display::start(), Prism::new(), tempfile::tempdir().unwrap());
    let mut command = prism.command(&["--start"]);
    let mut program =
        display.launch(command.envs(pulse::environment(sound.path())).stderr(Stdio::piped()));
    let said = program.0.stderr.take().unwrap();
    display.window_of(&program).await_colour(cursor("e1"), WHITE);
    sleep(Duration::from_secs(1));

    let _server = pulse::Server::start(sound.path());
    sleep(Duration::from_secs(4));
    let recorder = pulse::Recorder::start(sound.path());
    // With nothing in the hand, Space is refused with a steady tone.
    let press = |_| {
        let (_keys, pressed) = display.press("space");
        sleep(Duration::from_millis(600));
        pressed
    };
    let presses: Vec<_> = (0..7).map(press).collect();
    let tones = recorder.tones();
    quit(&display, program);

    assert_eq!(std::io::read_to_string(said).unwrap().lines().count(), 1);
    assert_eq!(tones.len(), presses.len(), "{tones:?}");
    let true_to_pitch = |tone: &&pulse::Tone| {
        (tone.hertz - 220.0).abs() < 2.0
            && tone.glitches == 0
            && tone.length > Duration::from_millis(140)
    };
    assert!(tones.iter().filter(true_to_pitch).count() > tones.len() / 2, "{tones:?}");
    assert!(tones.iter().zip(presses).all(|(tone, pressed)| tone.heard > pressed));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_kiosk_fills_the_monitor_until_it_is_sent_sigterm() {
    let (display, prism) = (Display::start(), Prism::new());
    let mut program = launch(&prism, &display, &["--kiosk", "--record", "game.replay"]);
    let window = display.window_of(&program);
    window.await_colour(cursor("e1"), WHITE);
    // Alt+F4 is openbox's request to close.
    display.xdotool("key F11 alt+Return alt+x alt+F4 Right");
    window.await_colour(cursor("f1"), WHITE);
    display.xdotool(&format!("windowminimize --sync {}", window.id));
    window.await_colour(cursor("f1"), WHITE);
    display.xdotool("set_desktop 1 sleep 0.2");
    eventually("the kiosk follows", || display.xdotool("getactivewindow") == window.id);
    assert_eq!(window.geometry(), [0, 0, MONITOR.0, MONITOR.1]);

    assert!(Command::new("kill").arg(program.0.id().to_string()).status().unwrap().success());
    assert!(program.0.wait().unwrap().success());
    assert_eq!(prism.check("game.replay")["complete"], true);
}

#[test]
#[ignore = "needs Xvfb"]
fn both_renderers_draw_scanlines_and_the_gpu_a_phosphor_mask() {
    let display = Display::start();
    for (renderer, filter) in [("cpu", "scanlines"), ("gpu", "scanlines"), ("gpu", "crt")] {
        let prism = Prism::new();
        prism.write("home/settings.toml", format!("[picture]\nfilter = {filter:?}"));
        let program = launch(&prism, &display, &["--renderer", renderer, "--scale", "4"]);
        // A white pixel of the menu bar.
        let (x, y) = display.window_of(&program).picture().at((250, 5));
        let light = |x, y| display.colour((x, y)).to_be_bytes().map(u32::from).iter().sum::<u32>();
        eventually("rows differ", || {
            light(x, y + 1) > 600 && light(x, y + 3) + 50 < light(x, y + 1)
        });
        let has_mask = display.colour((x, y + 1)) != display.colour((x + 1, y + 1));
        assert_eq!(has_mask, filter == "crt", "{renderer} {filter}");
        quit(&display, program);
    }
}

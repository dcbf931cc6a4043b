//! Tests the real window under Xvfb with both renderers, and real sound under PulseAudio.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use crate::board::pixel;
use crate::prism::Prism;
use crate::x11::{ChildGuard, Display, MONITOR, wait_until};
use crate::{OPEN_FIRE, START, pulse};

const WHITE: u32 = 0xff_ffff;
const YELLOW: u32 = 0xff_db00;
const RENDERERS: [&str; 2] = ["cpu", "gpu"];

fn launch(prism: &Prism, display: &Display, args: &[&str]) -> ChildGuard {
    display.launch(
        &mut prism.command(&[&["--start", "--mute", "--position", OPEN_FIRE], args].concat()),
    )
}

/// The cursor pulses, so at any moment its corner on a square is one of these pixels and colours.
fn cursor(square: &str) -> Vec<((i32, i32), u32)> {
    let (x, y) = pixel(square);
    [9, 10]
        .into_iter()
        .flat_map(|reach| [WHITE, YELLOW].map(|colour| ((x - reach, y - reach), colour)))
        .collect()
}

fn quit(display: &Display, mut program: ChildGuard) {
    display.xdotool("key alt+x");
    assert!(program.wait_for_exit().success());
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
        window.wait_for_colour(pixel("f5"), WHITE);
        window.wait_for_colour((pixel("f9").0 + 6, pixel("f9").1 - 1), YELLOW);
        display.xdotool("keyup f");
        quit(&display, program);
        assert_eq!(prism.check("game.replay")["result"], "green");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn the_window_survives_fullscreen_and_any_size_and_clicks_stay_accurate() {
    let display = Display::start();
    for renderer in RENDERERS {
        let prism = Prism::new();
        let args = ["--start", "--mute", "--renderer", renderer];
        let program = display.launch(prism.command(&args).env("WINIT_X11_SCALE_FACTOR", "1.5"));
        let window = display.window_of(&program);
        for toggle in 0..20 {
            display.xdotool(if toggle % 4 < 2 { "key F11" } else { "key alt+Return" });
            wait_until("the size changes", || {
                (window.geometry()[2] == MONITOR.0) == (toggle % 2 == 0)
            });
            window.wait_for_any(&cursor("e1"));
        }
        // This bypasses the window manager, which would enforce the minimum size.
        display.xdotool(&format!("set_window --overrideredirect 1 {0} windowsize {0} 1 1 sleep 0.2 windowsize {0} 333 7 sleep 0.2 set_window --overrideredirect 0 {0}", window.id));
        let mut last = "e1";
        for (width, height, square) in [(320, 200, "a8"), (1001, 777, "i1"), (1441, 901, "c4")] {
            display.xdotool(&format!(
                "windowsize {0} {width} {height} windowmove {0} 30 40",
                window.id
            ));
            wait_until("the size changes", || window.geometry()[2..] == [width, height]);
            window.wait_for_any(&cursor(last));
            // The click is on the square's top left monitor pixel, where a rounding error shows.
            let (x, y) = window.viewport().at((pixel(square).0 - 10, pixel(square).1 - 10));
            display.xdotool(&format!("mousemove {x} {y} click 1"));
            window.wait_for_any(&cursor(square));
            last = square;
        }
        quit(&display, program);
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn losing_focus_releases_every_key_and_pauses_a_timed_game() {
    let display = Display::start();
    for renderer in RENDERERS {
        let prism = Prism::new();
        let other = Prism::new();
        let other_program = launch(&other, &display, &["--scale", "1"]);
        let other_window = display.window_of(&other_program);
        let start = ["--renderer", renderer, "--game-time", "600", "--record", "game.replay"];
        let program = launch(&prism, &display, &start);
        let window = display.window_of(&program);
        window.wait_for_any(&cursor("e1"));
        wait_until("the recording starts", || prism.path("game.replay").exists());
        assert!(!prism.read("game.replay").contains("pause"));
        display.xdotool("keydown Up");
        other_window.focus();
        wait_until("the game pauses", || prism.read("game.replay").contains("pause"));
        display.xdotool("keyup Up");
        window.focus();
        // A key that was still held would move the cursor off the clicked square.
        let (x, y) = window.viewport().at(pixel("a1"));
        display.xdotool(&format!("key p sleep 0.1 mousemove {x} {y} click 1 sleep 1"));
        window.wait_for_any(&cursor("a1"));
        quit(&display, program);
    }
}

#[test]
#[ignore = "needs Xvfb and PulseAudio"]
fn a_missing_sound_card_is_reported_once_and_sound_starts_when_one_appears() {
    let display = Display::start();
    let prism = Prism::new();
    prism.write("home/settings.toml", "music = false");
    let sound = tempfile::tempdir().unwrap();
    let mut command = prism.command(&["--start"]);
    let mut program =
        display.launch(command.envs(pulse::environment(sound.path())).stderr(Stdio::piped()));
    let stderr = program.0.stderr.take().unwrap();
    display.window_of(&program).wait_for_any(&cursor("e1"));
    sleep(Duration::from_secs(1));

    let _server = pulse::Server::start(sound.path());
    sleep(Duration::from_secs(4));
    let recorder = pulse::Recorder::start(sound.path());
    // With no piece selected, Space plays the error sound, which is a steady tone.
    let press = |_| {
        let (_keys, pressed) = display.press("space");
        sleep(Duration::from_millis(600));
        pressed
    };
    let presses: Vec<_> = (0..7).map(press).collect();
    let tones = recorder.tones();
    quit(&display, program);

    assert_eq!(std::io::read_to_string(stderr).unwrap().lines().count(), 1);
    assert_eq!(tones.len(), presses.len(), "{tones:?}");
    let is_correct = |tone: &&pulse::Tone| {
        (tone.hertz - 220.0).abs() < 2.0
            && tone.glitches == 0
            && tone.length > Duration::from_millis(140)
    };
    assert!(tones.iter().filter(is_correct).count() > tones.len() / 2, "{tones:?}");
    assert!(tones.iter().zip(presses).all(|(tone, pressed)| tone.heard > pressed));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_kiosk_fills_the_monitor_until_it_is_sent_sigterm() {
    let display = Display::start();
    let prism = Prism::new();
    let mut program = launch(&prism, &display, &["--kiosk", "--record", "game.replay"]);
    let window = display.window_of(&program);
    window.wait_for_any(&cursor("e1"));
    // Alt+F4 is openbox's request to close.
    display.xdotool("key F11 alt+Return alt+x alt+F4 Right");
    window.wait_for_any(&cursor("f1"));
    display.xdotool(&format!("windowminimize --sync {}", window.id));
    window.wait_for_any(&cursor("f1"));
    display.xdotool("set_desktop 1 sleep 0.2");
    wait_until("the kiosk regains the focus", || display.xdotool("getactivewindow") == window.id);
    assert_eq!(window.geometry(), [0, 0, MONITOR.0, MONITOR.1]);

    program.signal("TERM");
    assert!(program.wait_for_exit().success());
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
        // This is a white pixel of the menu bar, which the pointer brings into view.
        let viewport = display.window_of(&program).viewport();
        let (left, top) = viewport.at((100, 0));
        display.xdotool(&format!("mousemove {left} {} mousemove {left} {top}", top + 40));
        let (x, y) = viewport.at((300, 5));
        let brightness =
            |x, y| display.colour((x, y)).to_be_bytes().map(u32::from).iter().sum::<u32>();
        wait_until("rows differ", || {
            brightness(x, y + 1) > 600 && brightness(x, y + 3) + 50 < brightness(x, y + 1)
        });
        let has_mask = display.colour((x, y + 1)) != display.colour((x + 1, y + 1));
        assert_eq!(has_mask, filter == "crt", "{renderer} {filter}");
        quit(&display, program);
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn the_window_fits_the_monitor_and_opens_as_it_was_left() {
    let display = Display::with_monitor((1366, 768), 24);
    let prism = Prism::new();
    let run = |args: &[&str], opens_at: [i32; 2], changes: &[(&str, [i32; 2])]| {
        let program = launch(&prism, &display, args);
        let window = display.window_of(&program);
        wait_until(&format!("{args:?} opens"), || window.geometry()[2..] == opens_at);
        for (change, size) in changes {
            display.xdotool(change);
            wait_until(change, || window.geometry()[2..] == *size);
        }
        window.wait_for_any(&cursor("e1"));
        quit(&display, program);
    };
    run(&["--scale", "6"], [960, 600], &[]);
    run(&["--fullscreen"], [1366, 768], &[]);
    assert!(!prism.path("home/settings.toml").exists());
    let resize = ("getactivewindow windowsize 700 500", [700, 500]);
    run(&[], [960, 600], &[resize, ("key F11", [1366, 768])]);
    run(&["--scale", "1"], [320, 200], &[]);
    run(&[], [1366, 768], &[("key F11", [700, 500])]);

    let mut kiosk = launch(&prism, &display, &["--kiosk"]);
    display.window_of(&kiosk).wait_for_any(&cursor("e1"));
    kiosk.signal("TERM");
    kiosk.wait_for_exit();
    run(&[], [700, 500], &[]);
}

#[test]
#[ignore = "needs Xvfb"]
fn the_window_has_an_icon_and_the_name_of_the_desktop_entry() {
    let display = Display::start();
    let prism = Prism::new();
    let program = launch(&prism, &display, &[]);
    let id = display.window_of(&program).id;
    let properties = display.output_of("xprop", &format!("-id {id} WM_CLASS _NET_WM_ICON"));
    assert!(properties.contains("\"prism-st\"") && properties.contains("64 x 64"), "{properties}");
}

#[test]
#[ignore = "needs Xvfb and xprintidle"]
fn the_screen_saver_is_held_off_by_a_kiosk_but_not_by_a_game_that_nobody_plays() {
    let display = Display::start();
    let prism = Prism::new();
    let idle_ms = || display.output_of("env", "xprintidle").parse::<u32>().unwrap();
    let program = launch(&prism, &display, &[]);
    display.window_of(&program);
    wait_until("the display is idle", || idle_ms() > 4000);
    let _kiosk = launch(&prism, &display, &["--kiosk"]);
    wait_until("the display wakes", || idle_ms() < 1000);
    sleep(Duration::from_secs(5));
    assert!(idle_ms() < 3000);
}

#[test]
#[ignore = "needs Xvfb and xclip"]
fn text_goes_to_and_from_other_programs() {
    let display = Display::start();
    let prism = Prism::new();
    let program = launch(&prism, &display, &[]);
    let window = display.window_of(&program);
    window.wait_for_any(&cursor("e1"));
    let copies = |text: &str| {
        display.xdotool("key ctrl+c sleep 0.2");
        display.output_of("xclip", "-selection clipboard -out") == text
    };
    wait_until("the position is copied", || copies(OPEN_FIRE));

    prism.write("position.txt", format!("{START}\r\n"));
    let mut xclip = Command::new("xclip");
    xclip.args(["-quiet", "-selection", "clipboard"]).arg(prism.path("position.txt"));
    let mut xclip = display.launch(xclip.stderr(Stdio::null()));
    wait_until("xclip offers it", || {
        display.output_of("xclip", "-selection clipboard -out") == START
    });
    display.xdotool("key ctrl+v sleep 1 key Return");
    wait_until("a game starts from it", || copies(START));
    // `xclip` ends when another program takes the clipboard over.
    xclip.wait_for_exit();
    quit(&display, program);
}

/// `softbuffer` may refuse this depth too, so the test ends once the CPU has been chosen.
#[test]
#[ignore = "needs Xvfb"]
fn a_gpu_surface_with_no_srgb_format_is_left_to_the_cpu() {
    let display = Display::with_monitor(MONITOR, 30);
    let prism = Prism::new();
    let mut command = prism.command(&["--mute", "--renderer", "gpu"]);
    let mut program = display.launch(command.stderr(Stdio::piped()));
    let mut lines = BufReader::new(program.0.stderr.take().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap().contains("so the CPU does")));
}

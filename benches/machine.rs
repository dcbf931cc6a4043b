//! Measures the release binary against the targets in `docs/performance.md`.
//!
//! Run it with `cargo bench --bench machine [-- replays|window|blocks|kiosk]`. It works only on
//! Linux and needs the packages that `.ci/run` installs.

#![cfg(test)]
#![expect(dead_code, reason = "the tests use the rest of the support modules")]

#[path = "../tests/support/board.rs"]
mod board;
#[path = "../tests/support/prism.rs"]
mod prism;
#[path = "../tests/support/pulse.rs"]
mod pulse;
#[path = "../tests/support/screen_text.rs"]
mod screen_text;
#[path = "../tests/support/x11.rs"]
mod x11;

use std::fs;
use std::process::Stdio;
use std::thread::sleep;
use std::time::{Duration, Instant};

use board::{Device, pixel};
use prism::{Prism, Session};
use screen_text::shows;
use x11::{Display, MONITOR, wait_until};

const WHITE: u32 = 0xff_ffff;
const GOLD: u32 = 0xff_db00;

fn main() {
    let parts: Vec<_> = std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    for (name, measure) in [
        ("replays", replays as fn()),
        ("library", library),
        ("clips", clips),
        ("window", window),
        ("blocks", blocks),
        ("kiosk", kiosk),
    ] {
        if parts.is_empty() || parts.iter().any(|part| part == name) {
            measure();
        }
    }
}

/// Returns the peak resident memory of a process, or `None` if it has exited.
fn peak_megabytes(process: u32) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(line.trim_end_matches("kB").trim().parse::<f64>().ok()? / 1024.0)
}

/// Measures a process for some seconds, and returns the percentage of one core that it used.
fn cpu_percent(process: u32, seconds: u64) -> f64 {
    let nanoseconds = || -> f64 {
        let threads = fs::read_dir(format!("/proc/{process}/task")).unwrap().flatten();
        let stats =
            threads.filter_map(|thread| fs::read_to_string(thread.path().join("schedstat")).ok());
        stats.map(|stat| stat.split(' ').next().unwrap().parse::<f64>().unwrap()).sum()
    };
    let before = nanoseconds();
    sleep(Duration::from_secs(seconds));
    (nanoseconds() - before) / 1e7 / seconds as f64
}

fn median_and_worst(mut times: Vec<Duration>) -> String {
    times.sort();
    format!("median {:.1?}, worst {:.1?}", times[times.len() / 2], times[times.len() - 1])
}

/// Runs a command to its end, and returns how long it took and its peak memory.
fn run(prism: &Prism, args: &[&str]) -> (Duration, f64) {
    let started = Instant::now();
    let mut peak = 0.0;
    let mut child = prism.command(args).stdout(Stdio::null()).spawn().unwrap();
    while child.try_wait().unwrap().is_none() {
        peak = peak_megabytes(child.id()).unwrap_or(peak);
        sleep(Duration::from_micros(200));
    }
    assert!(child.wait().unwrap().success());
    (started.elapsed(), peak)
}

/// Records a game between two simulated people, who move the cursor twice a second, act every four
/// seconds and fire every turn.
fn record(prism: &Prism, minutes: u32) {
    let position = "tse tse dne ls k h dnw tsw tsw / tsw bs bs 1 mn me bs bs tse / 9 / 9 / 9 / 9 / 9 / \
        Tnw Bn Bn Me Mn 1 Bn Bn Tne / Tne Tne Dnw H K Ln Dne Tnw Tnw ; green 2";
    let mut session =
        prism.start(&["--position", position, "--game-time", "65535", "--record", "game.replay"]);
    for action in "c2-c3 f1* c8-c7 d9* c3-c2 f1* c7-c8 d9*".split(' ').cycle() {
        for key in [
            "ArrowUp",
            "ArrowLeft",
            "ArrowLeft",
            "ArrowDown",
            "ArrowRight",
            "ArrowRight",
            "ArrowUp",
        ] {
            session.keys(key).wait(28);
        }
        Device::Mouse.play(&mut session, action);
        if session.state()["tick"].as_u64().unwrap() >= u64::from(minutes) * 3600 {
            break;
        }
    }
    session.finish();
}

fn sample(name: &str) -> Vec<u8> {
    fs::read(format!("{}/tests/samples/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// Times some lines of a script, and the drawing of the screen after them.
fn timed(session: &mut Session, lines: &str) -> Duration {
    let started = Instant::now();
    session.send(lines).send("shot screen.pi1").state();
    started.elapsed()
}

fn library() {
    let prism = Prism::new();
    let roms = ["chess", "columns", "tetrix", "bitris", "short"];
    let games = roms.map(|rom| sample(&format!("{rom}.replay")));
    for number in 0..50_000 {
        let (year, day, minute) = (1970 + number / 1000, 1 + number % 20, number / 20 % 50);
        let name = format!("{year}01{day:02}-12{minute:02}00-{}.replay", roms[number % roms.len()]);
        prism.write(&format!("home/replays/auto/{name}"), &games[number % roms.len()]);
    }
    for visit in ["first visit", "later visit"] {
        let mut session = prism.script(&["run"]);
        session.wait(200).state();
        let opening = timed(&mut session, "key ControlLeft+KeyR\nwait 1");
        println!("50,000 replays, {visit}: open in {opening:.1?}");
        let started = Instant::now();
        while shows(&prism, session.wait(600), "Reading") {}
        println!("  every file read after {:.1?}", started.elapsed());
        let typing = "columns1999".chars().map(|letter| format!("type {letter}"));
        let keys = typing.chain(std::iter::repeat_n("key Backspace".into(), 11));
        let times = keys.map(|line| timed(&mut session, &line)).collect();
        println!("  a key of the search: {}", median_and_worst(times));
        session.finish();
    }
}

fn clips() {
    for name in ["laser-chess-long.replay", "lazerchess.LZC", "columns.replay", "tetrix.replay"] {
        let prism = Prism::new();
        prism.write("game.replay", sample(name));
        let seconds = prism.check("game.replay")["ticks"].as_u64().unwrap() / 60;
        let last_ten = format!("--from={}", seconds.saturating_sub(10));
        for look in [&[][..], &["--tv"]] {
            run(
                &prism,
                &[&["export", "game.replay", "clip.gif", "--scale=2", &last_ten], look].concat(),
            );
            let bytes = fs::metadata(prism.path("clip.gif")).unwrap().len();
            println!("the last ten seconds of {name} {look:?}: {} KB", bytes / 1000);
        }
    }
}

fn replays() {
    for minutes in [10, 60, 100] {
        let prism = Prism::new();
        record(&prism, minutes);
        let speed = |time: Duration| f64::from(minutes) * 60.0 / time.as_secs_f64();
        println!("a game of {minutes} minutes: {} KB", prism.read("game.replay").len() / 1000);
        let (time, _) =
            (0..5).map(|_| run(&prism, &["check", "game.replay"])).min_by_key(|run| run.0).unwrap();
        println!("  check: {time:.1?}, {:.0} times real time", speed(time));

        let mut viewer = prism.script(&["replay", "game.replay"]);
        viewer.keys("Space").state();
        let mut seek = |x| {
            let started = Instant::now();
            viewer.click((x, 195)).state();
            started.elapsed()
        };
        let seeks = (0..452).map(|n| seek(34 + n * 97 % 226)).collect();
        println!(
            "  seek: {}; {:.1} MB",
            median_and_worst(seeks),
            peak_megabytes(viewer.child.id()).unwrap()
        );

        let (time, peak) = run(&prism, &["export", "game.replay", "game.gif"]);
        println!("  GIF: {time:.1?}, {:.0} times real time; {peak:.1} MB", speed(time));
    }
}

fn window() {
    let display = Display::start();
    let prism = Prism::new();
    let sound = tempfile::tempdir().unwrap();
    let _server = pulse::Server::start(sound.path());
    let launch =
        |args: &[&str]| display.launch(prism.command(args).envs(pulse::environment(sound.path())));

    // The window opens in the middle of the monitor, and the first white pixels there are the
    // name on the boot screen.
    let is_drawn =
        || (-60..60).any(|x| display.colour((MONITOR.0 / 2 + 3 * x, MONITOR.1 / 2 + 70)) == WHITE);
    let first_frames = (0..9).map(|_| {
        wait_until("the last window closes", || !is_drawn());
        let started = Instant::now();
        let _program = launch(&[]);
        wait_until("a frame is drawn", is_drawn) - started
    });
    println!("first frame: {}", median_and_worst(first_frames.collect()));

    let measure_load = |name, args: &[&str]| {
        let program = launch(args);
        sleep(Duration::from_secs(3));
        let load = cpu_percent(program.0.id(), 15);
        let memory = peak_megabytes(program.0.id()).unwrap();
        println!("{name}: {load:.1}% of a core, {memory:.1} MB");
        program
    };
    measure_load(
        "a game with music and animation",
        &["--start", "--green", "level1", "--red", "level1", "--seed", "1"],
    );
    prism.write("home/settings.toml", "music = false");
    let program = measure_load("waiting for a move, with music off", &["--start"]);
    let viewport = display.window_of(&program).viewport();

    display.xdotool("key Up key Up");
    sleep(Duration::from_millis(500));
    let to_picture = (0..40).map(|n| {
        let (key, square, side) = [("Up", "e4", -1), ("Down", "e3", 1)][n % 2];
        let (x, y) = pixel(square);
        // The cursor's corners pulse in and out, and between two colours.
        let corner = |reach| display.colour(viewport.at((x - reach, y + side * reach)));
        let has_cursor = || (10..=11).any(|reach| matches!(corner(reach), WHITE | GOLD));
        let (_keys, pressed) = display.press(key);
        let latency = wait_until("the cursor moves", has_cursor) - pressed;
        sleep(Duration::from_millis(100 + n as u64));
        latency
    });
    println!("key to picture: {}", median_and_worst(to_picture.collect()));

    let recorder = pulse::Recorder::start(sound.path());
    let presses: Vec<_> = (0..40)
        .map(|n| {
            let (_keys, pressed) = display.press("space");
            sleep(Duration::from_millis(500 + n));
            pressed
        })
        .collect();
    let to_sound =
        recorder.tones().into_iter().zip(presses).map(|(tone, pressed)| tone.heard - pressed);
    println!("key to sound: {}", median_and_worst(to_sound.collect()));
}

fn blocks() {
    let prism = Prism::new();
    let display = Display::start();
    let sound = tempfile::tempdir().unwrap();
    let _server = pulse::Server::start(sound.path());
    for game in ["tetrix", "tetrix-modern", "tetris", "bitris", "columns"] {
        let mut command = prism.command(&[game, "--start", "--demo", "--level", "5"]);
        let program = display.launch(command.envs(pulse::environment(sound.path())));
        display.window_of(&program);
        sleep(Duration::from_secs(1));
        let load = cpu_percent(program.0.id(), 15);
        println!("{game}: {load:.1}% of a core, {:.1} MB", peak_megabytes(program.0.id()).unwrap());
    }
}

/// Measures the fullscreen attract loop, from its start to the end of its first demo.
fn kiosk() {
    const SECONDS: u64 = 54;
    let display = Display::start();
    let sound = tempfile::tempdir().unwrap();
    let _server = pulse::Server::start(sound.path());
    let monitor = "shape = \"4:3\"\nsize = \"fit\"\nfilter = \"scanlines\"";
    for (game, description, picture) in [
        ("laser-chess", "sharp", ""),
        ("tetris", "sharp", ""),
        ("laser-chess", "4:3 with scanlines", monitor),
        ("tetris", "4:3 with scanlines", monitor),
    ] {
        let prism = Prism::new();
        prism.write("home/settings.toml", format!("[picture]\n{picture}"));
        let launch = |args: &[&str]| {
            let mut command = prism.command(&[&["--kiosk", game], args].concat());
            let program = display.launch(command.envs(pulse::environment(sound.path())));
            display.window_of(&program);
            program
        };
        let program = launch(&[]);
        let cpu_percent = cpu_percent(program.0.id(), SECONDS);
        let memory = peak_megabytes(program.0.id()).unwrap();
        drop(program);

        // The tick rate is read from a recording, which is up to date just after it has grown.
        let _program = launch(&["--start", "--record", "game.replay"]);
        let ticks = || (prism.check("game.replay")["ticks"].as_f64().unwrap(), Instant::now());
        let next_tick_count = || {
            let length = prism.read("game.replay").len();
            wait_until("the recording grows", || prism.read("game.replay").len() > length);
            ticks()
        };
        let first = next_tick_count();
        sleep(Duration::from_secs(20));
        let last = next_tick_count();
        let rate = (last.0 - first.0) / (last.1 - first.1).as_secs_f64();
        println!(
            "{game}, {description}: {cpu_percent:.1}% of a core, {memory:.1} MB, {rate:.1} ticks a second"
        );
    }
}

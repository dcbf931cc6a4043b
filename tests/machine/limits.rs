//! Tests that work past a limit is refused before it starts, and that large files below one can be
//! read. Their sizes are such that work which grew with the square of the size would take hours.

use std::fs;

use crate::prism::Prism;
use crate::sample;

/// Repeats a line to just under 1 MiB.
fn filled(start: &str, line: &str) -> String {
    start.to_owned() + &line.repeat(((1 << 20) - 10 - start.len()) / line.len())
}

#[test]
fn a_sound_of_over_twelve_hours_is_refused_before_any_file_is_opened() {
    let prism = Prism::new();
    let replay = fs::read_to_string(sample("short.replay")).unwrap();
    let header = replay.split_once("---\n").unwrap().0;
    prism.write("long.replay", format!("{header}---\n2592001\n"));
    for out in ["nowhere/a.wav", "nowhere/a.mp4"] {
        prism.fail(&["export", "long.replay", out], 1, &["limit of 12 hours"]);
    }
    prism.succeed(&["export", "long.replay", "a.wav", "--skip-thinking"]);
}

#[test]
fn a_script_with_a_long_line_is_refused_before_it_runs() {
    let prism = Prism::new();
    prism.write("script", format!("shot a.png\ntype {}", "a".repeat(1 << 16)));
    prism.fail(&["run", "--script", "script"], 1, &["line 2", "64 KiB"]);
    assert!(!prism.path("a.png").exists());
}

#[test]
fn a_settings_file_that_is_all_mistakes_is_refused_at_the_first() {
    let prism = Prism::new();
    for (start, line) in
        [("\n", "=\n"), ("volume = 1\n", "volume = 1\n"), ("[kiosk]\ngames = [", "\"x\",")]
    {
        prism.write("settings.toml", filled(start, line) + "]");
        prism.fail(&["check", "settings.toml"], 1, &["line 2: "]);
    }
}

#[test]
fn a_palette_may_fill_its_limit() {
    let prism = Prism::new();
    prism.write("a.hex", filled("", "1a1c2c\n"));
    prism.start(&["--palette", "a.hex"]).finish();
}

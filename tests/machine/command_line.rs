//! Tests `list`, `check`, the loading of the user's own files, and the messages for invalid input.

use std::fs::File;

use serde_json::json;

use crate::prism::Prism;
use crate::{START, sample};

const ROM: &str = include_str!("../../roms/laser-chess.toml");

#[test]
fn a_users_rom_is_listed_checked_and_played() {
    let prism = Prism::new();
    let edited =
        format!("\u{feff}{}", ROM.replace("Tnw Bn  Bn", "Tnw Ln  Bn").replace('\n', "\r\n"));
    prism.write("home/roms/two lasers.toml", edited);
    prism.write("home/roms/broken.toml", "title =");
    let list = prism.succeed(&["list"]);
    assert!(
        list.starts_with("laser-chess ")
            && list.contains("\nlaser-chess-1987 ")
            && list.contains("\ntwo lasers ")
    );
    let position = START.replace("Tnw Bn Bn", "Tnw Ln Bn");
    assert_eq!(prism.check("home/roms/two lasers.toml")["position"], position);
    assert_eq!(prism.start(&["two lasers"]).position(), position);
    prism.fail(&["broken"], 1, &["broken.toml", "line 1"]);
}

#[test]
fn a_palette_is_checked_as_written_and_drawn_in_st_colours() {
    let prism = Prism::new();
    prism.write("green.HEX", "#0F380F\r\n306230\r\n\r\n8bac0f\r\n9bbc0f");
    assert_eq!(
        prism.check("green.HEX")["colours"],
        json!(["#0f380f", "#306230", "#8bac0f", "#9bbc0f"])
    );
    prism.start(&["--palette", "green.HEX"]).send("shot screen.png").finish();
    let screen = image::open(prism.path("screen.png")).unwrap().into_rgb8();
    assert!(screen.pixels().all(|pixel| pixel[1] >= pixel[0] && pixel[1] >= pixel[2]));
    assert!(screen.iter().all(|level| [0, 36, 73, 109, 146, 182, 219, 255].contains(level)));
}

#[test]
fn an_invalid_settings_file_is_reported_and_not_changed() {
    let prism = Prism::new();
    prism.write("home/settings.toml", "palette = \"amber\"\nsound = loud\n");
    let stderr =
        prism.script(&["run", "laser-chess"]).keys("Escape ArrowDown Enter Enter").finish();
    assert!(stderr.contains("settings.toml: line 2"), "{stderr}");
    assert!(prism.read("home/settings.toml").contains("loud"));
}

#[test]
fn a_script_writes_no_files_unless_a_data_folder_is_set() {
    let prism = Prism::new();
    prism.write("script", "key Escape\nkey ArrowDown\nkey Enter # new game\nkey Enter\nkey ControlLeft+KeyS\nkey Enter\nkey F12\nstate");
    let mut run = prism.command(&["run", "laser-chess", "--script", "script"]);
    let output = run.env_remove("PRISM_ST_HOME").env("HOME", prism.path("")).output().unwrap();
    assert!(String::from_utf8_lossy(&output.stdout).contains(START));
    assert_eq!(std::fs::read_dir(prism.path("")).unwrap().count(), 1);
}

#[test]
fn invalid_input_is_rejected_with_the_cause() {
    let prism = Prism::new();
    let good = sample("short.replay");
    let replay = std::fs::read_to_string(sample("short.replay")).unwrap();
    prism.write("wrong.toml", ROM.replace("sn  mn", "sn  xx"));
    prism.write("script", "wait 1\n\nkey Banana");
    prism.write("newer.replay", replay.replace("replay 1", "replay 2"));
    prism.write("tampered.replay", replay.replace("e2-e3", "c2-c3"));
    for (name, size) in [("huge.replay", 65 << 20), ("huge.toml", 2 << 20)] {
        File::create(prism.path(name)).unwrap().set_len(size).unwrap();
    }
    for (args, status, causes) in [
        (&["check", "wrong.toml"][..], 1, &["wrong.toml", "line 9", "xx"][..]),
        (&["check", "missing.gpl"], 1, &["missing.gpl"]),
        (&["check", "newer.replay"], 1, &["newer.replay", "version 2 is newer"]),
        (&["check", "tampered.replay"], 1, &["tampered.replay", "line "]),
        (&["check", "huge.replay"], 1, &["64 MiB"]),
        (&["check", "huge.toml"], 1, &["1 MiB"]),
        (&["run", "--script", "script"], 1, &["script: line 3", "Banana"]),
        (&["draughts"], 1, &["draughts", "list"]),
        (&["--palette", "mauve"], 1, &["mauve", "amber"]),
        (&["--record", "nowhere/game.replay"], 1, &["nowhere"]),
        (&["--load", "wrong.toml"], 1, &["wrong.toml", "not a replay"]),
        (&["--position", "9 / 9"], 2, &["--position", "2 rows"]),
        (&["--red", "level9"], 2, &["level1 to level8"]),
        (&["--turn-time", "0"], 2, &["--turn-time"]),
        (&["--scale", "0"], 2, &["--scale"]),
        (&["export", &good, "game.avi"], 2, &[".gif"]),
        (&["export", &good, "game.gif", "--from", "2", "--to", "1"], 2, &["--from"]),
        (&["export", &good, "game.gif", "--from", "9999"], 1, &["past the end"]),
        (&["export", &good, "nowhere/game.gif"], 1, &["nowhere/game.gif"]),
    ] {
        prism.fail(args, status, causes);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_missing_display_is_reported() {
    Prism::new().fail(&[], 1, &["cannot open a window", "DISPLAY"]);
}

#[test]
fn the_man_page_and_the_completions_list_the_options() {
    let prism = Prism::new();
    let page = prism.succeed(&["manual"]);
    assert!(page.contains(".TH prism-st 6") && page.contains("kiosk") && page.contains("script"));
    assert!(prism.succeed(&["manual", "--completions", "bash"]).contains("--kiosk"));
}

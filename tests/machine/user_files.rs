//! Tests files in the forms in which people save them, and the messages for their mistakes.

use std::fs;

use serde_json::json;

use crate::prism::Prism;
use crate::sample;

const LASER: &str = include_str!("../../roms/laser-chess.toml");
const TETRIX: &str = include_str!("../../roms/tetrix.toml");
const COURSE: &str = include_str!("../../roms/laser-chess-tutorial.toml");

/// The text with CRLF and CR line breaks, each in UTF-8 and both kinds of UTF-16 with a mark.
fn saved_forms(text: &str) -> Vec<Vec<u8>> {
    let encoded = |line_break| {
        let text = text.replace('\n', line_break);
        let marked = format!("\u{feff}{text}");
        let utf_16 = |order: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(order).collect();
        [text.into(), utf_16(u16::to_le_bytes), utf_16(u16::to_be_bytes), marked.into()]
    };
    ["\r\n", "\r"].into_iter().flat_map(encoded).collect()
}

fn windows_1252(text: &str) -> Vec<u8> {
    encoding_rs::WINDOWS_1252.encode(text).0.into()
}

fn read_sample(name: &str) -> String {
    fs::read_to_string(sample(name)).unwrap()
}

#[test]
fn every_way_of_saving_a_text_gives_the_same_result() {
    let prism = Prism::new();
    let openings =
        ["match", "lazerchess", "random", "greedy", "--games", "1", "--seed", "1", "--openings"];
    for (command, name, text) in [
        (&["check"][..], "a.toml", LASER.replace("\"Laser Chess\"", "\"Jörg's\"")),
        (&["check"], "a.toml", read_sample("course-1.toml")),
        (&["check"], "a.toml", read_sample("settings-1-kiosk.toml")),
        (&["check"], "a.gpl", include_str!("../../palettes/amber.gpl").into()),
        (&["check"], "a.txt", format!("# Mine\n{}", read_sample("short.replay"))),
        (&["run", "--script"], "a", "# Mine\nwait 3\ntype ö\nstate\n".into()),
        (&openings, "a", "# Mine\nstart\n".into()),
    ] {
        let result = |file: &[u8]| {
            prism.write(name, file);
            prism.succeed(&[command, &[name]].concat())
        };
        let clean = result(text.as_bytes());
        assert!(!clean.is_empty());
        for form in saved_forms(&text) {
            assert_eq!(result(&form), clean, "{:?}", &form[..12]);
        }
    }
}

#[test]
fn a_file_in_windows_1252_is_refused_at_its_line() {
    let prism = Prism::new();
    let replay = read_sample("short.replay");
    for (command, name, text, line) in [
        (&["check"][..], "a.toml", LASER.replace("\"Laser Chess\"", "\"Jörg\""), "line 4"),
        (&["check"], "a.toml", "[falling-blocks]\nname = \"Jörg\"".into(), "line 2"),
        (&["check"], "a.replay", replay.replace("\"Laser Chess\"", "\"Jörg\""), "line 3"),
        (&["run", "--script"], "a", "# Jörg's\ntype Jörg".into(), "line 2"),
    ] {
        prism.write(name, windows_1252(&text));
        prism.fail(&[command, &[name]].concat(), 1, &[line, "Save the file as UTF-8"]);
    }
}

#[test]
fn settings_and_scores_in_windows_1252_are_left_alone() {
    let prism = Prism::new();
    let scores = read_sample("scores-1.toml").replacen("name = \"", "name = \"ö", 1);
    let files = [
        ("home/settings.toml", windows_1252("[falling-blocks]\nname = \"Jörg\"\n")),
        ("home/scores/tetris.toml", windows_1252(&scores)),
    ];
    for (name, bytes) in &files {
        prism.write(name, bytes);
    }
    let mut game = prism.start(&["tetris"]);
    game.repeat_to_the_end("key Digit0\nwait 30");
    let stderr = game.wait(300).send("type Ann").keys("Enter").wait(10).finish();
    assert!(stderr.contains("Save the file as UTF-8"), "{stderr}");
    for (name, bytes) in files {
        assert_eq!(fs::read(prism.path(name)).unwrap(), bytes);
    }
}

#[test]
fn a_replacement_character_that_is_written_in_utf_8_is_no_mistake() {
    let prism = Prism::new();
    prism.write("settings.toml", "[falling-blocks]\nname = \"J\u{fffd}rg\"\n");
    assert_eq!(prism.check("settings.toml")["falling-blocks"]["name"], "J\u{fffd}rg");
}

#[test]
fn a_log_that_was_saved_in_any_form_can_be_added_to() {
    for form in saved_forms("reached-1 7 70\nreached-1 8 80\n") {
        let prism = Prism::new();
        prism.write("home/scores/ledger.txt", form);
        let mut game = prism.start(&["tetris"]);
        game.wait(60).finish();
        let ledger = prism.read("home/scores/ledger.txt");
        assert!(ledger.contains("8 80") && ledger.matches("reached-1").count() > 2, "{ledger}");
    }
}

#[test]
fn a_mistake_in_a_rom_is_named_at_its_line() {
    let prism = Prism::new();
    for (rom, from, to, cause) in [
        (LASER, "title =", "titel =", "no key is called \"titel\". You may mean \"title\""),
        (LASER, "rules =", "Rules =", "You may mean \"rules\""),
        (LASER, "format =", "fromat =", "You may mean \"format\""),
        (LASER, "layout =", "layuot =", "You may mean \"layout\""),
        (LASER, "[beam]", "[beams]", "You may mean \"beam\""),
        (LASER, "shortest =", "speed =", "The keys are shortest, longest"),
        (LASER, "\"Laser Chess\"", "\"Laser Chess", "a quote is missing"),
        (LASER, "\"Laser Chess\"", "Laser Chess\"", "a quote is missing"),
        (LASER, "\"Laser Chess\"", "“Laser Chess”", "curly quotes"),
        (LASER, "\"Laser Chess\"", "\"Laser Chess”", "curly quotes"),
        (LASER, "\"Laser Chess\"", "Laser Chess", "text in quotes"),
        (LASER, "\"Laser Chess\"", "\"A \"big\" one\"", "a quote inside"),
        (LASER, "\"Laser Chess\"", "\"A\\Z\"", "backslash"),
        (LASER, "\"Laser Chess\"", "1987", "\"title\" needs text in quotes"),
        (LASER, "\"Laser Chess\"", "", "a value is missing"),
        (LASER, "title =", "title:", "key = value"),
        (LASER, "title =", "title\u{a0}=", "special space"),
        (LASER, "rules =", "title =", "already given"),
        (LASER, "[beam]", "[beam", "square brackets"),
        (LASER, "= false", "= \"no\"", "needs true or false"),
        (LASER, "longest = 300", "longest = 99999", "from 1 to 3600"),
        (TETRIX, "width = 10", "width = \"wide\"", "from 4 to 20"),
        (TETRIX, "width = 10", "width = 10.5", "from 4 to 20"),
        (TETRIX, "drop-rows", "drop rows", "hyphens"),
        (TETRIX, "\"shapes\"", "\"shape\"", "You may mean \"shapes\""),
        (TETRIX, "\"shapes\"", "7", "\"stones\" needs one of these in quotes: shapes, columns"),
        (COURSE, "goal =", "gaol =", "You may mean \"goal\""),
    ] {
        let line = 1 + rom[..rom.find(from).unwrap()].matches('\n').count();
        prism.write("a.toml", rom.replacen(from, to, 1));
        prism.fail(&["check", "a.toml"], 1, &[&format!("line {line}: "), cause]);
    }
    let unclosed =
        "title = \"A\"\nrules = \"laser-chess-course\"\n[[challenge]]\nlayout = \"\"\"\n9\n";
    for rest in ["", "[[challenge]]\nlayout = \"\"\"\n9\n\"\"\"\n"] {
        prism.write("a.toml", format!("{unclosed}{rest}"));
        prism.fail(&["check", "a.toml"], 1, &["line 4: ", "three straight quotes"]);
    }
}

#[test]
fn a_mistake_in_the_settings_is_named_at_its_line() {
    let prism = Prism::new();
    for (text, cause) in [
        ("\nvolumne = 3", "You may mean \"volume\""),
        ("\n[laser-ches]", "You may mean \"laser-chess\""),
        ("\npicture = 3", "\"picture\" needs a section"),
        ("\npalette = \"Amber\"", "You may mean \"amber\""),
        ("[picture]\nfilter = true", "sharp, scanlines, crt"),
        ("[controls.keys]\nfier = \"KeyQ\"", "You may mean \"fire\""),
        ("[chess]\nnames = [\"Ann\"]", "a list of 2 items"),
        ("[chess]\ntime = 30", "off, seconds-per-turn, seconds-per-game"),
        ("[kiosk]\ngames = \"chess\"", "\"games\" needs a list"),
        ("[kiosk]\ngames = [\"chess\"\npin = \"1\"", "a bracket is missing"),
        ("[kiosk]\ngames = [\"pong\"]", "The choices are laser-chess, "),
    ] {
        prism.write("settings.toml", text);
        prism.fail(&["check", "settings.toml"], 1, &["line 2: ", cause]);
    }
}

#[test]
fn check_knows_settings_under_any_name_and_does_not_print_the_pin() {
    let prism = Prism::new();
    for name in ["settings.toml", "settings.toml.bak", "Cabinet.TOML"] {
        prism.write(name, "volume = 3\n[kiosk]\npin = \"0451\"\ngames = [\"Pocket Chess\"]");
        let found = prism.check(name);
        let values = [&found["kind"], &found["volume"], &found["kiosk"]["pin"]];
        assert_eq!(json!(values), json!(["settings", 3, true]));
        prism.fail(&[name], 1, &["this is a settings file"]);
    }
    prism.write("settings.toml", LASER);
    assert_eq!(prism.check("settings.toml")["kind"], "rom");
    assert_eq!(prism.check(&sample("picture.neo"))["kind"], "picture");
    prism.write("raw.PAL", [0, 1, 2, 253, 254, 255]);
    assert_eq!(prism.check("raw.PAL")["colours"], json!(["#000102", "#fdfeff"]));
}

#[test]
fn a_kiosk_offers_only_the_games_that_were_meant() {
    for (games, offered, notice) in [
        ("[\"Pocket Chess\"]", "chess", ""),
        ("[\"TETRIS\", \"pong\"]", "tetris", "line 2: no game is called \"pong\""),
        ("[\"tetris]", "tetris", "line 2: a quote is missing"),
        ("[\"Laser Chess\"]", "laser-chess", ""),
        ("[\"pong\"]", "laser-chess", "The choices are laser-chess, "),
    ] {
        // A step to the left goes round to the last game, which is the tutorial of Laser Chess.
        let prism = Prism::new();
        prism.write("home/settings.toml", format!("[kiosk]\ngames = {games}\npin = \"0451\""));
        let mut kiosk = prism.script(&["run", "--kiosk"]);
        let state = kiosk.keys("KeyA").wait(60).keys("ArrowLeft Enter").wait(60).state();
        assert!(state["rom"].as_str().unwrap().starts_with(offered), "{games}: {state}");
        let stderr = kiosk.finish();
        assert!(stderr.contains(notice) && stderr.is_empty() == notice.is_empty(), "{stderr}");
    }
}

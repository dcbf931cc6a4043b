//! Tests how the settings file is read, changed and restored.

use super::*;
use crate::machine::Key;
use crate::machine::display_settings::Filter;
use crate::machine::input::{Action, Control, Keycap, PadButton};

fn file(ending: &str) -> Location {
    Location::new(Folder::Settings, &format!("settings.toml{ending}"))
}

/// Returns the file after a change, which must read back if the file had no faults.
fn changed(old: Option<&[u8]>, change: impl Fn(&mut Settings)) -> String {
    let mut host = Host::default();
    if let Some(old) = old {
        host.put(&file(""), old);
    }
    let mut profile = host.load(None).unwrap();
    change(&mut profile.settings);
    profile.store_settings();
    host.recover(&mut profile);
    let is_refused = host.has_said("The settings are not kept");
    assert!(is_refused || host.load(None).unwrap().settings == profile.settings);
    host.text(&file(""))
}

fn fault_lines(text: &str) -> Vec<usize> {
    Settings::parse(text, &tables()).1.iter().map(|fault| fault.line).collect()
}

#[test]
fn the_template_holds_the_defaults() {
    let template = include_str!("../../../assets/settings.toml");
    assert_eq!(Settings::parse(template, &[]), (Settings::default(), Vec::new()));
}

#[test]
fn each_wrong_value_is_named_and_the_others_apply() {
    let text = "palette = \"amber\"\nsound = loud\nvolume = 11\n[picture]\nfilter = \"crt\"\n\
        shape = \"round\"\n[controls.keys]\nfire = \"Banana\"\nfly = \"KeyA\"\n[extra]\nx = 1\n\
        [toy]\ntime = 3\nname = \"Ann\"\nage = 7\n";
    assert_eq!(fault_lines(text), [2, 3, 6, 8, 9, 10, 13, 15]);
    let mut expected = Settings::default();
    expected.palette = "amber".into();
    expected.picture.filter = Filter::Crt;
    expected.game_mut::<Toy>().name = "Ann".into();
    assert_eq!(Settings::parse(text, &tables()).0, expected);
    assert_eq!(fault_lines(&"=\n".repeat(100_000))[0], 1);
}

#[test]
fn a_pin_that_cannot_be_read_turns_the_chord_off() {
    for pin in ["\"12a\"", "12,34", "\"12 34", "123456789", "[1, 2]"] {
        let (settings, faults) = Settings::parse(format!("[kiosk]\npin = {pin}"), &[]);
        assert!(settings.kiosk.chord.is_empty(), "{pin}");
        assert!(
            matches!(&faults[..], [only] if only.line == 2 && only.cause.contains("chord is off"))
        );
    }
}

#[test]
fn a_pin_whose_digits_are_clear_is_asked_for_however_it_is_written() {
    for text in [
        "[kiosk]\npin = 0451",
        "[kiosk]\npin = \"0451",
        "[kiosk]\npin = 0451\"",
        "[kiosk]\npin = “0451”",
        "[kiosk]\npin: 0451",
        "[kiosk]\npn = \"0451\"",
        "[kiosk]\noperator-pin = \"0451\"",
        "[kiosk]\npin = \"\"0451 # up to 8 digits",
        "[kiosk]\npin = 0451 # was \"\"",
        "[kiosk]\n\"PIN\" = 0451",
        "kiosk.pin = \"\"\nkiosk.pin = \"0451\"",
        "\n[kiosk\npin = \"0451\"",
        "\nkiosk.pin = 0451",
        "\nkiosk = { pin = 0451 }",
    ] {
        let kiosk = Settings::parse(text, &[]).0.kiosk;
        assert_eq!((kiosk.pin.digits(), kiosk.chord.is_empty()), (Some("0451"), false), "{text}");
        assert_eq!(fault_lines(text), [2], "{text}");
    }
}

#[test]
fn a_kiosks_games_and_chords_survive_a_slip() {
    for (games, line) in [
        ("games = [\"chess\", \"tetrix]", 2),
        ("games = [\"chess, \"tetrix\"]", 2),
        ("games = [\"chess\", \"tetrix\"", 2),
        ("games = [\"chess\" \"tetrix\"]", 2),
        ("games = [“chess”, “tetrix”]", 2),
        ("games = [chess, tetrix]", 2),
        ("games = \"chess, tetrix\"", 2),
        ("game = [\"chess\", \"tetrix\"]", 2),
        ("games = [\n\"chess\", # first\n\"tetrix,\n]", 4),
        ("games = []\ngames = [\"chess\", \"tetrix\"]", 3),
    ] {
        let text = format!("[kiosk]\n{games}\nidle-seconds = 30\n[toy]\nname = \"Pia\"");
        let kiosk = Settings::parse(&text, &tables()).0.kiosk;
        assert_eq!(kiosk.games, ["chess", "tetrix"], "{games}");
        assert_eq!((kiosk.idle_seconds.get(), fault_lines(&text)), (30, vec![line]), "{games}");
    }
    let kiosk = Settings::parse("[kiosk]\nchord = []\npad-chord = [\"select]", &[]).0.kiosk;
    assert_eq!((kiosk.chord, kiosk.pad_chord), (vec![], vec![PadButton::Select]));
}

#[test]
fn another_fault_leaves_the_chord_and_the_pin_alone() {
    for (text, pin) in [
        ("\nvolume = 11\n[kiosk]\npin = 1987", Some("1987")),
        ("\nvolume = 11\n[kiosk]\npin = \"\" # up to 8 digits", None),
        ("[kiosk]\ngames = [\"laser-chess\", \"tetrix]\npin = \"0451\"\n", Some("0451")),
    ] {
        let kiosk = Settings::parse(text, &[]).0.kiosk;
        assert_eq!((kiosk.pin.digits(), kiosk.chord.is_empty()), (pin, false), "{text}");
        assert_eq!(fault_lines(text), [2], "{text}");
    }
}

#[test]
fn a_slip_in_another_kiosk_key_costs_only_that_key() {
    for slip in [
        "message = \"Welcome",
        "message = \"\"\"Welcome",
        "message = Ask for the pin = 12",
        "picture = pin-up.png",
        "quiet-hours = 22:00-07:00",
        "quiet-hours = \"late\"",
        "game-minutes = -1",
        "refused-initials = [\"PIN\", \"BAD\"",
        "refused-initials = \"PIN\"",
    ] {
        let text = format!("[kiosk]\n{slip}\npin = \"0451\"\nidle-seconds = 30");
        let expected = Settings::parse(text.replace(slip, ""), &[]).0.kiosk;
        assert_eq!(Settings::parse(&text, &[]).0.kiosk, expected, "{slip}");
        assert_eq!(fault_lines(&text), [2], "{slip}");
    }
}

#[test]
fn the_message_and_the_refused_initials_are_never_taken_for_keys() {
    let text = "volume = 11\n[kiosk]\nmessage = \"Our games = fun, pin = 12\"\n\
                refused-initials = [\n\"PIN\", \"bad\",\n]\n";
    let kiosk = Settings::parse(text, &[]).0.kiosk;
    assert_eq!((kiosk.pin.digits(), kiosk.games.len(), kiosk.chord.len()), (None, 0, 3));
    assert_eq!(kiosk.refused_initials, ["PIN", "bad"]);
    let joined = Settings::parse("[kiosk]\nmessage = \"Hello\" pin = \"0451\"", &[]).0.kiosk;
    assert_eq!(joined.pin.digits(), Some("0451"));
}

#[test]
fn a_change_keeps_comments_and_leaves_a_faulty_file_alone() {
    let mute = |settings: &mut Settings| settings.sound = false;
    let old = b"# Mine\nmusic = false\nsound = true # at night too\n";
    assert_eq!(changed(Some(old), mute), "# Mine\nmusic = false\nsound = false # at night too\n");
    for faulty in [&b"volume = 99"[..], b"[toy]\nname = 'J\xf6rg'", b"format = 2", b"\0\0"] {
        assert_eq!(changed(Some(faulty), mute), String::from_utf8_lossy(faulty));
    }
}

#[test]
fn whatever_is_changed_reads_back() {
    let inline = b"picture = {}\r\ncontrols = {}\r\n[toy.time]\r\nseconds-per-game = 9\r\n";
    for old in [None, Some(&b""[..]), Some(inline)] {
        let written = changed(old, |settings| {
            settings.controls.bind(Action::Fire, Control::Key(Keycap::new(Key::KeyQ, Some('a'))));
            settings.controls.bind(Action::Fire, Control::Pad(PadButton::South));
            settings.game_mut::<Toy>().time =
                Some(TimeLimit::SecondsPerTurn(30.try_into().unwrap()));
            settings.picture.border = true;
        });
        assert!(written.contains("KeyQ"), "{written}");
        let reset = changed(Some(written.as_bytes()), |settings| *settings = Settings::default());
        assert!(!reset.contains("KeyQ"), "{reset}");
    }
}

#[test]
fn changes_reach_the_file_and_so_do_those_that_another_copy_makes() {
    let set_up = |host: &mut Host| host.put(&file(""), "# Mine\n");
    on_every_host(None, set_up, |host, mut profile| {
        host.put(&file(""), "# Mine\nmusic = false\n");
        for sound in [false, true] {
            profile.settings.sound = sound;
            profile.settings.game_mut::<Toy>().name = "Ann".into();
            profile.store_settings();
            host.run(&mut profile, 2);
        }
        host.recover(&mut profile);
        profile.settings.music = false;
        let stored = Settings::parse(host.text(&file("")), &tables());
        assert_eq!(stored, (profile.settings, Vec::new()));
    });
}

#[test]
fn a_blank_damaged_or_missing_file_is_restored_whichever_request_fails() {
    const BACKUP: &str = "[kiosk]\npin = \"0451\"\n";
    for contents in [Some(""), Some(" \n"), Some("\0\0\0"), None] {
        for failing in 0..20 {
            let mut host =
                Host { fault: Some((Fault::Fails, failing..failing + 1)), ..Host::default() };
            host.put(&file(".bak"), BACKUP);
            if let Some(contents) = contents {
                host.put(&file(""), contents);
            }
            let mut profile = host.load(None).unwrap();
            let kiosk = &profile.settings.kiosk;
            assert!(kiosk.pin.digits() == Some("0451") || kiosk.chord.is_empty());
            profile.settings.sound = false;
            profile.store_settings();
            host.recover(&mut profile);
            let text = host.text(&file(""));
            assert!(text.contains(BACKUP) && text.contains("sound = false"), "{text}");
            assert!(host.text(&file(".bak")).contains(BACKUP));
        }
    }
}

#[test]
fn a_change_waits_until_the_file_is_mended() {
    let mut host = Host::default();
    host.put(&file(""), "palette = \"Amber\"\nvolume = 99");
    let mut profile = host.load(None).unwrap();
    let unknown = profile.settings_source.unknown_name("palette", "Amber", &["amber"]);
    assert!(unknown.to_string().starts_with("line 1: no palette is called \"Amber\". You may"));
    profile.settings.sound = false;
    profile.store_settings();
    host.recover(&mut profile);
    assert_eq!(host.notices.len(), 2);
    host.put(&file(""), "volume = 9\n");
    host.recover(&mut profile);
    assert_eq!(host.text(&file("")), "volume = 9\nsound = false\n");
}

//! Tests the library of replays and saves.

use std::fs;

use crate::prism::{Prism, Session};
use crate::sample;
use crate::screen_text::shows;

const CHESS: &str = "home/replays/auto/19990301-120000-chess.replay";
const COLUMNS: &str = "home/replays/auto/19990201-120000-columns.replay";
const TETRIX: &str = "home/replays/auto/19990101-120000-tetrix.replay";
const NAMED: &str = "home/replays/bank-shot.replay";
const SAVE: &str = "home/saves/Jörg.LZC";
const DAMAGED: &str = "home/replays/auto/19980101-120000-broken.replay";

fn furnished() -> Prism {
    let prism = Prism::new();
    for (file, source) in [
        (CHESS, "chess.replay"),
        (COLUMNS, "columns.replay"),
        (TETRIX, "tetrix.replay"),
        (NAMED, "laser-chess-turn-time.replay"),
        (SAVE, "lazerchess.LZC"),
    ] {
        prism.write(file, fs::read(sample(source)).unwrap());
    }
    prism.write(DAMAGED, "prism-st replay 1\nrom =");
    prism
}

fn open(prism: &Prism) -> Session {
    let mut session = prism.script(&["run"]);
    session.wait(200).keys("ControlLeft+KeyR").wait(10);
    session
}

/// Watches the selected game, comes back, and returns the name of its ROM.
fn selected_rom(session: &mut Session) -> String {
    let rom = session.keys("ControlLeft+KeyT").wait(3).state()["rom"].as_str().unwrap().into();
    session.keys("Escape").wait(10);
    rom
}

fn all_files(prism: &Prism) -> Vec<(String, String)> {
    let folders = ["replays", "replays/auto", "replays/deleted", "saves"];
    let files = folders.into_iter().flat_map(|folder| prism.files(&format!("home/{folder}")));
    files.map(|file| (file.clone(), prism.read(&file))).collect()
}

#[test]
fn every_recording_and_save_is_listed_and_browsing_changes_none() {
    let prism = furnished();
    let before = all_files(&prism);
    let mut session = open(&prism);
    for text in ["bank-shot", "Pocket Chess", "Save: ", "1999-02-01", "Damaged", "6 shown"] {
        assert!(shows(&prism, &mut session, text), "{text}");
    }
    assert!(shows(&prism, session.send("type broken"), "is damaged: line 2"));
    session.keys("Escape");
    for _ in 0..5 {
        session.keys("ArrowDown Enter").wait(5).keys("Escape").wait(5);
    }
    assert_eq!(session.finish(), "");
    assert_eq!(all_files(&prism), before);
}

#[test]
fn typing_searches_names_games_and_dates_whatever_the_case_and_the_accents() {
    let prism = furnished();
    let mut session = open(&prism);
    for (search, rom) in [
        ("BANK", "laser-chess"),
        ("jorg", "lazerchess"),
        ("points 1999-01", "tetrix"),
        ("colu", "columns"),
    ] {
        assert_eq!(selected_rom(session.send(&format!("type {search}"))), rom);
        assert!(shows(&prism, &mut session, "1 shown"), "{search}");
        session.keys("Escape");
    }
}

#[test]
fn the_list_is_filtered_and_sorted_by_keys_mouse_and_pad() {
    let prism = furnished();
    let mut session = open(&prism);
    session.keys("ControlLeft+KeyG ArrowDown Enter");
    assert_eq!(selected_rom(&mut session), "columns");
    session.keys("ControlLeft+KeyG Home Enter ControlLeft+KeyE End Enter");
    assert!(shows(&prism, &mut session, "1 shown") && shows(&prism, &mut session, "is damaged"));
    session.keys("ControlLeft+KeyE Home Enter").click((30, 23)).keys("ArrowDown Enter");
    assert_eq!(selected_rom(&mut session), "laser-chess");
    session.keys("ControlLeft+KeyR").click((80, 35)).wait(40).click((80, 35));
    assert_eq!(selected_rom(&mut session), "tetrix");
    // Six steps to the right of Watch is the heading of the dates.
    session.send(&"pad 1 right\n".repeat(6)).send("pad 1 south\npad 1 down");
    assert!(shows(&prism, session.wait(5), "White vs Black.  White won."));
}

#[test]
fn a_name_and_a_note_stay_text_and_the_game_stays_whole() {
    let prism = furnished();
    let commented = format!("# My comment\r\n{}", prism.read(CHESS).replace('\n', "\r\n"));
    prism.write(CHESS, commented);
    let report = prism.check(CHESS);
    let mut session = open(&prism);
    session.send("type pocket").keys("F2").send("type ../a: \"b\"?").keys("Tab");
    session.send("type \" \\ --- ]=$(x)").keys("Enter").wait(10).finish();
    let file = "home/replays/_..／a： ＂b＂？.replay";
    assert_eq!(prism.check(file), report);
    assert!(prism.read(file).starts_with("# My comment\n") && !prism.path(CHESS).exists());
    let mut session = open(&prism);
    assert!(shows(&prism, session.send("type $(x)"), "\" \\ --- ]=$(x)"));
    assert!(shows(&prism, &mut session, "../a: \"b\"?"));
}

#[test]
fn a_deletion_asks_first_and_can_be_undone_at_once_or_on_a_later_run() {
    let prism = furnished();
    let before = all_files(&prism);
    let mut session = open(&prism);
    session.keys("Delete Enter").wait(5).state();
    assert_eq!(all_files(&prism), before);
    session.keys("Delete ArrowLeft Enter").wait(5).state();
    assert!(!prism.path(SAVE).exists());
    session.keys("Enter").wait(5).keys("Escape").wait(10).keys("ControlLeft+KeyZ").wait(5).state();
    assert_eq!(all_files(&prism), before);
    session.keys("Delete ArrowLeft Enter").wait(5).finish();

    let mut session = open(&prism);
    session.click((30, 23)).keys("End Enter Enter").wait(5).finish();
    assert_eq!(all_files(&prism), before);
}

#[test]
fn clearing_spares_favourites_saves_and_damaged_files_and_erasing_frees_the_space() {
    let prism = furnished();
    let mut session = open(&prism);
    session
        .send("type columns")
        .keys("ControlLeft+KeyF Escape")
        .send("type bank")
        .keys("ControlLeft+KeyF");
    session.keys("Escape").click((250, 23)).keys("End Enter ArrowLeft Enter").wait(5).state();
    assert_eq!(prism.files("home/replays"), ["home/replays/19990201-120000-columns.replay"]);
    assert_eq!(prism.files("home/replays/auto"), [DAMAGED]);
    assert!(prism.path(SAVE).exists() && prism.files("home/replays/deleted").len() == 3);
    session
        .click((30, 23))
        .keys("End Enter")
        .click((250, 23))
        .keys("ArrowLeft Enter")
        .wait(5)
        .finish();
    assert!(prism.files("home/replays/deleted").is_empty());
}

#[test]
fn a_deleted_game_is_erased_after_thirty_days_and_a_strangers_file_never() {
    let prism = Prism::new();
    let kept =
        ["29990101-auto-new.replay", "mine.replay"].map(|it| format!("home/replays/deleted/{it}"));
    for file in
        kept.iter().map(String::as_str).chain(["home/replays/deleted/19990101-auto-old.replay"])
    {
        prism.write(file, fs::read(sample("short.replay")).unwrap());
    }
    open(&prism).finish();
    assert_eq!(prism.files("home/replays/deleted"), kept);
}

#[test]
fn the_cache_is_not_trusted_for_a_changed_file_and_may_be_damaged() {
    let prism = furnished();
    open(&prism).finish();
    assert!(prism.read("home/cache/library.json").contains("Pocket Chess"));
    prism.write(CHESS, fs::read(sample("bitris.replay")).unwrap());
    assert!(!shows(&prism, &mut open(&prism), "Pocket Chess"));
    prism.write("home/cache/library.json", "{");
    assert!(shows(&prism, &mut open(&prism), "Bitris"));
}

#[test]
fn a_friends_file_is_added_from_the_viewer_once() {
    let prism = Prism::new();
    let theirs = fs::read_to_string(sample("annotated.replay")).unwrap();
    prism.write("gift.replay", &theirs);
    for _ in 0..2 {
        prism
            .script(&["replay", "gift.replay"])
            .keys("Escape")
            .wait(30)
            .keys("KeyA")
            .wait(5)
            .finish();
    }
    assert_eq!(prism.files("home/replays"), ["home/replays/gift.replay"]);
    assert_eq!(prism.read("gift.replay"), theirs);
    assert!(shows(&prism, &mut open(&prism), "The one that got away"));
}

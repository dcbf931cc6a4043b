//! Tests links that hold a game, a position or a puzzle, and games that are played by links.

use std::fs;

use serde_json::Value;

use crate::prism::{Prism, Session};
use crate::screen_text::shows;
use crate::{OPEN_FIRE, sample};

fn link_to(prism: &Prism, file: &str) -> String {
    prism.succeed(&["link", file]).trim().into()
}

fn link_to_sample(name: &str) -> String {
    let prism = Prism::new();
    prism.write("game.replay", fs::read(sample(name)).unwrap());
    link_to(&prism, "game.replay")
}

/// The fields of a report that a link must keep, whatever it does to the times.
fn outcome(report: &Value) -> [Value; 5] {
    ["rom", "result", "position", "score", "pit"].map(|field| report[field].clone())
}

#[test]
fn every_sample_game_comes_through_a_link_and_a_board_games_link_is_short() {
    let prism = Prism::new();
    for entry in fs::read_dir(sample(".")).unwrap() {
        let path = entry.unwrap().path();
        if path.extension().is_some_and(|it| it == "replay" || it == "LZC") {
            let file = path.to_str().unwrap();
            let (report, link) = (prism.check(file), link_to(&prism, file));
            assert_eq!(outcome(&prism.check(&link)), outcome(&report), "{file}");
            assert!(report["position"].is_null() || link.len() < 2000, "{file}: {}", link.len());
        }
    }
}

#[test]
fn the_links_of_the_first_version_still_open() {
    let prism = Prism::new();
    for line in fs::read_to_string(sample("links-1.tsv")).unwrap().lines() {
        let (link, report) = line.split_once('\t').unwrap();
        assert_eq!(outcome(&prism.check(link)), outcome(&serde_json::from_str(report).unwrap()));
    }
}

#[test]
fn the_site_is_a_setting_that_is_ignored_when_a_link_is_read() {
    let prism = Prism::new();
    prism.write("game.replay", fs::read(sample("chess.replay")).unwrap());
    let plain = link_to(&prism, "game.replay");
    prism.write("home/settings.toml", "site = \"https://example.org/play/\"\n");
    let link = link_to(&prism, "game.replay");
    assert_eq!(link, plain.replace("prism-st:", "https://example.org/play/"));
    let (start, rest) = link.split_at(72);
    assert_eq!(prism.check(&format!(" {start}\r\n{rest}.")), prism.check(&plain));
}

#[test]
fn a_link_that_is_cut_too_long_or_too_new_is_refused_with_the_cause() {
    let (prism, link) = (Prism::new(), link_to_sample("chess.replay"));
    for end in (12..link.len()).step_by(23).chain([link.len() - 1]) {
        prism.fail(&["check", &link[..end]], 1, &["cut short"]);
    }
    prism.fail(&["check", &link.replace("#1g", "#2g")], 1, &["version 2 is newer"]);
}

#[test]
fn a_position_and_a_puzzle_are_shared_from_the_screen() {
    let prism = Prism::new();
    let mut session = prism.start(&["--position", OPEN_FIRE]);
    session.keys("AltLeft+KeyC ArrowRight Enter AltLeft+KeyD ControlLeft+KeyV").wait(5);
    assert_eq!(session.position(), OPEN_FIRE);

    let mut session = prism.start(&["laser-chess-puzzles"]);
    let puzzle = session.wait(5).position();
    session.keys("AltLeft+KeyC AltLeft+KeyD ControlLeft+KeyV").wait(5);
    assert_eq!((session.state()["rom"].as_str(), session.position()), (Some("shared"), puzzle));
}

/// Plays a move of chess, and returns the link that is to be sent.
fn reply(prism: &Prism, mut session: Session, chess_move: &str) -> String {
    session.send(&format!("type {chess_move}")).keys("Enter").wait(90);
    assert!(shows(prism, &mut session, "Copy link"), "{chess_move}");
    session.finish();
    let files = prism.files("home/replays/auto");
    assert_eq!(files.len(), 1, "each player has one recording of the game");
    link_to(prism, &files[0])
}

#[test]
fn two_people_play_a_whole_game_by_links_and_neither_moves_for_the_other() {
    let players = [Prism::new(), Prism::new()];
    let mut session = players[0].start(&["chess"]);
    session.keys("F10 ArrowLeft ArrowLeft ArrowLeft ArrowUp Enter Enter").wait(30);
    let mut link = reply(&players[0], session, "f3");
    for (turn, chess_move) in ["e5", "g4", "Qh4"].into_iter().enumerate() {
        let prism = &players[(turn + 1) % 2];
        let mut session = prism.script(&["run", &link]);
        session.wait(300);
        link = reply(prism, session, chess_move);
        if turn == 0 {
            let file = &prism.files("home/replays/auto")[0];
            let mut waiting = prism.script(&["run", file]);
            let position = waiting.wait(30).position();
            assert_eq!(waiting.send("type g4").keys("Enter").wait(30).position(), position);
        }
    }
    assert_eq!(players[0].check(&link)["result"], "black");
}

#[test]
fn a_teleport_in_a_game_by_links_lands_on_the_same_square_at_every_try() {
    let prism = Prism::new();
    let position = "k 8 / 9 / 9 / 9 / 9 / 4 Bn 4 / 9 / 9 / K 8 ; green 2";
    let mut session = prism.start(&["--position", position, "--record", "game.replay"]);
    session.send("tap 159 115").wait(30).send("tap 159 136").wait(60).finish();
    let game = prism.read("game.replay").replacen("rom = ", "by-link = 1\nrom = ", 1);
    prism.write("by-link.replay", format!("{}---\n", game.split_once("---").unwrap().0));
    let landings = ["1", "2", "3"].map(|seed| {
        let mut session = prism.script(&["run", "by-link.replay", "--seed", seed]);
        session.wait(30).send("tap 159 115").wait(30).send("tap 159 94").wait(120).position()
    });
    assert!(landings[0].contains("green 1"), "{landings:?}");
    assert!(landings.iter().all(|it| *it == landings[0]), "{landings:?}");
}

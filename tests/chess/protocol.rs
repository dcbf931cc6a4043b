//! Tests the UCI protocol of `prism-st uci`.

use std::io::Write;
use std::process::{Command, Stdio};

use crate::uci::{BINARY, Engine, field};

#[test]
fn the_engine_identifies_itself_and_accepts_its_options() {
    let mut engine = Engine::ours();
    let introduction = engine.ask("uci", "uciok");
    assert!(introduction.starts_with("id name Prism ST") && introduction.contains("name Hash"));
    let options = "setoption name hash value 2\nsetoption name Move Overhead value 10";
    assert_eq!(engine.ask(&format!("{options}\n\njoho debug on\nisready"), "readyok"), "readyok\n");
}

#[test]
fn castling_is_the_kings_move_of_two_squares() {
    let mut engine = Engine::ours();
    let counts =
        engine.ask("position fen r3k3/8/8/8/8/8/8/4K2R w Kq - 0 1 moves e1g1\ngo perft 1", "Nodes");
    assert!(
        counts.contains("e8c8: 1\n") && counts.ends_with("\n\nNodes searched: 14\n"),
        "{counts}"
    );
    let mate = engine.solve("2N2B2/2N1r3/8/3nQ2R/1k6/8/2B5/R3K3 w Q -", "mate 2");
    assert_eq!(field(&mate, "bestmove"), "e1c1");
}

#[test]
fn mates_are_scored_in_moves() {
    let mut engine = Engine::ours();
    for (fen, moves, best) in [
        ("1k6/8/1K6/8/7R/8/8/8 w", "1", "h4h8"),
        ("k7/8/1K6/8/7R/8/8/8 b", "-1", "a8b8"),
        ("1k5R/8/1K6/8/8/8/8/8 b", "0", "0000"),
    ] {
        let answers = engine.solve(fen, "depth 6");
        assert_eq!((field(&answers, "mate"), field(&answers, "bestmove")), (moves, best));
    }
}

#[test]
fn each_limit_ends_a_search() {
    let mut engine = Engine::ours();
    assert_eq!(field(&engine.ask("go depth 5", "bestmove"), "depth"), "5");
    assert_eq!(field(&engine.ask("go nodes 5000", "bestmove"), "nodes"), "5000");
    assert_eq!(field(&engine.ask("go searchmoves h2h4 depth 3", "bestmove"), "bestmove"), "h2h4");
    for limit in ["movetime 20", "wtime 300 btime 300 winc 10 binc 10", "wtime -5", "nodes 0"] {
        let best = field(&engine.ask(&format!("go {limit}"), "bestmove"), "bestmove").to_owned();
        assert_eq!(
            engine.ask(
                &format!("position startpos moves {best}\nposition startpos\nisready"),
                "readyok"
            ),
            "readyok\n"
        );
    }
}

#[test]
fn an_infinite_search_answers_only_after_stop_even_with_nothing_left_to_find() {
    let mut engine = Engine::ours();
    engine.ask("position fen 1k6/8/1K6/8/7R/8/8/8 w\ngo infinite", "info");
    // The search has its own thread, so more `info` lines may come before either answer.
    assert!(!engine.ask("isready", "readyok").contains("bestmove"));
    assert_eq!(field(&engine.ask("stop", "bestmove"), "bestmove"), "h4h8");
    engine.ask("position startpos\ngo infinite", "info");
    assert_eq!(field(&engine.ask("stop", "bestmove"), "bestmove").len(), 4);
}

#[test]
fn the_moves_so_far_count_towards_a_repetition() {
    let mut engine = Engine::ours();
    let game = "position fen q5k1/8/8/8/8/8/8/1N4K1 w - - 0 1 moves b1d2 g8g7 d2b1 g7g8";
    let answers = engine.ask(&format!("{game}\ngo depth 4"), "bestmove");
    assert_eq!((field(&answers, "cp"), field(&answers, "bestmove")), ("0", "b1d2"));
}

#[test]
fn an_invalid_line_is_rejected_with_the_cause_and_changes_nothing() {
    let mut engine = Engine::ours();
    for (line, cause) in [
        ("go depth deep", "go depth takes a whole number"),
        ("go perft 99", "from 0 to 10"),
        ("setoption name Hash value 0", "from 1 to 1024"),
        ("setoption name Style value Risky", "no option \"Style\""),
        ("castle", "not a command"),
    ] {
        let answers = engine.ask(&format!("{line}\ngo perft 2"), "Nodes");
        assert!(answers.starts_with("info string error") && answers.contains(cause), "{answers}");
        assert_eq!(field(&answers, "searched:"), "400");
    }
}

#[test]
fn there_is_no_best_move_from_a_refused_position_until_the_next_good_one() {
    let mut engine = Engine::ours();
    let epd = r#"position fen 4k3/8/8/8/8/8/4P3/4K3 b - - bm Kd7; c0 "Black moves first";"#;
    for (line, cause) in [
        ("position fen 8/8/8/8/8/8/8/8 w - - 0 1", "no king"),
        ("position startpos moves e2e4 e2e4", "e2e4 is not a legal move"),
        ("position startpos e2e4", "startpos or fen"),
        ("position fen 4k3/8/8/8/8/8/4P3/4K3 w - - 0 1 e2e4", "is a move"),
        ("position fen 4k3/8/8/8/8/8/4P3/4K3 w - - id \"a moves e2e4", "never closed"),
        ("position", "startpos or fen"),
        (&format!("position startpos moves {}", "g1f3 g8f6 f3g1 f6g8 ".repeat(4000)), "64 KiB"),
    ] {
        let answers = engine.ask(&format!("{line}\ngo depth 3"), "bestmove");
        assert!(answers.starts_with("info string error") && answers.contains(cause), "{answers}");
        assert_eq!(field(&answers, "bestmove"), "0000");
        assert_eq!(field(&engine.ask("go infinite\nstop", "bestmove"), "bestmove"), "0000");
        assert_eq!(field(&engine.ask("go perft 1", "Nodes"), "searched:"), "0");
        let answers = engine.ask(&format!("{epd}\ngo depth 3"), "bestmove");
        assert!(field(&answers, "bestmove").starts_with("e8"), "{answers}");
        let answers = engine.ask(&format!("{epd} moves e8d7\ngo perft 1"), "Nodes");
        assert_eq!(field(&answers, "searched:"), "6");
    }
}

#[test]
fn the_end_of_input_waits_for_a_search_that_has_a_limit_and_stops_one_that_has_none() {
    let mut engine = Command::new(BINARY)
        .arg("uci")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    engine.stdin.take().unwrap().write_all(b"go depth 6\r\ngo infinite\r\n").unwrap();
    let output = String::from_utf8(engine.wait_with_output().unwrap().stdout).unwrap();
    let searches: Vec<_> = output.split("bestmove").collect();
    assert_eq!((searches.len(), field(searches[0], "depth")), (3, "6"));
}

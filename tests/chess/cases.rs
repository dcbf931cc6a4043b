//! Tests the chess engine on published positions, and checks the built-in problems with Stockfish.

use std::process::Command;

use crate::uci::{Engine, case, field, problems};

#[test]
#[ignore = "needs PRISM_CHESS_CASES"]
fn perft_has_the_published_counts_up_to_ten_million() {
    let mut engine = Engine::ours();
    let mut checked = 0;
    for file in ["perft/perftsuite.epd", "perft/tricky.epd"] {
        for line in std::fs::read_to_string(case(file)).unwrap().lines() {
            let (fen, counts) = line.split_once(" ;D").unwrap();
            let counts = counts.split(" ;D").map(|count| count.trim().split_once(' ').unwrap());
            for (depth, count) in
                counts.filter(|(_, count)| count.parse::<u64>().unwrap() <= 10_000_000)
            {
                let answers = engine.ask(&format!("position fen {fen}\ngo perft {depth}"), "Nodes");
                assert_eq!(field(&answers, "searched:"), count, "{fen} to depth {depth}");
                checked += 1;
            }
        }
    }
    assert!(checked > 900, "{checked}");
}

#[test]
#[ignore = "needs PRISM_CHESS_CASES"]
fn every_mate_in_2_and_3_is_found_within_a_million_nodes() {
    let mut engine = Engine::ours();
    for (moves, count) in [("2", 202), ("3", 91)] {
        let problems = problems(&format!("mates/mate{moves}.epd"));
        assert_eq!(problems.len(), count);
        for (fen, keys) in problems {
            let answers = engine.solve(&fen, "nodes 1000000");
            let is_key = keys.iter().any(|key| key == field(&answers, "bestmove"));
            assert!(is_key && field(&answers, "mate") == moves, "{fen}: {answers}");
        }
    }
}

/// Unit tests prove the built-in mates by brute force, but the endgames are too long for that.
#[test]
#[ignore = "needs stockfish"]
fn stockfish_agrees_that_white_wins_every_built_in_position() {
    let mut stockfish = Engine::start(&mut Command::new("/usr/games/stockfish"));
    let [standard, of_1992] =
        [include_str!("../../roms/chess.toml"), include_str!("../../roms/chess-1992.toml")]
            .map(|rom| rom.parse::<toml::Table>().unwrap()["problem"].as_array().unwrap().clone());
    assert_eq!((standard.len(), &standard), (8, &of_1992));
    for problem in standard {
        let answers = stockfish.solve(problem["fen"].as_str().unwrap(), "nodes 2000000");
        let score: i32 = field(&answers, field(&answers, "score")).parse().unwrap();
        let least = if field(&answers, "score") == "mate" { 1 } else { 400 };
        assert!(score >= least, "{problem}: {score}");
    }
}

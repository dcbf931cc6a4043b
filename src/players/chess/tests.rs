//! Tests of the chess player's tactics, endings, move picker and evaluation.

use std::cell::Cell;
use std::collections::HashSet;

use proptest::prelude::*;
use rand::SeedableRng;

use super::*;
use crate::players::{Baseline, WIN};
use crate::rules::GameRng;
use crate::rules::board::Outcome;
use crate::rules::chess::tests::{OPTIONS_1992, START, after, position, positions, winning_moves};
use crate::rules::chess::{Options, WHITE};
use crate::testing::seeded;

fn search_at_level(
    at: &Position,
    history: &[Position],
    level: usize,
    seed: u64,
) -> SearchResult<Move> {
    at.search(history, Position::budget(Level::ALL[level - 1]), seed, &|| false).unwrap()
}

fn best_san(at: &Position, level: usize, seed: u64) -> String {
    at.san(search_at_level(at, &[], level, seed).turn[0]).unwrap()
}

#[test]
fn level_1_takes_a_guarded_rook_with_its_queen_and_level_3_does_not() {
    let at = position("6k1/5ppp/2p5/3r4/8/1Q6/5PPP/6K1 w - - 0 1");
    assert!((0..5).all(|seed| best_san(&at, 1, seed) == "Qxd5"));
    assert!((0..5).all(|seed| best_san(&at, 3, seed) != "Qxd5"));
}

#[test]
fn openings_vary_with_the_seed_and_only_with_it() {
    let start = position(START);
    let firsts: HashSet<_> = (0..12).map(|seed| best_san(&start, 5, seed)).collect();
    assert!(firsts.len() >= 3, "{firsts:?}");
    assert_eq!(search_at_level(&start, &[], 5, 7), search_at_level(&start, &[], 5, 7));
}

#[test]
fn the_computer_mates_a_bare_king_with_a_queen_a_rook_or_two_bishops() {
    for fen in ["8/8/8/4k3/8/8/8/KQ6 w", "8/8/8/4k3/8/8/8/KR6 w", "8/8/8/4k3/8/8/8/KBB5 w"] {
        let mut at = position(fen);
        let mut history = Vec::new();
        while at.outcome().is_none() {
            let level = if at.mover() == WHITE { 6 } else { 5 };
            let mv = search_at_level(&at, &history, level, 1).turn[0];
            history.push(at.clone());
            at.play(mv).unwrap();
        }
        assert_eq!(at.outcome(), Some(Outcome::Win(WHITE)), "{fen} ended in {at}");
    }
}

#[test]
fn level_1_mates_a_king_that_moves_at_random() {
    let rng = &mut GameRng::seed_from_u64(1);
    for fen in ["8/8/8/4k3/8/8/8/KQ6 w", "8/8/8/4k3/8/8/8/KR6 w", "8/p7/8/4k3/8/8/PP6/KRN5 w"] {
        let mut at = position(fen);
        let mut history = Vec::new();
        while at.outcome().is_none() {
            let mv = match at.mover() {
                WHITE => search_at_level(&at, &history, 1, 1).turn[0],
                _ => Baseline::Random.choose(&at, rng).unwrap(),
            };
            history.push(at.clone());
            at.play(mv).unwrap();
        }
        assert_eq!(at.outcome(), Some(Outcome::Win(WHITE)), "{fen} ended in {at}");
    }
}

#[test]
fn the_computer_gives_stalemate_only_where_that_wins() {
    for (options, gives) in [(Options::default(), false), (OPTIONS_1992, true)] {
        let at = Position::parse("k7/P7/2K5/8/8/8/7P/8 w", options).unwrap();
        assert_eq!(best_san(&at, 5, 0) == "Kb6", gives);
    }
}

#[test]
fn the_weaker_side_finds_a_perpetual_check() {
    let at = position("5rk1/5p1p/8/8/8/q7/r2Q1PPP/6K1 w - - 0 1");
    assert_eq!((&*best_san(&at, 6, 0), search_at_level(&at, &[], 6, 0).score), ("Qg5+", 0));
}

#[test]
fn a_queen_is_given_up_for_a_mate_too_long_for_the_exhaustive_search() {
    let at = position("rnbqr2k/pppp1Qpp/8/b2NN3/2B1n3/8/PPPP1PPP/R1B1K2R w KQ - 0 1");
    assert_eq!((&*best_san(&at, 7, 0), search_at_level(&at, &[], 7, 0).score), ("Qg8+", WIN - 7));
}

#[test]
fn a_king_threat_is_a_mate_in_one() {
    assert_eq!(position(START).king_threat(), None);
    let threat = after(START, "e4 e5 Bc4 Nc6 Qh5").king_threat();
    assert_eq!(threat, Some(vec!["h5f7".parse().unwrap()]));
}

#[test]
fn a_stop_ends_the_search_at_the_next_poll() {
    let polls = Cell::new(0);
    let stop = || polls.replace(polls.get() + 1) >= 3;
    let result = position(START).search(&[], Budget::nodes(u64::MAX), 0, &stop).unwrap();
    assert!(result.nodes <= 6 * 1024, "{result:?}");
}

#[test]
fn static_exchange_evaluation_counts_every_recapture() {
    for (fen, uci, gain) in [
        ("4k3/8/8/3p4/8/8/8/3RK3 w", "d1d5", 100),
        ("4k3/8/2p5/3p4/8/8/8/3RK3 w", "d1d5", -400),
        ("3rk3/8/8/3p4/8/8/3R4/3RK3 w", "d2d5", 100),
        ("8/8/4k3/3p4/8/8/3R4/3RK3 w", "d2d5", 100),
        ("4k3/8/2p5/3n4/4P3/8/8/3QK3 w", "e4d5", 320),
        ("4k3/8/2p5/8/8/2N5/8/4K3 w", "c3d5", -320),
    ] {
        let see_at_least = |threshold| {
            exchange::see_at_least(position(fen).board(), uci.parse().unwrap(), threshold)
        };
        assert!(see_at_least(gain) && !see_at_least(gain + 1), "{fen}");
    }
}

/// Returns the position mirrored top to bottom, with the colours swapped.
fn colour_flipped(at: &Position) -> Position {
    let fen = at.to_string();
    let ranks: Vec<_> = fen.split(' ').next().unwrap().split('/').rev().collect();
    let other_case = |letter: char| {
        if letter.is_ascii_alphabetic() { char::from(letter as u8 ^ 32) } else { letter }
    };
    let board: String = ranks.join("/").chars().map(other_case).collect();
    position(&format!("{board} {}", ["b", "w"][at.mover()]))
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_evaluation_favours_neither_colour(at in positions()) {
        prop_assert_eq!(evaluation::evaluate(at.board()), evaluation::evaluate(colour_flipped(&at).board()));
    }

    #[test]
    fn the_move_picker_yields_each_legal_move_once(at in positions(), hash_move in 0..40_usize) {
        let tables = tables::SearchTables::new(crate::players::search::TranspositionTable::with_bytes(0));
        let hash_move = at.moves().get(hash_move).and_then(|one| one.to_cozy(at.board()));
        let mut picker = move_picker::MovePicker::new(hash_move, None, [None; 2]);
        let picked: Vec<_> = std::iter::from_fn(|| picker.next(at.board(), &tables)).collect();
        let distinct: HashSet<_> = picked.iter().map(|&one| Move::from_cozy(at.board(), one)).collect();
        prop_assert_eq!((picked.len(), distinct), (at.moves().len(), at.moves().into_iter().collect()));
    }

    #[test]
    fn mates_in_two_agree_with_brute_force(at in positions()) {
        let key = mate::MateSolver::new(at.options(), u64::MAX, &|| false).find_mate(at.board(), 2).ok().unwrap();
        prop_assert_eq!(key.map(|key| Move::from_cozy(at.board(), key)), winning_moves(&at, 2).next());
    }

    #[test]
    fn any_budget_gives_a_legal_move(at in positions(), level in 0..8_usize, nodes in 0..3000_u64) {
        let budget = Position::budget(Level::ALL[level]).at_most(nodes);
        let result = at.search(&[], budget, nodes, &|| false);
        prop_assert_eq!(result.is_none(), at.outcome().is_some());
        if let Some(SearchResult { turn, score, nodes: used, .. }) = result {
            prop_assert!(at.after(turn[0]).is_ok() && score.abs() < WIN && used <= nodes.max(1));
        }
    }
}

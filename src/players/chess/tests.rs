use std::cell::Cell;
use std::collections::HashSet;

use proptest::prelude::*;

use super::*;
use crate::players::WIN;
use crate::rules::board::Outcome;
use crate::rules::chess::tests::{OPTIONS_1992, START, after, position, positions, winning_moves};
use crate::rules::chess::{Options, WHITE};
use crate::testing::seeded;

fn thought(at: &Position, history: &[Position], level: usize, seed: u64) -> Thought<Move> {
    at.think(history, Position::budget(Level::ALL[level - 1]), seed, &|| false).unwrap()
}

fn choice(at: &Position, level: usize, seed: u64) -> String {
    at.san(thought(at, &[], level, seed).turn[0]).unwrap()
}

#[test]
fn level_1_takes_a_guarded_rook_with_its_queen_and_level_3_does_not() {
    let at = position("6k1/5ppp/2p5/3r4/8/1Q6/5PPP/6K1 w - - 0 1");
    assert!((0..5).all(|seed| choice(&at, 1, seed) == "Qxd5"));
    assert!((0..5).all(|seed| choice(&at, 3, seed) != "Qxd5"));
}

#[test]
fn openings_vary_with_the_seed_and_only_with_it() {
    let start = position(START);
    let firsts: HashSet<_> = (0..12).map(|seed| choice(&start, 5, seed)).collect();
    assert!(firsts.len() >= 3, "{firsts:?}");
    assert_eq!(thought(&start, &[], 5, 7), thought(&start, &[], 5, 7));
}

#[test]
fn it_mates_a_bare_king_with_a_queen_a_rook_or_two_bishops() {
    for fen in ["8/8/8/4k3/8/8/8/KQ6 w", "8/8/8/4k3/8/8/8/KR6 w", "8/8/8/4k3/8/8/8/KBB5 w"] {
        let (mut at, mut history) = (position(fen), Vec::new());
        while at.outcome().is_none() {
            let level = if at.mover() == WHITE { 6 } else { 5 };
            let played = thought(&at, &history, level, 1).turn[0];
            history.push(at.clone());
            at.play(played).unwrap();
        }
        assert_eq!(at.outcome(), Some(Outcome::Win(WHITE)), "{fen} ended in {at}");
    }
}

#[test]
fn it_gives_stalemate_only_where_that_wins() {
    for (options, gives) in [(Options::default(), false), (OPTIONS_1992, true)] {
        let at = Position::parse("k7/P7/2K5/8/8/8/7P/8 w", options).unwrap();
        assert_eq!(choice(&at, 5, 0) == "Kb6", gives);
    }
}

#[test]
fn the_weaker_side_finds_a_perpetual_check() {
    let at = position("5rk1/5p1p/8/8/8/q7/r2Q1PPP/6K1 w - - 0 1");
    assert_eq!((&*choice(&at, 6, 0), thought(&at, &[], 6, 0).score), ("Qg5+", 0));
}

#[test]
fn a_queen_is_given_up_for_a_mate_too_long_for_the_exhaustive_search() {
    let at = position("rnbqr2k/pppp1Qpp/8/b2NN3/2B1n3/8/PPPP1PPP/R1B1K2R w KQ - 0 1");
    assert_eq!((&*choice(&at, 7, 0), thought(&at, &[], 7, 0).score), ("Qg8+", WIN - 7));
}

#[test]
fn a_threat_is_a_mate_in_one() {
    assert_eq!(position(START).king_threat(), None);
    let threat = after(START, "e4 e5 Bc4 Nc6 Qh5").king_threat();
    assert_eq!(threat, Some(vec!["h5f7".parse().unwrap()]));
}

#[test]
fn a_stop_ends_the_search_at_the_next_poll() {
    let polls = Cell::new(0);
    let stop = || polls.replace(polls.get() + 1) >= 3;
    let thought = position(START).think(&[], Budget::nodes(u64::MAX), 0, &stop).unwrap();
    assert!(thought.nodes <= 6 * 1024, "{thought:?}");
}

#[test]
fn an_exchange_is_played_out_to_its_end() {
    for (fen, uci, gain) in [
        ("4k3/8/8/3p4/8/8/8/3RK3 w", "d1d5", 100),
        ("4k3/8/2p5/3p4/8/8/8/3RK3 w", "d1d5", -400),
        ("3rk3/8/8/3p4/8/8/3R4/3RK3 w", "d2d5", 100),
        ("8/8/4k3/3p4/8/8/3R4/3RK3 w", "d2d5", 100),
        ("4k3/8/2p5/3n4/4P3/8/8/3QK3 w", "e4d5", 320),
        ("4k3/8/2p5/8/8/2N5/8/4K3 w", "c3d5", -320),
    ] {
        let pays = |least| exchange::pays(position(fen).board(), uci.parse().unwrap(), least);
        assert!(pays(gain) && !pays(gain + 1), "{fen}");
    }
}

/// The same position with the colours changed over.
fn reversed(at: &Position) -> Position {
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
        prop_assert_eq!(evaluation::evaluate(at.board()), evaluation::evaluate(reversed(&at).board()));
    }

    #[test]
    fn the_picker_hands_out_each_legal_move_once(at in positions(), remembered in 0..40_usize) {
        let memory = memory::Memory::new(crate::players::search::Table::of_bytes(0));
        let remembered = at.moves().get(remembered).and_then(|one| one.to_cozy(at.board()));
        let mut picker = order::Picker::new(remembered, None, [None; 2]);
        let picked: Vec<_> = std::iter::from_fn(|| picker.next(at.board(), &memory)).collect();
        let distinct: HashSet<_> = picked.iter().map(|&one| Move::from_cozy(at.board(), one)).collect();
        prop_assert_eq!((picked.len(), distinct), (at.moves().len(), at.moves().into_iter().collect()));
    }

    #[test]
    fn mates_in_two_agree_with_brute_force(at in positions()) {
        let key = mate::Prover::new(at.options(), u64::MAX, &|| false).key(at.board(), 2).ok().unwrap();
        prop_assert_eq!(key.map(|key| Move::from_cozy(at.board(), key)), winning_moves(&at, 2).next());
    }

    #[test]
    fn any_budget_gives_a_legal_move(at in positions(), level in 0..8_usize, nodes in 0..3000_u64) {
        let budget = Position::budget(Level::ALL[level]).at_most(nodes);
        let thought = at.think(&[], budget, nodes, &|| false);
        prop_assert_eq!(thought.is_none(), at.outcome().is_some());
        if let Some(Thought { turn, score, nodes: used, .. }) = thought {
            prop_assert!(at.after(turn[0]).is_ok() && score.abs() < WIN && used <= nodes.max(1));
        }
    }
}

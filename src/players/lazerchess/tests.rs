//! Tests of the LazerChess player, mostly against a brute force that uses only the rules.

use std::collections::HashSet;

use proptest::prelude::*;

use super::*;
use crate::rules::board::{BoardPosition, Outcome};
use crate::rules::laser::{GREEN, LaserPosition};
use crate::rules::lazerchess::Kind;
use crate::rules::lazerchess::tests::{START, any_position, placed, position};
use crate::testing::seeded;

fn best_turn(at: &Position, history: &[Position], level: Level, seed: u64) -> Turn {
    at.search(history, Position::budget(level), seed, &|| false).unwrap().turn[0]
}

/// Returns whether the side to move can win at once, by trying every legal turn.
fn can_win(at: &Position) -> bool {
    let wins = |turn| at.after(turn).outcome() == Some(Outcome::Win(at.mover()));
    at.actions().into_iter().any(wins)
}

fn is_safe(at: &Position, turn: Turn) -> bool {
    at.after(turn).outcome() != Some(Outcome::Win(!at.mover())) && !can_win(&at.after(turn))
}

/// Checks that after green plays `*` and `d8-e7` it has no win, by `e7-e2*` or otherwise.
fn avoids_the_opening_trap(levels: &[Level], seeds: u64) {
    for (&level, seed) in levels.iter().flat_map(|level| (0..seeds).map(move |seed| (level, seed)))
    {
        let mut at = position(START);
        for bait in ["*", "d8-e7"] {
            at.play(bait.parse().unwrap()).unwrap();
            at = at.after(best_turn(&at, &[], level, seed));
        }
        assert!(!can_win(&at), "{level} with seed {seed}: {at}");
    }
}

#[test]
fn levels_3_to_5_never_fall_for_the_opening_trap() {
    avoids_the_opening_trap(&Level::ALL[2..5], 10);
}

#[test]
#[ignore = "takes a while"]
fn slow_levels_3_to_8_never_fall_for_the_opening_trap() {
    avoids_the_opening_trap(&Level::ALL[2..], 20);
}

#[test]
fn the_opening_trap_is_a_threat() {
    let mut at = position(START);
    assert_eq!(at.king_threat(), None);
    for turn in ["*", "a2-a3", "d8-e7"] {
        at.play(turn.parse().unwrap()).unwrap();
    }
    assert_eq!(at.king_threat(), Some(vec!["e7-e2*".parse().unwrap()]));
}

#[test]
fn openings_vary_with_the_seed_and_only_with_it() {
    let first = |seed| best_turn(&position(START), &[], Level::ALL[3], seed);
    assert!((0..12).map(first).collect::<HashSet<_>>().len() >= 3);
    assert_eq!(first(7), first(7));
}

#[test]
fn the_computer_wins_against_a_bare_king() {
    let mut at = placed("a8:Kn b8:Rne h8:Q e3:ks");
    let mut history = Vec::new();
    while at.outcome().is_none() && history.len() < 60 {
        let turn = best_turn(&at, &history, Level::ALL[3], 1);
        history.push(at);
        at = at.after(turn);
    }
    assert_eq!(at.outcome(), Some(Outcome::Win(GREEN)), "{at}");
}

#[test]
fn only_a_dearer_piece_loses_by_taking_a_guarded_one() {
    let is_losing = |pieces: &str| {
        let board = Board::new(&placed(&format!("a8:Kn h1:ks d3:pn {pieces}")));
        board.is_losing_capture("d6-d3".parse().unwrap(), evaluation::material(Kind::Pawn))
    };
    assert!(is_losing("d6:Q a3:rne"));
    assert!(!is_losing("d6:Q a4:rne"));
    let even = Board::new(&placed("a8:Kn h1:ks d3:rne d6:Rne a3:rne"));
    assert!(!even.is_losing_capture("d6-d3".parse().unwrap(), evaluation::material(Kind::Rook)));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn wins_in_the_turn_agree_with_brute_force(at in any_position(40)) {
        prop_assert_eq!(Board::new(&at).winning_turn().is_some(), can_win(&at));
    }

    #[test]
    fn the_root_considers_every_move_and_every_way_to_hit_an_enemy(at in any_position(40)) {
        let mut candidates = Vec::new();
        Board::new(&at).candidates(true, |turn| candidates.push(turn));
        let distinct: HashSet<_> = candidates.iter().copied().collect();
        prop_assert_eq!(distinct.len(), candidates.len());
        prop_assert!(candidates.iter().all(|&turn| at.check(turn).is_ok()));
        let effect = |turn: Turn| (turn.moved().map(|moved| (moved.from, moved.to)), at.after(turn).occupied());
        let effects: HashSet<_> = candidates.into_iter().map(effect).collect();
        for turn in at.actions() {
            let ready = at.before_shot(turn);
            let hits = ready.aim(at.mover()).victims.intersects(ready.occupied_by(!at.mover()));
            let is_covered = if turn.fires() { !hits || effects.contains(&effect(turn)) } else { distinct.contains(&turn) };
            prop_assert!(is_covered, "{turn} in {at}");
        }
    }

    #[test]
    fn incremental_updates_match_a_board_built_from_scratch(at in any_position(40)) {
        for turn in at.actions() {
            prop_assert_eq!(Board::new(&at).after(turn), Board::new(&at.after(turn)));
        }
    }

    #[test]
    fn any_budget_gives_a_legal_turn_that_from_level_3_is_safe_if_any_is(
        at in any_position(24),
        level in 0..8_usize,
        nodes in 0..500_u64,
    ) {
        let budget = Position::budget(Level::ALL[level]).at_most(nodes);
        let turn = at.search(&[], budget, nodes, &|| false).unwrap().turn[0];
        prop_assert_eq!(at.check(turn), Ok(()));
        prop_assert!(level < 2 || is_safe(&at, turn) || !at.actions().into_iter().any(|any| is_safe(&at, any)));
    }
}

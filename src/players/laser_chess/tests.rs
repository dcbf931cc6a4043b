//! Tests of the Laser Chess player and proofs, against a brute force that uses only the rules.

use std::cell::Cell;
use std::collections::HashSet;

use proptest::prelude::*;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::proof::{defend, winning_turn};
use super::*;
use crate::players::{Baseline, Level};
use crate::rules::board::Outcome;
use crate::rules::laser::{GREEN, RED};
use crate::rules::laser_chess::tests::{START, any_position, placed, position};
use crate::rules::laser_chess::{Kind, Play};
use crate::rules::{GameRng, Seat};
use crate::testing::seeded;

pub const NEVER_STOP: &dyn Fn() -> bool = &|| false;

fn outcomes(position: &Position, action: Action) -> impl Iterator<Item = Position> {
    let certain = position.teleported_by(action).is_none().then_some(None);
    let landings = certain.into_iter().chain(position.each_landing(action).map(Some));
    landings.map(move |landing| position.after(Play { action, landing }))
}

/// Returns whether the mover can make sure that `goal` holds when the turn or the game ends.
fn can_force(position: &Position, goal: &dyn Fn(&Position) -> bool) -> bool {
    position.actions().into_iter().any(|action| forces(position, action, goal))
}

fn forces(position: &Position, action: Action, goal: &dyn Fn(&Position) -> bool) -> bool {
    outcomes(position, action).all(|next| {
        if next.starts_turn() || next.outcome().is_some() {
            goal(&next)
        } else {
            can_force(&next, goal)
        }
    })
}

fn won_by(seat: Seat) -> impl Fn(&Position) -> bool {
    move |end| end.outcome() == Some(Outcome::Win(seat))
}

fn safe_for(seat: Seat) -> impl Fn(&Position) -> bool {
    move |end| !(won_by(!seat)(end) || end.mover() != seat && can_force(end, &won_by(!seat)))
}

/// Plays a whole turn as a game would, with one search for each action.
fn after_turn(start: &Position, budget: Budget, dice: &mut GameRng) -> Position {
    let mut position = *start;
    while let Some(result) = position.search(&[*start], budget, dice.random(), NEVER_STOP) {
        position.play(position.roll(result.turn[0], dice)).unwrap();
        if position.starts_turn() {
            break;
        }
    }
    position
}

/// Yields the start of every turn in an endless series of games between two level 1 players.
fn level_1_positions() -> impl Iterator<Item = Position> {
    let mut dice = GameRng::seed_from_u64(1987);
    std::iter::successors(Some(position(START)), move |before| {
        let next = after_turn(before, Position::budget(Level::ALL[0]), &mut dice);
        let goes_on = next.outcome().is_none() && next.piece_count() > 16;
        Some(if goes_on { next } else { position(START) })
    })
}

fn takes_every_win(levels: &[Level], positions: usize) {
    let dice = &mut GameRng::seed_from_u64(1);
    for start in level_1_positions().filter(|at| can_force(at, &won_by(at.mover()))).take(positions)
    {
        for &level in levels {
            let end = after_turn(&start, Position::budget(level), dice);
            assert!(won_by(start.mover())(&end), "{level} in {start}");
        }
    }
}

fn prevents_every_loss(levels: &[Level], positions: usize) {
    let dice = &mut GameRng::seed_from_u64(1);
    let in_danger = |at: &Position| {
        let mut passed = *at;
        passed.forfeit_turn();
        !safe_for(at.mover())(&passed)
            && !can_force(at, &won_by(at.mover()))
            && can_force(at, &safe_for(at.mover()))
    };
    for start in level_1_positions().filter(in_danger).take(positions) {
        for &level in levels {
            let end = after_turn(&start, Position::budget(level), dice);
            assert!(safe_for(start.mover())(&end), "{level} in {start}");
        }
    }
}

#[test]
fn level_3_takes_a_certain_win_and_prevents_one() {
    takes_every_win(&Level::ALL[2..3], 40);
    prevents_every_loss(&Level::ALL[2..3], 40);
}

#[test]
#[ignore = "takes a while"]
fn slow_levels_3_to_8_take_500_wins() {
    takes_every_win(&Level::ALL[2..], 500);
}

#[test]
#[ignore = "takes minutes"]
fn slow_levels_3_to_7_prevent_500_wins() {
    prevents_every_loss(&Level::ALL[2..7], 500);
}

#[test]
#[ignore = "takes half an hour"]
fn slow_level_8_prevents_500_wins() {
    prevents_every_loss(&Level::ALL[7..], 500);
}

#[test]
fn level_1_neither_shoots_itself_for_nothing_nor_undoes_its_first_action() {
    let games: Vec<_> = level_1_positions().take(600).collect();
    for pair in games.windows(2).filter(|pair| pair[1] != games[0]) {
        let lost = |seat| pair[0].occupied_by(seat).len() - pair[1].occupied_by(seat).len();
        assert!(lost(pair[0].mover()) == 0 || lost(!pair[0].mover()) > 0, "{}", pair[0]);
        assert!(Seat::BOTH.iter().any(|&seat| pair[0].pieces(seat).ne(pair[1].pieces(seat))));
    }
}

#[test]
fn openings_vary_with_the_seed_and_only_with_it() {
    let opening = |seed| {
        position(START).search(&[], Position::budget(Level::ALL[3]), seed, NEVER_STOP).unwrap()
    };
    assert_eq!(opening(7), opening(7));
    assert!((0..12).map(|seed| opening(seed).turn).collect::<HashSet<_>>().len() >= 4);
}

#[test]
fn the_king_teleports_only_when_nothing_else_can_save_it() {
    let safe = placed("e4:K a9:k b7:bs h7:bs c2:bs");
    for seed in 0..4 {
        let turn = safe.search(&[], Budget::nodes(30_000), seed, NEVER_STOP).unwrap().turn;
        assert!(turn.iter().all(|action| action.to_string() != "e4-e5"), "{turn:?}");
    }
    let trapped = position("k 8 / 9 / 9 / 9 / 9 / 4 K 4 / 3 bn bn bn 3 / 9 / 9 ; green 1");
    let result = trapped.search(&[], Budget::nodes(100_000), 0, NEVER_STOP).unwrap();
    assert_eq!(result.turn[0].to_string(), "e4-e5");
}

#[test]
fn a_stop_ends_the_search_at_the_next_poll() {
    let polls = Cell::new(0);
    let third_poll = || polls.replace(polls.get() + 1) >= 2;
    let result =
        position(START).search(&[], Position::budget(Level::ALL[7]), 0, &third_poll).unwrap();
    assert!(result.nodes < 10_000 && polls.get() == 3, "{result:?}");
}

#[test]
fn a_king_threat_lists_the_opponents_winning_actions() {
    let threat = placed("a1:K i9:k b8:ls").king_threat().unwrap();
    assert_eq!(threat.iter().map(Action::to_string).collect::<Vec<_>>(), ["b8-a8", "a8*"]);
    assert_eq!(placed("a1:K i9:k c8:ls h1:Ln").king_threat(), None);
}

#[test]
fn a_teleport_wins_only_if_every_landing_does() {
    // The hypercube takes the blocker's square, and there is no other on the beam to land on.
    let sure = placed("i1:K a1:Ln a2:tse a3:k b2:H");
    assert_eq!(winning_turn(&sure, 1, NEVER_STOP).unwrap()[0].to_string(), "b2-a2");
    assert_eq!(winning_turn(&placed("i1:K a1:Ln a2:tse a4:k b2:H"), 1, NEVER_STOP), None);
}

#[test]
fn a_defence_uses_luck_only_when_it_must() {
    let defence = |rows: &str| {
        let start = position(&format!("K 8 / 9 / 9 / 9 / 9 / {rows} / 9 / 9 ; red 1"));
        let defence = defend(&start, 1, NEVER_STOP);
        (defence.refutes, defence.plays[0].landing.is_some())
    };
    assert_eq!(defence("4 k 4 / 5 Bn 3"), (true, false));
    assert_eq!(defence("4 k 4 / 3 Bn Bn Bn 3"), (true, true));
    assert_eq!(defence("1 k 7 / Bn Tne Bn 6"), (true, false));
    assert_eq!(defence("Bn k Bn 6 / Bn Bn Bn 6"), (false, false));
}

#[test]
fn greedy_takes_the_most_that_its_turn_allows() {
    let mut board = placed("a1:K i9:k c3:Bn c4:tne e3:ln");
    let dice = &mut GameRng::seed_from_u64(1);
    for _ in 0..2 {
        board.play(Baseline::Greedy.choose(&board, dice).unwrap().into()).unwrap();
    }
    assert!(board.pieces(RED).all(|(_, piece)| piece.kind() != Kind::Laser));
}

/// Places both kings and three other pieces at random in one corner of the board.
fn crowded_position(seed: u64) -> Position {
    let dice = &mut GameRng::seed_from_u64(seed);
    let mut squares: Vec<_> = "abc".chars().flat_map(|f| (1..=5).map(move |r| (f, r))).collect();
    let others = ["Bn", "Be", "Ln", "Lw", "Tse", "tnw", "mn", "bs"];
    let pieces = ["K", "k"].into_iter().chain(others.sample(dice, 3).copied()).collect::<Vec<_>>();
    let words = pieces.into_iter().map(|piece| {
        let (file, rank) = squares.swap_remove(dice.random_range(..squares.len()));
        format!("{file}{rank}:{piece}")
    });
    placed(&words.collect::<Vec<_>>().join(" "))
}

#[test]
fn wins_in_two_agree_with_brute_force() {
    let in_one = |end: &Position| won_by(GREEN)(end) || can_force(end, &won_by(GREEN));
    let escapes = |end: &Position| {
        let mut turns = (end.actions().into_iter()).flat_map(|action| outcomes(end, action));
        turns.any(|mid_turn| match mid_turn.outcome() {
            Some(_) => !won_by(GREEN)(&mid_turn),
            None => (mid_turn.actions().into_iter())
                .any(|action| outcomes(&mid_turn, action).any(|end| !in_one(&end))),
        })
    };
    let mut wins = 0;
    for start in (0..400).map(crowded_position).filter(|start| !in_one(start)) {
        let expected = can_force(&start, &|end| end.outcome().is_none() && !escapes(end));
        assert_eq!(winning_turn(&start, 2, NEVER_STOP).is_some(), expected, "{start}");
        wins += usize::from(expected);
    }
    assert!(wins >= 3, "only {wins} of the positions test a win");
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn wins_in_the_turn_agree_with_brute_force(position in any_position()) {
        let goal = won_by(position.mover());
        match winning_turn(&position, 1, NEVER_STOP) {
            Some(turn) => prop_assert!(forces(&position, turn[0], &goal)),
            None => prop_assert!(!can_force(&position, &goal)),
        }
    }

    #[test]
    fn incremental_updates_match_a_board_built_from_scratch(position in any_position(), seed: u64) {
        let board = Board::new(&position);
        let dice = &mut GameRng::seed_from_u64(seed);
        for play in position.actions().into_iter().map(|action| position.roll(action, dice)) {
            prop_assert_eq!(board.after_play(play), Board::new(&position.after(play)));
        }
    }

    #[test]
    fn captures_after_a_setup_match_those_of_the_resulting_board(position in any_position()) {
        let board = Board::new(&position);
        for setup in position.actions().into_iter().filter(|&action| !board.is_chance(action)) {
            let (mut found, mut expected) = (Vec::new(), Vec::new());
            board.captures_after(setup, |capture, gain| found.push((capture, gain)));
            if let Some(ready) = Some(board.after(setup)).filter(|ready| !ready.starts_turn()) {
                ready.captures(|capture, gain| expected.push((capture, gain)));
            }
            prop_assert_eq!(found, expected, "after {}", setup);
        }
    }

    #[test]
    fn any_budget_gives_a_legal_turn(position in any_position(), level in 0..8_usize, nodes in 0..3000_u64) {
        let result = position.search(&[], Position::budget(Level::ALL[level]).at_most(nodes), nodes, NEVER_STOP);
        prop_assert_eq!(result.is_none(), position.actions().is_empty());
        let mut played = position;
        for action in result.map(|result| result.turn).unwrap_or_default() {
            prop_assert_eq!(played.mover(), position.mover());
            prop_assert_eq!(played.check(action), Ok(()));
            played = played.after(played.roll(action, &mut GameRng::seed_from_u64(0)));
        }
    }

    #[test]
    fn a_defence_is_a_whole_legal_turn_even_after_a_stop(position in any_position()) {
        let mut played = position;
        for play in defend(&position, 2, &|| true).plays {
            prop_assert_eq!(played.play(play), Ok(()));
        }
        prop_assert!(played.outcome().is_some() || played.starts_turn());
    }
}

#[test]
fn a_teleport_does_not_use_up_a_small_budget_before_a_safe_turn_is_found() {
    let start = position(
        "1 tnw 2 k 3 dnw / tse 1 dnw 4 tse 1 / 2 ls 1 bs bs h mn tnw / 3 bs bs 2 tnw 1 / \
         1 tne sn 5 Mn / 1 Tnw Mn 1 Ln Bn 1 Tsw 1 / 2 Bn Bn Be 4 / Tsw 3 Se 3 Tnw / \
         1 Tnw Dnw H K Tne Dne 2 ; red 2",
    );
    let found = start.search(&[], Budget::nodes(3_000), 1, NEVER_STOP).unwrap();
    assert!(found.depth >= 2 && found.score > -150, "{found:?}");
}

//! The miner, and the puzzles that are built in.

use proptest::prelude::*;

use super::*;
use crate::players::laser_chess::proof::{defend, winning_turn};
use crate::players::laser_chess::tests::NEVER;
use crate::rom::{Challenge, Contents, Goal, Rom};
use crate::rules::laser_chess::tests::{START, any_position, position};
use crate::testing::seeded;

fn built_in() -> Vec<Challenge> {
    match Rom::built_in("laser-chess-puzzles").unwrap().contents {
        Contents::Course(course) => course.challenges,
        _ => panic!("the puzzles are not a course"),
    }
}

fn wins_in(turns: u8) -> Vec<Challenge> {
    built_in().into_iter().filter(|puzzle| puzzle.goal == Goal::WinIn(turns)).collect()
}

fn played(mut position: Position, plays: &[Play]) -> Position {
    plays.iter().for_each(|&play| position.play(play).unwrap());
    position
}

/// Proves a puzzle, then plays it out against the most stubborn defence.
fn prove(start: Position, solution: &[Play], turns: u8) {
    assert_eq!(winning_turn(&start, turns - 1, NEVER), None, "a shorter win in {start}");
    let mut position = played(start, solution);
    for turns_left in (1..turns).rev() {
        let defence = defend(&position, turns_left, NEVER);
        assert!(!defence.refutes, "{:?} refutes the solution of {start}", defence.plays);
        position = played(position, &defence.plays);
        assert_eq!(winning_turn(&position, turns_left - 1, NEVER), None, "{start} is ill defended");
        let turn = winning_turn(&position, turns_left, NEVER).unwrap();
        position = played(position, &turn.into_iter().map(Play::from).collect::<Vec<_>>());
    }
    assert_eq!(position.outcome(), Some(Outcome::Win(GREEN)), "{start}");
}

fn prove_built_in(turns: u8) {
    wins_in(turns).iter().for_each(|puzzle| prove(puzzle.start, &puzzle.solution, turns));
}

#[test]
fn the_course_is_long_graded_and_titled() {
    let course = built_in();
    assert!(course.len() >= 60 && wins_in(3).len() >= 5);
    assert_eq!((1..=3).map(|turns| wins_in(turns).len()).sum::<usize>(), course.len());
    assert!(course.is_sorted_by_key(|puzzle| puzzle.grade));
    assert_eq!(course.iter().map(|puzzle| puzzle.grade).collect::<HashSet<_>>().len(), 5);
    assert_eq!(course.iter().map(|at| &at.title).collect::<HashSet<_>>().len(), course.len());
    assert!(course.iter().all(|at| at.start.mover() == GREEN && at.start.starts_turn()));
}

#[test]
fn the_wins_in_1_and_2_hold() {
    prove_built_in(1);
    prove_built_in(2);
}

#[test]
#[ignore = "the proofs are long"]
fn slow_the_wins_in_3_hold() {
    prove_built_in(3);
}

#[test]
fn a_wasted_turn_is_refuted() {
    for Challenge { mut start, .. } in wins_in(2) {
        start.forfeit_turn();
        let defence = defend(&start, 1, NEVER);
        let defended = played(start, &defence.plays);
        assert!(defence.refutes && winning_turn(&defended, 1, NEVER).is_none(), "{start}");
    }
}

#[test]
fn what_is_mined_holds() {
    let mined: Vec<_> = (0..12).flat_map(|seed| mine(&position(START), seed)).collect();
    assert!(mined.len() >= 3);
    mined.iter().for_each(|puzzle| prove(puzzle.start, &puzzle.solution, puzzle.turns));
}

#[test]
fn the_start_is_the_same_from_the_other_side() {
    assert_eq!(from_the_other_side(&position(START)), position(START));
}

proptest! {
    #![proptest_config(seeded(50))]

    #[test]
    fn shots_take_as_much_from_the_other_side(position in any_position()) {
        let tolls = |position: Position| -> Vec<_> {
            let lasers = Square::all().filter(|&square| {
                position.piece_at(square).is_some_and(|piece| piece.kind() == Kind::Laser)
            });
            lasers.map(|laser| position.cast_beam(laser).victims.len()).collect()
        };
        let mut turned = tolls(from_the_other_side(&position));
        turned.reverse();
        prop_assert_eq!(turned, tolls(position));
    }
}

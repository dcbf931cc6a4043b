//! Tests of the puzzle miner, and proofs of the built-in puzzles.

use proptest::prelude::*;

use super::*;
use crate::players::laser_chess::proof::{defend, winning_turn};
use crate::players::laser_chess::tests::NEVER_STOP;
use crate::rules::laser_chess::tests::{START, any_position, position};
use crate::testing::seeded;

struct Challenge {
    title: String,
    grade: i64,
    goal: String,
    start: Position,
    solution: Vec<Play>,
}

fn built_in() -> Vec<Challenge> {
    let rom: toml::Table =
        include_str!("../../../../roms/laser-chess-puzzles.toml").parse().unwrap();
    let read = |entry: &toml::Value| {
        let text = |key| entry[key].as_str().unwrap();
        Challenge {
            title: text("title").into(),
            grade: entry["grade"].as_integer().unwrap(),
            goal: text("goal").into(),
            start: position(text("layout")),
            solution: text("solution").split(' ').map(|play| play.parse().unwrap()).collect(),
        }
    };
    rom["challenge"].as_array().unwrap().iter().map(read).collect()
}

fn wins_in(turns: u8) -> Vec<Challenge> {
    built_in().into_iter().filter(|puzzle| puzzle.goal == format!("win in {turns}")).collect()
}

fn after_plays(mut position: Position, plays: &[Play]) -> Position {
    plays.iter().for_each(|&play| position.play(play).unwrap());
    position
}

/// Proves a puzzle, then plays it out against the most stubborn defence.
fn prove(start: Position, solution: &[Play], turns: u8) {
    assert_eq!(winning_turn(&start, turns - 1, NEVER_STOP), None, "a shorter win in {start}");
    let mut position = after_plays(start, solution);
    for turns_left in (1..turns).rev() {
        let defence = defend(&position, turns_left, NEVER_STOP);
        assert!(!defence.refutes, "{:?} refutes the solution of {start}", defence.plays);
        position = after_plays(position, &defence.plays);
        let shorter = winning_turn(&position, turns_left - 1, NEVER_STOP);
        assert_eq!(shorter, None, "{start} is ill defended");
        let turn = winning_turn(&position, turns_left, NEVER_STOP).unwrap();
        position = after_plays(position, &turn.into_iter().map(Play::from).collect::<Vec<_>>());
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
fn the_wins_in_1_and_2_are_sound() {
    prove_built_in(1);
    prove_built_in(2);
}

#[test]
#[ignore = "the proofs are long"]
fn slow_the_wins_in_3_are_sound() {
    prove_built_in(3);
}

#[test]
fn a_wasted_turn_is_refuted() {
    for Challenge { mut start, .. } in wins_in(2) {
        start.forfeit_turn();
        let defence = defend(&start, 1, NEVER_STOP);
        let defended = after_plays(start, &defence.plays);
        assert!(defence.refutes && winning_turn(&defended, 1, NEVER_STOP).is_none(), "{start}");
    }
}

#[test]
fn mined_puzzles_are_sound() {
    let mined: Vec<_> = (0..12).flat_map(|seed| mine(&position(START), seed)).collect();
    assert!(mined.len() >= 3);
    mined.iter().for_each(|puzzle| prove(puzzle.start, &puzzle.solution, puzzle.turns));
}

#[test]
fn flipping_colours_leaves_the_start_unchanged() {
    assert_eq!(colour_flipped(&position(START)), position(START));
}

proptest! {
    #![proptest_config(seeded(50))]

    #[test]
    fn flipping_colours_preserves_what_each_shot_destroys(position in any_position()) {
        let victim_counts = |position: Position| -> Vec<_> {
            let lasers = Square::all().filter(|&square| {
                position.piece_at(square).is_some_and(|piece| piece.kind() == Kind::Laser)
            });
            lasers.map(|laser| position.cast_beam(laser).victims.len()).collect()
        };
        let mut turned = victim_counts(colour_flipped(&position));
        turned.reverse();
        prop_assert_eq!(turned, victim_counts(position));
    }
}

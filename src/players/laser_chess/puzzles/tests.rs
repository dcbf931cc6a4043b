//! Tests of the puzzle miner, and proofs of the built-in puzzles.

use std::collections::HashSet;

use jiff::ToSpan;
use jiff::civil::{Date, date};
use proptest::prelude::*;
use strum::VariantArray;

use super::library::{PUZZLES, ROWS, daily_index};
use super::miner::colour_flipped;
use super::solution::sole_solution;
use super::*;
use crate::players::laser_chess::proof::{defend, winning_turn};
use crate::players::laser_chess::tests::NEVER_STOP;
use crate::rules::board::Outcome;
use crate::rules::laser::GREEN;
use crate::rules::laser_chess::tests::{START, any_position, placed, position};
use crate::rules::laser_chess::{Kind, Square};
use crate::testing::seeded;

/// The puzzles that are written in the ROM, which may have several solutions.
fn first_72() -> Vec<Puzzle> {
    let rom: toml::Table =
        include_str!("../../../../roms/laser-chess-puzzles.toml").parse().unwrap();
    let read = |entry: &toml::Value| {
        let [goal, theme, solution, layout] =
            ["goal", "theme", "solution", "layout"].map(|key| entry[key].as_str().unwrap());
        let (grade, start) = (entry["grade"].as_integer().unwrap(), position(layout));
        format!("{goal}\t{theme}\t{grade}\t{solution}\t{start}").parse().unwrap()
    };
    rom["challenge"].as_array().unwrap().iter().map(read).collect()
}

fn with_task(puzzles: &[Puzzle], task: Task) -> impl Iterator<Item = &Puzzle> {
    puzzles.iter().filter(move |puzzle| puzzle.task == task)
}

fn after_plays(mut position: Position, plays: &[Play]) -> Position {
    plays.iter().for_each(|&play| position.play(play).unwrap());
    position
}

/// Proves a puzzle, then plays it out against the most stubborn defence.
fn prove(puzzle: &Puzzle) {
    let start = puzzle.start;
    let mut position = after_plays(start, &puzzle.solution);
    let Task::WinIn(turns) = puzzle.task else {
        return assert_eq!(winning_turn(&position, 1, NEVER_STOP), None, "{start}");
    };
    assert_eq!(winning_turn(&start, turns - 1, NEVER_STOP), None, "a shorter win in {start}");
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

/// Also proves that the solution is the only one, and works out the theme and difficulty again.
fn prove_mined(puzzle: &Puzzle) {
    prove(puzzle);
    let solution = sole_solution(&puzzle.start, puzzle.task);
    let proven = solution.and_then(|it| Puzzle::classified(puzzle.start, puzzle.task, it));
    assert_eq!(proven.as_ref(), Some(puzzle));
}

#[test]
fn the_library_meets_its_quotas() {
    assert_eq!((first_72().len(), PUZZLES.len(), ROWS.lines().count()), (72, 928, 928));
    for (task, least) in [(Task::WinIn(2), 400), (Task::WinIn(3), 100), (Task::Defend, 150)] {
        assert!(with_task(&PUZZLES, task).count() >= least, "{task}");
    }
    let on_the_beam = PUZZLES.iter().filter(|puzzle| puzzle.theme.turns_on_the_beam()).count();
    assert!(on_the_beam * 4 >= PUZZLES.len() * 3, "{on_the_beam}");
    assert!(Theme::VARIANTS.iter().all(|&theme| PUZZLES.iter().any(|it| it.theme == theme)));
    assert!(PUZZLES.is_sorted_by_key(|puzzle| puzzle.difficulty));
    assert!(PUZZLES.iter().all(|it| it.start.mover() == GREEN && it.start.starts_turn()));
    assert!(PUZZLES.iter().map(Puzzle::to_string).eq(ROWS.lines()));
}

#[test]
fn no_mined_puzzle_resembles_another_puzzle() {
    let first = first_72();
    for (index, puzzle) in PUZZLES.iter().enumerate() {
        let mut earlier = first.iter().chain(&PUZZLES[..index]);
        assert_eq!(earlier.find(|other| other.resembles(puzzle)), None, "{puzzle}");
    }
}

#[test]
fn the_first_wins_in_1_and_2_are_sound() {
    first_72().iter().filter(|puzzle| puzzle.task != Task::WinIn(3)).for_each(prove);
}

#[test]
fn a_sample_of_the_library_is_sound() {
    for task in [Task::WinIn(1), Task::WinIn(2), Task::Defend] {
        with_task(&PUZZLES, task).step_by(80).for_each(prove_mined);
    }
    let sparsest = with_task(&PUZZLES, Task::WinIn(3)).min_by_key(|it| it.start.actions().len());
    prove_mined(sparsest.unwrap());
}

#[test]
#[ignore = "the proofs are long"]
fn slow_every_puzzle_is_sound() {
    first_72().iter().for_each(prove);
    PUZZLES.iter().for_each(prove_mined);
}

#[test]
fn a_wasted_turn_is_refuted() {
    for &Puzzle { mut start, .. } in with_task(&first_72(), Task::WinIn(2)) {
        start.forfeit_turn();
        let defence = defend(&start, 1, NEVER_STOP);
        let defended = after_plays(start, &defence.plays);
        assert!(defence.refutes && winning_turn(&defended, 1, NEVER_STOP).is_none(), "{start}");
    }
}

#[test]
fn only_the_order_of_its_actions_may_vary_in_a_solution() {
    for (pieces, task, expected) in [
        ("h4:k g1:Ln", Task::WinIn(1), Some("g1-h1 h1*")),
        // The block has two ways to g3, which end on the same board.
        ("h4:k g3:Bn", Task::WinIn(1), None),
        // The laser could waste an action first.
        ("h4:k h1:Ln", Task::WinIn(1), None),
        ("h4:k g1:Ln", Task::WinIn(2), None),
        ("h4:k g1:Ln", Task::Defend, None),
        // The laser can follow the king to the next file, but no further.
        ("h4:k a9:ls", Task::Defend, Some("a1-b1 b1-c1")),
        // Stepping away and taking the laser both save the king.
        ("h4:k a9:ls b9:Bn", Task::Defend, None),
    ] {
        let solution = sole_solution(&placed(&format!("a1:K {pieces}")), task);
        let expected = expected.map(|it| it.split(' ').map(|play| play.parse().unwrap()).collect());
        assert_eq!(solution, expected, "{pieces}");
    }
}

#[test]
fn a_bad_row_is_refused_with_its_column() {
    let row =
        "win in 1\tdirect-hit\t1\tb1-c1 c1*\t2 k 6 / 9 / 9 / 9 / 9 / 9 / 9 / 9 / K Ln 7 ; green 2";
    assert_eq!(row.parse::<Puzzle>().unwrap().to_string(), row);
    for (from, to, cause) in [
        ("\t", " ", "five columns"),
        ("in 1", "in 0", "goal"),
        ("direct", "", "theme"),
        ("\t1\t", "\t6\t", "difficulty"),
        ("c1*", "b1*", "solution"),
        ("k 6", "k", "position"),
    ] {
        let error = row.replacen(from, to, 1).parse::<Puzzle>().unwrap_err();
        assert!(error.to_string().ends_with(cause), "{error}");
    }
}

#[test]
fn the_daily_puzzle_follows_the_week_and_does_not_repeat_for_a_hundred_weeks() {
    let monday = date(2023, 6, 5);
    let days =
        Vec::from_iter(monday.series(1.day()).take(700).map(|day| daily_index(day).unwrap()));
    assert_eq!(HashSet::<&usize>::from_iter(&days).len(), days.len());
    let week = Vec::from_iter(days[..7].iter().map(|&index| PUZZLES[index].task.to_string()));
    assert_eq!(
        week.join(", "),
        "win in 1, win in 2, defend, win in 2, win in 1, win in 2, win in 3"
    );
    assert!(daily_index(Date::MIN).is_some() && daily_index(Date::MAX).is_some());
}

#[test]
fn mined_puzzles_are_sound_and_a_collection_takes_one_from_each_game() {
    let start = placed("e1:K f1:Ln e9:k d9:ls");
    let of_game = |seed| mine(&start, seed).into_iter().map(move |it| (seed, it));
    let found: Vec<_> = (0..5).flat_map(of_game).collect();
    let games = HashSet::<u64>::from_iter(found.iter().map(|&(game, _)| game)).len();
    let chosen = collect(found.clone(), 100, &[]);
    assert!((1..=games).contains(&chosen.len()), "{} of {games}", chosen.len());
    chosen.iter().for_each(prove);
    assert!(collect(found, 100, &chosen).iter().all(|puzzle| !chosen.contains(puzzle)));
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

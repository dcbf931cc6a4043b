//! The mined puzzles that are built into the program, and the choice of each day's puzzle.

use std::sync::LazyLock;

use jiff::civil::Date;

use super::{Puzzle, Task};

pub(super) const ROWS: &str = include_str!("../../../../assets/laser-chess/puzzles.tsv");

/// The rows are read when a puzzle is first wanted. A test makes sure that all of them can be.
pub static PUZZLES: LazyLock<Vec<Puzzle>> =
    LazyLock::new(|| ROWS.lines().filter_map(|row| row.parse().ok()).collect());

/// The task of each day's puzzle, from Monday on.
const WEEK: [Task; 7] = [
    Task::WinIn(1),
    Task::WinIn(2),
    Task::Defend,
    Task::WinIn(2),
    Task::WinIn(1),
    Task::WinIn(2),
    Task::WinIn(3),
];
const A_MONDAY: Date = Date::constant(2024, 1, 1);
/// Steps of a prime that is larger than the library visit every puzzle before any comes again.
const STRIDE: i64 = 7_919;

/// Returns the index in [`PUZZLES`] of a day's puzzle, which depends on the date alone.
pub fn daily_index(date: Date) -> Option<usize> {
    let days = A_MONDAY.duration_until(date).as_hours() / 24;
    let weekday = days.rem_euclid(7) as usize;
    let task = WEEK[weekday];
    let count_in = |days: &[Task]| days.iter().filter(|&&other| other == task).count() as i64;
    let earlier_days = days.div_euclid(7) * count_in(&WEEK) + count_in(&WEEK[..weekday]);
    let pool = Vec::from_iter((0..PUZZLES.len()).filter(|&index| PUZZLES[index].task == task));
    Some(pool[(earlier_days * STRIDE).checked_rem_euclid(pool.len() as i64)? as usize])
}

//! Writes a puzzle as one line of text and reads it back, for the library and `prism-st mine`.
//!
//! The goal, theme, difficulty, solution and position are separated by tabs.

use std::fmt;
use std::str::FromStr;

use thiserror::Error;

use super::{Puzzle, Task};
use crate::rules::board::BoardPosition;
use crate::rules::laser_chess::{Options, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("this is not a puzzle's {0}")]
pub struct BadRow(&'static str);

impl fmt::Display for Task {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::WinIn(turns) => write!(f, "win in {turns}"),
            Self::Defend => f.write_str("defend"),
        }
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { start, task, theme, difficulty, .. } = self;
        write!(f, "{task}\t{theme}\t{difficulty}\t{}\t{start}", self.solution_text())
    }
}

impl FromStr for Puzzle {
    type Err = BadRow;

    /// This checks that the solution is legal, but proves nothing.
    fn from_str(row: &str) -> Result<Self, BadRow> {
        let [task, theme, difficulty, solution, start] = *Vec::from_iter(row.split('\t')) else {
            return Err(BadRow("five columns"));
        };
        let task = match task {
            "win in 1" => Task::WinIn(1),
            "win in 2" => Task::WinIn(2),
            "win in 3" => Task::WinIn(3),
            "defend" => Task::Defend,
            _ => return Err(BadRow("goal")),
        };
        let theme = theme.parse().or(Err(BadRow("theme")))?;
        let Ok(difficulty @ 1..=5) = difficulty.parse() else { return Err(BadRow("difficulty")) };
        let start = Position::parse(start, Options::default()).or(Err(BadRow("position")))?;
        let mut position = start;
        let legal = |word: &str| word.parse().ok().filter(|&play| position.play(play).is_ok());
        let solution = solution.split(' ').map(legal).collect::<Option<_>>();
        Ok(Self { start, task, solution: solution.ok_or(BadRow("solution"))?, theme, difficulty })
    }
}

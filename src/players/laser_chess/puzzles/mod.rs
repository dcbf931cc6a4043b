//! Laser Chess's proven puzzles: what one is, how `prism-st mine` finds and chooses them, and the
//! library of them that the puzzle screens play.

mod collection;
pub mod library;
mod miner;
mod row;
mod solution;
#[cfg(test)]
mod tests;
mod theme;

pub use collection::{Titles, collect};
pub use miner::mine;
pub use theme::Theme;

use super::proof;
use crate::rules::board::BoardPosition;
use crate::rules::laser_chess::{Play, Position};

/// A puzzle is a star harder if its pieces and the mirrors on its deciding shot come to this much.
const INTRICATE: u32 = 13;
/// A mirror on the deciding shot is as hard to see as this many more pieces.
const PIECES_PER_BOUNCE: u32 = 5;

/// What green has to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// Take the king in exactly this many turns, against every defence and teleport.
    WinIn(u8),
    /// Leave red no sure way to take the king in its turn.
    Defend,
}

/// A position in which green starts its turn, and the turn that does its task.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub start: Position,
    pub task: Task,
    pub solution: Vec<Play>,
    pub theme: Theme,
    /// This is from 1, the easiest, to 5.
    pub difficulty: u8,
}

impl Puzzle {
    /// Works out the theme and the difficulty of a position whose solution has been proven.
    fn classified(start: Position, task: Task, solution: Vec<Play>) -> Option<Self> {
        let (theme, bounces) = match task {
            Task::WinIn(turns) => theme::classify_win(&start, &main_line(start, &solution, turns)?),
            Task::Defend => theme::classify_defence(&start, &solution),
        }?;
        let is_intricate = start.piece_count() + PIECES_PER_BOUNCE * bounces >= INTRICATE;
        let difficulty = match task {
            Task::WinIn(1) => 1 + u8::from(is_intricate),
            Task::Defend => 2 + u8::from(is_intricate),
            Task::WinIn(2) => 3 + u8::from(is_intricate),
            Task::WinIn(_) => 5,
        };
        Some(Self { start, task, solution, theme, difficulty })
    }

    /// The solution's actions in notation, separated by spaces.
    pub fn solution_text(&self) -> String {
        Vec::from_iter(self.solution.iter().map(ToString::to_string)).join(" ")
    }
}

/// Lists green's plays against the best defence, each with the position that it is made in.
fn main_line(start: Position, solution: &[Play], turns: u8) -> Option<Vec<(Position, Play)>> {
    let mut position = start;
    let mut line = Vec::new();
    let mut turn = solution.to_vec();
    for turns_left in (0..turns).rev() {
        for play in turn {
            line.push((position, play));
            position.play(play).ok()?;
        }
        if position.outcome().is_some() {
            return Some(line);
        }
        for play in proof::defend(&position, turns_left, &|| false).plays {
            position.play(play).ok()?;
        }
        let actions = proof::winning_turn(&position, turns_left, &|| false)?;
        turn = actions.into_iter().map(Play::from).collect();
    }
    None
}

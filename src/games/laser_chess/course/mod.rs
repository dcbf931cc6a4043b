//! Laser Chess's lessons and puzzles. Each is a challenge, and a ROM holds a course of them.

mod contents;
mod defence;
mod goal;
mod rom;
mod screen;
mod view;

pub use contents::open_contents;
pub use defence::DefenceJob;
use goal::Goal;

use crate::app::Context;
use crate::replay::Checksum;
use crate::rules::laser_chess::{Play, Position};

#[derive(Clone)]
pub struct Course {
    title: String,
    /// There is at least one.
    challenges: Vec<Challenge>,
}

#[derive(Clone, Debug)]
struct Challenge {
    title: String,
    /// What a lesson teaches. A puzzle has no text.
    text: Option<String>,
    /// The difficulty is from 1, the easiest, to 5.
    grade: u8,
    start: Position,
    goal: Goal,
    /// One first turn that works. It serves as the hint, and any other that works is accepted too.
    solution: Vec<Play>,
}

impl Course {
    fn first_unsolved(&self, cx: &Context) -> usize {
        self.challenges.iter().position(|challenge| !challenge.is_solved(cx)).unwrap_or_default()
    }
}

impl Challenge {
    /// Progress goes by the position, so that a course can be reordered or retitled.
    fn progress_key(&self) -> String {
        Checksum::of(&self.start.to_string()).to_string()
    }

    fn is_solved(&self, cx: &Context) -> bool {
        cx.profile().progress.has_solved(&self.progress_key())
    }

    /// Shows a puzzle's grade. A lesson's is not shown.
    fn stars(&self) -> String {
        "★".repeat(if self.text.is_some() { 0 } else { self.grade.into() })
    }
}

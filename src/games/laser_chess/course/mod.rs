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
use crate::games::board::BoardRom;
use crate::players::Level;
use crate::replay::{BoardSetup, Checksum, PlayerKind, TimeLimit};
use crate::rules::board::BoardPosition;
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
        (0..self.challenges.len()).find(|&index| !self.is_solved(index, cx)).unwrap_or_default()
    }

    /// A title counts only among challenges that share a key, so that the others can be retitled.
    fn is_solved(&self, index: usize, cx: &Context) -> bool {
        let (challenge, progress) = (&self.challenges[index], &cx.profile().progress);
        let counts = |key: String, has_same_key: &dyn Fn(&&Challenge) -> bool| {
            let is_alone = || self.challenges.iter().filter(has_same_key).nth(1).is_none();
            progress.has_solved_titled(&key, &challenge.title)
                || (progress.has_solved(&key) && is_alone())
        };
        let Challenge { start, goal, .. } = *challenge;
        counts(challenge.progress_key(), &|other| other.start == start && other.goal == goal)
            || counts(challenge.position_key(), &|other| other.start == start)
    }
}

impl Challenge {
    fn setup(&self) -> BoardSetup<Position> {
        let people = [PlayerKind::Human; 2];
        let mut setup =
            BoardRom::new(self.start).setup(people, &Default::default(), TimeLimit::Off);
        // The defender keeps the name of its side, and not that of a level.
        setup.players[!self.start.mover()].kind = PlayerKind::Computer(Level::ALL[7]);
        setup
    }

    fn progress_key(&self) -> String {
        Checksum::of(&format!("{} {}", self.start, self.goal.notation())).to_string()
    }

    /// The key of a `solved-1` line.
    fn position_key(&self) -> String {
        Checksum::of(&self.start.to_string()).to_string()
    }

    /// Shows a puzzle's grade. A lesson's is not shown.
    fn stars(&self) -> String {
        "★".repeat(if self.text.is_some() { 0 } else { self.grade.into() })
    }
}

//! Laser Chess's lessons and puzzles. Each is a challenge, and a ROM holds a course of them.

mod attempt;
mod contents;
mod daily;
mod defence;
mod filter;
mod goal;
mod rom;
mod rush;
mod screen;
mod view;

use std::ops::Index;
use std::rc::Rc;
use std::sync::LazyLock;

pub use contents::open_contents;
pub use daily::open_daily;
use defence::DefenceJob;
use goal::Goal;
pub use rush::{RUSH, open_rush};

use super::PUZZLES;
use crate::app::{Context, GameEntry, JobRunner, Registry, RomFormat};
use crate::games::board::BoardRom;
use crate::players::Level;
use crate::players::laser_chess::puzzles::{Puzzle, Theme, Titles, library};
use crate::replay::{BoardSetup, Checksum, PlayerKind, TimeLimit};
use crate::rom::RomFile;
use crate::rules::board::BoardPosition;
use crate::rules::laser_chess::{Play, Position};
use crate::ui::capitalised;

/// The library's puzzles are read only when a screen that shows them opens.
static LIBRARY: LazyLock<Vec<Challenge>> = LazyLock::new(|| {
    let mut titles = Titles::default();
    let challenge = |puzzle: &Puzzle| Challenge {
        title: titles.next(puzzle.theme).into(),
        text: None,
        theme: Some(puzzle.theme),
        grade: puzzle.difficulty,
        start: puzzle.start,
        goal: puzzle.task.into(),
        solution: puzzle.solution.clone(),
    };
    library::PUZZLES.iter().map(challenge).collect()
});

#[derive(Clone)]
pub struct Course {
    title: String,
    /// The challenges that are written in the ROM, of which there is at least one.
    own: Rc<[Challenge]>,
    /// Whether the library's puzzles follow them.
    has_library: bool,
}

#[derive(Clone, Debug)]
pub struct Challenge {
    title: String,
    /// What a lesson teaches. A puzzle has no text.
    text: Option<String>,
    theme: Option<Theme>,
    /// The difficulty is from 1, the easiest, to 5.
    grade: u8,
    start: Position,
    goal: Goal,
    /// One first turn that works. It serves as the hint, and any other that works is accepted too.
    solution: Vec<Play>,
}

/// Adds the ROM formats and the background job of the lessons and puzzles to the game's entry.
pub fn register(entry: &mut GameEntry) {
    let decode = |file: &RomFile| Ok(Rc::new(Course::read(file)?) as _);
    entry.rom_formats.push(RomFormat { rules: "laser-chess-course", decode });
    let decode = |file: &RomFile| Ok(Rc::new(rush::RushRom::read(file)?) as _);
    entry.rom_formats.push(RomFormat { rules: RUSH, decode });
    entry.jobs.push(JobRunner::of::<DefenceJob>());
}

/// Every puzzle that ships with the program, in the order of their numbers.
pub fn built_in_puzzles(registry: &Registry) -> Vec<Puzzle> {
    let Some(course) = Course::built_in(registry) else { return Vec::new() };
    course.challenges().filter_map(Challenge::puzzle).collect()
}

impl Index<usize> for Course {
    type Output = Challenge;

    fn index(&self, index: usize) -> &Challenge {
        self.own.get(index).unwrap_or_else(|| &self.library()[index - self.own.len()])
    }
}

impl Course {
    /// The puzzles as they ship, even if the user has a ROM of the same name.
    fn built_in(registry: &Registry) -> Option<Self> {
        registry.built_in_rom(PUZZLES)?.contents_as().cloned()
    }

    fn library(&self) -> &'static [Challenge] {
        if self.has_library { &LIBRARY } else { &[] }
    }

    fn challenges(&self) -> impl Iterator<Item = &Challenge> {
        self.own.iter().chain(self.library())
    }

    fn len(&self) -> usize {
        self.own.len() + self.library().len()
    }

    fn first_unsolved(&self, cx: &Context) -> usize {
        (0..self.len()).find(|&index| !self.is_solved(index, cx)).unwrap_or_default()
    }

    /// A title counts only among challenges that share a key, so that the others can be retitled.
    fn is_solved(&self, index: usize, cx: &Context) -> bool {
        let (challenge, progress) = (&self[index], &cx.profile().progress);
        let counts = |key: String, has_same_key: &dyn Fn(&&Challenge) -> bool| {
            let is_alone = || self.challenges().filter(has_same_key).nth(1).is_none();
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

    fn puzzle(&self) -> Option<Puzzle> {
        let (task, theme, solution) = (self.goal.task()?, self.theme?, self.solution.clone());
        Some(Puzzle { start: self.start, task, solution, theme, difficulty: self.grade })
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

fn theme_name(theme: Theme) -> String {
    capitalised(theme).replace('-', " ")
}

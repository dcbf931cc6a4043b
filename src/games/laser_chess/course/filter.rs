//! Narrows a long course to one goal, difficulty or theme. The list sets the filter, and the course
//! screen keeps to it.

use strum::VariantArray;

use super::{Challenge, theme_name};
use crate::players::laser_chess::puzzles::{Task, Theme};

/// The challenges that have something in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    Task(Task),
    Grade(u8),
    Theme(Theme),
    Unsolved,
}

impl Group {
    pub fn all() -> impl Iterator<Item = Self> {
        let tasks = [Task::WinIn(1), Task::WinIn(2), Task::WinIn(3), Task::Defend].map(Self::Task);
        let themes = Theme::VARIANTS.iter().copied().map(Self::Theme);
        tasks.into_iter().chain((1..=5).map(Self::Grade)).chain(themes).chain([Self::Unsolved])
    }

    pub fn name(self) -> String {
        match self {
            Self::Task(Task::WinIn(turns)) => format!("Win in {turns}"),
            Self::Task(Task::Defend) => "Defend".into(),
            Self::Grade(grade) => "★".repeat(grade.into()),
            Self::Theme(theme) => theme_name(theme),
            Self::Unsolved => "Unsolved".into(),
        }
    }
}

/// A filter lets through the challenges that are in all of its groups.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    task: Option<Task>,
    grade: Option<u8>,
    theme: Option<Theme>,
    hides_solved: bool,
}

impl Filter {
    pub fn admits(self, challenge: &Challenge, is_solved: impl FnOnce() -> bool) -> bool {
        self.task.is_none_or(|task| challenge.goal == task.into())
            && self.grade.is_none_or(|grade| challenge.grade == grade)
            && self.theme.is_none_or(|theme| challenge.theme == Some(theme))
            && !(self.hides_solved && is_solved())
    }

    /// Puts a group in place of any other of its kind, or takes the group of that kind out.
    pub fn with(self, group: Group, is_on: bool) -> Self {
        match group {
            Group::Task(task) => Self { task: is_on.then_some(task), ..self },
            Group::Grade(grade) => Self { grade: is_on.then_some(grade), ..self },
            Group::Theme(theme) => Self { theme: is_on.then_some(theme), ..self },
            Group::Unsolved => Self { hides_solved: is_on, ..self },
        }
    }

    pub fn has(self, group: Group) -> bool {
        self.with(group, true) == self
    }

    pub fn unsolved(self) -> Self {
        self.with(Group::Unsolved, true)
    }

    /// Names the filter's groups, which gives an empty text if it has none.
    pub fn describe(self) -> String {
        Vec::from_iter(Group::all().filter(|&group| self.has(group)).map(Group::name)).join(", ")
    }
}

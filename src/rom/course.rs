//! A course: a series of Laser Chess lessons or puzzles.

use serde::Deserialize;
use serde::de::IgnoredAny;
use toml::Spanned;

use super::laser::read_layout;
use crate::machine::text::{self, LineError};
use crate::rules::board::BoardPosition;
use crate::rules::laser_chess::{Options, Play, Position, Square};

/// Never empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Course {
    pub challenges: Vec<Challenge>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub title: String,
    /// What a lesson teaches; a puzzle has none.
    pub text: Option<String>,
    /// From 1, the easiest, to 5.
    pub grade: u8,
    pub start: Position,
    pub goal: Goal,
    /// One first turn that works. It serves as the hint; any other that works is accepted.
    pub solution: Vec<Play>,
}

/// Every goal but `WinIn` is to be reached within one turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Take the king within this many turns, against every defence and teleport.
    WinIn(u8),
    /// Take this many enemy pieces and lose none.
    Take(u8),
    /// Bring a piece to this square.
    Reach(Square),
    /// Teleport any piece.
    Teleport,
    /// Leave the other side no way to take the king in its turn.
    Survive,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(default, rename = "format")]
    _format: IgnoredAny,
    #[serde(rename = "title")]
    _title: IgnoredAny,
    #[serde(rename = "rules")]
    _rules: IgnoredAny,
    challenge: Spanned<Vec<Entry>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    title: String,
    text: Option<String>,
    grade: Option<Spanned<u8>>,
    layout: Spanned<String>,
    goal: Spanned<String>,
    solution: Spanned<String>,
}

impl Course {
    pub(super) fn parse(file: &str) -> Result<Self, LineError> {
        let File { challenge: entries, .. } = text::from_toml(file)?;
        if entries.get_ref().is_empty() {
            return Err(LineError::at(file, entries.span().start, "a course needs a challenge"));
        }
        let challenges = entries.into_inner().into_iter().map(|entry| entry.read(file));
        Ok(Self { challenges: challenges.collect::<Result<_, _>>()? })
    }
}

impl Entry {
    fn read(self, file: &str) -> Result<Challenge, LineError> {
        let start = read_layout(file, &self.layout, Options::default())?;
        let grade = self.grade.unwrap_or_else(|| Spanned::new(0..0, 1));
        if !(1..=5).contains(grade.get_ref()) {
            return Err(LineError::at(file, grade.span().start, "a grade is from 1 to 5"));
        }
        let goal = read_goal(self.goal.get_ref()).ok_or_else(|| {
            let goals = "\"win in 1\" to \"win in 3\", \"take N\", \"reach SQUARE\", \"teleport\"";
            LineError::at(file, self.goal.span().start, format!("a goal is {goals} or \"survive\""))
        })?;
        let solution = read_solution(self.solution.get_ref(), start)
            .map_err(|cause| LineError::at(file, self.solution.span().start, cause))?;
        let (title, text, grade) = (self.title, self.text, grade.into_inner());
        Ok(Challenge { title, text, grade, start, goal, solution })
    }
}

fn read_goal(text: &str) -> Option<Goal> {
    match *text.split_whitespace().collect::<Vec<_>>() {
        ["win", "in", turns @ ("1" | "2" | "3")] => turns.parse().ok().map(Goal::WinIn),
        ["take", count] => count.parse().ok().filter(|&count| count > 0).map(Goal::Take),
        ["reach", square] => square.parse().ok().map(Goal::Reach),
        ["teleport"] => Some(Goal::Teleport),
        ["survive"] => Some(Goal::Survive),
        _ => None,
    }
}

fn read_solution(text: &str, mut position: Position) -> Result<Vec<Play>, String> {
    let words: Vec<_> = text.split_whitespace().collect();
    if !(1..=usize::from(position.actions_left())).contains(&words.len()) {
        return Err("a solution is the actions of the first turn".into());
    }
    let read = |word: &str| {
        let play = word.parse::<Play>().map_err(|error| error.to_string())?;
        position.play(play).map_err(|illegal| format!("{play}: {illegal}"))?;
        Ok(play)
    };
    words.into_iter().map(read).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const COURSE: &str = r#"title = "Course"
rules = "laser-chess-course"

[[challenge]]
title = "First"
grade = 2
goal = "win in 1"
solution = "b1-c1 c1*"
layout = """
2 k 6
9 / 9 / 9 / 9 / 9 / 9 / 9
K Ln 7
"""
"#;

    fn edited(from: &str, to: &str) -> Result<Challenge, LineError> {
        Course::parse(&COURSE.replacen(from, to, 1)).map(|mut course| course.challenges.remove(0))
    }

    #[test]
    fn every_kind_of_goal_reads() {
        for (text, goal) in [
            ("win in 3", Goal::WinIn(3)),
            ("take 2", Goal::Take(2)),
            ("reach c1", Goal::Reach("c1".parse().unwrap())),
            ("teleport", Goal::Teleport),
            ("survive", Goal::Survive),
        ] {
            assert_eq!(edited("win in 1", text).unwrap().goal, goal);
        }
    }

    #[test]
    fn the_grade_is_1_unless_it_is_given() {
        assert_eq!([edited("", ""), edited("grade = 2", "")].map(|c| c.unwrap().grade), [2, 1]);
    }

    #[test]
    fn a_wrong_course_gets_its_line_and_the_cause() {
        for (from, to, line, cause) in [
            ("title = \"First\"", "", 4, "title"),
            ("grade = 2", "grade = 6", 6, "from 1 to 5"),
            ("grade = 2", "grades = 2", 6, "grades"),
            ("win in 1", "win in 4", 7, "a goal is"),
            ("win in 1", "take 0", 7, "a goal is"),
            ("win in 1", "reach j1", 7, "a goal is"),
            ("b1-c1 c1*", "", 8, "first turn"),
            ("c1*", "c1-b1 c9-c8", 8, "first turn"),
            ("c1*", "fire", 8, "\"fire\" is not an action"),
            ("c1*", "b1*", 8, "b1*: there is no piece on b1"),
            ("2 k 6", "9", 9, "red has no king"),
            ("K Ln 7", "K Ln 6", 12, "rank 1 has 8 squares"),
        ] {
            let error = edited(from, to).unwrap_err();
            assert!(error.line == line && error.cause.contains(cause), "{to}: {error}");
        }
    }

    #[test]
    fn a_course_needs_a_challenge() {
        let (label, _) = COURSE.split_once("[[").unwrap();
        let error = Course::parse(&format!("{label}challenge = []")).unwrap_err();
        assert_eq!(error, LineError::new(4, "a course needs a challenge"));
    }
}

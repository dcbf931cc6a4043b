//! Reads a course's ROM for the registry, and presents it to the desktop and the kiosk.

use serde::Deserialize;
use strum::VariantArray;
use toml::Spanned;

use super::filter::Filter;
use super::screen::CourseScreen;
use super::{Challenge, Course, Goal};
use crate::app::{Context, Cover, HowToPlayCard, Program, Rom, RomContents, RomInfo};
use crate::games::board::BoardGame;
use crate::games::laser::rom::read_layout;
use crate::games::laser_chess;
use crate::machine::Bounded;
use crate::machine::text::LineError;
use crate::players::NotatedGame;
use crate::players::laser_chess::puzzles::Theme;
use crate::rom::RomFile;
use crate::rules::board::BoardPosition;
use crate::rules::laser_chess::{Options, Play, Position};
use crate::session::{JsonFields, json_fields};

static LESSONS_COVER: Cover = Cover::new(
    Some(Position::RULES),
    include_bytes!("../../../../assets/desktop/covers/lessons.png"),
);
pub static PUZZLES_COVER: Cover = Cover::new(
    Some(Position::RULES),
    include_bytes!("../../../../assets/desktop/covers/puzzles.png"),
);

const CARD: HowToPlayCard = HowToPlayCard {
    players: "1 player",
    blurb: "New to Laser Chess? Learn it one shot at a time.",
    ..laser_chess::CARD
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RomTable {
    #[serde(default)]
    library: bool,
    challenge: Spanned<Vec<ChallengeTable>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ChallengeTable {
    title: String,
    text: Option<String>,
    theme: Option<Spanned<String>>,
    grade: Option<Bounded<1, 5>>,
    layout: Spanned<String>,
    goal: Spanned<String>,
    solution: Spanned<String>,
}

impl Course {
    pub fn read(file: &RomFile) -> Result<Self, LineError> {
        let RomTable { library, challenge: tables } = file.table()?;
        if tables.get_ref().is_empty() {
            return Err(file.error_at(&tables, "a course needs a challenge"));
        }
        let challenges = tables.into_inner().into_iter().map(|table| read_challenge(file, table));
        let own = challenges.collect::<Result<_, _>>()?;
        Ok(Self { title: file.title.clone(), own, has_library: library })
    }
}

impl Challenge {
    /// Writes a ROM that holds this challenge alone.
    pub(super) fn to_rom(&self) -> String {
        let solution = Vec::from_iter(self.solution.iter().map(Play::to_string)).join(" ");
        let texts = [
            ("title", Some(self.title.clone())),
            ("text", self.text.clone()),
            ("theme", self.theme.map(|theme| theme.to_string())),
            ("goal", Some(self.goal.notation().to_string())),
            ("solution", Some(solution)),
            ("layout", Some(self.start.to_string())),
        ];
        let lines = texts
            .into_iter()
            .filter_map(|(key, text)| Some(format!("{key} = {}\n", toml::Value::from(text?))));
        let head =
            "format = 1\ntitle = \"Shared puzzle\"\nrules = \"laser-chess-course\"\n[[challenge]]";
        format!("{head}\ngrade = {}\n{}", self.grade, String::from_iter(lines))
    }
}

impl RomContents for Course {
    fn info(&self) -> RomInfo {
        let cover = if self.own[0].text.is_some() { &LESSONS_COVER } else { &PUZZLES_COVER };
        let short_title = ["Tutorial", "Puzzles"]
            .into_iter()
            .find(|&it| self.title.strip_prefix("Laser Chess ") == Some(it));
        RomInfo {
            cover,
            card: &CARD,
            short_title,
            has_demo: false,
            highlights: &[],
            is_for_two: false,
            ..Position::rom_info()
        }
    }

    fn summary(&self) -> (&'static str, JsonFields) {
        ("course", json_fields([("challenges", self.len().into())]))
    }

    fn start(&self, rom: &Rom, cx: &mut Context) -> Box<dyn Program> {
        Box::new(CourseScreen::new(&rom.name, self, self.first_unsolved(cx), Filter::default()))
    }

    fn title_screen(&self, rom: &Rom, cx: &mut Context) -> Option<Box<dyn Program>> {
        Some(Position::title_screen(&rom.name, cx))
    }

    fn notated_game(&self) -> Result<Box<dyn NotatedGame>, &'static str> {
        Err("this ROM is a course of challenges, not a whole game")
    }
}

fn read_challenge(file: &RomFile, table: ChallengeTable) -> Result<Challenge, LineError> {
    let ChallengeTable { title, text, theme, grade, layout, goal, solution } = table;
    let start = read_layout(file, &layout, Options::default())?;
    let goal = Goal::parse(goal.get_ref()).ok_or_else(|| {
        let goals = "\"win in 1\" to \"win in 3\", \"take N\", \"reach SQUARE\", \"teleport\"";
        file.error_at(&goal, format!("a goal is {goals} or \"survive\""))
    })?;
    let plays = read_solution(solution.get_ref(), start);
    let solution = plays.map_err(|cause| file.error_at(&solution, cause))?;
    let grade = grade.map_or(1, Bounded::as_u8);
    let theme = theme.map(|theme| read_theme(file, &theme)).transpose()?;
    Ok(Challenge { title, text, theme, grade, start, goal, solution })
}

fn read_theme(file: &RomFile, name: &Spanned<String>) -> Result<Theme, LineError> {
    name.get_ref().parse().map_err(|_| {
        let themes = Vec::from_iter(Theme::VARIANTS.iter().map(Theme::to_string));
        file.error_at(name, format!("a theme is one of {}", themes.join(", ")))
    })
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
        Ok(Course::read(&RomFile::parse(&COURSE.replacen(from, to, 1))?)?[0].clone())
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
            ("grade = 2", "theme = 'fork'", 6, "a theme is one of splitter, hypercube"),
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
        let error = edited(&COURSE[COURSE.find("[[").unwrap()..], "challenge = []").unwrap_err();
        assert_eq!(error, LineError::new(4, "a course needs a challenge"));
    }
}

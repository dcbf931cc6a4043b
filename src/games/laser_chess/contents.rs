//! The list of a course's lessons or puzzles.

use super::Study;
use super::judge::describe;
use crate::games::{Context, Layer, Program, Signal};
use crate::machine::Canvas;
use crate::rom::{Challenge, Contents, Course, Rom};
use crate::ui::{Dialog, DialogResult, List, Row};

struct Index {
    rom: Rom,
    course: Course,
    dialog: Dialog<bool>,
}

pub fn stars(challenge: &Challenge) -> String {
    "★".repeat(challenge.grade.into())
}

pub fn first_unsolved(course: &Course, cx: &Context) -> usize {
    course
        .challenges
        .iter()
        .position(|challenge| !cx.progress.has_solved(challenge))
        .unwrap_or_default()
}

/// Opens the list on a challenge, or else on the first that is unsolved.
pub fn open(name: &str, index: Option<usize>, cx: &mut Context) {
    let Some(rom) = cx.roms.iter().find(|rom| rom.name == name).cloned() else { return };
    let Contents::Course(course) = rom.contents.clone() else { return };
    let solved = |challenge: &&Challenge| cx.progress.has_solved(challenge);
    let line = |(number, challenge): (usize, &Challenge)| {
        let mark = if solved(&challenge) { "✓" } else { "" };
        let stars = if challenge.text.is_some() { String::new() } else { stars(challenge) };
        format!("{mark}\t{number}\t{}\t{}\t{stars}", challenge.title, describe(challenge.goal))
    };
    let mut list = List::new(11, &[0, 10, 26, 126, 206]);
    list.lines = (1..).zip(&course.challenges).map(line).collect();
    list.select(index.unwrap_or_else(|| first_unsolved(&course, cx)));
    let tally = format!(
        "{} of {} solved. ↑ ↓ pick one, and Enter plays it.",
        course.challenges.iter().filter(solved).count(),
        list.lines.len()
    );
    let dialog = Dialog::new(
        &*rom.title,
        266,
        [Row::List(list), Row::Text(tally)],
        [("Play", true), ("Close", false)],
    );
    cx.open(Index { rom, course, dialog });
}

impl Program for Index {
    fn layer(&self) -> Layer {
        Layer::Dialog
    }

    fn handle(&mut self, signal: Signal, cx: &mut Context) {
        match (signal.answer(&mut self.dialog, cx), self.dialog.rows[0].chosen()) {
            (Some(DialogResult::Chosen(true)), Some(index)) => {
                cx.start(Study::new(&self.rom, &self.course, index))
            }
            (Some(_), _) => cx.close(),
            (None, _) => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        self.dialog.draw(canvas);
    }
}

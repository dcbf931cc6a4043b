//! The dialog that lists a course's lessons or puzzles, and starts the one that is picked.

use super::screen::CourseScreen;
use super::{Challenge, Course};
use crate::app::Context;
use crate::games::board::open_form;
use crate::ui::{Dialog, List, Row};

/// Opens the list of a ROM on one challenge, or else on the first that is unsolved.
pub fn open_contents(rom: &str, index: Option<usize>, cx: &mut Context) {
    let Some(course) = cx.library().rom(rom).and_then(|rom| rom.contents_as::<Course>()) else {
        return;
    };
    let line = |(number, challenge): (usize, &Challenge)| {
        let mark = if course.is_solved(number - 1, cx) { "✓" } else { "" };
        let goal = challenge.goal.describe();
        format!("{mark}\t{number}\t{}\t{goal}\t{}", challenge.title, challenge.stars())
    };
    let is_long = course.challenges.len() > 999;
    let columns = if is_long { &[0, 10, 38, 126, 206] } else { &[0, 10, 26, 126, 206] };
    let mut list = List::new(11, columns);
    list.lines = (1..).zip(&course.challenges).map(line).collect();
    list.select(index.unwrap_or_else(|| course.first_unsolved(cx)));
    let solved = (0..list.lines.len()).filter(|&index| course.is_solved(index, cx)).count();
    let tally =
        format!("{solved} of {} solved. ↑ ↓ pick one, and Enter plays it.", list.lines.len());
    let rows = [Row::List(list), Row::Text(tally)];
    let dialog = Dialog::new(&*course.title, 266, rows, [("Play", Some(())), ("Close", None)]);
    let (rom, course) = (rom.to_owned(), course.clone());
    open_form(dialog, cx, move |(), rows, cx| match rows[0].chosen() {
        Some(index) => cx.start(CourseScreen::new(&rom, &course, index)),
        None => cx.close(),
    });
}

//! Draws the list of a course: the selected board or the filters at the left, and a plate with the
//! page of titles.

use super::{Contents, Tally};
use crate::app::Context;
use crate::games::board::plate::{self, WIDE};
use crate::games::board::skin::GOLD;
use crate::games::laser_chess::course::theme_name;
use crate::games::laser_chess::course::view::{FRAME, draw_board};
use crate::machine::{Action, Canvas, Font, Point, Ramp, Rect, Shade, heading};
use crate::ui::plates::STATUS;
use crate::ui::rows_from;

pub const TALLY: Rect = Rect::new(WIDE.x + 5, 20, WIDE.width - 10, 14);
/// A click anywhere else on the tally turns back a page.
pub const NEXT_PAGE: Rect = Rect { x: TALLY.right() - 14, width: 14, ..TALLY };
pub const FIRST_ROW: Rect = Rect { y: 37, height: 10, ..TALLY };
const MAIN_BUTTON: Rect = Rect::new(WIDE.x, STATUS.y, WIDE.width / 2, STATUS.height);
pub const MAIN_BUTTONS: [Rect; 2] = [MAIN_BUTTON, MAIN_BUTTON.offset(MAIN_BUTTON.width, 0)];
const TOOL: Rect = Rect::new(TALLY.x - 1, 164, 59, 11);
pub const TOOL_BUTTONS: [Rect; 4] =
    [TOOL, TOOL.offset(60, 0), TOOL.offset(0, 12), TOOL.offset(60, 12)];

pub fn draw(canvas: &mut Canvas, contents: &Contents, cx: &Context) {
    let challenge = &contents.course[contents.index()];
    canvas.fill(STATUS, Shade::BLACK);
    if let Some(panel) = &contents.groups {
        panel.draw(canvas, contents, cx);
    } else {
        draw_board(canvas, &contents.preview, challenge);
        let mut line = cx.prompts().line().actions(&[Action::Up, Action::Down], "Choose");
        if contents.shown.len() > contents.page_length() {
            line = line.actions(&[Action::Left, Action::Right], "Turn the page");
        }
        line.draw(canvas, Rect { width: WIDE.x, ..STATUS }, GOLD, Shade::WHITE);
    }

    plate::draw(canvas, WIDE, FRAME);
    let name = if challenge.text.is_some() { "Lessons" } else { "Puzzles" };
    let groups = contents.filter.describe();
    if groups.is_empty() {
        heading::draw(canvas, Point::new(WIDE.centre().x, 10), name, Ramp::Gold);
    } else {
        draw_filter(canvas, &groups);
    }
    draw_tally(canvas, contents);
    let list = Rect { height: FIRST_ROW.height * contents.page_length() as i32, ..FIRST_ROW };
    plate::draw_recess(canvas, list, FRAME);
    for line in 0..contents.page_length() {
        draw_row(canvas, rows_from(FIRST_ROW)(line), contents, contents.top() + line);
    }

    let goal = Rect { y: list.bottom() + 3, height: 22, ..list };
    plate::draw_recess(canvas, goal, FRAME);
    let line = Rect { y: goal.y + 2, height: Font::HEIGHT, ..goal };
    Font::System.draw_centred(canvas, line, &challenge.goal.describe(), Shade::WHITE);
    let (line, stars) = (line.offset(0, 10), challenge.stars());
    if let Some(theme) = challenge.theme {
        Font::Small.draw(canvas, line.corner().offset(3, 0), &theme_name(theme), FRAME.shade(5));
        Font::System.draw_before(canvas, Point::new(line.right() - 3, line.y), &stars, GOLD);
    } else if stars.is_empty() {
        Font::Small.draw_centred(canvas, line, &contents.course.title, GOLD);
    } else {
        Font::System.draw_centred(canvas, line, &stars, GOLD);
    }
}

/// The names of the filter's groups take the place of the heading.
fn draw_filter(canvas: &mut Canvas, groups: &str) {
    let label = Rect { y: 2, height: 2 * Font::HEIGHT, ..TALLY.inset(2) };
    plate::draw_recess(canvas, label, FRAME);
    let lines = Font::Small.wrap(groups, label.width - 2);
    let first = Rect {
        height: Font::HEIGHT,
        ..label.centred(label.width, lines.len() as i32 * Font::HEIGHT)
    };
    for (row, line) in lines.into_iter().enumerate() {
        Font::Small.draw_centred(canvas, rows_from(first)(row), line, GOLD);
    }
}

/// Any progress at all shows as at least a pixel.
pub fn draw_progress(canvas: &mut Canvas, bar: Rect, Tally { solved, count }: Tally, unlit: Shade) {
    canvas.fill(bar, unlit);
    let width = (bar.width as usize * solved).div_ceil(count.max(1)) as i32;
    canvas.fill(Rect { width, ..bar }, Ramp::Green.shade(5));
}

fn draw_tally(canvas: &mut Canvas, contents: &Contents) {
    let tally @ Tally { solved, count } = contents.tally(contents.filter);
    plate::draw_recess(canvas, TALLY, FRAME);
    let at = TALLY.corner().offset(2, 1);
    let (length, rows) = (contents.page_length(), contents.shown.len());
    let mut room = TALLY.width - 6;
    if rows > length {
        let pages = format!("◀ {}/{} ▶", contents.top() / length + 1, rows.div_ceil(length));
        Font::Small.draw_before(canvas, Point::new(TALLY.right() - 2, at.y), &pages, GOLD);
        room -= Font::Small.width(&pages);
    }
    let mut text = format!("{solved} of {count} solved");
    if Font::Small.width(&text) > room {
        text = format!("✓ {solved} of {count}");
    }
    Font::Small.draw(canvas, at, &text, Shade::WHITE);
    let bar = Rect { y: TALLY.bottom() - 4, height: 2, ..TALLY.inset(2) };
    draw_progress(canvas, bar, tally, FRAME.shade(2));
}

fn draw_row(canvas: &mut Canvas, area: Rect, contents: &Contents, row: usize) {
    let is_selected = row == contents.list.selected;
    canvas.fill(area, if is_selected { GOLD } else { FRAME.shade(row as i32 % 2) });
    let Some(&index) = contents.shown.get(row) else { return };
    let ink = |shade| if is_selected { Shade::BLACK } else { shade };
    let column = Font::Small.width(&"0".repeat(contents.course.len().to_string().len())) + 2;
    let at = area.corner().offset(column, 1);
    Font::Small.draw_before(canvas, at, &(index + 1).to_string(), ink(FRAME.shade(4)));
    let title = Font::Small.shorten(&contents.course[index].title, area.width - column - 13);
    Font::Small.draw(canvas, at.offset(4, 0), &title, ink(Shade::WHITE));
    if contents.solved[index] {
        let end = Point::new(area.right() - 2, at.y);
        Font::Small.draw_before(canvas, end, "✓", ink(Ramp::Green.shade(5)));
    }
}

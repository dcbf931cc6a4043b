//! Shows the high scores that the profile keeps, for any ROM that has a `score_unit`. The games,
//! the desk and the kiosk open these screens.

mod screen;
mod window;

pub use screen::full_screen;
pub use window::ScoreWindow;

use super::{Audience, Context, Rom};
use crate::machine::{Canvas, Font, Rect, Role};
use crate::profile::{Score, ScoreTable};

pub const ROW_HEIGHT: i32 = 9;

/// Shows a game's table in a window or, to a kiosk's visitor, on a screen of its own.
pub fn show(rom: &Rom, cx: &mut Context) {
    if cx.audience() == Audience::Guest {
        let screen = full_screen(rom.clone(), cx);
        cx.open(screen);
    } else {
        let window = ScoreWindow::new(rom, cx);
        cx.start(window);
    }
}

/// Draws a score's place, name and points, in bold if it is the latest.
pub fn draw_row(canvas: &mut Canvas, area: Rect, table: &ScoreTable, place: usize, role: Role) {
    let is_latest = table.latest() == Some(place);
    let font = if is_latest { Font::System } else { Font::Small };
    let at = area.corner().offset(0, is_latest.into());
    font.draw_before(canvas, at.offset(15, 0), &(place + 1).to_string(), role);
    if let Some(Score { name, points, .. }) = table.scores().get(place) {
        let points = points.to_string();
        let name = font.shorten(name, area.width - 24 - font.width(&points));
        font.draw(canvas, at.offset(20, 0), &name, role);
        font.draw_before(canvas, at.offset(area.width, 0), &points, role);
    }
}

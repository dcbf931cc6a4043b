//! Draws a plate of any size, for the screens that have more to show beside a board than a
//! backdrop has room for: the help pages, the lessons and the editor.

use super::skin::GOLD;
use crate::machine::{Canvas, Point, Ramp, Rect, Shade};
use crate::ui::plates::BOARD;

/// What moves the board of a backdrop to the left edge of the screen.
pub const TO_LEFT_EDGE: Point = Point::new(-BOARD.x, 0);
/// The plate that fills the screen beside such a board.
pub const WIDE: Rect = Rect { x: BOARD.width, width: 2 * BOARD.x, ..BOARD };

/// Draws a raised plate that catches the light at its top, with a gold rivet in each corner.
pub fn draw(canvas: &mut Canvas, area: Rect, ramp: Ramp) {
    canvas.fill(area, ramp.shade(3));
    canvas.dither(Rect { height: 9, ..area }, ramp.shade(4));
    canvas.fill(Rect { height: 4, ..area }, ramp.shade(4));
    canvas.dither(Rect { y: area.bottom() - 14, height: 14, ..area }, ramp.shade(2));
    canvas.bevel(area, ramp.shade(5), ramp.shade(1));
    for x in [area.x + 2, area.right() - 5] {
        for y in [area.y + 2, area.bottom() - 5] {
            canvas.fill(Rect::new(x + 1, y + 1, 2, 2), Shade::BLACK);
            canvas.fill(Rect::new(x, y, 2, 2), GOLD);
            canvas.plot(Point::new(x, y), Shade::WHITE);
        }
    }
}

/// Sinks a black panel into a plate. Its bevel lies just outside `area`.
pub fn draw_recess(canvas: &mut Canvas, area: Rect, ramp: Ramp) {
    canvas.bevel(area.inset(-1), ramp.shade(1), ramp.shade(5));
    canvas.fill(area, Shade::BLACK);
}

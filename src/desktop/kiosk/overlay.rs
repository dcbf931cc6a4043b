//! What a kiosk draws over a game.

use crate::machine::{Canvas, Font, Point, Rect, Role, Screen};
use crate::ui::{BAR, INK, PAPER};

/// Takes the place of the menu bar in the attract loop.
pub fn draw_invitation(canvas: &mut Canvas, is_demo: bool, tick: u64) {
    canvas.fill(BAR, INK);
    canvas.fill(Rect { y: BAR.height - 1, height: 1, ..BAR }, Role::Frame);
    let line = Rect { height: BAR.height - 1, ..BAR };
    if tick % 60 < 40 {
        Font::System.draw_centred(canvas, line, "Press any key to play", Role::Highlight);
    }
    Font::Small.draw(canvas, Point::new(5, 1), if is_demo { "Demo" } else { "" }, PAPER);
    Font::Small.draw_before(canvas, Point::new(BAR.right() - 5, 1), "Prism ST", PAPER);
}

pub fn draw_countdown(canvas: &mut Canvas, seconds: u32) {
    let plate = Screen::AREA.centred(220, 78);
    canvas.fill(plate.inset(-2), INK);
    canvas.outline(plate, Role::Highlight);
    canvas.outline(plate.inset(2), Role::Frame);
    let centre = plate.centre();
    Font::System.draw_banner(canvas, centre.offset(0, -21), "Still playing?", [PAPER; 2]);
    Font::System.draw_banner(
        canvas,
        centre.offset(0, 2),
        &seconds.to_string(),
        [Role::Highlight; 2],
    );
    Font::System.draw_centred(canvas, plate.offset(0, 24), "Press any key to go on", PAPER);
}

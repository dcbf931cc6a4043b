//! What a kiosk draws over a game: the invitation to play, and the countdown to the end of a visit.

use crate::machine::{Canvas, Font, Point, Rect, Role, Screen};
use crate::ui::{INK, MENU_BAR, PAPER};

/// This takes the place of the menu bar in the attract loop.
pub fn draw_invitation(canvas: &mut Canvas, is_demo: bool, tick: u64) {
    canvas.fill(MENU_BAR, INK);
    canvas.fill(Rect { y: MENU_BAR.height - 1, height: 1, ..MENU_BAR }, Role::Frame);
    let line = Rect { height: MENU_BAR.height - 1, ..MENU_BAR };
    if tick % 60 < 40 {
        Font::System.draw_centred(canvas, line, "Press any key to play", Role::Highlight);
    }
    Font::Small.draw(canvas, Point::new(5, 1), if is_demo { "Demo" } else { "" }, PAPER);
    Font::Small.draw_before(canvas, Point::new(MENU_BAR.right() - 5, 1), "Prism ST", PAPER);
}

pub fn draw_countdown(canvas: &mut Canvas, seconds: u32) {
    let panel = Screen::AREA.centred(220, 78);
    canvas.fill(panel.inset(-2), INK);
    canvas.outline(panel, Role::Highlight);
    canvas.outline(panel.inset(2), Role::Frame);
    let centre = panel.centre();
    Font::System.draw_banner(canvas, centre.offset(0, -21), "Still playing?", [PAPER; 2]);
    let seconds = seconds.to_string();
    Font::System.draw_banner(canvas, centre.offset(0, 2), &seconds, [Role::Highlight; 2]);
    Font::System.draw_centred(canvas, panel.offset(0, 24), "Press any key to go on", PAPER);
}

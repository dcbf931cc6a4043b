//! What a kiosk draws over a game: the invitation to play, and the countdown to the end of a visit.

use crate::app::Program;
use crate::machine::{Canvas, Font, Point, Rect, Role, Screen};
use crate::ui::{INK, MENU_BAR, PAPER, plates};

/// In the attract loop, this takes the place of the menu bar or, on a screen that hides that, of
/// the status line.
pub fn draw_invitation(canvas: &mut Canvas, screen: &dyn Program, tick: u64) {
    let is_demo = screen.report().is_some();
    let top = if screen.status().hides_menu_bar { plates::STATUS.y } else { 0 };
    let canvas = &mut canvas.shifted(Point::new(0, top));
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

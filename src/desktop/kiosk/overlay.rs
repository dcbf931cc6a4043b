//! What a kiosk draws over a game: the invitation to play, and the countdown to the end of a visit.

use super::style::{self, FOOTER, GOLD, STEEL};
use crate::app::{Context, Program};
use crate::machine::{Canvas, Font, Point, Ramp, Rect, Screen, Shade, heading};
use crate::ui::MENU_BAR;

pub fn invitation(cx: &Context) -> String {
    format!("Press {} to play", cx.prompts().any_control())
}

pub fn is_blink_on(age: u32) -> bool {
    age % 60 < 45
}

/// In a demo, this takes the place of the menu bar or, on a screen that hides that, of the status
/// line.
pub fn draw_invitation(canvas: &mut Canvas, screen: &dyn Program, age: u32, cx: &Context) {
    let status = screen.status();
    let line = if status.hides_menu_bar { FOOTER } else { MENU_BAR };
    canvas.fill(line, Shade::BLACK);
    if is_blink_on(age) {
        Font::System.draw_centred(canvas, line, &invitation(cx), GOLD);
    }
    Font::Small.draw(canvas, Point::new(4, line.y + 1), "Demo", STEEL);
    if let Some(rom) = status.rom.and_then(|name| cx.library().rom(name)) {
        let title = Font::Small.shorten(&rom.title, 70);
        Font::Small.draw_before(canvas, Point::new(line.right() - 4, line.y + 1), &title, STEEL);
    }
}

pub fn draw_countdown(canvas: &mut Canvas, seconds: u32, cx: &Context) {
    let panel = Screen::AREA.centred(220, 86);
    style::draw_panel(canvas, panel);
    heading::draw(canvas, panel.centre().offset(0, -27), "Still playing?", Ramp::Steel);
    heading::draw_doubled(canvas, panel.centre().offset(0, 2), &seconds.to_string(), Ramp::Gold);
    let prompt = format!("Press {} to go on", cx.prompts().any_control());
    Font::System.draw_centred(canvas, panel.offset(0, 30), &prompt, Shade::WHITE);
}

/// Tells the operator of a new cabinet how to reach the menu without a keyboard.
pub fn draw_set_up_hint(canvas: &mut Canvas) {
    let line = Rect { height: 9, ..Screen::AREA };
    canvas.fill(line, Shade::BLACK);
    let hint = "To set up a new cabinet, hold both its buttons for five seconds.";
    Font::Small.draw_centred(canvas, line, hint, STEEL);
}

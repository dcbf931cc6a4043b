//! What the plates show in an arcade cabinet: a joystick's two buttons, and the invitation to a
//! second player.

use super::plate;
use super::skin::{GOLD, Skin};
use crate::machine::{Action, Canvas, Font, Rect, Shade, TICKS_PER_SECOND};
use crate::rules::Seat;
use crate::ui::Prompts;
use crate::ui::plates::{BUTTON_ROWS, PLATES};

/// The invitation changes colour, or takes turns with the name under it, after this many ticks.
const BLINK_TICKS: u32 = TICKS_PER_SECOND;

/// The part of a plate that holds its buttons.
fn button_area(seat: Seat) -> Rect {
    let Rect { x, width, .. } = PLATES[seat].panel.inset(-1);
    Rect { x, width, ..BUTTON_ROWS }
}

/// Where a seat's two buttons are.
pub fn two_button_areas(seat: Seat) -> [Rect; 2] {
    let whole = button_area(seat);
    let upper = Rect { height: whole.height / 2, ..whole };
    [upper, upper.offset(0, upper.height + 1)]
}

/// `prompts` are those of the pad that would join. If the plate has no room, because its buttons
/// are in use, the invitation takes turns with the player's name.
pub fn draw_invitation(
    canvas: &mut Canvas,
    skin: &Skin,
    seat: Seat,
    prompts: Prompts,
    has_room: bool,
    age: u32,
) {
    let Some(button) = prompts.name(Action::Confirm) else { return };
    let is_lit = (age / BLINK_TICKS).is_multiple_of(2);
    let side = skin.sides[seat].shade(5);
    let ink = if is_lit || canvas.is_calm() { GOLD } else { Shade::WHITE };
    let (area, lines) = if has_room {
        let lines = vec![("Player 2", side), ("Press", ink), (&*button, ink), ("to join", ink)];
        (button_area(seat).inset(1), lines)
    } else if is_lit {
        (PLATES[seat].name, vec![("Press", side), (&*button, GOLD), ("to join", side)])
    } else {
        return;
    };
    plate::draw_recess(canvas, area, skin.frame);
    let pitch = area.height / lines.len() as i32;
    for (row, (text, ink)) in (0..).zip(lines) {
        let line = Rect { y: area.y + row * pitch, height: pitch, ..area };
        let font = if Font::System.width(text) <= area.width { Font::System } else { Font::Small };
        font.draw_centred(canvas, line, text, ink);
    }
}

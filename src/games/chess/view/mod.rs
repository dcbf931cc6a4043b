//! How Pocket Chess looks: the case of a palmtop, and the board and panels on its LCD.

pub mod board;
pub mod panel;

use crate::games::board::layout::Layout;
use crate::machine::{Canvas, ColourScheme, Font, Point, Rect, Role};

pub const SCHEME: ColourScheme = [
    Role::Background,
    Role::BoardDark,
    Role::BoardLight,
    Role::Frame,
    Role::Text,
    Role::Paper,
    Role::Lcd,
    Role::LcdShade,
    Role::GreenFill,
    Role::GreenDim,
    Role::GreenBright,
    Role::RedFill,
    Role::RedDim,
    Role::Highlight,
    Role::Beam,
    Role::Neutral,
];

pub const LCD: Role = Role::Lcd;
pub const SHADE: Role = Role::LcdShade;
pub const INK: Role = Role::BoardDark;

const CASE: Rect = Rect::new(0, 11, 320, 166);
pub const GLASS: Rect = Rect::new(5, 15, 310, 158);
pub const LAYOUT: Layout =
    Layout { corner: Point::new(81, 18), pitch: 17, across: 8, flipped: false };
/// Left and right of the board.
pub const FIGURES: Rect = Rect::new(8, 17, 61, 144);
pub const SIDE: Rect = Rect::new(221, 17, 92, 144);
pub const MOVES: Rect = Rect { y: 31, height: 116, ..SIDE };
pub const PROMPT: Rect = Rect::new(8, 164, 212, 9);

/// The case, and an empty LCD in it.
pub fn draw_case(canvas: &mut Canvas) {
    canvas.fill(CASE, Role::BoardLight);
    canvas.bevel(CASE, Role::Frame, Role::BoardDark);
    canvas.bevel(GLASS.inset(-2), Role::Background, Role::Frame);
    canvas.outline(GLASS.inset(-1), Role::Background);
    canvas.fill(GLASS, LCD);
    // The rim's shadow on the glass.
    canvas.bevel(GLASS, SHADE, LCD);
    canvas.fill(Rect { y: PROMPT.y - 2, height: 1, ..GLASS }, SHADE);
}

/// The bottom line, with a block cursor after it.
pub fn draw_prompt(canvas: &mut Canvas, text: &str) {
    canvas.fill(PROMPT, LCD);
    let end = Font::System.draw(canvas, PROMPT.corner(), text, INK);
    canvas.fill(Rect::new(end.x + 1, end.y, 5, 7), INK);
}

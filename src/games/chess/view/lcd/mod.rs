//! Draws Pocket Chess as a palmtop, with the board and two panels on its LCD.

pub mod board;
pub mod panel;

use crate::games::board::ViewOptions;
use crate::games::board::layout::{BoardLayout, draw_cursor};
use crate::games::chess::ChessGame;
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
pub const DISPLAY: Rect = Rect::new(5, 15, 310, 158);
pub const LAYOUT: BoardLayout =
    BoardLayout { corner: Point::new(81, 18), pitch: 17, across: 8, flipped: false };
pub const LEFT_PANEL: Rect = Rect::new(8, 17, 61, 144);
pub const RIGHT_PANEL: Rect = Rect::new(221, 17, 92, 144);
pub const MOVE_LIST: Rect = Rect { y: 31, height: 116, ..RIGHT_PANEL };
const PROMPT: Rect = Rect::new(8, 164, 212, 9);

/// Draws the palmtop with nothing on its LCD.
pub fn draw_case(canvas: &mut Canvas) {
    canvas.fill(CASE, Role::BoardLight);
    canvas.bevel(CASE, Role::Frame, Role::BoardDark);
    canvas.bevel(DISPLAY.inset(-2), Role::Background, Role::Frame);
    canvas.outline(DISPLAY.inset(-1), Role::Background);
    canvas.fill(DISPLAY, LCD);
    // The rim casts a shadow on the glass.
    canvas.bevel(DISPLAY, SHADE, LCD);
    canvas.fill(Rect { y: PROMPT.y - 2, height: 1, ..DISPLAY }, SHADE);
}

/// Draws the LCD's bottom line, with a block cursor after it.
pub fn draw_prompt(canvas: &mut Canvas, text: &str) {
    canvas.fill(PROMPT, LCD);
    let end = Font::System.draw(canvas, PROMPT.corner(), text, INK);
    canvas.fill(Rect::new(end.x + 1, end.y, 5, 7), INK);
}

pub fn draw(canvas: &mut Canvas, layout: BoardLayout, game: &ChessGame, options: ViewOptions) {
    draw_case(canvas);
    board::draw_game(canvas, layout, game);
    panel::draw(canvas, game, options);
    if let Some(seat) = options.onlooker {
        draw_cursor(canvas, layout.cell(game.hands[seat].cursor), Role::GreenDim);
    }
}

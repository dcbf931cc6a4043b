//! Draws Pocket Chess as a palmtop, with the board and two panels on its LCD. The play screen, the
//! viewer and the title screen all use this.

pub mod board;
pub mod panel;

use super::ChessGame;
use crate::games::board::layout::{BoardLayout, draw_cursor};
use crate::games::board::{BoardView, SideColours, ViewOptions};
use crate::machine::sound::SoundEffect;
use crate::machine::{Canvas, ColourScheme, Font, Point, Rect, Role};
use crate::rules::Seat;
use crate::rules::chess::{Diagram, Move, Position, WHITE};

const SCHEME: ColourScheme = [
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
const MOVE_LIST: Rect = Rect { y: 31, height: 116, ..RIGHT_PANEL };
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

pub struct LcdView;

impl BoardView<Position> for LcdView {
    const SCHEME: &'static ColourScheme = &SCHEME;
    const LAYOUT: BoardLayout = LAYOUT;
    const MOVE_LIST: Rect = MOVE_LIST;
    const BESIDE_BOARD: Rect = Rect::new(219, 15, 96, 158);

    fn colours(seat: Seat) -> SideColours {
        if seat == WHITE {
            SideColours::plain(Role::LcdShade, Role::Lcd, Role::GreenBright)
        } else {
            SideColours::plain(Role::BoardLight, Role::Frame, Role::Text)
        }
    }

    fn draw(canvas: &mut Canvas, game: &ChessGame, options: ViewOptions) {
        let layout = BoardLayout { flipped: options.flipped, ..LAYOUT };
        draw_case(canvas);
        board::draw_game(canvas, layout, game);
        panel::draw(canvas, game, options);
        if let Some(seat) = options.onlooker {
            draw_cursor(canvas, layout.cell(game.hands[seat].cursor), Role::GreenDim);
        }
    }

    fn hide(canvas: &mut Canvas, _: ViewOptions) {
        draw_case(canvas);
        board::draw(canvas, LAYOUT, &Diagram::EMPTY);
    }

    fn hidden_lines(game: &ChessGame) -> usize {
        panel::hidden_lines(game)
    }

    fn draw_advice(canvas: &mut Canvas, _: &Position, layout: BoardLayout, moves: &[Move]) {
        if let Some(&played) = moves.first() {
            board::draw_move(canvas, layout, played);
        }
    }

    fn sound_of_move(before: &Position, played: Move) -> Option<SoundEffect> {
        Some(match before.after(played) {
            Ok(after) if after.is_check() => SoundEffect::Warning,
            _ if before.victim(played).is_some() => SoundEffect::Capture,
            _ => SoundEffect::Step,
        })
    }
}

//! Draws Tetrix's backdrop, and its name built of falling blocks.

use super::backdrop::Theme;
use super::{SMALL_CELL, tiles};
use crate::machine::{Art, Canvas, Point, Rect, Role, Screen};
use crate::rules::blocks::{Block, Kind};

/// Each digit is the kind of a block.
const LETTERS: [&str; 5] = [
    "00000 2222 33333 4444  555 6   6",
    "  0   2      3   4   4  5   6 6 ",
    "  0   222    3   4444   5    6  ",
    "  0   2      3   4  4   5   6 6 ",
    "  0   2222   3   4   4 555 6   6",
];
const LEFT: i32 = (Screen::AREA.width - LETTERS[0].len() as i32 * SMALL_CELL) / 2;
/// Every block has landed after this many ticks.
pub const BUILT_AFTER: u32 = 170;
const BRICK: Point = Point::new(24, 12);

pub fn draw_wall(canvas: &mut Canvas) {
    for row in 0..=Screen::AREA.height / BRICK.y {
        canvas.dither(Rect { y: row * BRICK.y, height: 1, ..Screen::AREA }, Role::Stone6);
        for x in (row % 2 * BRICK.x / 2..Screen::AREA.width).step_by(BRICK.x as usize) {
            canvas.dither(Rect::new(x, row * BRICK.y, 1, BRICK.y), Role::Stone6);
        }
    }
}

/// The blocks drop into place from the bottom row up, and then a gleam crosses them now and again.
pub fn draw(canvas: &mut Canvas, top: i32, age: u32) {
    draw_wall(canvas);
    let gleam = (age % 240) as i32 / 2;
    for (row, line) in (0..).zip(LETTERS) {
        for (column, digit) in (0..).zip(line.chars()) {
            let kind = digit.to_digit(10).and_then(|index| Kind::ALL.get(index as usize));
            let Some(block) = kind.copied().map(Block::Stone) else { continue };
            let lands_at = 30 + (4 - row) * 26 + column * 7 % 32;
            let y = top + row * SMALL_CELL - (lands_at - age.min(BUILT_AFTER) as i32).max(0) * 5;
            let cell = Rect::new(LEFT + column * SMALL_CELL, y, SMALL_CELL, SMALL_CELL);
            let gleams = age > BUILT_AFTER && (0..2).contains(&(gleam - column - row));
            let body = if gleams { Role::Paper } else { tiles::colour(block) };
            canvas.fill(cell.offset(2, 2), Role::Background);
            tiles::draw_in(canvas, block, cell, body);
        }
    }
}

static SMALL: Art = Art::new(include_bytes!("../../../../assets/tetrix/logo.png"), 96, 24);

/// Draws a game's small logo in the middle of `area`.
pub fn draw_small(canvas: &mut Canvas, _theme: Theme, area: Rect, _ticks: u32) {
    SMALL.frame(0, 0).draw(canvas, area.centred(96, 24).corner());
}

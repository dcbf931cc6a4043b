//! Draws blocks and gems. Each kind has its own face, so that they differ in more than colour.

use std::sync::LazyLock;

use super::{LARGE_CELL, SMALL_CELL};
use crate::machine::{Canvas, Point, Rect, Role, SpriteSheet};
use crate::rules::blocks::{Block, Coord, Kind};

static SHEET: LazyLock<SpriteSheet> =
    LazyLock::new(|| SpriteSheet::decode(include_bytes!("../../../../assets/blocks/tiles.png")));

pub fn colour(block: Block) -> Role {
    match block {
        Block::Stone(kind) => Role::STONES[kind.index()],
        Block::Rubble => Role::Frame,
    }
}

/// A cell of a grid that has its top left at `corner`.
pub fn cell(corner: Point, at: Coord, size: i32) -> Rect {
    let Point { x, y } = corner + Point::new(at.column.into(), at.row.into()) * size;
    Rect::new(x, y, size, size)
}

/// Draws a block in a cell of either size.
pub fn draw(canvas: &mut Canvas, block: Block, cell: Rect) {
    draw_in(canvas, block, cell, colour(block));
}

pub fn draw_in(canvas: &mut Canvas, block: Block, cell: Rect, body: Role) {
    let (index, y, size) = match block {
        Block::Stone(kind) if cell.width == LARGE_CELL => (kind.index(), SMALL_CELL, LARGE_CELL),
        Block::Stone(kind) => (kind.index(), 0, SMALL_CELL),
        Block::Rubble => (Kind::COUNT, 0, SMALL_CELL),
    };
    let sprite = Rect::new(index as i32 * size, y, size, size);
    let at = cell.centred(size, size).corner();
    SHEET.draw(canvas, sprite, at, &[body, Role::Paper, Role::Background]);
}

pub fn draw_gem(canvas: &mut Canvas, kind: Kind, corner: Point) {
    draw(canvas, Block::Stone(kind), Rect::new(corner.x, corner.y, LARGE_CELL, LARGE_CELL));
}

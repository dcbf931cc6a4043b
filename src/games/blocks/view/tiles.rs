//! The blocks and gems. Each kind has its own face, so that colour is never all that tells them.

use std::sync::LazyLock;

use super::{LARGE_CELL, SMALL_CELL};
use crate::machine::{Canvas, Point, Rect, Role, SpriteSheet};
use crate::rules::blocks::{Block, Kind};

static SHEET: LazyLock<SpriteSheet> =
    LazyLock::new(|| SpriteSheet::decode(include_bytes!("../../../../assets/blocks/tiles.png")));

pub fn colour(block: Block) -> Role {
    match block {
        Block::Stone(kind) => Role::STONES[kind.index()],
        Block::Rubble => Role::Frame,
    }
}

/// Draws a block in a cell of either size.
pub fn draw(canvas: &mut Canvas, block: Block, cell: Rect) {
    draw_in(canvas, block, cell, colour(block));
}

pub fn draw_in(canvas: &mut Canvas, block: Block, cell: Rect, body: Role) {
    let (sprite, at) = match block {
        Block::Stone(kind) if cell.width == LARGE_CELL => (
            Rect::new(kind.index() as i32 * LARGE_CELL, SMALL_CELL, LARGE_CELL, LARGE_CELL),
            cell.corner(),
        ),
        _ => {
            let index = if let Block::Stone(kind) = block { kind.index() } else { Kind::COUNT };
            (
                Rect::new(index as i32 * SMALL_CELL, 0, SMALL_CELL, SMALL_CELL),
                cell.centred(SMALL_CELL, SMALL_CELL).corner(),
            )
        }
    };
    SHEET.draw(canvas, sprite, at, &[body, Role::Paper, Role::Background]);
}

pub fn draw_gem(canvas: &mut Canvas, kind: Kind, corner: Point) {
    draw(canvas, Block::Stone(kind), Rect::new(corner.x, corner.y, LARGE_CELL, LARGE_CELL));
}

//! How good a pit of shapes is. The features are those of Pierre Dellacherie's Tetris player.

use super::Worth;
use crate::rules::blocks::{Pit, Stone};

/// For each row that each of the stone's four cells lies above the floor.
const CELL_HEIGHT: Worth = -11;
const FULL_ROW: Worth = 34;
/// For each change between block and gap along a row, and down a column.
const EDGE_ACROSS: Worth = -32;
const EDGE_DOWN: Worth = -93;
/// For each gap with a block somewhere above it.
const HOLE: Worth = -79;
/// For each gap between two blocks, times its depth in a shaft of them.
const WELL: Worth = -34;

/// The worth of a pit in which `stone` has just settled.
pub fn worth(mut pit: Pit, stone: Stone) -> Worth {
    let height: Worth = stone.coords().map(|coord| Worth::from(pit.height() - coord.row)).sum();
    let full = pit.matched();
    pit.remove(&full);
    CELL_HEIGHT * height + FULL_ROW * full.rows().count() as Worth + surface(&pit) + wells(&pit)
}

fn surface(pit: &Pit) -> Worth {
    let (mut above, mut covered, mut worth) = (0, 0, 0);
    for &row in pit.row_masks().iter().chain([&pit.full_row_mask()]) {
        let (left, right) = (row << 1 | 1, row | 1 << pit.width());
        worth += EDGE_ACROSS * count(left ^ right)
            + EDGE_DOWN * count(row ^ above)
            + HOLE * count(covered & !row);
        (above, covered) = (row, covered | row);
    }
    worth
}

fn wells(pit: &Pit) -> Worth {
    let words = pit.row_masks();
    let shafts = |row: u32| !row & (row << 1 | 1) & (row >> 1 | 1 << (pit.width() - 1));
    let depth = |top: usize| -> Worth {
        let open = words[top..].iter().scan(shafts(words[top]), |open, row| {
            *open &= !row;
            (*open != 0).then(|| count(*open))
        });
        open.sum()
    };
    WELL * (0..words.len()).map(depth).sum::<Worth>()
}

fn count(bits: u32) -> Worth {
    bits.count_ones().cast_signed()
}

//! Scores a Tetris pit for the bot, using the features of Pierre Dellacherie's algorithm.

use super::Score;
use crate::rules::blocks::{Pit, Stone};

/// Each of the stone's four cells costs this for each row that it lies above the floor.
const LANDING_HEIGHT: Score = -11;
const CLEARED_ROW: Score = 34;
/// A transition is a change between a block and a gap, along a row or down a column.
const ROW_TRANSITION: Score = -32;
const COLUMN_TRANSITION: Score = -93;
/// A hole is a gap with a block somewhere above it.
const HOLE: Score = -79;
/// A well cell is a gap between two blocks. This is multiplied by the depth of the well there.
const WELL: Score = -34;

/// Scores a pit in which `stone` has just settled.
pub fn evaluate(mut pit: Pit, stone: Stone) -> Score {
    let height: Score = stone.coords().map(|coord| Score::from(pit.height() - coord.row)).sum();
    let full = pit.matched();
    pit.remove(&full);
    LANDING_HEIGHT * height
        + CLEARED_ROW * full.rows().count() as Score
        + transitions_and_holes(&pit)
        + wells(&pit)
}

fn transitions_and_holes(pit: &Pit) -> Score {
    let mut above = 0;
    let mut covered = 0;
    let mut score = 0;
    for &row in pit.row_masks().iter().chain([&pit.full_row_mask()]) {
        let (left, right) = (row << 1 | 1, row | 1 << pit.width());
        score += ROW_TRANSITION * count(left ^ right)
            + COLUMN_TRANSITION * count(row ^ above)
            + HOLE * count(covered & !row);
        above = row;
        covered |= row;
    }
    score
}

fn wells(pit: &Pit) -> Score {
    let words = pit.row_masks();
    let well_cells = |row: u32| !row & (row << 1 | 1) & (row >> 1 | 1 << (pit.width() - 1));
    let depth = |top: usize| -> Score {
        let open = words[top..].iter().scan(well_cells(words[top]), |open, row| {
            *open &= !row;
            (*open != 0).then(|| count(*open))
        });
        open.sum()
    };
    WELL * (0..words.len()).map(depth).sum::<Score>()
}

fn count(bits: u32) -> Score {
    bits.count_ones().cast_signed()
}

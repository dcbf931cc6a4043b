//! Scores a Tetris pit for the bot, using the features of Pierre Dellacherie's algorithm. When it
//! is safe to, the bot applies them to all but the last column, and so builds for four rows at once.

use super::{Score, free_rows, looks_ahead};
use crate::rules::blocks::{Game, Kind, Pit, Stone};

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

/// This and the next four apply while the bot keeps a gap for the bar in the last column.
const FOUR_ROWS: Score = 900;
/// A row that goes in a smaller clear costs this.
const WASTED_ROW: Score = -100;
/// A bar that clears nothing costs this if it could have waited in hold.
const WASTED_BAR: Score = -100;
const BLOCK_IN_GAP: Score = -310;
const HOLE_WHILE_BUILDING: Score = -240;

/// The bot builds for fours while the stack leaves this many rows free, or fewer if it has hold.
const SAFE_ROWS: usize = 11;
const SAFE_ROWS_WITH_HOLD: usize = 7;
/// It wants this many more when a stone falls too fast to be steered far over a high stack.
const SPEED_MARGIN: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strategy {
    /// The bot clears whatever it can.
    Survive,
    /// The bot fills every column but the last, and waits for a bar to clear four rows.
    BuildFours { has_hold: bool },
}

impl Strategy {
    /// Builds for fours if the bot can look ahead, and the stack is low and has no holes.
    pub fn of(game: &Game) -> Self {
        let (rules, rows) = (game.rules(), game.pit().row_masks());
        let safe_rows = if rules.hold { SAFE_ROWS_WITH_HOLD } else { SAFE_ROWS };
        let margin = if game.ticks_per_row() <= 3 { SPEED_MARGIN } else { 0 };
        let is_low = free_rows(game.pit()) >= safe_rows + margin;
        // At more than a row a tick, a bar cannot be carried over the stack.
        let is_slow = rules.gravity.rows_per_tick(game.level()) == 1;
        if looks_ahead(game) && is_low && is_slow && holes(rows) == 0 {
            Self::BuildFours { has_hold: rules.hold }
        } else {
            Self::Survive
        }
    }

    /// Clears the rows that `stone` has just filled, and scores that move.
    pub fn settle(self, pit: &mut Pit, stone: Stone) -> Score {
        let height: Score = stone.coords().map(|coord| Score::from(pit.height() - coord.row)).sum();
        let full = pit.matched();
        pit.remove(&full);
        let rows = full.rows().count() as Score;
        let is_bar = stone.cells().iter().all(|&(_, kind)| kind == Kind::I);
        let clearing = match self {
            Self::Survive => CLEARED_ROW * rows,
            Self::BuildFours { .. } if rows == 4 => FOUR_ROWS,
            Self::BuildFours { has_hold } => {
                WASTED_ROW * rows + WASTED_BAR * Score::from(has_hold && is_bar)
            }
        };
        LANDING_HEIGHT * height + clearing
    }

    pub fn evaluate(self, pit: &Pit) -> Score {
        let rows = pit.row_masks();
        match self {
            Self::Survive => surface(rows, pit.width()) + HOLE * holes(rows),
            Self::BuildFours { .. } => {
                let gap = pit.width() - 1;
                let in_gap: Score = rows.iter().map(|row| count(row >> gap)).sum();
                surface(rows, gap) + HOLE_WHILE_BUILDING * holes(rows) + BLOCK_IN_GAP * in_gap
            }
        }
    }
}

fn holes(rows: &[u32]) -> Score {
    let in_each_row = rows.iter().scan(0, |covered, row| {
        *covered |= row;
        Some(count(*covered & !row))
    });
    in_each_row.sum()
}

/// Scores the transitions and wells of the first `width` columns, as if a wall stood beside them.
fn surface(rows: &[u32], width: i8) -> Score {
    let full = (1 << width) - 1;
    let mut above = 0;
    let mut score = 0;
    for (index, row) in rows.iter().map(|row| row & full).enumerate() {
        let (left, right) = (row << 1 | 1, row | 1 << width);
        let well_cells = !row & left & right >> 1;
        score += ROW_TRANSITION * count(left ^ right)
            + COLUMN_TRANSITION * count(row ^ above)
            + WELL * depth(well_cells, &rows[index..]);
        above = row;
    }
    score + COLUMN_TRANSITION * count(full ^ above)
}

/// Counts the empty cells from the top of `rows` down to the first block in each of `columns`.
fn depth(columns: u32, rows: &[u32]) -> Score {
    let open = rows.iter().scan(columns, |open, row| {
        *open &= !row;
        (*open != 0).then(|| count(*open))
    });
    open.sum()
}

fn count(bits: u32) -> Score {
    bits.count_ones().cast_signed()
}

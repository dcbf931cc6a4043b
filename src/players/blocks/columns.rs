//! Scores a Columns pit for the bot, which prefers low stacks and many nearly complete runs.

use super::Score;
use crate::rules::blocks::{Block, Coord, Pit};

/// Each step of a chain after the first earns this, because chains are good to watch.
const CHAIN_STEP: Score = 100;
const PER_BLOCK: Score = -280;
/// This is multiplied by the squared height of the column in which stones appear.
const SPAWN_COLUMN_HEIGHT: Score = -2;
/// Two matching blocks in a line of three earn this if the third cell is its column's lowest gap.
const READY_PAIR: Score = 160;
/// A pair earns this if its third cell is a gap that the next stone in that column would fill.
const OPEN_PAIR: Score = 140;
/// A pair earns this if its third cell is empty but too high to fill yet.
const DISTANT_PAIR: Score = 70;
/// A pair earns this if its third cell holds another pattern, which may yet vanish or fall.
const BURIED_PAIR: Score = 16;
/// This penalty applies to each column with too little room above it for a stone to pass.
const BLOCKED_COLUMN: Score = -1100;

/// Lets a chain reaction run to its end, and scores it.
pub fn settle(pit: &mut Pit) -> Score {
    let mut steps: Score = 0;
    while let Some(runs) = Some(pit.matched()).filter(|runs| !runs.is_empty()) {
        pit.remove(&runs);
        steps += 1;
    }
    CHAIN_STEP * (steps - 1).max(0)
}

pub fn evaluate(pit: &Pit) -> Score {
    let columns = (0..pit.width()).map(|column| column_score(pit, column));
    let pairs = pit.blocks().map(|(coord, block)| pairs(pit, coord, block));
    columns.chain(pairs).sum()
}

fn column_score(pit: &Pit, column: i8) -> Score {
    let height = pit.row_masks().iter().filter(|&row| row >> column & 1 == 1).count() as Score;
    let blocked = Score::from(pit.height()) - height < 3;
    let spawn = SPAWN_COLUMN_HEIGHT * Score::from(column == pit.width() / 2);
    PER_BLOCK * height + spawn * height * height + BLOCKED_COLUMN * Score::from(blocked)
}

/// Scores the pairs of matching blocks that begin at `coord`.
fn pairs(pit: &Pit, coord: Coord, block: Block) -> Score {
    let along = |step: Coord| {
        let before = coord + Coord::new(-step.column, -step.row);
        let (second, third) = (coord + step, coord + step + step);
        if pit.get(second) == Some(block) {
            pair_score(pit, before) + pair_score(pit, third)
        } else if pit.get(third) == Some(block) {
            pair_score(pit, second)
        } else {
            0
        }
    };
    Coord::LINES.into_iter().map(along).sum()
}

/// Scores a pair that needs one more matching block at `coord`.
fn pair_score(pit: &Pit, coord: Coord) -> Score {
    if pit.get(coord).is_some() {
        BURIED_PAIR
    } else if !pit.is_free(coord) {
        0
    } else if pit.is_free(coord + Coord::new(0, 3)) {
        DISTANT_PAIR
    } else if pit.is_free(coord + Coord::DOWN) {
        OPEN_PAIR
    } else {
        READY_PAIR
    }
}

//! How good a pit of Columns stones is: low, and full of runs that lack one stone.

use super::Worth;
use crate::rules::blocks::{Block, Coord, Pit};

const STONE: Worth = -280;
/// Times the square of the height of the column in which stones appear.
const ENTRANCE_TOWER: Worth = -2;
/// For two of a pattern in a line of three cells, if the third is the lowest gap of its column.
const READY_PAIR: Worth = 160;
/// If the third is a gap that the next stone in its column would fill.
const OPEN_PAIR: Worth = 140;
/// If the third is empty, but out of reach for now.
const DISTANT_PAIR: Worth = 70;
/// If the third holds another pattern, which may yet go or fall.
const BURIED_PAIR: Worth = 16;
/// For each column with too little room above it for a stone to pass.
const CHOKED: Worth = -1100;

/// The worth of a pit once its chain has run its course.
pub fn worth(mut pit: Pit) -> Worth {
    while let Some(runs) = Some(pit.matched()).filter(|runs| !runs.is_empty()) {
        pit.remove(&runs);
    }
    let towers = (0..pit.width()).map(|column| tower(&pit, column));
    let pairs = pit.blocks().map(|(coord, block)| pairs(&pit, coord, block));
    towers.chain(pairs).sum()
}

fn tower(pit: &Pit, column: i8) -> Worth {
    let height = pit.row_masks().iter().filter(|&row| row >> column & 1 == 1).count() as Worth;
    let choked = Worth::from(pit.height()) - height < 3;
    let tower = ENTRANCE_TOWER * Worth::from(column == pit.width() / 2);
    STONE * height + tower * height * height + CHOKED * Worth::from(choked)
}

/// The worth of the pairs that begin at `coord`.
fn pairs(pit: &Pit, coord: Coord, block: Block) -> Worth {
    let along = |step: Coord| {
        let before = coord + Coord::new(-step.column, -step.row);
        let (second, third) = (coord + step, coord + step + step);
        if pit.get(second) == Some(block) {
            lacking(pit, before) + lacking(pit, third)
        } else if pit.get(third) == Some(block) {
            lacking(pit, second)
        } else {
            0
        }
    };
    Coord::LINES.into_iter().map(along).sum()
}

/// The worth of a pair that needs its pattern at `coord`.
fn lacking(pit: &Pit, coord: Coord) -> Worth {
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

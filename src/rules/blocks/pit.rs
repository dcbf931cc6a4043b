//! The blocks that have settled, and how they are removed.

use super::{DEEPEST, Kind, Rules, Spot, SpotSet, Stone, Stones, WIDEST};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Block {
    /// Part of a stone that has landed.
    Stone(Kind),
    /// Put there by the difficulty.
    Rubble,
}

type Row = [Option<Block>; WIDEST as usize];
const EMPTY_ROW: Row = [None; WIDEST as usize];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pit {
    stones: Stones,
    width: i8,
    height: i8,
    cells: [Row; DEEPEST as usize],
    /// The cells that hold a block, kept so that a row can be judged in one step.
    filled: SpotSet,
}

impl Pit {
    pub(super) fn new(rules: Rules) -> Self {
        Self {
            stones: rules.stones,
            width: rules.width.get().cast_signed(),
            height: rules.height.get().cast_signed(),
            cells: [EMPTY_ROW; DEEPEST as usize],
            filled: SpotSet::default(),
        }
    }

    pub const fn width(&self) -> i8 {
        self.width
    }

    pub const fn height(&self) -> i8 {
        self.height
    }

    pub fn get(&self, spot: Spot) -> Option<Block> {
        spot.indices().and_then(|(row, column)| self.cells[row][column])
    }

    /// In reading order.
    pub fn blocks(&self) -> impl Iterator<Item = (Spot, Block)> {
        self.filled.iter().filter_map(|spot| Some((spot, self.get(spot)?)))
    }

    /// A word for each row from the top, with a bit for each block and bit 0 on the left.
    pub fn words(&self) -> &[u32] {
        &self.filled.words()[..self.height.cast_unsigned().into()]
    }

    /// The word of a row with no gap.
    pub const fn full_word(&self) -> u32 {
        (1 << self.width) - 1
    }

    /// Whether a cell is inside the pit and empty.
    pub fn is_free(&self, spot: Spot) -> bool {
        (0..self.width).contains(&spot.column)
            && (0..self.height).contains(&spot.row)
            && !self.filled.contains(spot)
    }

    pub fn admits(&self, stone: Stone) -> bool {
        stone.cells().iter().all(|&(spot, _)| self.is_free(spot))
    }

    /// Where a stone would stop if it fell straight down.
    pub fn resting_place(&self, stone: Stone) -> Stone {
        let room = stone.spots().fold(self.height, |room, spot| {
            (0..room).find(|&rows| !self.is_free(spot + Spot::new(0, rows + 1))).unwrap_or(room)
        });
        stone.moved(Spot::new(0, room))
    }

    pub fn settle(&mut self, stone: Stone) {
        for (spot, kind) in stone.cells() {
            self.set(spot, Some(Block::Stone(kind)));
        }
    }

    /// The blocks that are due to go: those in full rows, or in Columns those in runs.
    pub fn matched(&self) -> SpotSet {
        match self.stones {
            Stones::Shapes => self.filled.rows_like(self.full_word()),
            Stones::Columns => self.runs(),
        }
    }

    /// Takes away what [`Self::matched`] found, and lowers what was above it.
    pub fn remove(&mut self, matched: &SpotSet) {
        match self.stones {
            Stones::Shapes => matched.rows().for_each(|row| self.remove_row(row)),
            Stones::Columns => matched.iter().for_each(|spot| self.remove_block(spot)),
        }
    }

    pub(super) fn set(&mut self, spot: Spot, block: Option<Block>) {
        if let Some((row, column)) = spot.indices() {
            self.cells[row][column] = block;
            self.filled.set(spot, block.is_some());
        }
    }

    /// A longer run is found as the runs of three that overlap in it.
    fn runs(&self) -> SpotSet {
        let mut runs = SpotSet::default();
        for (first, block) in self.blocks() {
            for step in Spot::LINES {
                let (second, third) = (first + step, first + step + step);
                if self.get(second) == Some(block) && self.get(third) == Some(block) {
                    [first, second, third].into_iter().for_each(|spot| runs.set(spot, true));
                }
            }
        }
        runs
    }

    fn remove_row(&mut self, row: i8) {
        let row = row.cast_unsigned().into();
        self.cells.copy_within(..row, 1);
        self.cells[0] = EMPTY_ROW;
        self.filled.close_up(row);
    }

    fn remove_block(&mut self, Spot { column, row }: Spot) {
        for row in (0..=row).rev() {
            self.set(Spot { column, row }, self.get(Spot { column, row: row - 1 }));
        }
    }
}

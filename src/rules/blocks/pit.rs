//! The pit of landed blocks. `Game` uses it for collisions and clearing, and bots copy it to try
//! out placements.

use super::{Coord, CoordSet, Kind, MAX_HEIGHT, MAX_WIDTH, Rules, Stone, Stones};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Block {
    /// The block is part of a stone that has landed.
    Stone(Kind),
    /// The block was placed at the start of the game because of the difficulty setting.
    Rubble,
}

type Row = [Option<Block>; MAX_WIDTH as usize];
const EMPTY_ROW: Row = [None; MAX_WIDTH as usize];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pit {
    stones: Stones,
    width: i8,
    height: i8,
    cells: [Row; MAX_HEIGHT as usize],
    /// This repeats `cells` as bit masks, so that a full row can be found with one comparison.
    filled: CoordSet,
}

impl Pit {
    pub(super) fn new(rules: Rules) -> Self {
        Self {
            stones: rules.stones,
            width: rules.width.as_u8().cast_signed(),
            height: rules.height.as_u8().cast_signed(),
            cells: [EMPTY_ROW; MAX_HEIGHT as usize],
            filled: CoordSet::default(),
        }
    }

    pub const fn width(&self) -> i8 {
        self.width
    }

    pub const fn height(&self) -> i8 {
        self.height
    }

    pub fn get(&self, coord: Coord) -> Option<Block> {
        coord.indices().and_then(|(row, column)| self.cells[row][column])
    }

    /// Lists the blocks in reading order.
    pub fn blocks(&self) -> impl Iterator<Item = (Coord, Block)> {
        self.filled.iter().filter_map(|coord| Some((coord, self.get(coord)?)))
    }

    /// Returns a bit mask of the blocks in each row, from the top. Bit 0 is the leftmost column.
    pub fn row_masks(&self) -> &[u32] {
        &self.filled.row_masks()[..self.height.cast_unsigned().into()]
    }

    pub const fn full_row_mask(&self) -> u32 {
        (1 << self.width) - 1
    }

    /// Returns whether a cell is inside the pit and empty.
    pub fn is_free(&self, coord: Coord) -> bool {
        (0..self.width).contains(&coord.column)
            && (0..self.height).contains(&coord.row)
            && !self.filled.contains(coord)
    }

    pub fn fits(&self, stone: Stone) -> bool {
        stone.cells().iter().all(|&(coord, _)| self.is_free(coord))
    }

    /// Returns whether the floor or a block keeps a stone from falling.
    pub fn supports(&self, stone: Stone) -> bool {
        !self.fits(stone.moved(Coord::DOWN))
    }

    /// Returns where a stone would stop if it fell straight down.
    pub fn drop_position(&self, stone: Stone) -> Stone {
        let room = stone.coords().fold(self.height, |room, coord| {
            (0..room).find(|&rows| !self.is_free(coord + Coord::new(0, rows + 1))).unwrap_or(room)
        });
        stone.moved(Coord::new(0, room))
    }

    pub fn lock(&mut self, stone: Stone) {
        for (coord, kind) in stone.cells() {
            self.set(coord, Some(Block::Stone(kind)));
        }
    }

    /// Finds the blocks to clear: full rows, or runs of three or more in Columns.
    pub fn matched(&self) -> CoordSet {
        match self.stones {
            Stones::Shapes => self.filled.rows_equal_to(self.full_row_mask()),
            Stones::Columns => self.runs(),
        }
    }

    /// Removes the blocks that [`Self::matched`] found, and lowers the blocks above them.
    pub fn remove(&mut self, matched: &CoordSet) {
        match self.stones {
            Stones::Shapes => matched.rows().for_each(|row| self.remove_row(row)),
            Stones::Columns => matched.iter().for_each(|coord| self.remove_block(coord)),
        }
    }

    pub(super) fn set(&mut self, coord: Coord, block: Option<Block>) {
        if let Some((row, column)) = coord.indices() {
            self.cells[row][column] = block;
            self.filled.set(coord, block.is_some());
        }
    }

    /// Finds every run of three. A longer run is found as several that overlap.
    fn runs(&self) -> CoordSet {
        let mut runs = CoordSet::default();
        for (first, block) in self.blocks() {
            for step in Coord::LINES {
                let (second, third) = (first + step, first + step + step);
                if self.get(second) == Some(block) && self.get(third) == Some(block) {
                    for coord in [first, second, third] {
                        runs.set(coord, true);
                    }
                }
            }
        }
        runs
    }

    fn remove_row(&mut self, row: i8) {
        let row = row.cast_unsigned().into();
        self.cells.copy_within(..row, 1);
        self.cells[0] = EMPTY_ROW;
        self.filled.remove_row(row);
    }

    fn remove_block(&mut self, Coord { column, row }: Coord) {
        for row in (0..=row).rev() {
            self.set(Coord { column, row }, self.get(Coord { column, row: row - 1 }));
        }
    }
}

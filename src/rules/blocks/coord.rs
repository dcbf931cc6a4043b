//! Cell coordinates and sets of them, used by the pit, the bots and the views.

use std::iter;
use std::ops::Add;

use super::{MAX_HEIGHT, MAX_WIDTH};

/// A cell's position counted from the top left, or an offset from one cell to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Coord {
    pub column: i8,
    pub row: i8,
}

impl Coord {
    pub const LEFT: Self = Self::new(-1, 0);
    pub const RIGHT: Self = Self::new(1, 0);
    pub const DOWN: Self = Self::new(0, 1);
    /// These offsets step along the row, the column and the two diagonals through a cell.
    pub const LINES: [Self; 4] = [Self::RIGHT, Self::DOWN, Self::new(1, 1), Self::new(-1, 1)];

    pub const fn new(column: i8, row: i8) -> Self {
        Self { column, row }
    }

    /// Returns the row and the column as indices, or `None` outside the largest possible pit.
    pub(super) fn indices(self) -> Option<(usize, usize)> {
        let (row, column) = (self.row.cast_unsigned(), self.column.cast_unsigned());
        (row < MAX_HEIGHT && column < MAX_WIDTH).then_some((row.into(), column.into()))
    }
}

impl Add for Coord {
    type Output = Self;

    fn add(self, step: Self) -> Self {
        Self::new(self.column.saturating_add(step.column), self.row.saturating_add(step.row))
    }
}

/// A set of cells, stored as a bit mask for each row. Bit 0 is the leftmost column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CoordSet([u32; MAX_HEIGHT as usize]);

impl CoordSet {
    pub fn contains(&self, coord: Coord) -> bool {
        coord.indices().is_some_and(|(row, column)| self.0[row] >> column & 1 == 1)
    }

    pub fn len(&self) -> u32 {
        self.0.iter().map(|row| row.count_ones()).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|&row| row == 0)
    }

    /// Lists the cells in reading order.
    pub fn iter(&self) -> impl Iterator<Item = Coord> {
        (0..).zip(&self.0).flat_map(|(row, &bits)| {
            iter::successors(Some(bits), |bits| Some(bits & bits.wrapping_sub(1)))
                .take_while(|&bits| bits != 0)
                .map(move |bits| Coord::new(bits.trailing_zeros() as i8, row))
        })
    }

    /// Lists the rows that hold any of the cells, from the top.
    pub fn rows(&self) -> impl Iterator<Item = i8> {
        (0..).zip(&self.0).filter(|&(_, &bits)| bits != 0).map(|(row, _)| row)
    }

    pub(super) fn row_masks(&self) -> &[u32] {
        &self.0
    }

    pub(super) fn set(&mut self, coord: Coord, member: bool) {
        if let Some((row, column)) = coord.indices() {
            self.0[row] = self.0[row] & !(1 << column) | u32::from(member) << column;
        }
    }

    /// Returns a copy that keeps only the rows equal to `mask`.
    pub(super) fn rows_equal_to(&self, mask: u32) -> Self {
        Self(self.0.map(|row| if row == mask { row } else { 0 }))
    }

    /// Removes a row and lowers the rows above it.
    pub(super) fn remove_row(&mut self, row: usize) {
        self.0.copy_within(..row, 1);
        self.0[0] = 0;
    }
}

//! Places in a pit.

use std::iter;
use std::ops::Add;

use super::{DEEPEST, WIDEST};

/// A cell counted from the top left, or a step from one cell to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spot {
    pub column: i8,
    pub row: i8,
}

impl Spot {
    pub const LEFT: Self = Self::new(-1, 0);
    pub const RIGHT: Self = Self::new(1, 0);
    pub const DOWN: Self = Self::new(0, 1);
    /// One way along each of the four lines through a cell.
    pub const LINES: [Self; 4] = [Self::RIGHT, Self::DOWN, Self::new(1, 1), Self::new(-1, 1)];

    pub const fn new(column: i8, row: i8) -> Self {
        Self { column, row }
    }

    /// The row and the column as indices, if the largest pit has such a cell.
    pub(super) fn indices(self) -> Option<(usize, usize)> {
        let (row, column) = (self.row.cast_unsigned(), self.column.cast_unsigned());
        (row < DEEPEST && column < WIDEST).then_some((row.into(), column.into()))
    }
}

impl Add for Spot {
    type Output = Self;

    fn add(self, step: Self) -> Self {
        Self::new(self.column.saturating_add(step.column), self.row.saturating_add(step.row))
    }
}

/// A set of cells, as a word for each row with bit 0 on the left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SpotSet([u32; DEEPEST as usize]);

impl SpotSet {
    pub fn contains(&self, spot: Spot) -> bool {
        spot.indices().is_some_and(|(row, column)| self.0[row] >> column & 1 == 1)
    }

    pub fn len(&self) -> u32 {
        self.0.iter().map(|row| row.count_ones()).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|&row| row == 0)
    }

    /// In reading order.
    pub fn iter(&self) -> impl Iterator<Item = Spot> {
        (0..).zip(&self.0).flat_map(|(row, &bits)| {
            iter::successors(Some(bits), |bits| Some(bits & bits.wrapping_sub(1)))
                .take_while(|&bits| bits != 0)
                .map(move |bits| Spot::new(bits.trailing_zeros() as i8, row))
        })
    }

    /// The rows that hold any of the cells, from the top.
    pub fn rows(&self) -> impl Iterator<Item = i8> {
        (0..).zip(&self.0).filter(|&(_, &bits)| bits != 0).map(|(row, _)| row)
    }

    pub(super) fn words(&self) -> &[u32] {
        &self.0
    }

    pub(super) fn set(&mut self, spot: Spot, member: bool) {
        if let Some((row, column)) = spot.indices() {
            self.0[row] = self.0[row] & !(1 << column) | u32::from(member) << column;
        }
    }

    /// Only the rows that are exactly `word`.
    pub(super) fn rows_like(&self, word: u32) -> Self {
        Self(self.0.map(|row| if row == word { row } else { 0 }))
    }

    /// Takes a row out, and lowers those above it.
    pub(super) fn close_up(&mut self, row: usize) {
        self.0.copy_within(..row, 1);
        self.0[0] = 0;
    }
}

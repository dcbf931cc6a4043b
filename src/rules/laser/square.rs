//! Squares of a board that is `SIZE` by `SIZE`, and sets of them.

use std::ops::{BitAnd, BitOr, Sub};

use super::Direction;

/// Numbered in reading order, from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square<const SIZE: u8>(u8);

impl<const SIZE: u8> Square<SIZE> {
    pub const COUNT: usize = SIZE as usize * SIZE as usize;
    pub const CENTRE: Self = Self(SIZE * SIZE / 2);

    pub const fn new(column: u8, row: u8) -> Option<Self> {
        if column < SIZE && row < SIZE { Some(Self(row * SIZE + column)) } else { None }
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..SIZE * SIZE).map(Self)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn column(self) -> u8 {
        self.0 % SIZE
    }

    pub const fn row(self) -> u8 {
        self.0 / SIZE
    }

    pub const fn neighbour(self, direction: Direction) -> Option<Self> {
        let (right, down) = direction.offset();
        Self::new(self.column().wrapping_add_signed(right), self.row().wrapping_add_signed(down))
    }

    pub fn neighbours(self) -> impl Iterator<Item = Self> {
        Direction::ALL.into_iter().filter_map(move |direction| self.neighbour(direction))
    }

    /// The number of straight steps between two squares on an empty board.
    pub const fn distance(self, other: Self) -> u8 {
        self.column().abs_diff(other.column()) + self.row().abs_diff(other.row())
    }
}

/// One bit a square, so boards go up to 11 by 11.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct SquareSet<const SIZE: u8>(u128);

impl<const SIZE: u8> SquareSet<SIZE> {
    pub const EMPTY: Self = Self(0);
    pub const FULL: Self = Self((1 << Square::<SIZE>::COUNT) - 1);

    pub const fn contains(self, square: Square<SIZE>) -> bool {
        self.0 >> square.0 & 1 == 1
    }

    pub const fn with(self, square: Square<SIZE>) -> Self {
        Self(self.0 | 1 << square.0)
    }

    pub const fn without(self, square: Square<SIZE>) -> Self {
        Self(self.0 & !(1 << square.0))
    }

    pub const fn len(self) -> u32 {
        self.0.count_ones()
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn iter(self) -> impl Iterator<Item = Square<SIZE>> {
        let mut bits = self.0;
        std::iter::from_fn(move || {
            let lowest = (bits != 0).then(|| Square(bits.trailing_zeros() as u8))?;
            bits &= bits - 1;
            Some(lowest)
        })
    }
}

impl<const SIZE: u8> BitOr for SquareSet<SIZE> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl<const SIZE: u8> BitAnd for SquareSet<SIZE> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl<const SIZE: u8> Sub for SquareSet<SIZE> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

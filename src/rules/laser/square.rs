//! Squares and bitboards for a `SIZE` by `SIZE` board, used by the laser games' rules, searches and
//! views.

use std::ops::{BitAnd, BitOr, Sub};

use super::Direction;

/// Squares are numbered in reading order, starting at the top left.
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
        self.shifted(direction.offset())
    }

    /// Returns the square at an offset, or `None` if that is off the board.
    pub const fn shifted(self, (right, down): (i8, i8)) -> Option<Self> {
        Self::new(self.column().wrapping_add_signed(right), self.row().wrapping_add_signed(down))
    }

    pub fn neighbours(self) -> impl Iterator<Item = Self> {
        Direction::ALL.into_iter().filter_map(move |direction| self.neighbour(direction))
    }

    /// Returns the Manhattan distance between two squares.
    pub const fn distance(self, other: Self) -> u8 {
        self.column().abs_diff(other.column()) + self.row().abs_diff(other.row())
    }
}

/// A bitboard with one bit for each square, which limits boards to 11 by 11.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct SquareSet<const SIZE: u8>(u128);

/// For each square, the four rays from it to the edge of the board. Rays 1 and 2 run towards higher
/// square numbers, which `along` relies on to find the nearest obstacle.
type Rays<const SIZE: u8> = [[SquareSet<SIZE>; 4]; 128];

impl<const SIZE: u8> SquareSet<SIZE> {
    pub const EMPTY: Self = Self(0);
    pub const FULL: Self = Self((1 << Square::<SIZE>::COUNT) - 1);

    const LEFT_EDGE: u128 = Self::FULL.0 / ((1 << SIZE) - 1);
    const RIGHT_EDGE: u128 = Self::LEFT_EDGE << (SIZE - 1);

    /// The straight rays go clockwise from north, and the diagonals clockwise from north-east.
    const RAYS: &Rays<SIZE> = &Self::rays([(0, -1), (1, 0), (0, 1), (-1, 0)]);
    const DIAGONALS: &Rays<SIZE> = &Self::rays([(1, -1), (1, 1), (-1, 1), (-1, -1)]);

    /// Looking a square's bit up is faster than shifting 128 bits, which in WebAssembly is a call.
    const SINGLES: &[Self; 128] = &{
        let mut singles = [Self::EMPTY; 128];
        let mut index = 0;
        while index < singles.len() {
            singles[index] = Self(1 << index);
            index += 1;
        }
        singles
    };

    const fn rays(steps: [(i8, i8); 4]) -> Rays<SIZE> {
        let mut rays = [[Self::EMPTY; 4]; 128];
        let mut ray = 0;
        while ray < 4 * Square::<SIZE>::COUNT {
            let (origin, line) = (ray / 4, ray % 4);
            let mut square = Square(origin as u8);
            while let Some(next) = square.shifted(steps[line]) {
                rays[origin][line] = rays[origin][line].with(next);
                square = next;
            }
            ray += 1;
        }
        rays
    }

    /// Each square is the bit of its index.
    pub(super) const fn from_bits(bits: u128) -> Self {
        Self(bits & Self::FULL.0)
    }

    /// On a board of up to 64 squares, this shows the compiler that one machine word is enough.
    #[inline(always)]
    const fn bits(self) -> u128 {
        if Square::<SIZE>::COUNT <= 64 { self.0 as u64 as u128 } else { self.0 }
    }

    pub const fn of(square: Square<SIZE>) -> Self {
        Self::SINGLES[square.index() % 128]
    }

    /// Builds a table that gives, for each square, the squares at these offsets from it.
    pub const fn offset_table<const COUNT: usize>(offsets: &[(i8, i8)]) -> [Self; COUNT] {
        let mut table = [Self::EMPTY; COUNT];
        let mut entry = 0;
        while entry < COUNT * offsets.len() {
            let origin = entry / offsets.len();
            let offset = offsets[entry % offsets.len()];
            if let Some(square) = Square(origin as u8).shifted(offset) {
                table[origin] = table[origin].with(square);
            }
            entry += 1;
        }
        table
    }

    /// Returns the squares that are one step to the left or right of any square in this set.
    pub const fn beside(self) -> Self {
        Self((self.bits() & !Self::LEFT_EDGE) >> 1 | (self.bits() & !Self::RIGHT_EDGE) << 1)
    }

    /// Moves every square down the board, or up if `rows` is negative, and drops any that leave it.
    pub const fn shifted_down(self, rows: i8) -> Self {
        let bits = rows.unsigned_abs() * SIZE;
        Self::from_bits(if rows < 0 { self.bits() >> bits } else { self.bits() << bits })
    }

    /// Returns the squares that are one orthogonal step from any square in this set.
    pub const fn adjacent(self) -> Self {
        Self::from_bits(self.beside().bits() | self.bits() << SIZE | self.bits() >> SIZE)
    }

    /// Returns the ray from `from` up to and including its first obstacle in this set, and the
    /// obstacle's square.
    #[inline]
    pub fn cast_ray(self, from: Square<SIZE>, heading: Direction) -> (Self, Option<Square<SIZE>>) {
        let line = heading as usize;
        let ray = Self::RAYS[from.index()][line];
        let ahead = (ray & self).bits();
        if ahead == 0 {
            return (ray, None);
        }
        let nearest = std::hint::select_unpredictable(
            matches!(line, 1 | 2),
            ahead.trailing_zeros(),
            ahead.ilog2(),
        );
        (ray - Self::RAYS[nearest as usize][line], Some(Square(nearest as u8)))
    }

    /// Returns the squares that a rook on `from` attacks, treating this set as the obstacles.
    #[inline]
    pub fn rook_attacks(self, from: Square<SIZE>) -> Self {
        self.attacks(Self::RAYS, from)
    }

    /// Returns the squares that a bishop on `from` attacks, treating this set as the obstacles.
    #[inline]
    pub fn bishop_attacks(self, from: Square<SIZE>) -> Self {
        self.attacks(Self::DIAGONALS, from)
    }

    /// This has no branches, since whether a ray is blocked is hard to predict.
    #[inline(always)]
    fn attacks(self, rays: &Rays<SIZE>, from: Square<SIZE>) -> Self {
        let rising = |line: usize| {
            let ray = rays[from.index() % 128][line];
            let ahead = (ray & self).bits();
            ray & Self(ahead ^ ahead.wrapping_sub(1))
        };
        let falling = |line: usize| {
            let ray = rays[from.index() % 128][line];
            // No falling ray leaves the first square, so an obstacle there cuts nothing off.
            let nearest = ((ray & self).bits() | 1).ilog2();
            ray - rays[nearest as usize][line]
        };
        falling(0) | rising(1) | rising(2) | falling(3)
    }

    pub const fn intersects(self, other: Self) -> bool {
        self.bits() & other.bits() != 0
    }

    pub const fn contains(self, square: Square<SIZE>) -> bool {
        self.intersects(Self::of(square))
    }

    pub const fn with(self, square: Square<SIZE>) -> Self {
        Self(self.bits() | Self::of(square).bits())
    }

    pub const fn without(self, square: Square<SIZE>) -> Self {
        Self(self.bits() & !Self::of(square).bits())
    }

    pub const fn len(self) -> u32 {
        self.bits().count_ones()
    }

    pub const fn is_empty(self) -> bool {
        self.bits() == 0
    }

    pub fn iter(self) -> impl Iterator<Item = Square<SIZE>> {
        let mut bits = self.bits();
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
        Self(self.bits() | other.bits())
    }
}

impl<const SIZE: u8> BitAnd for SquareSet<SIZE> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.bits() & other.bits())
    }
}

impl<const SIZE: u8> Sub for SquareSet<SIZE> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.bits() & !other.bits())
    }
}

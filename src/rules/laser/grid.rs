//! The pieces on a laser game's board. Both games' positions wrap a `Grid`, and the editor builds
//! one directly.

use thiserror::Error;

use super::{BeamCast, Facing, Surface, beam};
use super::{BeamSegment, Direction, GREEN, Piece, PieceKind, RED, SIDES, Square, SquareSet};
use crate::rules::Seat;
use crate::rules::board::Outcome;

/// Rust cannot compute an array's length from `SIZE`, so every grid has room for 9 by 9, rounded
/// up to whole words.
const MAX_SQUARES: usize = 88;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum PlacementError {
    #[error("e5 belongs to the neutral hypercube and must be empty")]
    Neutral,
    #[error("the square is taken")]
    Taken,
    #[error("{} has a second king", SIDES[*.0])]
    SecondKing(Seat),
}

/// A board that holds any number of each piece, but at most one king for each side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Grid<K: PieceKind, const SIZE: u8> {
    cells: [Option<Piece<K>>; MAX_SQUARES],
    sides: [SquareSet<SIZE>; 2],
    kings: [Option<Square<SIZE>>; 2],
}

impl<K: PieceKind, const SIZE: u8> Grid<K, SIZE> {
    pub const EMPTY: Self = {
        assert!(Square::<SIZE>::COUNT <= MAX_SQUARES);
        Self { cells: [None; MAX_SQUARES], sides: [SquareSet::EMPTY; 2], kings: [None; 2] }
    };

    /// No piece may stand on these squares.
    pub const RESERVED: SquareSet<SIZE> =
        if K::NEUTRAL_CENTRE { SquareSet::of(Square::CENTRE) } else { SquareSet::EMPTY };

    pub const fn piece_at(&self, square: Square<SIZE>) -> Option<Piece<K>> {
        self.cells[square.index()]
    }

    pub fn king(&self, seat: Seat) -> Option<Square<SIZE>> {
        self.kings[seat]
    }

    pub fn occupied(&self) -> SquareSet<SIZE> {
        self.sides[GREEN] | self.sides[RED]
    }

    pub fn occupied_by(&self, seat: Seat) -> SquareSet<SIZE> {
        self.sides[seat]
    }

    pub fn pieces(&self, seat: Seat) -> impl Iterator<Item = (Square<SIZE>, Piece<K>)> {
        self.sides[seat].iter().filter_map(|square| Some((square, self.piece_at(square)?)))
    }

    /// Lists green's pieces and then red's.
    pub fn all_pieces(&self) -> impl Iterator<Item = (Square<SIZE>, Piece<K>)> {
        self.pieces(GREEN).chain(self.pieces(RED))
    }

    /// Returns the squares whose contents differ. The evaluator calls this for nearly every node,
    /// so it compares eight squares at a time.
    #[inline]
    pub fn differences(&self, other: &Self) -> SquareSet<SIZE> {
        const LOW_BITS: u64 = u64::from_ne_bytes([0x7f; 8]);
        /// Multiplying by this gathers the top bits of a word's bytes in its top byte.
        const GATHER: u64 = 0x0002_0408_1020_4081;
        let word = |cells: &[Option<Piece<K>>; 8]| u64::from_le_bytes(cells.map(Piece::byte_of));
        let words = self.cells.as_chunks().0.iter().zip(other.cells.as_chunks().0);
        let bits =
            words.take(Square::<SIZE>::COUNT.div_ceil(8)).rev().fold(0, |bits, (one, other)| {
                let changes = word(one) ^ word(other);
                let top_bits = (changes | ((changes & LOW_BITS) + LOW_BITS)) & !LOW_BITS;
                bits << 8 | u128::from(top_bits.wrapping_mul(GATHER) >> 56)
            });
        SquareSet::from_bits(bits)
    }

    /// A side without its king has lost, and the game is drawn if both kings are gone.
    pub const fn outcome(&self) -> Option<Outcome> {
        match self.kings {
            [Some(_), Some(_)] => None,
            [Some(_), None] => Some(Outcome::Win(GREEN)),
            [None, Some(_)] => Some(Outcome::Win(RED)),
            [None, None] => Some(Outcome::Draw),
        }
    }

    /// Adds a piece. On an error the grid is unchanged.
    pub fn place(&mut self, square: Square<SIZE>, piece: Piece<K>) -> Result<(), PlacementError> {
        if Self::RESERVED.contains(square) {
            Err(PlacementError::Neutral)
        } else if self.occupied().contains(square) {
            Err(PlacementError::Taken)
        } else if piece.kind() == K::KING && self.king(piece.owner()).is_some() {
            Err(PlacementError::SecondKing(piece.owner()))
        } else {
            self.put(square, piece);
            Ok(())
        }
    }

    /// Adds a piece without the checks of `place`, for moves that are known to be legal.
    #[inline]
    pub(in crate::rules) fn put(&mut self, square: Square<SIZE>, piece: Piece<K>) {
        self.cells[square.index()] = Some(piece);
        self.sides[piece.owner()] = self.sides[piece.owner()].with(square);
        if piece.kind() == K::KING {
            self.kings[piece.owner()] = Some(square);
        }
    }

    #[inline]
    pub fn take(&mut self, square: Square<SIZE>) -> Option<Piece<K>> {
        let piece = self.cells[square.index()].take()?;
        self.sides = self.sides.map(|side| side.without(square));
        if piece.kind() == K::KING {
            self.kings[piece.owner()] = None;
        }
        Some(piece)
    }

    /// Rotates the piece on `square`, unless its kind lacks that facing.
    #[inline]
    pub fn set_facing(&mut self, square: Square<SIZE>, facing: Facing) {
        let cell = &mut self.cells[square.index()];
        *cell = cell.map(|piece| piece.with_facing(facing).unwrap_or(piece));
    }

    /// Returns the effect of a square on a beam that enters through `side`.
    #[inline]
    pub fn surface(&self, square: Square<SIZE>, side: Direction) -> Surface {
        match self.piece_at(square) {
            Some(piece) => piece.surface(side),
            None if Self::RESERVED.contains(square) => Surface::Absorbing,
            None => Surface::Clear,
        }
    }

    /// Returns the victims of a shot from `muzzle`, calling `visit` for each segment of the beam.
    pub fn trace(
        &self,
        muzzle: Square<SIZE>,
        visit: impl FnMut(BeamSegment<SIZE>),
    ) -> SquareSet<SIZE> {
        self.piece_at(muzzle).map_or(SquareSet::EMPTY, |laser| {
            let surface = |square, side| self.surface(square, side);
            beam::trace(muzzle, laser.facing().direction(), surface, visit)
        })
    }

    /// Returns the squares that a shot from `muzzle` would light and destroy, faster than `trace`.
    // Inlining lets the compiler skip the lit squares when a caller uses only the victims.
    #[inline(always)]
    pub fn cast_beam(&self, muzzle: Square<SIZE>) -> BeamCast<SIZE> {
        let Some(laser) = self.piece_at(muzzle) else { return BeamCast::default() };
        let surface = |square, side| self.surface(square, side);
        let obstacles = self.occupied() | Self::RESERVED;
        beam::cast_beam(muzzle, laser.facing().direction(), obstacles, surface)
    }

    /// Removes the victims of a shot by the piece on `muzzle`.
    #[inline]
    pub(in crate::rules) fn fire(&mut self, muzzle: Square<SIZE>) {
        for victim in self.cast_beam(muzzle).victims.iter() {
            self.take(victim);
        }
    }
}

/// Any piece that cannot be placed is left out.
impl<K: PieceKind, const SIZE: u8> FromIterator<(Square<SIZE>, Piece<K>)> for Grid<K, SIZE> {
    fn from_iter<I: IntoIterator<Item = (Square<SIZE>, Piece<K>)>>(pieces: I) -> Self {
        let mut grid = Self::EMPTY;
        for (square, piece) in pieces {
            let _ = grid.place(square, piece);
        }
        grid
    }
}

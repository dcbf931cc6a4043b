//! The pieces on a board, whoever is to move.

use thiserror::Error;

use super::{Direction, GREEN, Hop, Piece, PieceKind, RED, SIDES, Square, SquareSet};
use super::{Facing, Surface, Sweep, beam};
use crate::rules::Seat;
use crate::rules::board::Verdict;

/// An array's length cannot be worked out from `SIZE`, so every grid has room for 9 by 9.
const MOST_SQUARES: usize = 81;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum Misplaced {
    #[error("e5 belongs to the neutral hypercube and must be empty")]
    Neutral,
    #[error("the square is taken")]
    Taken,
    #[error("{} has a second king", SIDES[*.0])]
    SecondKing(Seat),
}

/// Any number of each piece, but at most one king a side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Grid<K: PieceKind, const SIZE: u8> {
    cells: [Option<Piece<K>>; MOST_SQUARES],
    armies: [SquareSet<SIZE>; 2],
    kings: [Option<Square<SIZE>>; 2],
}

impl<K: PieceKind, const SIZE: u8> Grid<K, SIZE> {
    pub const EMPTY: Self = {
        assert!(Square::<SIZE>::COUNT <= MOST_SQUARES);
        Self { cells: [None; MOST_SQUARES], armies: [SquareSet::EMPTY; 2], kings: [None; 2] }
    };

    /// Where nothing may stand.
    pub const RESERVED: SquareSet<SIZE> =
        if K::NEUTRAL_CENTRE { SquareSet::of(Square::CENTRE) } else { SquareSet::EMPTY };

    pub const fn piece_at(&self, square: Square<SIZE>) -> Option<Piece<K>> {
        self.cells[square.index()]
    }

    pub fn king(&self, seat: Seat) -> Option<Square<SIZE>> {
        self.kings[seat]
    }

    pub fn occupied(&self) -> SquareSet<SIZE> {
        self.armies[GREEN] | self.armies[RED]
    }

    pub fn army(&self, seat: Seat) -> SquareSet<SIZE> {
        self.armies[seat]
    }

    pub fn pieces(&self, seat: Seat) -> impl Iterator<Item = (Square<SIZE>, Piece<K>)> {
        self.armies[seat].iter().filter_map(|square| Some((square, self.piece_at(square)?)))
    }

    /// A side without its king has lost.
    pub const fn verdict(&self) -> Option<Verdict> {
        match self.kings {
            [Some(_), Some(_)] => None,
            [Some(_), None] => Some(Verdict::Win(GREEN)),
            [None, Some(_)] => Some(Verdict::Win(RED)),
            [None, None] => Some(Verdict::Draw),
        }
    }

    /// Adds a piece, or changes nothing and says why not.
    pub fn place(&mut self, square: Square<SIZE>, piece: Piece<K>) -> Result<(), Misplaced> {
        if Self::RESERVED.contains(square) {
            Err(Misplaced::Neutral)
        } else if self.occupied().contains(square) {
            Err(Misplaced::Taken)
        } else if piece.kind() == K::KING && self.king(piece.owner()).is_some() {
            Err(Misplaced::SecondKing(piece.owner()))
        } else {
            self.put(square, piece);
            Ok(())
        }
    }

    /// `place`, where the rules have made sure of it.
    #[inline]
    pub(in crate::rules) fn put(&mut self, square: Square<SIZE>, piece: Piece<K>) {
        self.cells[square.index()] = Some(piece);
        self.armies[piece.owner()] = self.armies[piece.owner()].with(square);
        if piece.kind() == K::KING {
            self.kings[piece.owner()] = Some(square);
        }
    }

    #[inline]
    pub fn take(&mut self, square: Square<SIZE>) -> Option<Piece<K>> {
        let piece = self.cells[square.index()].take()?;
        self.armies = self.armies.map(|army| army.without(square));
        if piece.kind() == K::KING {
            self.kings[piece.owner()] = None;
        }
        Some(piece)
    }

    /// Turns the piece on `square`, if its kind has that facing.
    #[inline]
    pub fn face(&mut self, square: Square<SIZE>, facing: Facing) {
        let cell = &mut self.cells[square.index()];
        *cell = cell.map(|piece| piece.faced(facing).unwrap_or(piece));
    }

    /// What a square does to a beam that comes in through `side`.
    #[inline]
    pub fn surface(&self, square: Square<SIZE>, side: Direction) -> Surface {
        match self.piece_at(square) {
            Some(piece) => piece.surface(side),
            None if Self::RESERVED.contains(square) => Surface::Absorbing,
            None => Surface::Clear,
        }
    }

    /// The victims of a shot by the piece on `muzzle`; `visit` sees the beam's path.
    pub fn trace(&self, muzzle: Square<SIZE>, visit: impl FnMut(Hop<SIZE>)) -> SquareSet<SIZE> {
        self.piece_at(muzzle).map_or(SquareSet::EMPTY, |laser| {
            let surface = |square, side| self.surface(square, side);
            beam::trace(muzzle, laser.facing().direction(), surface, visit)
        })
    }

    /// What a shot by the piece on `muzzle` would light and destroy. Faster than `trace`.
    // Inlined, it does not work out the lit squares for a caller that wants the victims alone.
    #[inline(always)]
    pub fn sweep(&self, muzzle: Square<SIZE>) -> Sweep<SIZE> {
        let Some(laser) = self.piece_at(muzzle) else { return Sweep::default() };
        let surface = |square, side| self.surface(square, side);
        beam::sweep(muzzle, laser.facing().direction(), self.occupied() | Self::RESERVED, surface)
    }

    /// Removes the victims of a shot by the piece on `muzzle`.
    #[inline]
    pub(in crate::rules) fn fire(&mut self, muzzle: Square<SIZE>) {
        for victim in self.sweep(muzzle).victims.iter() {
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

//! Numbers the network's inputs, for the evaluator and the trainer.
//!
//! A side sees the board from its own end. Its inputs are the square of its king, each piece by its
//! owner, kind, facing and offset from that king, and the game's own *terms*.

use strum::VariantArray;

use crate::rules::Seat;
use crate::rules::laser::{Facing, GREEN, Piece, PieceKind, Square};

/// A piece that is further than this from the king, across or along the board, counts as this far.
const REACH: i8 = 4;
const SPAN: usize = 2 * REACH as usize + 1;
const OFFSETS: usize = SPAN * SPAN;
/// The terms have the lowest numbers, and are followed by the king's squares and then the pieces.
const TERM_INPUTS: usize = 256;
const MAX_TERMS: usize = 32;

/// A reflection from left to right, or none, followed by some clockwise quarter turns.
#[derive(Clone, Copy)]
pub struct Symmetry {
    is_reflected: bool,
    quarters: u8,
}

impl Symmetry {
    pub const NONE: Self = Self::new(false, 0);
    pub const REFLECTION: Self = Self::new(true, 0);
    const HALF_TURN: Self = Self::new(false, 2);
    pub const ALL: [Self; 8] = {
        let mut all = [Self::NONE; 8];
        let mut index = 0;
        while index < all.len() {
            all[index] = Self::new(index >= 4, index as u8 % 4);
            index += 1;
        }
        all
    };

    const fn new(is_reflected: bool, quarters: u8) -> Self {
        Self { is_reflected, quarters }
    }

    const fn view_of(seat: Seat) -> Self {
        if matches!(seat, GREEN) { Self::NONE } else { Self::HALF_TURN }
    }

    fn offset(self, (right, down): (i8, i8)) -> (i8, i8) {
        let reflected = (if self.is_reflected { -right } else { right }, down);
        (0..self.quarters).fold(reflected, |(right, down), _| (-down, right))
    }

    pub(super) fn square<const SIZE: u8>(self, square: Square<SIZE>) -> Square<SIZE> {
        // Doubling puts the centre of a board of even size on a whole number.
        let last = SIZE as i8 - 1;
        let from_centre = |line: u8| 2 * line as i8 - last;
        let (right, down) = self.offset((from_centre(square.column()), from_centre(square.row())));
        Square::new(((right + last) / 2) as u8, ((down + last) / 2) as u8).unwrap_or(square)
    }

    pub(super) fn piece<K: PieceKind>(self, piece: Piece<K>) -> Piece<K> {
        let eighths = piece.facing() as usize;
        let eighths = if self.is_reflected { 8 - eighths } else { eighths };
        let facing = |more| Facing::VARIANTS[(eighths + 2 * usize::from(self.quarters) + more) % 8];
        // A piece with only two facings is the same after half a turn.
        piece.with_facing(facing(0)).or(piece.with_facing(facing(4))).unwrap_or(piece)
    }
}

/// Takes a game's terms one after another, and gives each of their values an input of its own.
#[derive(Default)]
pub struct Terms {
    /// What the game's own rules of thumb make of the side's position. It is no input to the network.
    pub heuristic_score: i32,
    first_free: u8,
    inputs: [u8; MAX_TERMS],
    len: usize,
}

impl Terms {
    /// Adds a term whose values run from 0 to `most`. Any greater value counts as `most`.
    #[inline(always)]
    pub fn count(&mut self, value: u32, most: u8) {
        self.inputs[self.len] = self.first_free + value.min(most.into()) as u8;
        self.len += 1;
        self.first_free += most + 1;
    }

    #[inline(always)]
    pub fn flag(&mut self, is_set: bool) {
        // A branch here would often be mispredicted.
        self.inputs[self.len] = self.first_free;
        self.len += usize::from(is_set);
        self.first_free += 1;
    }

    pub(super) fn inputs(&self) -> impl Iterator<Item = usize> {
        self.inputs[..self.len].iter().map(|&input| input.into())
    }
}

pub struct InputTable {
    /// The first of the inputs of each piece, by the side that sees it and by `Piece::code`.
    first_input: [[u16; 128]; 2],
    count: usize,
}

/// Lists every piece that there can be, by owner, kind and facing.
fn all_pieces<K: PieceKind>() -> impl Iterator<Item = Piece<K>> {
    let of = |owner| K::VARIANTS.iter().map(move |&kind| Piece::new(owner, kind));
    Seat::BOTH.into_iter().flat_map(of).flat_map(|piece| {
        let others = piece.other_facings().filter_map(move |facing| piece.with_facing(facing));
        std::iter::once(piece).chain(others)
    })
}

fn all_offsets() -> impl Iterator<Item = (i8, i8)> {
    (-REACH..=REACH).flat_map(|down| (-REACH..=REACH).map(move |right| (right, down)))
}

#[inline]
fn offset_index((right, down): (i8, i8)) -> usize {
    let index = |steps: i8| (steps.clamp(-REACH, REACH) + REACH) as usize;
    index(down) * SPAN + index(right)
}

impl InputTable {
    pub fn new<K: PieceKind, const SIZE: u8>() -> Self {
        let mut first_input = [[0; 128]; 2];
        let mut count = TERM_INPUTS + Square::<SIZE>::COUNT;
        for piece in all_pieces::<K>() {
            let opposite = Piece::new(!piece.owner(), piece.kind());
            let opposite = opposite.with_facing(piece.facing()).unwrap_or(opposite);
            let opposite = Symmetry::HALF_TURN.piece(opposite);
            first_input[GREEN][usize::from(piece.code())] = count as u16;
            first_input[!GREEN][usize::from(opposite.code())] = count as u16;
            count += OFFSETS;
        }
        Self { first_input, count }
    }

    pub const fn count(&self) -> usize {
        self.count
    }

    pub fn of_king<const SIZE: u8>(seat: Seat, king: Square<SIZE>) -> usize {
        TERM_INPUTS + Symmetry::view_of(seat).square(king).index()
    }

    /// The input of a piece on `square`, for the `seat` whose king stands on `king`.
    #[inline]
    pub fn of_piece<K: PieceKind, const SIZE: u8>(
        &self,
        seat: Seat,
        king: Square<SIZE>,
        square: Square<SIZE>,
        piece: Piece<K>,
    ) -> usize {
        let offset =
            (square.column() as i8 - king.column() as i8, square.row() as i8 - king.row() as i8);
        self.at_offset(seat, piece, Symmetry::view_of(seat).offset(offset))
    }

    #[inline]
    fn at_offset<K: PieceKind>(&self, seat: Seat, piece: Piece<K>, offset: (i8, i8)) -> usize {
        usize::from(self.first_input[seat][usize::from(piece.code())]) + offset_index(offset)
    }

    /// Lists what each input becomes under a symmetry, which leaves the terms as they are.
    pub fn under<K: PieceKind, const SIZE: u8>(&self, symmetry: Symmetry) -> Vec<usize> {
        let kings = Square::<SIZE>::all().map(|king| Self::of_king(GREEN, symmetry.square(king)));
        let pieces = all_pieces::<K>().flat_map(|piece| {
            all_offsets()
                .map(move |at| self.at_offset(GREEN, symmetry.piece(piece), symmetry.offset(at)))
        });
        (0..TERM_INPUTS).chain(kings).chain(pieces).collect()
    }

    /// Gives each input the number of one that is like it. Pieces are alike if they have the same
    /// owner and kind and are equally far from the king, and the trainer lets them learn together.
    pub fn groups<K: PieceKind, const SIZE: u8>(&self) -> Vec<usize> {
        let pieces = all_pieces::<K>().flat_map(|piece| {
            let plain = Piece::new(piece.owner(), piece.kind());
            all_offsets().map(move |(right, down)| {
                let (across, along) = (right.abs(), down.abs());
                self.at_offset(GREEN, plain, (across.min(along), across.max(along)))
            })
        });
        (0..TERM_INPUTS + Square::<SIZE>::COUNT).chain(pieces).collect()
    }
}

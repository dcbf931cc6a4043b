//! A laser game's piece: its owner, kind and facing. `Grid` stores these, and each game supplies
//! its own `PieceKind`.

use std::fmt::{self, Debug, Display};
use std::hash::Hash;
use std::marker::PhantomData;
use std::num::NonZeroU8;

use strum::VariantArray;

use super::{Direction, Facing, Optics, Surface};
use crate::rules::Seat;

/// The kinds of piece in one game. There can be at most eight, because a kind is stored in 3 bits.
pub trait PieceKind: VariantArray + Copy + Debug + Display + Eq + Hash + Send + Sync {
    const KING: Self;
    /// Each kind's letter in notation. Green uses these capitals, and red their lower case.
    const LETTERS: &'static str;
    const OPTICS: &'static Optics;
    /// Whether the set has a neutral piece, which holds the centre and absorbs beams.
    const NEUTRAL_CENTRE: bool;

    /// Returns this kind's index in `VARIANTS`.
    fn index(self) -> usize;

    /// Lists this kind's facings clockwise. A piece that is the same from every side has none.
    fn facings(self) -> &'static [Facing];
}

/// A piece is packed into one byte, because a search copies millions of boards a second.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Piece<K>(NonZeroU8, PhantomData<K>);

impl<K: PieceKind> Piece<K> {
    const PRESENT: NonZeroU8 = NonZeroU8::new(0x80).unwrap();

    /// Creates a piece in its kind's first facing.
    pub fn new(owner: Seat, kind: K) -> Self {
        Self::pack(owner, kind, kind.facings().first().copied().unwrap_or(Facing::N))
    }

    fn pack(owner: Seat, kind: K, facing: Facing) -> Self {
        let code = (owner as u8) << 6 | (kind.index() as u8) << 3 | facing as u8;
        Self(Self::PRESENT | code, PhantomData)
    }

    pub const fn owner(self) -> Seat {
        Seat::BOTH[self.0.get() as usize >> 6 & 1]
    }

    pub const fn kind(self) -> K {
        K::VARIANTS[self.kind_index()]
    }

    const fn kind_index(self) -> usize {
        self.0.get() as usize >> 3 & 7
    }

    /// A piece that has no facing reports north.
    pub const fn facing(self) -> Facing {
        Facing::VARIANTS[self.0.get() as usize & 7]
    }

    /// Returns a number below 128 that uniquely identifies the owner, kind and facing.
    pub const fn code(self) -> u8 {
        self.0.get() & 0x7f
    }

    /// Returns the byte in which a square's contents are stored.
    #[inline]
    pub(super) fn byte_of(cell: Option<Self>) -> u8 {
        cell.map_or(0, |piece| piece.0.get())
    }

    /// Returns the effect of this piece on a beam that enters through `side`.
    pub const fn surface(self, side: Direction) -> Surface {
        // This equals `facing().quarters()`, but is faster in the search's innermost loop.
        let quarters = self.0.get() >> 1 & 3;
        K::OPTICS.surface(self.kind_index(), quarters, side)
    }

    /// Returns this piece with another facing, or `None` if its kind lacks that facing.
    pub fn with_facing(self, facing: Facing) -> Option<Self> {
        let kind = self.kind();
        kind.facings().contains(&facing).then(|| Self::pack(self.owner(), kind, facing))
    }

    /// Lists the facings that this piece can be rotated to.
    pub fn other_facings(self) -> impl Iterator<Item = Facing> + Clone {
        self.kind().facings().iter().copied().filter(move |&facing| facing != self.facing())
    }

    /// Returns this piece turned clockwise to its next facing.
    pub fn rotated(self) -> Self {
        let facings = self.kind().facings();
        let next = facings.iter().find(|&&facing| facing as u8 > self.facing() as u8);
        next.or(facings.first()).map_or(self, |&next| Self::pack(self.owner(), self.kind(), next))
    }
}

impl<K: PieceKind> Debug for Piece<K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Display::fmt(self, f)
    }
}

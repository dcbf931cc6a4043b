//! A piece: whose it is, what it is and which way it faces.

use std::fmt::{self, Debug, Display};
use std::hash::Hash;
use std::marker::PhantomData;
use std::num::NonZeroU8;

use strum::VariantArray;

use super::{Direction, Facing, Optics, Surface};
use crate::rules::Seat;

/// A game's kinds of piece, eight at most. `VARIANTS` lists them and `Display` names them.
pub trait PieceKind: VariantArray + Copy + Debug + Display + Eq + Hash + Send + Sync {
    const KING: Self;
    /// Green's letter for each kind.
    const LETTERS: &'static [u8];
    const OPTICS: &'static Optics;
    /// Whether the set has a neutral piece, which holds the centre and absorbs beams.
    const NEUTRAL_CENTRE: bool;

    /// Its place in `VARIANTS`.
    fn index(self) -> usize;

    /// Its facings in clockwise order; none for a piece that is the same from every side.
    fn facings(self) -> &'static [Facing];
}

/// Packed into a byte, because a search copies millions of boards a second.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Piece<K>(NonZeroU8, PhantomData<K>);

impl<K: PieceKind> Piece<K> {
    const PRESENT: NonZeroU8 = NonZeroU8::new(0x80).unwrap();

    /// A piece in its first facing.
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

    /// North for a piece that has no facing.
    pub const fn facing(self) -> Facing {
        Facing::VARIANTS[self.0.get() as usize & 7]
    }

    /// A number below 128 that differs between any two pieces.
    pub const fn code(self) -> u8 {
        self.0.get() & 0x7f
    }

    /// What happens to a beam that comes in through `side`.
    pub const fn surface(self, side: Direction) -> Surface {
        // The same as `facing().quarters()`, but this is the search's innermost loop.
        let quarters = self.0.get() >> 1 & 3;
        K::OPTICS.surface(self.kind_index(), quarters, side)
    }

    /// This piece with another facing, if its kind has that one.
    pub fn faced(self, facing: Facing) -> Option<Self> {
        let kind = self.kind();
        kind.facings().contains(&facing).then(|| Self::pack(self.owner(), kind, facing))
    }

    /// The facings that it can be rotated to.
    pub fn other_facings(self) -> impl Iterator<Item = Facing> + Clone {
        self.kind().facings().iter().copied().filter(move |&facing| facing != self.facing())
    }

    /// This piece in its next facing, clockwise.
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

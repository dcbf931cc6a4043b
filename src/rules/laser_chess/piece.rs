//! The eight kinds of piece.

use std::fmt;
use std::num::NonZeroU8;

use strum::{Display, VariantArray};

use crate::rules::Seat;
use crate::rules::laser::Facing;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Kind {
    King,
    Laser,
    Hypercube,
    /// The manual's "square": one mirrored side, and it captures.
    #[strum(to_string = "square")]
    Block,
    Triangle,
    Splitter,
    #[strum(to_string = "diagonal mirror")]
    Diagonal,
    #[strum(to_string = "straight mirror")]
    Straight,
}

impl Kind {
    /// Its facings in clockwise order; none for a piece that is the same from every side.
    pub const fn facings(self) -> &'static [Facing] {
        use Facing::{E, N, Ne, Nw, S, Se, Sw, W};
        match self {
            Self::King | Self::Hypercube => &[],
            Self::Laser | Self::Block | Self::Splitter => &[N, E, S, W],
            Self::Triangle => &[Ne, Se, Sw, Nw],
            Self::Diagonal => &[Ne, Nw],
            Self::Straight => &[N, E],
        }
    }

    pub const fn captures(self) -> bool {
        matches!(self, Self::King | Self::Block)
    }

    /// Whether it can capture, teleport or fire.
    pub const fn assaults(self) -> bool {
        matches!(self, Self::King | Self::Block | Self::Hypercube | Self::Laser)
    }
}

/// Packed into a byte, because a search copies millions of boards a second.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Piece(NonZeroU8);

impl Piece {
    const PRESENT: NonZeroU8 = NonZeroU8::new(0x80).unwrap();

    /// A piece in its first facing.
    pub fn new(owner: Seat, kind: Kind) -> Self {
        Self::pack(owner, kind, kind.facings().first().copied().unwrap_or(Facing::N))
    }

    fn pack(owner: Seat, kind: Kind, facing: Facing) -> Self {
        Self(Self::PRESENT | ((owner as u8) << 6 | (kind as u8) << 3 | facing as u8))
    }

    pub const fn owner(self) -> Seat {
        Seat::BOTH[self.0.get() as usize >> 6 & 1]
    }

    pub const fn kind(self) -> Kind {
        Kind::VARIANTS[self.0.get() as usize >> 3 & 7]
    }

    /// North for a piece that has no facing.
    pub const fn facing(self) -> Facing {
        Facing::VARIANTS[self.0.get() as usize & 7]
    }

    /// A number below 128 that differs between any two pieces.
    pub const fn code(self) -> u8 {
        self.0.get() & 0x7f
    }

    /// This piece with another facing, if its kind has that one.
    pub fn faced(self, facing: Facing) -> Option<Self> {
        let kind = self.kind();
        kind.facings().contains(&facing).then(|| Self::pack(self.owner(), kind, facing))
    }

    /// This piece in its next facing, clockwise.
    pub fn rotated(self) -> Self {
        let facings = self.kind().facings();
        let next = facings.iter().find(|&&facing| facing as u8 > self.facing() as u8);
        next.or(facings.first()).map_or(self, |&next| Self::pack(self.owner(), self.kind(), next))
    }
}

impl fmt::Debug for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

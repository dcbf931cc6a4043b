//! The six kinds of piece.

use strum::{Display, VariantArray};

use crate::rules::laser::Direction::{East, North, West};
use crate::rules::laser::Surface::{Clear, Mirror, Splitter, Vulnerable};
use crate::rules::laser::{Facing, Optics, PieceKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Kind {
    /// Faces the way that it fires.
    King,
    Queen,
    /// Faces the way of the stem of its T.
    Bishop,
    /// Faces the way that its hole runs.
    Knight,
    /// Faces the corner that its mirror looks at.
    Rook,
    /// Faces the way that its mirror looks.
    Pawn,
}

impl PieceKind for Kind {
    const KING: Self = Self::King;
    const LETTERS: &[u8] = b"KQBNRP";
    const OPTICS: &Optics = &Optics::new(&[
        [Vulnerable; 4], // King
        [Clear; 4],      // Queen
        [Splitter(East, West), Splitter(North, West), Vulnerable, Splitter(North, East)], // Bishop
        [Clear, Vulnerable, Clear, Vulnerable], // Knight
        [Mirror(East), Mirror(North), Vulnerable, Vulnerable], // Rook
        [Mirror(North), Vulnerable, Vulnerable, Vulnerable], // Pawn
    ]);
    const NEUTRAL_CENTRE: bool = false;

    fn index(self) -> usize {
        self as usize
    }

    fn facings(self) -> &'static [Facing] {
        use Facing::{E, N, Ne, Nw, S, Se, Sw, W};
        match self {
            Self::Queen => &[],
            Self::King | Self::Bishop | Self::Pawn => &[N, E, S, W],
            Self::Knight => &[N, E],
            Self::Rook => &[Ne, Se, Sw, Nw],
        }
    }
}

//! The six kinds of LazerChess piece, with the optics and facings that `laser::Grid` needs.

use strum::{Display, VariantArray};

use crate::rules::laser::Direction::{East, North, West};
use crate::rules::laser::Surface::{Clear, Mirror, Splitter, Vulnerable};
use crate::rules::laser::{Facing, Optics, PieceKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Kind {
    /// The king faces the direction in which it fires.
    King,
    Queen,
    /// The bishop is a T-shaped splitter, and faces along the stem of the T.
    Bishop,
    /// The knight faces along the hole through which a beam can pass.
    Knight,
    /// The rook faces the corner that its diagonal mirror looks at.
    Rook,
    /// The pawn faces the same way as its mirror.
    Pawn,
}

impl PieceKind for Kind {
    const KING: Self = Self::King;
    const LETTERS: &str = "KQBNRP";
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

//! The eight kinds of Laser Chess piece, with the optics and facings that `laser::Grid` needs.

use strum::{Display, VariantArray};

use crate::rules::laser::Direction::{East, North, South, West};
use crate::rules::laser::Surface::{Clear, Mirror, Splitter, Vulnerable};
use crate::rules::laser::{Facing, Optics, PieceKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Kind {
    King,
    Laser,
    Hypercube,
    /// The manual calls this piece a "square". It has one mirrored side and can capture.
    #[strum(to_string = "square")]
    Block,
    Triangle,
    Splitter,
    #[strum(to_string = "diagonal mirror")]
    Diagonal,
    #[strum(to_string = "straight mirror")]
    Straight,
}

impl PieceKind for Kind {
    const KING: Self = Self::King;
    const LETTERS: &str = "KLHBTSDM";
    const OPTICS: &Optics = &Optics::new(&[
        [Vulnerable; 4],                                                  // King
        [Vulnerable; 4],                                                  // Laser
        [Clear; 4],                                                       // Hypercube
        [Mirror(North), Vulnerable, Vulnerable, Vulnerable],              // Block
        [Mirror(East), Mirror(North), Vulnerable, Vulnerable],            // Triangle
        [Splitter(East, West), Mirror(North), Vulnerable, Mirror(North)], // Splitter
        [Mirror(East), Mirror(North), Mirror(West), Mirror(South)],       // Diagonal
        [Mirror(North), Clear, Mirror(South), Clear],                     // Straight
    ]);
    const NEUTRAL_CENTRE: bool = true;

    fn index(self) -> usize {
        self as usize
    }

    fn facings(self) -> &'static [Facing] {
        use Facing::{E, N, Ne, Nw, S, Se, Sw, W};
        match self {
            Self::King | Self::Hypercube => &[],
            Self::Laser | Self::Block | Self::Splitter => &[N, E, S, W],
            Self::Triangle => &[Ne, Se, Sw, Nw],
            Self::Diagonal => &[Ne, Nw],
            Self::Straight => &[N, E],
        }
    }
}

impl Kind {
    pub const fn captures(self) -> bool {
        matches!(self, Self::King | Self::Block)
    }

    /// Returns whether this kind can capture, teleport or fire. Each piece may do so once a turn.
    pub const fn assaults(self) -> bool {
        matches!(self, Self::King | Self::Block | Self::Hypercube | Self::Laser)
    }
}

//! What each side of each piece does to a beam. The tracer and the renderer both read this.

use strum::VariantArray;

use super::{Kind, Piece};
use crate::rules::laser::Direction::{self, East, North, South, West};
use crate::rules::laser::Surface::{self, Clear, Mirror, Splitter, Vulnerable};

/// The north, east, south and west sides of a piece in its first facing.
const fn sides(kind: Kind) -> [Surface; 4] {
    match kind {
        Kind::King | Kind::Laser => [Vulnerable; 4],
        Kind::Hypercube => [Clear; 4],
        Kind::Block => [Mirror(North), Vulnerable, Vulnerable, Vulnerable],
        Kind::Triangle => [Mirror(East), Mirror(North), Vulnerable, Vulnerable],
        Kind::Splitter => [Splitter(East, West), Mirror(North), Vulnerable, Mirror(North)],
        Kind::Diagonal => [Mirror(East), Mirror(North), Mirror(West), Mirror(South)],
        Kind::Straight => [Mirror(North), Clear, Mirror(South), Clear],
    }
}

/// `sides` for each kind after each number of quarter turns, worked out once for the search's sake.
static SURFACES: [[[Surface; 4]; 4]; 8] = {
    let mut surfaces = [[[Clear; 4]; 4]; 8];
    let mut index = 0;
    while index < 8 * 4 * 4 {
        let (kind, quarters, side) = (index / 16, (index / 4 % 4) as u8, index % 4);
        let turned_side = Direction::ALL[side].turned(quarters) as usize;
        surfaces[kind][quarters as usize][turned_side] = match sides(Kind::VARIANTS[kind])[side] {
            Mirror(onward) => Mirror(onward.turned(quarters)),
            Splitter(one, other) => Splitter(one.turned(quarters), other.turned(quarters)),
            undirected => undirected,
        };
        index += 1;
    }
    surfaces
};

impl Piece {
    /// What happens to a beam that comes in through `side`.
    pub const fn surface(self, side: Direction) -> Surface {
        SURFACES[self.kind() as usize][self.facing().quarters() as usize][side as usize]
    }
}

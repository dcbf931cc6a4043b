//! What each side of each piece does to a beam. The tracer and the renderer both read this.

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

impl Piece {
    /// What happens to a beam that comes in through `side`.
    pub const fn surface(self, side: Direction) -> Surface {
        let quarters = self.facing().quarters();
        match sides(self.kind())[side.turned(4 - quarters) as usize] {
            Mirror(onward) => Mirror(onward.turned(quarters)),
            Splitter(one, other) => Splitter(one.turned(quarters), other.turned(quarters)),
            undirected => undirected,
        }
    }
}

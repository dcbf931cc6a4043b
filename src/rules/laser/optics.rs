//! The table of how each side of each piece affects a beam. The beam tracer and the piece renderer
//! both read it, so a piece always looks the way it behaves.

use super::Direction;
use super::Surface::{self, Clear, Mirror, Splitter};

/// The surfaces of up to eight kinds of piece, indexed by kind, quarter turns and side.
pub struct Optics([[[Surface; 4]; 4]; 8]);

impl Optics {
    /// Builds the table from each kind's north, east, south and west sides in its first facing.
    pub const fn new(kinds: &[[Surface; 4]]) -> Self {
        let mut surfaces = [[[Clear; 4]; 4]; 8];
        let mut index = 0;
        while index < kinds.len() * 4 * 4 {
            let kind = index / 16;
            let quarters = (index / 4 % 4) as u8;
            let side = index % 4;
            let turned_side = Direction::ALL[side].turned(quarters) as usize;
            surfaces[kind][quarters as usize][turned_side] = match kinds[kind][side] {
                Mirror(onward) => Mirror(onward.turned(quarters)),
                Splitter(one, other) => Splitter(one.turned(quarters), other.turned(quarters)),
                undirected => undirected,
            };
            index += 1;
        }
        Self(surfaces)
    }

    pub(super) const fn surface(&self, kind: usize, quarters: u8, side: Direction) -> Surface {
        self.0[kind][quarters as usize][side as usize]
    }
}

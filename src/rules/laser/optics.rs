//! What each side of each piece does to a beam. The tracer and the renderer both read this.

use super::Direction;
use super::Surface::{self, Clear, Mirror, Splitter};

/// Every side of up to eight kinds after each number of quarter turns.
pub struct Optics([[[Surface; 4]; 4]; 8]);

impl Optics {
    /// From the north, east, south and west sides of each kind in its first facing.
    pub const fn new(kinds: &[[Surface; 4]]) -> Self {
        let mut surfaces = [[[Clear; 4]; 4]; 8];
        let mut index = 0;
        while index < kinds.len() * 4 * 4 {
            let (kind, quarters, side) = (index / 16, (index / 4 % 4) as u8, index % 4);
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

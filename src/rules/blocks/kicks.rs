//! The wall kicks of the standard rotation system. `Game` and the bots turn stones through
//! [`Stone::kicks`].

use super::{Coord, Kind, Piece, Stone};

/// A turn tries five shifts, each of which is the old orientation's offset less the new one's. The
/// orientations go counter-clockwise, and rows count upwards, as the published tables have them.
type Offsets = [[(i8, i8); 5]; 4];

const THREE_WIDE: Offsets = [
    [(0, 0); 5],
    [(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
    [(0, 0); 5],
    [(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
];

/// The bar turns about a corner between cells, so even its first try shifts the pivot.
const BAR: Offsets = [
    [(0, 0), (-1, 0), (2, 0), (-1, 0), (2, 0)],
    [(0, 1), (0, 1), (0, 1), (0, -1), (0, 2)],
    [(-1, 1), (1, 1), (-2, 1), (1, 0), (-2, 0)],
    [(-1, 0), (0, 0), (0, 0), (0, 1), (0, -2)],
];

/// `Forward` is counter-clockwise for a classic shape, and clockwise for a standard one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    Forward,
    Back,
}

/// One of the places that a turn tries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kick {
    pub stone: Stone,
    /// The place is higher than that of a plain turn.
    pub lifts: bool,
    /// This is the last of the five places, which is the farthest away.
    pub is_last: bool,
}

impl Stone {
    /// Lists the places that a turn tries, in order. Only a standard shape has more than one.
    pub fn kicks(self, turn: Turn) -> impl Iterator<Item = Kick> {
        let piece = self.piece.turned(turn);
        let (shifts, count) = match (self.piece, piece) {
            (Piece::Standard { kind, turns: from }, Piece::Standard { turns: to, .. }) => {
                (shifts(kind, from, to), 5)
            }
            _ => ([Coord::new(0, 0); 5], 1),
        };
        (0..count).map(move |index| Kick {
            stone: Self { piece, pivot: self.pivot + shifts[index] },
            lifts: shifts[index].row < shifts[0].row,
            is_last: index == 4,
        })
    }
}

fn shifts(kind: Kind, from: u8, to: u8) -> [Coord; 5] {
    let table = if kind == Kind::I { &BAR } else { &THREE_WIDE };
    let [from, to] = [from, to].map(|turns| table[usize::from(turns % 4)]);
    std::array::from_fn(|at| Coord::new(from[at].0 - to[at].0, to[at].1 - from[at].1))
}

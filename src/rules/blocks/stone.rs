//! The shapes of the falling pieces and how they rotate, used by `Game`, the bots and the views.

use arrayvec::ArrayVec;

use super::{Coord, Turn};

/// One of the seven shapes, in the order I J L O S T Z, or one of the seven patterns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kind(u8);

impl Kind {
    pub const COUNT: usize = 7;
    pub const ALL: [Self; Self::COUNT] =
        [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6)];
    pub const I: Self = Self(0);
    pub const O: Self = Self(3);
    pub const T: Self = Self(5);

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub(super) const fn digit(self) -> char {
        (b'0' + self.0) as char
    }
}

struct Shape {
    /// Each cell's column and row relative to the pivot, before any rotation.
    cells: [(i8, i8); 4],
    rotation_count: u8,
}

const SHAPES: [Shape; Kind::COUNT] = [
    Shape { cells: [(-2, 0), (-1, 0), (0, 0), (1, 0)], rotation_count: 2 },
    Shape { cells: [(-1, -1), (-1, 0), (0, 0), (1, 0)], rotation_count: 4 },
    Shape { cells: [(1, -1), (-1, 0), (0, 0), (1, 0)], rotation_count: 4 },
    Shape { cells: [(-1, -1), (0, -1), (-1, 0), (0, 0)], rotation_count: 1 },
    Shape { cells: [(0, -1), (1, -1), (-1, 0), (0, 0)], rotation_count: 2 },
    Shape { cells: [(0, -1), (-1, 0), (0, 0), (1, 0)], rotation_count: 4 },
    Shape { cells: [(-1, -1), (0, -1), (0, 0), (1, 0)], rotation_count: 2 },
];

pub type Cells = ArrayVec<(Coord, Kind), 4>;

/// A stone's shape and rotation, without its position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    /// `turns` counts quarter turns, counter-clockwise.
    Shape { kind: Kind, turns: u8 },
    /// A shape under the standard rotation system, which a game with wall kicks deals. Every one
    /// but the square has four orientations.
    Standard { kind: Kind, turns: u8 },
    /// The three patterns are listed from the top.
    Column([Kind; 3]),
}

impl Piece {
    /// Creates a shape in the rotation in which it spawns.
    pub const fn shape(kind: Kind) -> Self {
        Self::Shape { kind, turns: 0 }
    }

    /// Returns how many rotations bring the piece back to where it began.
    pub const fn rotation_count(self) -> u8 {
        match self {
            Self::Shape { kind, .. } => SHAPES[kind.index()].rotation_count,
            Self::Standard { kind: Kind::O, .. } => 1,
            Self::Standard { .. } => 4,
            Self::Column(_) => 3,
        }
    }

    /// Returns the piece's cells relative to the top left of its bounding box.
    pub fn normalised_cells(self) -> Cells {
        let cells = self.cells_at(Coord::new(0, 0));
        let (left, top) = cells
            .iter()
            .fold((0, 0), |(left, top), (coord, _)| (coord.column.min(left), coord.row.min(top)));
        self.cells_at(Coord::new(-left, -top))
    }

    /// Returns a shape as it spawns. A column keeps the order of its patterns.
    pub const fn unturned(self) -> Self {
        match self {
            Self::Shape { kind, .. } => Self::Shape { kind, turns: 0 },
            Self::Standard { kind, .. } => Self::Standard { kind, turns: 0 },
            Self::Column(_) => self,
        }
    }

    pub(super) fn turned(self, turn: Turn) -> Self {
        let is_forward = turn == Turn::Forward;
        let step = |turns: u8, is_clockwise| {
            turns.wrapping_add(if is_clockwise { 3 } else { 1 }) % self.rotation_count()
        };
        match self {
            Self::Shape { kind, turns } => Self::Shape { kind, turns: step(turns, !is_forward) },
            Self::Standard { kind, turns } => {
                Self::Standard { kind, turns: step(turns, is_forward) }
            }
            Self::Column([top, middle, bottom]) if is_forward => {
                Self::Column([bottom, top, middle])
            }
            Self::Column([top, middle, bottom]) => Self::Column([middle, bottom, top]),
        }
    }

    fn cells_at(self, pivot: Coord) -> Cells {
        match self {
            Self::Shape { kind, turns } | Self::Standard { kind, turns } => {
                // The standard bar and square reach to the right of their pivot, not to the left.
                let shift =
                    i8::from(matches!(self, Self::Standard { kind: Kind::I | Kind::O, .. }));
                Cells::from(SHAPES[kind.index()].cells.map(|(x, y)| {
                    let x = x + shift;
                    let (column, row) =
                        [(x, y), (y, -x), (-x, -y), (-y, x)][usize::from(turns % 4)];
                    (pivot + Coord { column, row }, kind)
                }))
            }
            Self::Column(parts) => {
                (-1..).zip(parts).map(|(row, kind)| (pivot + Coord::new(0, row), kind)).collect()
            }
        }
    }
}

/// A piece at a position in the pit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stone {
    pub piece: Piece,
    /// The piece rotates about this cell.
    pub pivot: Coord,
}

impl Stone {
    pub fn cells(self) -> Cells {
        self.piece.cells_at(self.pivot)
    }

    pub fn coords(self) -> impl Iterator<Item = Coord> {
        self.cells().into_iter().map(|(coord, _)| coord)
    }

    pub fn moved(self, step: Coord) -> Self {
        Self { pivot: self.pivot + step, ..self }
    }

    /// Returns the row of the lowest cell.
    pub fn bottom(self) -> i8 {
        self.coords().fold(i8::MIN, |bottom, coord| bottom.max(coord.row))
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.coords().any(|coord| other.coords().any(|theirs| theirs == coord))
    }

    /// Compares the stones in a column that they share, because a J or L can reach below the stone
    /// that it rests on. No piece has a gap in a column, so all shared columns agree.
    pub(super) fn is_below(self, other: Self) -> bool {
        let in_a_shared_column = self.coords().find_map(|coord| {
            let theirs = other.coords().find(|theirs| theirs.column == coord.column)?;
            Some(coord.row > theirs.row)
        });
        in_a_shared_column.unwrap_or_else(|| self.bottom() > other.bottom())
    }
}

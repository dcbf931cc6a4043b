//! The things that fall.

use arrayvec::ArrayVec;

use super::Spot;

/// One of the seven shapes, in the order I J L O S T Z, or one of the seven patterns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kind(u8);

impl Kind {
    pub const COUNT: usize = 7;
    pub const ALL: [Self; Self::COUNT] =
        [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6)];

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub(super) const fn digit(self) -> char {
        (b'0' + self.0) as char
    }
}

struct Shape {
    /// Columns and rows from the pivot, as the shape appears.
    cells: [(i8, i8); 4],
    states: u8,
}

const SHAPES: [Shape; Kind::COUNT] = [
    Shape { cells: [(-2, 0), (-1, 0), (0, 0), (1, 0)], states: 2 },
    Shape { cells: [(-1, -1), (-1, 0), (0, 0), (1, 0)], states: 4 },
    Shape { cells: [(1, -1), (-1, 0), (0, 0), (1, 0)], states: 4 },
    Shape { cells: [(-1, -1), (0, -1), (-1, 0), (0, 0)], states: 1 },
    Shape { cells: [(0, -1), (1, -1), (-1, 0), (0, 0)], states: 2 },
    Shape { cells: [(0, -1), (-1, 0), (0, 0), (1, 0)], states: 4 },
    Shape { cells: [(-1, -1), (0, -1), (0, 0), (1, 0)], states: 2 },
];

pub type Cells = ArrayVec<(Spot, Kind), 4>;

/// What a stone is and which way round, apart from where it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    /// `turns` counts quarter turns, counter-clockwise.
    Shape { kind: Kind, turns: u8 },
    /// The patterns from the top.
    Column([Kind; 3]),
}

impl Piece {
    /// A shape as it appears.
    pub const fn shape(kind: Kind) -> Self {
        Self::Shape { kind, turns: 0 }
    }

    /// How many rotations bring it back to where it began.
    pub const fn states(self) -> u8 {
        match self {
            Self::Shape { kind, .. } => SHAPES[kind.index()].states,
            Self::Column(_) => 3,
        }
    }

    /// Its cells, counted from the top left of the smallest box around them.
    pub fn outline(self) -> Cells {
        let cells = self.around(Spot::new(0, 0));
        let (left, top) = cells
            .iter()
            .fold((0, 0), |(left, top), (spot, _)| (spot.column.min(left), spot.row.min(top)));
        self.around(Spot::new(-left, -top))
    }

    fn rotated(self) -> Self {
        match self {
            Self::Shape { kind, turns } => {
                Self::Shape { kind, turns: turns.wrapping_add(1) % self.states() }
            }
            Self::Column([top, middle, bottom]) => Self::Column([bottom, top, middle]),
        }
    }

    fn around(self, pivot: Spot) -> Cells {
        match self {
            Self::Shape { kind, turns } => Cells::from(SHAPES[kind.index()].cells.map(|(x, y)| {
                let (column, row) = [(x, y), (y, -x), (-x, -y), (-y, x)][usize::from(turns % 4)];
                (pivot + Spot { column, row }, kind)
            })),
            Self::Column(parts) => {
                (-1..).zip(parts).map(|(row, kind)| (pivot + Spot::new(0, row), kind)).collect()
            }
        }
    }
}

/// A piece at a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stone {
    pub piece: Piece,
    /// The cell that stays where it is in a rotation.
    pub pivot: Spot,
}

impl Stone {
    pub fn cells(self) -> Cells {
        self.piece.around(self.pivot)
    }

    pub fn spots(self) -> impl Iterator<Item = Spot> {
        self.cells().into_iter().map(|(spot, _)| spot)
    }

    pub fn moved(self, step: Spot) -> Self {
        Self { pivot: self.pivot + step, ..self }
    }

    pub fn rotated(self) -> Self {
        Self { piece: self.piece.rotated(), ..self }
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.spots().any(|spot| other.spots().any(|theirs| theirs == spot))
    }

    /// A column that both are in decides, since a hook can reach below the stone it rests on.
    /// No piece has a gap in a column, so all such columns agree.
    pub(super) fn is_below(self, other: Self) -> bool {
        let bottom = |stone: Self| stone.spots().map(|spot| spot.row).max();
        let in_a_shared_column = self.spots().find_map(|spot| {
            let theirs = other.spots().find(|theirs| theirs.column == spot.column)?;
            Some(spot.row > theirs.row)
        });
        in_a_shared_column.unwrap_or_else(|| bottom(self) > bottom(other))
    }
}

//! Directions of travel and the ways a piece can face. North is up.

use strum::{Display, EnumString, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    North,
    East,
    South,
    West,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// This direction after some clockwise quarter turns.
    pub const fn turned(self, quarters: u8) -> Self {
        // A match compiles to arithmetic, where a look-up in `ALL` would slow every beam.
        match (self as usize + quarters as usize) % 4 {
            0 => Self::North,
            1 => Self::East,
            2 => Self::South,
            _ => Self::West,
        }
    }

    pub const fn opposite(self) -> Self {
        self.turned(2)
    }

    /// One step, in columns to the right and rows down.
    pub const fn offset(self) -> (i8, i8) {
        match self {
            Self::North => (0, -1),
            Self::East => (1, 0),
            Self::South => (0, 1),
            Self::West => (-1, 0),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Facing {
    N,
    Ne,
    E,
    Se,
    S,
    Sw,
    W,
    Nw,
}

impl Facing {
    /// Clockwise quarter turns from north or, for a diagonal facing, from north-east.
    pub const fn quarters(self) -> u8 {
        self as u8 / 2
    }

    /// The direction faced; for a diagonal facing, the one 45 degrees anticlockwise of it.
    pub const fn direction(self) -> Direction {
        Direction::North.turned(self.quarters())
    }
}

//! Compass directions, with north at the top, for the beams and pieces of both laser games.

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

    /// Returns this direction after the given number of clockwise quarter turns.
    pub const fn turned(self, quarters: u8) -> Self {
        // A match compiles to arithmetic, whereas a look-up in `ALL` would slow every beam.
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

    /// Returns one step in this direction, as columns to the right and rows down.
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
    /// Counts clockwise quarter turns from north, or from north-east for a diagonal facing.
    pub const fn quarters(self) -> u8 {
        self as u8 / 2
    }

    /// Returns the direction faced. A diagonal facing is rounded 45 degrees anticlockwise.
    pub const fn direction(self) -> Direction {
        Direction::North.turned(self.quarters())
    }
}

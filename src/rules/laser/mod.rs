//! The parts that the `laser_chess` and `lazerchess` rules share: pieces with facings on a grid,
//! their notation, and the beam tracer.

mod beam;
mod compass;
mod game;
mod grid;
mod notation;
mod optics;
mod piece;
mod square;
#[cfg(test)]
pub mod testing;

pub use beam::{BeamCast, BeamSegment, Surface};
pub use compass::{Direction, Facing};
pub use game::LaserPosition;
pub use grid::{Grid, PlacementError};
pub use notation::{NotationError, PositionError};
pub(super) use notation::{parse_leading_square, parse_side};
pub use optics::Optics;
pub use piece::{Piece, PieceKind};
pub use square::{Square, SquareSet};

use super::Seat;

pub const GREEN: Seat = Seat::First;
pub const RED: Seat = Seat::Second;
pub const SIDES: [&str; 2] = ["green", "red"];

//! What the laser games share: a grid, facings, surfaces and the beam tracer.

mod beam;
mod compass;
mod square;

pub use beam::{Hop, Surface, Sweep, sweep, trace};
pub use compass::{Direction, Facing};
pub use square::{Square, SquareSet};

use super::Seat;

pub const GREEN: Seat = Seat::First;
pub const RED: Seat = Seat::Second;

//! The rules of Laser Chess, as `docs/laser-chess.md` states them. The game's screens, its computer
//! player and its ROMs all build on this module.

mod action;
mod legality;
mod notation;
mod piece;
mod position;
#[cfg(test)]
pub mod tests;

pub use action::{Action, Landing, Play};
pub use legality::Illegal;
pub use piece::Kind;
pub use position::{Options, Position};

pub const SIZE: u8 = 9;
pub type Piece = super::laser::Piece<Kind>;
pub type Grid = super::laser::Grid<Kind, SIZE>;
pub type Square = super::laser::Square<SIZE>;
pub type SquareSet = super::laser::SquareSet<SIZE>;
pub type BeamCast = super::laser::BeamCast<SIZE>;

/// Where the neutral hypercube stands: e5.
pub const NEUTRAL: Square = Square::CENTRE;

//! The rules of LazerChess, which is chess without check in which the king carries a laser. The
//! game's screens, its computer player and its ROMs all build on this module.

mod legality;
mod movement;
mod notation;
mod piece;
mod position;
#[cfg(test)]
pub mod tests;
mod turn;

pub use legality::Illegal;
pub use piece::Kind;
pub use position::Position;
pub use turn::{Move, Turn};

pub const SIZE: u8 = 8;
pub type Piece = super::laser::Piece<Kind>;
pub type Grid = super::laser::Grid<Kind, SIZE>;
pub type Square = super::laser::Square<SIZE>;
pub type SquareSet = super::laser::SquareSet<SIZE>;
pub type BeamCast = super::laser::BeamCast<SIZE>;

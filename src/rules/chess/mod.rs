//! The rules of chess, built on the move generator of `cozy_chess`. The chess screens, the chess
//! engine and the UCI command all use this module.

mod diagram;
mod ending;
mod fen;
mod helpmate;
mod move_count;
mod moves;
pub mod pgn;
mod piece;
mod position;
mod san;
#[cfg(test)]
pub mod tests;

pub use cozy_chess::{File, Piece as Kind, Rank, Square};
pub use diagram::{Diagram, DiagramError};
pub use ending::{End, is_insufficient_material};
pub use fen::FenError;
pub use move_count::attackers;
pub use moves::Move;
pub use piece::{BLACK, Piece, WHITE};
pub use position::{Castling, Illegal, Options, Position, board_after, repetition_key};
pub use san::SanError;

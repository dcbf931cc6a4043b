//! The laws of chess, on the move generator of `cozy_chess`.

mod census;
mod diagram;
mod ending;
mod fen;
mod moves;
pub mod pgn;
mod piece;
mod position;
mod san;
#[cfg(test)]
pub mod tests;

pub use cozy_chess::{File, Piece as Kind, Rank, Square};
pub use diagram::{Diagram, Impossible};
pub use ending::{End, is_dead};
pub use fen::FenError;
pub use moves::Move;
pub use piece::{BLACK, Piece, WHITE};
pub use position::{Castling, Illegal, Options, Position, repetition_key};
pub use san::SanError;

//! Each game's positions, moves and notation: pure values with no clock, file or history.

pub mod blocks;
pub mod board;
pub mod chess;
pub mod laser;
pub mod laser_chess;
pub mod lazerchess;
mod seat;

pub use seat::Seat;

/// The generator behind every roll. `rand` documents this one as reproducible.
pub type Dice = rand::rngs::Xoshiro256PlusPlus;

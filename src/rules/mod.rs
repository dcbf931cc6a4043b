//! Each game's positions, moves and notation, for `session`, `players` and `games` to build on.
//! They are pure values with no clock, file or history, so a replay always plays the same way.

pub mod blocks;
pub mod board;
pub mod chess;
pub mod laser;
pub mod laser_chess;
pub mod lazerchess;
mod seat;
#[cfg(test)]
mod tests;

pub use seat::Seat;

/// The generator for all chance in games. Replays need one that `rand` documents as reproducible.
pub type GameRng = rand::rngs::Xoshiro256PlusPlus;

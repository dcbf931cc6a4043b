//! Computer players: pure functions of a position, its history, a budget and a seed.
//!
//! `docs/computer.md` explains how they choose.

pub mod baseline;
pub mod blocks;
pub mod chess;
pub mod laser_chess;
mod lazerchess;
mod level;
mod search;
mod thinker;

pub use level::{Budget, Level};
pub use search::WIN;
pub use thinker::{Thinker, Thought};

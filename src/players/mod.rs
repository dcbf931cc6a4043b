//! The computer players. Each is a pure function of a position, its history, a budget and a seed.
//!
//! The games and the command line call them. `docs/computer.md` explains how they choose.

pub mod baseline;
pub mod blocks;
pub mod chess;
pub mod laser_chess;
mod lazerchess;
mod level;
mod search;
mod searchable;

pub use level::{Budget, Level};
pub use search::WIN;
pub use searchable::{SearchResult, Searchable};

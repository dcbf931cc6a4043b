//! Computer players: pure functions of a position, its history, a budget and a seed.
//!
//! `docs/computer.md` explains how they choose.

pub mod blocks;
pub mod laser_chess;
mod level;
mod search;

pub use level::{Budget, Level, NODES_PER_TICK, nodes_in};
pub use search::WIN;

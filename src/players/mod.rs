//! The computer players. Each is a pure function of a position, its history, a budget and a seed.
//!
//! The games and the command line call them. `docs/computer.md` explains how they choose.

mod baseline;
pub mod blocks;
pub mod chess;
pub mod laser_chess;
mod lazerchess;
mod level;
pub mod network;
mod notated_game;
mod random_opening;
mod search;
mod searchable;

pub use baseline::Baseline;
pub use level::{Budget, Level};
pub use notated_game::{GameInfo, NotatedGame, notated_game};
pub use search::WIN;
pub use searchable::{EngineProtocol, SearchResult, Searchable};

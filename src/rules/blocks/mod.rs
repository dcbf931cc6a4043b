//! The pit and the gravity behind Tetrix, Tetris, Bitris and Columns.
//!
//! `docs/falling-blocks.md` states the rules in prose.

mod clearing;
mod command;
mod dealer;
mod event;
mod game;
mod notation;
mod obey;
mod pit;
mod setup;
mod spot;
mod stone;
#[cfg(test)]
pub mod tests;
mod tick;
mod within;

pub use clearing::Clearing;
pub use command::{Command, Refused};
pub use event::Event;
pub use game::Game;
pub use pit::{Block, Pit};
pub use setup::{Difficulty, Rules, Start, StartLevel, Stones};
pub use spot::{Spot, SpotSet};
pub use stone::{Kind, Piece, Stone};

/// Raised when a change to the rules would make an old replay play differently.
pub const REVISION: u32 = 1;

/// The largest pit that a ROM may ask for.
pub const WIDEST: u8 = 20;
pub const DEEPEST: u8 = 20;

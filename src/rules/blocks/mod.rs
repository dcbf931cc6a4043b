//! The rules of Tetrix, Tetris, Bitris and Columns, as `docs/falling-blocks.md` states them. The
//! falling-block screens and bots drive a `Game` with `apply` and `advance`.

mod apply;
mod clearing;
mod command;
mod coord;
mod event;
mod falling;
mod game;
mod kicks;
mod notation;
mod pit;
mod randomizer;
mod scoring;
mod setup;
mod stone;
#[cfg(test)]
pub mod tests;
mod tick;

pub use clearing::Clearing;
pub use command::{Command, CommandError};
pub use coord::{Coord, CoordSet};
pub use event::Event;
pub use game::Game;
pub use kicks::Turn;
pub use pit::{Block, Pit};
pub use scoring::{Award, Spin};
pub use setup::{Difficulty, Rules, Scoring, Start, StartLevel, Stones};
pub use stone::{Kind, Piece, Stone};

/// Increase this whenever a rule change would make an old replay play differently.
pub const REVISION: u32 = 1;

/// A ROM may not ask for a pit that is wider or higher than this.
pub const MAX_WIDTH: u8 = 20;
pub const MAX_HEIGHT: u8 = 20;
/// A ROM may not ask to see more of the coming pieces than this.
pub const MAX_QUEUE: u8 = 5;

//! Reads and writes Portable Game Notation (PGN), for chess import and export and for `check`.

mod reader;
#[cfg(test)]
mod tests;
mod tokens;
mod writer;

use std::io;

pub use reader::Reader;
use thiserror::Error;
pub use writer::score;

use super::{FenError, Move, Position, SanError};
use crate::rules::board::Outcome;

/// A game may take up at most this many bytes, so that a broken file cannot exhaust memory.
const MAX_GAME_BYTES: u64 = 4 << 20;
const MAX_VARIATION_DEPTH: u32 = 200;

/// A game's tags and main line. Its `Display` writes PGN.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub white: String,
    pub black: String,
    pub event: String,
    /// The date is in PGN's format, such as `1992.03.21`.
    pub date: String,
    /// Nobody may pass in chess, so a game with null moves starts after the last of them.
    pub start: Position,
    pub moves: Vec<Move>,
    pub result: Option<Outcome>,
}

impl Game {
    /// Returns the position after the last move, or before the first illegal one.
    pub fn end(&self) -> Position {
        let mut position = self.start.clone();
        for &played in &self.moves {
            let Ok(next) = position.after(played) else { break };
            position = next;
        }
        position
    }
}

#[derive(Debug, Error)]
#[error("game {number}: {error}")]
pub struct BadGame {
    /// Games are numbered from 1, starting where the reader began.
    pub number: u64,
    pub error: ParseError,
}

#[derive(Debug, Error)]
pub enum ParseError {
    #[error("move {number} {text:.20}: {cause}")]
    Move { number: writer::MoveNumber, text: String, cause: SanError },
    #[error("the FEN tag: {0}")]
    Fen(#[from] FenError),
    #[error("the variant is \"{0:.20}\", and only standard chess can be read")]
    Variant(String),
    #[error("[{0:.40} is not a tag such as [White \"Name\"]")]
    Tag(String),
    #[error("a comment is never closed")]
    OpenComment,
    #[error("a variation is never closed")]
    OpenVariation,
    #[error("a ) closes no variation")]
    StrayClose,
    #[error("its variations are nested deeper than the limit of {MAX_VARIATION_DEPTH}")]
    TooDeep,
    #[error("it is longer than the limit of {} MiB", MAX_GAME_BYTES >> 20)]
    TooLong,
    #[error("this is not text in UTF-8 or Latin-1; if it is UTF-16, save it as UTF-8")]
    NotText,
    #[error(transparent)]
    Io(#[from] io::Error),
}

//! Reads and writes Portable Game Notation (PGN), for chess import and export and for `check`.

mod builder;
mod game;
mod glyphs;
mod reader;
#[cfg(test)]
mod tests;
mod tokens;
mod writer;

use std::io;

pub use game::{Game, UNKNOWN};
pub use reader::Reader;
use thiserror::Error;
pub use writer::score;

use super::{FenError, SanError};

/// A game may take up at most this many bytes, so that a broken file cannot exhaust memory.
pub const MAX_GAME_BYTES: u64 = 4 << 20;
const MAX_VARIATION_DEPTH: u32 = 200;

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
    #[error("this is not text in UTF-8, in Latin-1, or in UTF-16 with a byte order mark")]
    NotText,
    #[error(transparent)]
    Io(#[from] io::Error),
}

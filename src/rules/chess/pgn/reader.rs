//! Reads the games of a PGN stream one at a time, for the game list and for `check`. An error in
//! one game does not affect the next.

use std::io::Read;

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::builder::{GameBuilder, Stage};
use super::tokens::{Token, Tokens};
use super::{BadGame, Game, MAX_GAME_BYTES, ParseError};

pub struct Reader<R> {
    tokens: Tokens<DecodeReaderBytes<R, Vec<u8>>>,
    /// This holds the next game's first token, if reading it is what ended the previous game.
    peeked: Option<(u64, Token)>,
    games: u64,
}

impl<R: Read> Reader<R> {
    /// A stream that starts with the byte order mark of UTF-16 is converted to UTF-8.
    pub fn new(source: R) -> Self {
        let source = DecodeReaderBytesBuilder::new().utf8_passthru(true).build(source);
        Self { tokens: Tokens::new(source), peeked: None, games: 0 }
    }

    /// Returns the byte offset of the next game, after any conversion, so that a new reader can
    /// later start there.
    pub fn offset(&self) -> u64 {
        self.peeked.as_ref().map_or(self.tokens.offset(), |&(start, _)| start)
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Game, BadGame>;

    fn next(&mut self) -> Option<Self::Item> {
        let began = self.offset();
        let mut builder = GameBuilder::new();
        while let Some((start, token)) = self.peeked.take().or_else(|| self.tokens.next()) {
            if builder.is_ended_by(&token) {
                self.peeked = Some((start, token));
                break;
            }
            if self.tokens.offset() - began > MAX_GAME_BYTES {
                builder.record_error(ParseError::TooLong);
            }
            builder.take(token);
            if builder.stage == Stage::Over && !self.tokens.line_goes_on_with_comment() {
                break;
            }
        }
        let game = builder.finish()?;
        self.games += 1;
        Some(game.map_err(|error| BadGame { number: self.games, error }))
    }
}

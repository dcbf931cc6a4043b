//! A game that an argument names: a replay, a save, or the first of a PGN file.

use std::path::Path;

use jiff::civil::DateTime;

use super::Failure;
use crate::games::{self, PgnSource};
use crate::host::document::{self, Document};
use crate::replay::Replay;

pub struct Recording<'a> {
    pub file: &'a Path,
    pub replay: Replay,
    /// The PGN file that it is the first game of, and whether that holds others.
    pub pgn: Option<(PgnSource, bool)>,
}

impl<'a> Recording<'a> {
    pub fn of(file: &'a Path, document: Document, now: DateTime) -> Result<Self, Failure> {
        let fault = |cause: &str| Err(Failure::in_file(file, cause));
        match document {
            Document::Replay(replay) => Ok(Self { file, replay, pgn: None }),
            Document::Pgn(source) => {
                let first = games::first_game(&source, now);
                let (replay, has_others) = first.map_err(|error| Failure::in_file(file, error))?;
                Ok(Self { file, replay, pgn: Some((source, has_others)) })
            }
            Document::Picture(_) => fault("this is a picture: give it to --wallpaper or --palette"),
            Document::Palette(_) => fault("this is a palette: give it to --palette"),
            Document::Rom(_) => fault("this is a ROM, and no recorded game"),
        }
    }

    /// Any file but a PGN one is read as a replay, whatever it is called.
    pub fn read(file: &'a Path, now: DateTime) -> Result<Self, Failure> {
        let document = match document::pgn_source(file) {
            Some(source) => Document::Pgn(source),
            None => Document::Replay(super::replay::read(file)?),
        };
        Self::of(file, document, now)
    }
}

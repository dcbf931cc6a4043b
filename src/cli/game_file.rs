//! Reads the game that an argument names: a replay, a save, or the first game of a PGN file.

use std::fs::File;
use std::io::BufReader;
use std::path::Path;

use jiff::civil::DateTime;

use super::failure::Failure;
use crate::app::Importer;
use crate::games::REGISTRY;
use crate::host::native::document::{self, Document};
use crate::host::native::files;
use crate::replay::{Replay, SIZE_LIMIT};
use crate::session::UserError;

pub struct GameFile<'a> {
    pub path: &'a Path,
    pub replay: Replay,
    /// This is `None` unless the file is in another program's format.
    pub importer: Option<&'static Importer>,
    pub has_more_games: bool,
}

impl<'a> GameFile<'a> {
    pub fn from_document(
        path: &'a Path,
        document: Document,
        now: DateTime,
    ) -> Result<Self, Failure> {
        let game = match document {
            Document::Replay(replay) => {
                Ok(Self { path, replay, importer: None, has_more_games: false })
            }
            Document::Collection(importer) => Self::import(path, importer, now),
            Document::Picture(..) => {
                Err("this is a picture: give it to --wallpaper or --palette".into())
            }
            Document::Palette(_) => Err("this is a palette: give it to --palette".into()),
            Document::Rom(_) => Err("this is a ROM, and no recorded game".into()),
        };
        game.map_err(|error| Failure::in_file(path, error))
    }

    /// A file that no game imports is read as a replay, whatever it is called.
    pub fn read(path: &'a Path, now: DateTime) -> Result<Self, Failure> {
        let document = match document::importer_for(path, &REGISTRY) {
            Some(importer) => Document::Collection(importer),
            None => Document::Replay(read_replay(path)?),
        };
        Self::from_document(path, document, now)
    }

    fn import(
        path: &'a Path,
        importer: &'static Importer,
        now: DateTime,
    ) -> Result<Self, UserError> {
        let (replay, has_more_games) =
            (importer.first_game)(&mut BufReader::new(File::open(path)?), now)?;
        Ok(Self { path, replay, importer: Some(importer), has_more_games })
    }
}

pub fn read_replay(path: &Path) -> Result<Replay, Failure> {
    let bytes = files::read(path, SIZE_LIMIT).map_err(|error| Failure::in_file(path, error))?;
    Replay::parse(&bytes).map_err(|error| Failure::in_file(path, error))
}

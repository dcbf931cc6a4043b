//! Reads the game that an argument names: a replay, a save, a FEN file or a PGN file's first game.

use std::fs::File;
use std::io::BufReader;
use std::path::Path;

use jiff::civil::DateTime;

use super::failure::{Failure, naming};
use crate::app::Importer;
use crate::games::REGISTRY;
use crate::host::native::document;
use crate::host::native::files;
use crate::host::portable::document::{Document, importer_for};
use crate::replay::{Replay, SIZE_LIMIT};

pub struct GameFile<'a> {
    pub path: &'a Path,
    pub replay: Replay,
    /// This is `None` unless the file holds games in another program's format.
    pub importer: Option<&'static Importer>,
    pub has_more_games: bool,
}

impl<'a> GameFile<'a> {
    pub fn new(path: &'a Path, document: Document, now: DateTime) -> Result<Self, Failure> {
        let cause = match document {
            Document::Replay(replay) => {
                return Ok(Self { path, replay: *replay, importer: None, has_more_games: false });
            }
            Document::Collection(importer) => {
                let file = &mut BufReader::new(File::open(path).map_err(naming(path))?);
                let (replay, has_more_games) =
                    (importer.first_game)(file, now).map_err(naming(path))?;
                // A lone position has nothing to watch, so it opens as a saved game does.
                let importer = (has_more_games || replay.has_commands()).then_some(importer);
                return Ok(Self { path, replay, importer, has_more_games });
            }
            Document::Picture(..) => "this is a picture: give it to --wallpaper or --palette",
            Document::Palette(_) => "this is a palette: give it to --palette",
            Document::Rom(_) => "this is a ROM, and no recorded game",
        };
        Err(Failure::in_file(path, cause))
    }

    /// A file that no game imports is read as a replay, whatever it is called.
    pub fn read(path: &'a Path, now: DateTime) -> Result<Self, Failure> {
        let document = match importer_for(path, &REGISTRY) {
            Some(importer) => Document::Collection(importer),
            None => Document::Replay(read_replay(path)?.into()),
        };
        Self::new(path, document, now)
    }
}

pub fn read_replay(path: &Path) -> Result<Replay, Failure> {
    if let Some(link) = document::as_link(path) {
        return match Document::from_link(link, &REGISTRY).map_err(naming(path))? {
            Document::Replay(replay) => Ok(*replay),
            _ => Err(Failure::in_file(path, "this holds a puzzle, and no recorded game")),
        };
    }
    let bytes = files::read(path, SIZE_LIMIT).map_err(naming(path))?;
    Replay::parse(&bytes).map_err(naming(path))
}

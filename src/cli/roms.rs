//! Finds the ROM, or the replay, that an argument names.

use std::path::Path;

use super::Failure;
use crate::host::boot;
use crate::host::document::Document;
use crate::host::home::{self, Home};
use crate::rom::{Contents, LaserChess, Rom};

/// A name means one of the user's ROMs, or else a built-in one, or else a file.
pub fn find(name: &Path, home: &dyn Home) -> Result<Document, Failure> {
    let own = boot::roms(home).find(|(own, _)| name == Path::new(own));
    match own.map(|(_, rom)| rom).or_else(|| name.to_str().and_then(Rom::built_in).map(Ok)) {
        Some(rom) => rom.map(Document::Rom).map_err(Failure::new),
        None if name.exists() => {
            Document::read(name).map_err(|error| Failure::in_file(name, error))
        }
        None => Err(Failure::in_file(
            name,
            "there is no such file or ROM; `prism-st list` names the ROMs",
        )),
    }
}

/// The game in a ROM, for the commands that have no use for lessons and puzzles.
pub fn find_game(name: &Path) -> Result<LaserChess, Failure> {
    match find(name, &*home::usual())? {
        Document::Rom(Rom { contents: Contents::LaserChess(game), .. }) => Ok(game),
        Document::Rom(_) => Err(Failure::in_file(name, "this ROM is not a game of Laser Chess")),
        _ => Err(Failure::in_file(name, "this is not a ROM")),
    }
}

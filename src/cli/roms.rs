//! Finds the ROM that an argument names.

use std::path::Path;

use super::Failure;
use crate::host::files;
use crate::machine::text;
use crate::rom::{self, Contents, LaserChess, Rom};

pub fn find(name: &Path) -> Result<Rom, Failure> {
    match name.to_str().and_then(Rom::built_in) {
        Some(rom) => Ok(rom),
        None => read(name),
    }
}

/// The game in a ROM, for the commands that have no use for lessons and puzzles.
pub fn find_game(name: &Path) -> Result<LaserChess, Failure> {
    match find(name)?.contents {
        Contents::LaserChess(game) => Ok(game),
        Contents::Course(_) => Err(Failure::in_file(name, "this ROM is a course, not a game")),
    }
}

pub fn read(file: &Path) -> Result<Rom, Failure> {
    let bytes =
        files::read(file, rom::SIZE_LIMIT).map_err(|error| Failure::in_file(file, error))?;
    let name = file.file_stem().unwrap_or_default().to_string_lossy();
    Rom::parse(&name, &text::decode(&bytes)).map_err(|error| Failure::in_file(file, error))
}

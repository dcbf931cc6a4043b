//! Finds the ROM, or the replay, that an argument names.

use std::path::Path;

use super::Failure;
use crate::host::boot;
use crate::host::document::Document;
use crate::host::home::{self, Home};
use crate::rom::{Contents, Rom};
use crate::rules::{chess, laser_chess, lazerchess};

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

/// Where a ROM's board game starts.
pub enum Start {
    LaserChess(laser_chess::Position),
    Lazerchess(lazerchess::Position),
    Chess(chess::Position),
}

/// The board game in a ROM, for the commands in which the computer plays.
pub fn find_start(name: &Path) -> Result<Start, Failure> {
    let refuse = |cause| Err(Failure::in_file(name, cause));
    let Document::Rom(rom) = find(name, &*home::usual())? else {
        return refuse("this is not a ROM");
    };
    match rom.contents {
        Contents::LaserChess(game) => Ok(Start::LaserChess(game.start)),
        Contents::Lazerchess(game) => Ok(Start::Lazerchess(game.start)),
        Contents::Chess(game) => Ok(Start::Chess(game.start)),
        Contents::Course(_) => refuse("this ROM is a course of challenges, not a whole game"),
        Contents::Blocks(_) | Contents::MagicStones => refuse("this ROM is not a board game"),
    }
}

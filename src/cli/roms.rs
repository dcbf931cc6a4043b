//! Finds the ROM, or the replay, that an argument names.

use std::path::Path;

use super::failure::{Failure, naming};
use crate::app::Rom;
use crate::app::startup::{self, UserFile};
use crate::games::REGISTRY;
use crate::host::native::document;
use crate::host::native::home::Home;
use crate::host::portable::document::Document;
use crate::players::NotatedGame;
use crate::profile::Storage;

pub fn user_roms(home: &mut Home) -> Vec<UserFile<Rom>> {
    let storage = Storage::default();
    home.block_on(&storage, startup::user_roms(&REGISTRY, &storage))
}

/// A name means one of the user's ROMs, or else a built-in one, or else a file.
pub fn find(name: &Path, home: &mut Home) -> Result<Document, Failure> {
    if let Some(own) = user_roms(home).into_iter().find(|own| name == Path::new(&own.name)) {
        own.contents.map(Document::Rom).map_err(Failure::new)
    } else if let Some(rom) = name.to_str().and_then(|name| REGISTRY.built_in_rom(name)) {
        Ok(Document::Rom(rom))
    } else if name.exists() || document::as_link(name).is_some() {
        document::read(name, &REGISTRY).map_err(naming(name))
    } else {
        Err(Failure::in_file(name, "there is no such file or ROM; `prism-st list` names the ROMs"))
    }
}

/// The board game in a ROM, for the commands in which the computer plays.
pub fn notated_game(name: &Path) -> Result<Box<dyn NotatedGame>, Failure> {
    let Document::Rom(rom) = find(name, &mut Home::of_user())? else {
        return Err(Failure::in_file(name, "this is not a ROM"));
    };
    rom.contents.notated_game().map_err(naming(name))
}

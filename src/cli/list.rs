//! `prism-st list` prints a line for each ROM, with its name first.

use super::failure::{Failure, say};
use super::roms;
use crate::app::Library;
use crate::games::REGISTRY;
use crate::host::native::home::Home;
use crate::host::native::notice;

pub fn run() -> Result<(), Failure> {
    let mut library = Library::built_in(&REGISTRY);
    for file in roms::user_roms(&mut Home::of_user()) {
        match file.contents {
            Ok(rom) => _ = library.add_rom(rom),
            Err(error) => notice(error),
        }
    }
    let width = library.roms.iter().map(|rom| rom.name.chars().count()).max().unwrap_or_default();
    library.roms.iter().try_for_each(|rom| say(format_args!("{:width$}  {}", rom.name, rom.title)))
}

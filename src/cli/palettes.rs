//! Finds the palette that an argument names.

use std::path::Path;

use super::Failure;
use crate::host::home::Home;
use crate::host::{boot, document, files};
use crate::machine::{Palette, palette};

/// A name means one of the user's palettes, or else a built-in one, or else a file.
pub fn find(name: &Path, home: &dyn Home) -> Result<Palette, Failure> {
    let built_in = Palette::built_in().map(|palette| (palette.name.clone(), Ok(palette)));
    match boot::palettes(home).chain(built_in).find(|(known, _)| name == Path::new(known)) {
        Some((_, palette)) => palette.map_err(Failure::new),
        None if name.exists() => {
            let bytes = files::read(name, palette::SIZE_LIMIT)
                .map_err(|error| Failure::in_file(name, error))?;
            let swatches = palette::read(&bytes).map_err(|error| Failure::in_file(name, error))?;
            Ok(Palette::new(&document::name_of(name), &swatches))
        }
        None => {
            let names: Vec<_> = Palette::built_in().map(|palette| palette.name).collect();
            Err(Failure::in_file(
                name,
                format!("there is no such file or palette; built in are {}", names.join(", ")),
            ))
        }
    }
}

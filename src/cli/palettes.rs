//! Finds the palette or the picture that an argument names.

use std::path::Path;

use super::Failure;
use crate::host::home::Home;
use crate::host::{boot, files};
use crate::machine::{Palette, Picture, palette};

/// A name means one of the user's palettes, or else a built-in one, or else a file.
pub fn find(name: &Path, home: &dyn Home) -> Result<Palette, Failure> {
    let built_in = Palette::built_in().map(|palette| (palette.name.clone(), Ok(palette)));
    match boot::palettes(home).chain(built_in).find(|(known, _)| name == Path::new(known)) {
        Some((_, palette)) => palette.map_err(Failure::new),
        None if name.exists() => {
            let bytes = files::read(name, palette::SIZE_LIMIT)
                .map_err(|error| Failure::in_file(name, error))?;
            let file_name = name.file_name().unwrap_or_default().to_string_lossy();
            boot::palette_in(&file_name, &bytes).map_err(|error| Failure::in_file(name, error))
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

pub fn picture(file: &Path) -> Result<Picture, Failure> {
    let bytes =
        files::read(file, Picture::SIZE_LIMIT).map_err(|error| Failure::in_file(file, error))?;
    Picture::read(&file.to_string_lossy(), &bytes).map_err(|error| Failure::in_file(file, error))
}

//! Finds the palette or the picture that an argument names.

use std::path::Path;

use super::failure::{Failure, naming};
use crate::app::startup;
use crate::host::native::files;
use crate::host::native::home::Home;
use crate::machine::{Location, Palette, Picture, palette};
use crate::profile::Storage;

/// A name means one of the user's palettes, or else a built-in one, or else a file.
pub fn find(name: &Path, home: &mut Home) -> Result<Palette, Failure> {
    let storage = Storage::default();
    let own = home.block_on(&storage, startup::user_palettes(&storage));
    if let Some(own) = own.into_iter().find(|own| name == Path::new(&own.name)) {
        own.contents.map_err(Failure::new)
    } else if let Some(palette) = Palette::built_in().find(|known| name == Path::new(&known.name)) {
        Ok(palette)
    } else if name.exists() {
        let bytes = files::read(name, palette::SIZE_LIMIT).map_err(naming(name))?;
        startup::parse_palette(&Location::external(name.into()), &bytes).map_err(naming(name))
    } else {
        let names = Vec::from_iter(Palette::built_in().map(|palette| palette.name)).join(", ");
        let cause = format!("there is no such file or palette; built in are {names}");
        Err(Failure::in_file(name, cause))
    }
}

pub fn read_picture(file: &Path) -> Result<Picture, Failure> {
    let bytes = files::read(file, Picture::SIZE_LIMIT).map_err(naming(file))?;
    Picture::read(&file.to_string_lossy(), &bytes).map_err(naming(file))
}

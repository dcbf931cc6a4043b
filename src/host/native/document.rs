//! Reads a file of any kind, or a link in its place, that the user names on the command line or
//! drops on the window.

use std::io;
use std::path::Path;

use super::files;
use crate::app::{Registry, link};
use crate::host::portable::document::{Document, is_settings};
use crate::rom;
use crate::session::UserError;

/// Returns the text of an argument that is a link, and not the name of a file.
pub fn as_link(path: &Path) -> Option<&str> {
    path.to_str().filter(|text| link::is_link(text) && !path.exists())
}

/// What to call an argument in a message. A link is far too long to repeat.
pub fn describe(path: &Path) -> String {
    as_link(path).map_or_else(|| path.display().to_string(), |_| "link".into())
}

pub fn read(path: &Path, registry: &'static Registry) -> Result<Document, UserError> {
    match as_link(path) {
        Some(link) => Document::from_link(link, registry),
        None => Document::decode(path, |limit| files::read(path, limit), registry),
    }
}

/// Returns the bytes of a file if it is a settings file or the backup of one.
pub fn read_settings(path: &Path, registry: &Registry) -> io::Result<Option<Vec<u8>>> {
    let name = path.to_string_lossy().to_lowercase();
    if !name.ends_with(".toml") && !name.ends_with(".toml.bak") {
        return Ok(None);
    }
    let bytes = files::read(path, rom::SIZE_LIMIT)?;
    Ok(is_settings(path, &bytes, registry).then_some(bytes))
}

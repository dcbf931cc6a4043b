//! Opens a file that the player has dropped, double-clicked or picked, and lists the folders from
//! which they pick.

use std::path::{self, Path};
use std::{env, fs, io};

use super::document;
use super::files::naming;
use crate::desktop::Desktop;
use crate::host::portable::document::report_failure;
use crate::machine::files::{FolderEntry, FolderListing};
use crate::session::UserError;

pub fn file(path: &Path, desktop: &mut Desktop) {
    if let Err(error) = try_file(path, desktop) {
        report_failure(format!("{}: {error}", document::describe(path)), desktop);
    }
}

fn try_file(path: &Path, desktop: &mut Desktop) -> Result<(), UserError> {
    let is_file = document::as_link(path).is_none();
    // Reading a pipe or a terminal would stop the machine.
    if is_file && !fs::metadata(path)?.is_file() {
        return Err("this is not a file".into());
    }
    document::read(path, desktop.context().registry())?.open(path, is_file, desktop)
}

pub fn in_file_manager(folder: &Path) -> io::Result<()> {
    // An absolute path cannot be taken for an option or an address.
    opener::open(path::absolute(folder)?).map_err(io::Error::other)
}

/// Does what [`Request::Browse`](crate::machine::Request::Browse) describes.
pub fn browse(typed: &Path) -> io::Result<FolderListing> {
    let path = match (typed.strip_prefix("~"), env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path::absolute(typed)?,
    };
    if !fs::metadata(&path).map_err(naming(&path))?.is_dir() {
        return Ok(FolderListing { path, entries: None });
    }
    let mut entries = Vec::new();
    for entry in fs::read_dir(&path).map_err(naming(&path))? {
        let entry = entry.map_err(naming(&path))?;
        let name = entry.file_name();
        if !name.as_encoded_bytes().starts_with(b".") {
            entries.push(FolderEntry { name, is_folder: entry.path().is_dir() });
        }
    }
    entries.sort_by_cached_key(|it| (!it.is_folder, it.name.to_string_lossy().to_lowercase()));
    // A path that ends in `..` has no parent to go up to.
    let path = if path.ends_with("..") { fs::canonicalize(path)? } else { path };
    Ok(FolderListing { path, entries: Some(entries) })
}

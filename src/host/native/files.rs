//! Reads, replaces and moves whole files on the real disk, for the disk store, the exports and
//! the command line.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::Path;

use crate::host::portable::file_store::too_large;
use crate::machine::files::{CREATE, WriteOptions};

/// Reads a file of at most `limit` bytes, which is a whole number of MiB.
pub fn read(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    if fs::metadata(path)?.len() > limit {
        return Err(too_large(limit));
    }
    // Pipes and devices have no length to go by.
    let mut bytes = Vec::new();
    File::open(path)?.take(limit.saturating_add(1)).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit { Err(too_large(limit)) } else { Ok(bytes) }
}

/// `write` is given the path of a temporary file, which is then moved into place. On failure, that
/// is removed and `path` is left as it was. A device or a pipe is written to directly, because it
/// cannot be replaced.
pub fn write_atomically(
    path: &Path,
    options: WriteOptions,
    write: impl FnOnce(&Path) -> io::Result<()>,
) -> io::Result<()> {
    if !options.replace && fs::symlink_metadata(path).is_ok() {
        return Err(ErrorKind::AlreadyExists.into());
    }
    let old = fs::metadata(path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return write(path);
    }
    // A symbolic link goes on pointing at the file.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().unwrap_or(&path);
    let mut create = File::options();
    create.write(true).create_new(true);
    #[cfg(unix)]
    if options.private || old.is_some() {
        std::os::unix::fs::OpenOptionsExt::mode(&mut create, 0o600);
    }
    let draft = tempfile::Builder::new().make_in(folder, |draft| create.open(draft))?;
    write(draft.path())?;
    if let Some(old) = old.filter(|_| !options.private) {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.as_file().sync_all()?;
    if options.replace { draft.persist(&path) } else { draft.persist_noclobber(&path) }?;
    // This makes the new name survive a power cut. Some systems cannot sync a folder, and the
    // file is in place either way.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Moves a file with its date, or fails with `AlreadyExists` if the new name is taken.
pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    // Unlike a rename, making a link never replaces a file.
    if fs::hard_link(from, to).is_err() {
        if fs::symlink_metadata(to).is_ok() {
            return Err(ErrorKind::AlreadyExists.into());
        }
        match fs::rename(from, to) {
            Err(error) if error.kind() == ErrorKind::CrossesDevices => copy(from, to)?,
            outcome => return outcome,
        }
    }
    // If the second name cannot be taken back either, the file has two names and nothing is lost.
    fs::remove_file(from).inspect_err(|_| drop(fs::remove_file(to)))
}

/// Copies a file with its date, or fails with `AlreadyExists` if the new name is taken.
pub fn copy(from: &Path, to: &Path) -> io::Result<()> {
    write_atomically(to, CREATE, |draft| {
        let mut source = File::open(from)?;
        let mut draft = File::create(draft)?;
        io::copy(&mut source, &mut draft)?;
        draft.set_modified(source.metadata()?.modified()?)
    })
}

/// Makes an error name the file that it is about.
pub fn naming(path: &Path) -> impl Fn(io::Error) -> io::Error {
    move |error| io::Error::new(error.kind(), format!("{}: {error}", path.display()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::machine::files::REPLACE;

    #[test]
    fn a_failed_write_leaves_the_old_file_and_no_other() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game");
        fs::write(&path, b"old").unwrap();
        let halfway = |draft: &Path| fs::write(draft, "ne").and(Err(ErrorKind::StorageFull.into()));
        assert!(write_atomically(&path, REPLACE, halfway).is_err());
        assert_eq!(read(&path, 1 << 20).unwrap(), b"old");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }
}

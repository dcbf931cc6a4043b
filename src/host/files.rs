//! Whole files on the real disk.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

/// Reads a file of at most `limit` bytes, which is a whole number of MiB.
pub fn read(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    if fs::metadata(path)?.len() > limit {
        return Err(too_large(limit));
    }
    // Pipes and devices have no length to go by.
    let mut bytes = Vec::new();
    File::open(path)?.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit { Err(too_large(limit)) } else { Ok(bytes) }
}

pub fn too_large(limit: u64) -> io::Error {
    let cause = format!("the file is larger than the limit of {} MiB", limit >> 20);
    io::Error::new(io::ErrorKind::FileTooLarge, cause)
}

/// Has `write` make a file whole, or else leaves `path` as it was.
///
/// `write` is given the path to write to. A device or a pipe cannot be replaced, and is written
/// to as it is.
pub fn replace(path: &Path, write: impl FnOnce(&Path) -> io::Result<()>) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return write(path);
    }
    // A link goes on pointing at the file.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let create = |draft: &Path| File::create_new(draft);
    let draft = tempfile::Builder::new().make_in(path.parent().unwrap_or(&path), create)?;
    write(draft.path())?;
    if let Some(old) = old {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    Ok(())
}

pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    replace(path, |draft| fs::write(draft, bytes))
}

/// Makes an error name the file that it is about.
pub fn naming(path: &Path) -> impl Fn(io::Error) -> io::Error {
    move |error| io::Error::new(error.kind(), format!("{}: {error}", path.display()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failed_write_leaves_the_old_file_and_no_other() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game");
        write(&path, b"old").unwrap();
        let halfway =
            |draft: &Path| fs::write(draft, "ne").and(Err(io::ErrorKind::StorageFull.into()));
        assert!(replace(&path, halfway).is_err());
        assert_eq!(read(&path, 1 << 20).unwrap(), b"old");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }
}

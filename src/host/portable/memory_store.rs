//! A file store that starts empty and leaves nothing behind, for scripts, tests and users who have
//! no home folder.

use std::any::Any;
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::sync::{Arc, Weak};

use jiff::civil::{DateTime, datetime};

use super::file_store::{FileStore, check_size, too_large};
use crate::machine::files::{FileKind, FileLock, FileStatus, LockHolder, WriteOptions};
use crate::machine::{FileInfo, Folder, Location};

/// The date of every file in memory. A script with no home takes it for the present time.
pub const FIXED_DATE: DateTime = datetime(1987, 4, 1, 12, 0, 0, 0);

#[derive(Clone, Default)]
pub struct MemoryStore {
    files: BTreeMap<Location, MemoryFile>,
    writes: u64,
}

#[derive(Clone, Default)]
struct MemoryFile {
    bytes: Vec<u8>,
    /// The store's count of writes when this file last changed, which orders a listing.
    last_write: u64,
    lock: Option<Weak<dyn Any + Send + Sync>>,
}

impl MemoryFile {
    fn lock(&self) -> Option<FileLock> {
        self.lock.as_ref()?.upgrade().map(FileLock)
    }
}

fn not_found() -> io::Error {
    io::Error::new(ErrorKind::NotFound, "no such file")
}

impl MemoryStore {
    fn bytes(&self, location: &Location) -> io::Result<&[u8]> {
        self.files.get(location).map(|file| &*file.bytes).ok_or_else(not_found)
    }

    fn change(&mut self, location: &Location) -> &mut Vec<u8> {
        self.writes += 1;
        let file = self.files.entry(location.clone()).or_default();
        file.last_write = self.writes;
        &mut file.bytes
    }
}

impl FileStore for MemoryStore {
    fn describe(&self, location: &Location) -> String {
        location.name().into()
    }

    fn list(&self, folder: Folder) -> io::Result<Vec<FileInfo>> {
        let is_listed = |at: &Location| at.folder() == Some(folder) && !at.name().starts_with('.');
        let mut files: Vec<_> =
            self.files.iter().filter(|(location, _)| is_listed(location)).collect();
        files.sort_by_key(|(_, file)| Reverse(file.last_write));
        let info = |(location, file): (&Location, &MemoryFile)| FileInfo {
            location: location.clone(),
            modified: FIXED_DATE,
            size: file.bytes.len() as u64,
        };
        Ok(files.into_iter().map(info).collect())
    }

    fn inspect(&self, location: &Location) -> io::Result<FileStatus> {
        let file = self.files.get(location);
        let size = file.map(|file| file.bytes.len() as u64);
        let kind = size.map_or(FileKind::Missing, |size| FileKind::File { size });
        let lock = file.and_then(MemoryFile::lock);
        let holder = lock.map_or(LockHolder::Nobody, LockHolder::ThisCopy);
        Ok(FileStatus { path: self.describe(location), kind, holder })
    }

    fn read(&self, location: &Location, limit: u64) -> io::Result<Vec<u8>> {
        let bytes = self.bytes(location)?;
        if bytes.len() as u64 > limit { Err(too_large(limit)) } else { Ok(bytes.into()) }
    }

    fn read_part(&self, location: &Location, offset: u64, length: usize) -> io::Result<Vec<u8>> {
        let bytes = self.bytes(location)?;
        let rest = &bytes[offset.min(bytes.len() as u64) as usize..];
        Ok(rest[..length.min(rest.len())].into())
    }

    fn write(&mut self, file: &Location, bytes: &[u8], options: WriteOptions) -> io::Result<()> {
        if !options.replace && self.files.contains_key(file) {
            return Err(ErrorKind::AlreadyExists.into());
        }
        *self.change(file) = bytes.into();
        Ok(())
    }

    fn append(&mut self, file: &Location, bytes: &[u8], old_size: Option<u64>) -> io::Result<()> {
        check_size(self.bytes(file)?.len() as u64, old_size)?;
        self.change(file).extend(bytes);
        Ok(())
    }

    fn remove(&mut self, location: &Location) -> io::Result<()> {
        self.files.remove(location).map(drop).ok_or_else(not_found)
    }

    fn rename(&mut self, from: &Location, to: &Location) -> io::Result<()> {
        if self.files.contains_key(to) {
            return Err(ErrorKind::AlreadyExists.into());
        }
        let file = self.files.remove(from).ok_or_else(not_found)?;
        self.files.insert(to.clone(), file);
        Ok(())
    }

    fn make_private(&mut self, location: &Location) -> io::Result<()> {
        self.bytes(location).map(drop)
    }

    fn lock(&mut self, location: &Location) -> io::Result<FileLock> {
        let file = self.files.entry(location.clone()).or_default();
        if file.lock().is_some() {
            return Err(io::Error::new(ErrorKind::WouldBlock, "the file is in use"));
        }
        let lock = FileLock(Arc::new(()));
        file.lock = Some(Arc::downgrade(&lock.0));
        Ok(lock)
    }
}

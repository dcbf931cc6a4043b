//! Serves the machine's file requests from a store, which is the disk or memory.

use std::io;

use crate::machine::files::{FileLock, FileOperation, FileStatus, WriteOptions};
use crate::machine::{FileInfo, FileRequest, Folder, Location};

/// Each method does what the [`FileRequest`] or [`FileOperation`] of the same name describes.
/// [`serve_file_request`] adds the file's path to errors, so only `list` names a path itself.
pub trait FileStore {
    /// The location as it is shown to the player.
    fn describe(&self, location: &Location) -> String;
    fn list(&self, folder: Folder) -> io::Result<Vec<FileInfo>>;
    fn inspect(&self, location: &Location) -> io::Result<FileStatus>;
    fn read(&self, location: &Location, limit: u64) -> io::Result<Vec<u8>>;
    fn read_part(&self, location: &Location, offset: u64, length: usize) -> io::Result<Vec<u8>>;
    fn write(&mut self, file: &Location, bytes: &[u8], options: WriteOptions) -> io::Result<()>;
    fn append(&mut self, file: &Location, bytes: &[u8], old_size: Option<u64>) -> io::Result<()>;
    fn remove(&mut self, location: &Location) -> io::Result<()>;
    fn rename(&mut self, from: &Location, to: &Location) -> io::Result<()>;
    fn make_private(&mut self, location: &Location) -> io::Result<()>;
    fn lock(&mut self, location: &Location) -> io::Result<FileLock>;
}

/// Performs a request, whether or not anyone still waits for its reply.
pub fn serve_file_request(store: &mut dyn FileStore, request: FileRequest) {
    let (file, operation) = match request {
        FileRequest::List(folder, reply) => return reply.send(store.list(folder)),
        FileRequest::File(file, operation) => (file, operation),
    };
    let path = store.describe(&file);
    let named = |error: io::Error| io::Error::new(error.kind(), format!("{path}: {error}"));
    match operation {
        FileOperation::Inspect(reply) => reply.send(store.inspect(&file).map_err(named)),
        FileOperation::Read { limit, reply } => reply.send(store.read(&file, limit).map_err(named)),
        FileOperation::ReadPart { offset, length, reply } => {
            reply.send(store.read_part(&file, offset, length).map_err(named));
        }
        FileOperation::Write { bytes, options, reply } => {
            reply.send(store.write(&file, &bytes, options).map(|()| path.clone()).map_err(named));
        }
        FileOperation::Append { bytes, old_size, reply } => {
            reply.send(store.append(&file, &bytes, old_size).map_err(named));
        }
        FileOperation::Remove(reply) => reply.send(store.remove(&file).map_err(named)),
        FileOperation::Rename { to, reply } => reply.send(store.rename(&file, &to).map_err(named)),
        FileOperation::MakePrivate(reply) => reply.send(store.make_private(&file).map_err(named)),
        FileOperation::Lock(reply) => reply.send(store.lock(&file).map_err(named)),
    }
}

/// The error for a file of more than `limit` bytes, which is a whole number of MiB.
pub fn too_large(limit: u64) -> io::Error {
    let cause = format!("the file is larger than the limit of {} MiB", limit >> 20);
    io::Error::new(io::ErrorKind::FileTooLarge, cause)
}

/// Refuses an append to a file that does not have the size that its writer left it with.
pub fn check_size(size: u64, expected: Option<u64>) -> io::Result<()> {
    if expected.is_some_and(|expected| size != expected) {
        return Err(io::Error::other("another program has changed the file"));
    }
    Ok(())
}

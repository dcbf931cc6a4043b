//! Serves the machine's file requests from the page's storage, whose replies come later.

use std::any::Any;
use std::cell::RefCell;
use std::collections::HashMap;
use std::io;
use std::rc::Rc;
use std::sync::{Arc, Weak};

use jiff::civil::DateTime;
use serde::Deserialize;

use super::requests::{Outbox, PageReply, PageRequest};
use crate::host::portable::file_store::too_large;
use crate::machine::files::{FileKind, FileLock, FileOperation, FileStatus, LockHolder};
use crate::machine::{FileInfo, FileRequest, Folder, Location, Reply};

/// The locks that this page holds, by the number that a file keeps through any renaming.
type Locks = Rc<RefCell<HashMap<u64, Weak<dyn Any + Send + Sync>>>>;

#[derive(Deserialize)]
struct ListedFile {
    name: String,
    size: u64,
    modified: DateTime,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct InspectedFile {
    file: u64,
    size: u64,
    is_locked: bool,
}

pub struct PageFiles {
    outbox: Outbox,
    locks: Locks,
}

fn path_of(file: &Location) -> String {
    match file.folder().map_or("", Folder::path) {
        "" => file.name().into(),
        folder => format!("{folder}/{}", file.name()),
    }
}

fn status(path: String, found: Option<InspectedFile>, locks: &Locks) -> FileStatus {
    let Some(InspectedFile { file, size, is_locked }) = found else {
        return FileStatus { path, kind: FileKind::Missing, holder: LockHolder::Nobody };
    };
    let holder = match locks.borrow().get(&file).map(Weak::upgrade) {
        Some(Some(lock)) => LockHolder::ThisCopy(FileLock(lock)),
        None if is_locked => LockHolder::AnotherCopy,
        _ => LockHolder::Nobody,
    };
    FileStatus { path, kind: FileKind::File { size }, holder }
}

impl PageFiles {
    pub fn new(outbox: Outbox) -> Self {
        Self { outbox, locks: Locks::default() }
    }

    /// Lets the page release the locks that the machine has dropped.
    pub fn release_locks(&self) {
        for (file, _) in self.locks.borrow_mut().extract_if(|_, lock| lock.strong_count() == 0) {
            self.outbox.tell(&PageRequest::Unlock { file }, Vec::new());
        }
    }

    /// Every error is made to name `path`.
    fn ask<T: 'static>(
        &self,
        path: &str,
        request: PageRequest,
        bytes: Vec<u8>,
        reply: Reply<T>,
        convert: impl FnOnce(PageReply, String) -> io::Result<T> + 'static,
    ) {
        let path = path.to_owned();
        self.outbox.ask(&request, bytes, move |answer| {
            let named = |error: io::Error| io::Error::new(error.kind(), format!("{path}: {error}"));
            reply.send(answer.and_then(|answer| convert(answer, path.clone())).map_err(named));
        });
    }

    pub fn serve(&self, request: FileRequest) {
        // The next request may be for a lock that has just been dropped.
        self.release_locks();
        match request {
            FileRequest::List(folder, reply) => {
                let info = move |ListedFile { name, size, modified }| FileInfo {
                    location: Location::found(folder, name),
                    modified,
                    size,
                };
                let convert = move |answer: PageReply, _| {
                    Ok(answer.decode::<Vec<_>>()?.into_iter().map(info).collect())
                };
                self.ask(
                    folder.path(),
                    PageRequest::List { folder: folder.path() },
                    Vec::new(),
                    reply,
                    convert,
                );
            }
            FileRequest::File(file, operation) => self.operate(&path_of(&file), operation),
        }
    }

    fn operate(&self, path: &str, operation: FileOperation) {
        let (locks, none) = (self.locks.clone(), Vec::new());
        let done = |_, _| Ok(());
        match operation {
            FileOperation::Inspect(reply) => {
                let convert =
                    move |answer: PageReply, path| Ok(status(path, answer.decode()?, &locks));
                self.ask(path, PageRequest::Inspect { path }, none, reply, convert);
            }
            FileOperation::Read { limit, reply } => {
                let convert = move |PageReply { bytes, .. }, _| match bytes.len() as u64 > limit {
                    true => Err(too_large(limit)),
                    false => Ok(bytes),
                };
                self.ask(
                    path,
                    PageRequest::Read { path, offset: 0, length: limit + 1 },
                    none,
                    reply,
                    convert,
                );
            }
            FileOperation::ReadPart { offset, length, reply } => {
                let request = PageRequest::Read { path, offset, length: length as u64 };
                self.ask(path, request, none, reply, |answer, _| Ok(answer.bytes));
            }
            FileOperation::Write { bytes, options, reply } => {
                let request = PageRequest::Write { path, replace: options.replace };
                self.ask(path, request, bytes, reply, |_, path| Ok(path));
            }
            FileOperation::Append { bytes, old_size, reply } => {
                self.ask(path, PageRequest::Append { path, old_size }, bytes, reply, done);
            }
            FileOperation::Remove(reply) => {
                self.ask(path, PageRequest::Remove { path }, none, reply, done)
            }
            FileOperation::Rename { to, reply } => {
                self.ask(path, PageRequest::Rename { path, to: &path_of(&to) }, none, reply, done);
            }
            // No other user can read a site's storage.
            FileOperation::MakePrivate(reply) => reply.send(Ok(())),
            FileOperation::Lock(reply) => {
                let convert = move |answer: PageReply, _| {
                    let lock = FileLock(Arc::new(()));
                    locks.borrow_mut().insert(answer.decode()?, Arc::downgrade(&lock.0));
                    Ok(lock)
                };
                self.ask(path, PageRequest::Lock { path }, none, reply, convert);
            }
        }
    }
}

//! The host's file operations as futures, for the tasks of the `profile` layer.

use std::cell::{Cell, RefCell};
use std::io::{self, ErrorKind};

use crate::machine::files::{
    CREATE, FileLock, FileOperation, FileStatus, LockHolder, WriteOptions,
};
use crate::machine::{FileInfo, FileRequest, Folder, Location, Pending, Reply};

/// Something to tell the player on the screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StorageNotice {
    pub text: String,
    pub also_on_stderr: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Written {
    pub location: Location,
    /// The location as it is shown to the player.
    pub path: String,
}

/// The requests and notices that the host has yet to collect.
#[derive(Default)]
pub struct Files {
    pub requests: RefCell<Vec<FileRequest>>,
    pub notices: RefCell<Vec<StorageNotice>>,
    /// Whether a failure has been reported and nothing has been written since.
    pub is_failing: Cell<bool>,
}

impl Files {
    /// Gives a notice on the screen only.
    pub fn notify(&self, text: String) {
        self.notices.borrow_mut().push(StorageNotice { text, also_on_stderr: false });
    }

    /// Gives a notice on the screen and on standard error.
    pub fn warn(&self, text: String) {
        self.notices.borrow_mut().push(StorageNotice { text, also_on_stderr: true });
    }

    fn ask<T>(&self, file: &Location, what: impl FnOnce(Reply<T>) -> FileOperation) -> Pending<T> {
        let (pending, reply) = Pending::new();
        self.requests.borrow_mut().push(FileRequest::File(file.clone(), what(reply)));
        pending
    }

    pub fn list(&self, folder: Folder) -> Pending<Vec<FileInfo>> {
        let (pending, reply) = Pending::new();
        self.requests.borrow_mut().push(FileRequest::List(folder, reply));
        pending
    }

    pub fn inspect(&self, file: &Location) -> Pending<FileStatus> {
        self.ask(file, FileOperation::Inspect)
    }

    /// The file's path for a message. Its bare name will do if the host cannot give the path.
    pub async fn describe(&self, file: &Location) -> String {
        self.inspect(file).await.map_or_else(|_| file.name().into(), |status| status.path)
    }

    pub fn read(&self, file: &Location, limit: u64) -> Pending<Vec<u8>> {
        self.ask(file, |reply| FileOperation::Read { limit, reply })
    }

    pub fn read_part(&self, file: &Location, offset: u64, length: usize) -> Pending<Vec<u8>> {
        self.ask(file, |reply| FileOperation::ReadPart { offset, length, reply })
    }

    pub async fn write(
        &self,
        file: &Location,
        bytes: &[u8],
        options: WriteOptions,
    ) -> io::Result<Written> {
        let bytes = bytes.into();
        let path = self.ask(file, |reply| FileOperation::Write { bytes, options, reply }).await?;
        self.is_failing.set(false);
        Ok(Written { location: file.clone(), path })
    }

    pub async fn append(
        &self,
        file: &Location,
        bytes: &[u8],
        old_size: Option<u64>,
    ) -> io::Result<()> {
        let bytes = bytes.into();
        self.ask(file, |reply| FileOperation::Append { bytes, old_size, reply }).await?;
        self.is_failing.set(false);
        Ok(())
    }

    /// Succeeds if the file is gone already, since another running copy may have removed it.
    pub async fn remove(&self, file: &Location) -> io::Result<()> {
        if_found(self.ask(file, FileOperation::Remove).await).map(drop)
    }

    pub fn make_private(&self, file: &Location) -> Pending<()> {
        self.ask(file, FileOperation::MakePrivate)
    }

    pub fn lock(&self, file: &Location) -> Pending<FileLock> {
        self.ask(file, FileOperation::Lock)
    }

    /// Keeps other running copies from rewriting any shared file in the folder of `file`.
    pub fn lock_folder_of(&self, file: &Location) -> Pending<FileLock> {
        self.lock(&file.sibling(".lock".into()))
    }

    /// Fails if any running copy is recording a game to the file.
    pub async fn refuse_running_recording(&self, file: &Location) -> io::Result<()> {
        let reason = match self.inspect(file).await?.holder {
            LockHolder::Nobody => return Ok(()),
            LockHolder::ThisCopy(_) => "That game is still open, and is being recorded.",
            LockHolder::AnotherCopy => "Another Prism ST is recording that game.",
        };
        Err(io::Error::new(ErrorKind::ResourceBusy, reason))
    }

    /// Writes a new file under the first of `names` that is free.
    pub async fn create_under_free_name(
        &self,
        names: impl Iterator<Item = Location>,
        bytes: &[u8],
    ) -> io::Result<Written> {
        for name in names {
            match self.write(&name, bytes, CREATE).await {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
                outcome => return outcome,
            }
        }
        Err(ErrorKind::AlreadyExists.into())
    }

    /// Moves a file to the first of `names` that is free, and returns that name.
    pub async fn move_to_free_name(
        &self,
        file: &Location,
        names: impl Iterator<Item = Location>,
    ) -> io::Result<Location> {
        for name in names {
            match self.ask(file, |reply| FileOperation::Rename { to: name.clone(), reply }).await {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
                outcome => return outcome.map(|()| name),
            }
        }
        Err(ErrorKind::AlreadyExists.into())
    }
}

/// Turns "no such file", and no other error, into `None`.
pub fn if_found<T>(outcome: io::Result<T>) -> io::Result<Option<T>> {
    match outcome {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        outcome => outcome.map(Some),
    }
}

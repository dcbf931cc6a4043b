//! The handle through which screens use files, and from which the host collects file requests.

use std::cell::{Cell, RefCell};
use std::collections::{HashSet, VecDeque};
use std::io::{self, ErrorKind};
use std::rc::Rc;

use super::files::{Files, StorageNotice, Written};
use super::tasks::{Retries, Task};
use crate::machine::files::{CREATE, REPLACE};
use crate::machine::{FileInfo, FileRequest, Folder, Location, Pending};

/// What the person at the machine may do with files. Anything that is not listed is refused.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Access {
    #[default]
    Full,
    /// A kiosk visitor, whose games are recorded and who can enter and sign scores.
    Guest,
    /// A kiosk's attract loop, which can show the score tables.
    Attract,
}

/// What a write does if a file has the same name, ignoring letter case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IfExists {
    /// The write fails with `ErrorKind::AlreadyExists`.
    Refuse,
    Replace,
    /// The new file gets the next free numbered name.
    Rename,
}

/// Clones share one queue, whose operations take effect in the order in which they were asked for.
#[derive(Clone, Default)]
pub struct Storage {
    pub(super) files: Rc<Files>,
    pub(super) tasks: Rc<RefCell<VecDeque<Task>>>,
    pub(super) retries: Rc<Retries>,
    access: Rc<Cell<Access>>,
}

impl Storage {
    /// Takes in the replies that have come, and returns what the host must do next.
    pub fn take_requests(&self) -> Vec<FileRequest> {
        self.poll();
        self.files.requests.take()
    }

    /// Hands `serve` each request, and each that its reply leads to, until none is left.
    pub fn serve_all(&self, mut serve: impl FnMut(FileRequest)) {
        while let requests = self.take_requests()
            && !requests.is_empty()
        {
            for request in requests {
                serve(request);
            }
        }
    }

    pub fn take_notices(&self) -> Vec<StorageNotice> {
        self.files.notices.take()
    }

    /// Applies to later operations. Those already accepted, and their retries, still take place.
    pub fn set_access(&self, access: Access) {
        self.access.set(access);
    }

    pub fn access(&self) -> Access {
        self.access.get()
    }

    /// Runs an operation that needs full access, or else replies with an error.
    pub(super) fn run_if_allowed<T: 'static>(
        &self,
        work: impl AsyncFnOnce(&Files) -> io::Result<T> + 'static,
    ) -> Pending<T> {
        if self.access() == Access::Full {
            return self.run(work);
        }
        let (pending, reply) = Pending::new();
        let refusal = io::Error::new(ErrorKind::PermissionDenied, "A kiosk does not allow that.");
        reply.send(Err(refusal));
        pending
    }

    pub fn read(&self, location: Location, limit: u64) -> Pending<Vec<u8>> {
        self.run_if_allowed(async move |files| files.read(&location, limit).await)
    }

    pub fn read_part(&self, location: Location, offset: u64, length: usize) -> Pending<Vec<u8>> {
        self.run_if_allowed(async move |files| files.read_part(&location, offset, length).await)
    }

    /// The file's path for a message. Its bare name will do if the host cannot give the path.
    pub async fn describe(&self, location: Location) -> String {
        let name = location.name().into();
        self.run(async move |files| Ok(files.describe(&location).await)).await.unwrap_or(name)
    }

    /// A folder's path, for telling the user where to put files.
    pub fn describe_folder(&self, folder: Folder) -> Pending<String> {
        let location = Location::found(folder, String::new());
        self.run_if_allowed(async move |files| Ok(files.describe(&location).await))
    }

    /// Lists a folder with the newest file first. A missing folder is empty.
    pub fn list(&self, folder: Folder) -> Pending<Vec<FileInfo>> {
        self.run_if_allowed(async move |files| files.list(folder).await)
    }

    /// Writes a file that the player asked for. A failure is the caller's to report.
    pub fn write(
        &self,
        location: Location,
        bytes: Vec<u8>,
        if_exists: IfExists,
    ) -> Pending<Written> {
        self.run_if_allowed(async move |files| write(files, location, &bytes, if_exists).await)
    }

    /// Gives a notice if an operation fails, even after the screen that asked for it has closed.
    pub fn notify_if_failed<T: 'static>(&self, operation: Pending<T>) {
        self.run(async move |files| {
            operation.await.map(drop).inspect_err(|error| files.notify(error.to_string()))
        });
    }

    /// Does the same for an operation on several files, each of which may fail.
    pub fn notify_if_any_failed<T: 'static>(&self, operation: Pending<Vec<io::Result<T>>>) {
        self.notify_if_failed(self.run(async move |_| {
            operation.await?.into_iter().try_for_each(|outcome| outcome.map(drop))
        }));
    }
}

/// Letter case is ignored everywhere because some file systems ignore it.
async fn write(
    files: &Files,
    wanted: Location,
    bytes: &[u8],
    if_exists: IfExists,
) -> io::Result<Written> {
    let listing = match wanted.folder() {
        Some(folder) => files.list(folder).await?,
        None => Vec::new(),
    };
    let lower_case = |location: &Location| location.name().to_lowercase();
    let existing = || listing.iter().map(|file| &file.location);
    let namesake = existing()
        .find(|&old| *old == wanted)
        .or_else(|| existing().find(|old| lower_case(old) == lower_case(&wanted)));
    match (if_exists, namesake) {
        (IfExists::Refuse, Some(old)) => {
            Err(io::Error::new(ErrorKind::AlreadyExists, format!("{} already exists", old.name())))
        }
        (IfExists::Refuse, None) => files.write(&wanted, bytes, CREATE).await,
        (IfExists::Replace, _) => {
            let location = namesake.unwrap_or(&wanted);
            files.refuse_running_recording(location).await?;
            files.write(location, bytes, REPLACE).await
        }
        (IfExists::Rename, _) => {
            let taken: HashSet<_> = existing().map(lower_case).collect();
            let names = wanted.alternatives().filter(|name| !taken.contains(&lower_case(name)));
            files.create_under_free_name(names, bytes).await
        }
    }
}

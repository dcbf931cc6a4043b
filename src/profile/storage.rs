//! The handle through which screens use files, and from which the host collects file requests.

use std::cell::Cell;
use std::collections::HashSet;
use std::io::{self, ErrorKind};
use std::rc::Rc;

use super::files::{CREATE, Files, REPLACE, StorageNotice};
use super::log::Log;
use super::tasks::TaskQueue;
use crate::machine::{FileInfo, FileRequest, Folder, Location, Pending};

const KIOSK_LOG_LINES: usize = 200;
const KIOSK_LOG_LINE_LENGTH: usize = 300;

/// What the person at the machine may do with files. Anything that is not listed is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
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

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Written {
    pub location: Location,
    /// The location as it is shown to the player.
    pub path: String,
}

/// Clones share one queue, whose operations take effect in the order in which they were asked for.
#[derive(Clone)]
pub struct Storage {
    pub(super) queue: Rc<TaskQueue>,
    access: Rc<Cell<Access>>,
    kiosk_log: Log,
}

impl Default for Storage {
    fn default() -> Self {
        Self::new()
    }
}

impl Storage {
    pub fn new() -> Self {
        Self {
            queue: Rc::default(),
            access: Rc::new(Cell::new(Access::Full)),
            kiosk_log: Log::capped(Location::new(Folder::Logs, "kiosk.log"), KIOSK_LOG_LINES),
        }
    }

    /// Takes in the replies that have come, and returns what the host must do next.
    pub fn take_requests(&self) -> Vec<FileRequest> {
        self.queue.poll();
        self.queue.files.requests.take()
    }

    pub fn take_notices(&self) -> Vec<StorageNotice> {
        self.queue.files.notices.take()
    }

    /// Whether every operation has been answered. Failed writes may still be waiting for a retry.
    pub fn is_idle(&self) -> bool {
        self.queue.is_idle()
    }

    /// Counts the time to the next retry. [`Profile::tick`](super::Profile::tick) calls this.
    pub fn tick(&self) {
        self.queue.tick();
    }

    /// Tries every failed write again. The host calls this before the program ends.
    pub fn retry_now(&self) {
        self.queue.retry_now();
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
            return self.queue.run(work);
        }
        let (pending, reply) = Pending::new();
        reply
            .send(Err(io::Error::new(ErrorKind::PermissionDenied, "A kiosk does not allow that.")));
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
        self.queue.run(async move |files| Ok(files.describe(&location).await)).await.unwrap_or(name)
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
        self.run_if_allowed(async move |files| {
            let (location, path) = write(files, location, &bytes, if_exists).await?;
            Ok(Written { location, path })
        })
    }

    /// Removes a file, unless a game is being recorded to it.
    pub fn remove(&self, location: Location) -> Pending<()> {
        self.run_if_allowed(async move |files| {
            files.refuse_running_recording(&location).await?;
            files.remove(&location).await
        })
    }

    /// Gives a notice if an operation fails, even after the screen that asked for it has closed.
    pub fn notify_if_failed<T: 'static>(&self, operation: Pending<T>) {
        self.queue.run(async move |files| {
            operation.await.map(drop).inspect_err(|error| files.notify(error.to_string()))
        });
    }

    /// Adds a line to the kiosk's log, whoever is at the machine.
    pub fn append_to_kiosk_log(&self, line: &str) {
        let line = line.replace(char::is_control, " ");
        self.kiosk_log.append(line.chars().take(KIOSK_LOG_LINE_LENGTH).collect(), &self.queue);
    }
}

/// Letter case is ignored everywhere because some file systems ignore it.
async fn write(
    files: &Files,
    wanted: Location,
    bytes: &[u8],
    if_exists: IfExists,
) -> io::Result<(Location, String)> {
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
        (IfExists::Refuse, None) => {
            Ok((wanted.clone(), files.write(&wanted, bytes, CREATE).await?))
        }
        (IfExists::Replace, _) => {
            let location = namesake.unwrap_or(&wanted);
            files.refuse_running_recording(location).await?;
            Ok((location.clone(), files.write(location, bytes, REPLACE).await?))
        }
        (IfExists::Rename, _) => {
            let taken: HashSet<_> = existing().map(lower_case).collect();
            let names = wanted.alternatives().filter(|name| !taken.contains(&lower_case(name)));
            files.create_under_free_name(names, bytes).await
        }
    }
}

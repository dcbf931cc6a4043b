//! Keeps one file up to date with a game that is being recorded.
//!
//! New lines are appended. After any failure the file is written again whole, so that it may be
//! cut short but never has a hole.

use std::cell::{Cell, RefCell};
use std::io;
use std::rc::Rc;

use super::folders;
use super::record_to::{Opening, RecordTo};
use crate::machine::files::{FileKind, FileLock, LockHolder, REPLACE};
use crate::machine::{Folder, Location};
use crate::profile::files::Files;
use crate::profile::tasks::Persist;
use crate::replay::EXTENSION;

/// The text of a game so far, which all of the game's files share.
#[derive(Default)]
pub struct Transcript {
    pub text: RefCell<String>,
    pub entries: Cell<usize>,
    pub has_commands: Cell<bool>,
    pub is_finished: Cell<bool>,
}

pub enum Destination {
    Recordings {
        name: String,
        replaces: Option<Location>,
    },
    /// This is among the recordings, in place of those of the same game's earlier turns.
    ByLink {
        stem: String,
    },
    Guests {
        name: String,
    },
    Requested {
        record_to: Rc<RecordTo>,
        is_first: bool,
    },
}

#[derive(Clone)]
struct OpenFile {
    location: Location,
    /// This is `None` if the file was created but could not be locked.
    lock: Option<FileLock>,
    /// How much of the transcript the file holds. This is `None` while that is in doubt.
    size: Option<usize>,
}

pub struct Target {
    destination: Destination,
    /// This is `None` once there is nothing more to do.
    transcript: RefCell<Option<Rc<Transcript>>>,
    file: RefCell<Option<OpenFile>>,
    has_tidied: Cell<bool>,
    pub answered_entries: Cell<usize>,
}

impl Persist for Target {
    async fn persist(&self, files: &Files) -> io::Result<()> {
        let Some(transcript) = self.transcript.borrow().clone() else { return Ok(()) };
        let entries = transcript.entries.get();
        let is_finished = transcript.is_finished.get();
        let outcome = if is_finished && !transcript.has_commands.get() && self.is_automatic() {
            self.discard(files).await
        } else {
            self.write(&transcript, files).await
        };
        let answered = if outcome.is_ok() { entries } else { transcript.entries.get() };
        self.answered_entries.update(|old| old.max(answered));
        outcome?;
        if !self.has_tidied.replace(true) || is_finished {
            self.tidy(&transcript, files).await;
        }
        if is_finished {
            self.abandon();
        }
        Ok(())
    }
}

impl Target {
    pub fn new(destination: Destination, transcript: Rc<Transcript>) -> Self {
        Self {
            destination,
            transcript: RefCell::new(Some(transcript)),
            file: RefCell::default(),
            has_tidied: Cell::new(false),
            answered_entries: Cell::new(0),
        }
    }

    pub fn is_at(&self, location: &Location) -> bool {
        self.file.borrow().as_ref().is_some_and(|file| file.location == *location)
    }

    pub fn follow_move(&self, to: Location) {
        if let Some(file) = &mut *self.file.borrow_mut() {
            file.location = to;
        }
    }

    /// The memory that the game takes, if it is over and is still waiting to be written.
    pub fn finished_size(&self) -> Option<usize> {
        let transcript = self.transcript.borrow().clone()?;
        transcript.is_finished.get().then(|| transcript.text.borrow().len())
    }

    /// Frees the game's text, and unlocks its file.
    pub fn abandon(&self) {
        self.transcript.take();
        self.file.take();
    }

    /// Whether the player has neither asked for this file nor chosen to keep it.
    fn is_automatic(&self) -> bool {
        let folder = self.file.borrow().as_ref().and_then(|file| file.location.folder());
        !matches!(self.destination, Destination::Requested { .. })
            && folder != Some(Folder::Replays)
    }

    fn open_file(&self) -> Option<OpenFile> {
        self.file.borrow().clone()
    }

    fn remember(&self, location: &Location, lock: Option<&FileLock>, size: Option<usize>) {
        self.file.replace(Some(OpenFile { location: location.clone(), lock: lock.cloned(), size }));
    }

    async fn discard(&self, files: &Files) -> io::Result<()> {
        match self.open_file() {
            Some(file) if self.relock(&file, files).await?.is_some() => {
                files.remove(&file.location).await
            }
            _ => Ok(()),
        }
    }

    /// Returns the lock on the file, or `None` if someone has moved or deleted the file, in which
    /// case its name may now belong to another game.
    async fn relock(
        &self,
        file: &OpenFile,
        files: &Files,
    ) -> io::Result<Option<(FileLock, FileKind)>> {
        let status = files.inspect(&file.location).await?;
        let lock = match (&file.lock, status.holder) {
            (Some(own), LockHolder::ThisCopy(held)) if *own == held => held,
            (None, LockHolder::Nobody) => files.lock(&file.location).await?,
            _ => return Ok(None),
        };
        self.remember(&file.location, Some(&lock), None);
        Ok(Some((lock, status.kind)))
    }

    async fn write(&self, transcript: &Transcript, files: &Files) -> io::Result<()> {
        let file = self.open_file();
        if let Some(OpenFile { location, lock: Some(lock), size: Some(size) }) = &file {
            let new = transcript.text.borrow()[*size..].to_owned();
            return self.write_locked(location, lock, Some(*size), &new, files).await;
        }
        let text = transcript.text.borrow().clone();
        let Some(file) = file else { return self.create(&text, files).await };
        match self.relock(&file, files).await? {
            Some((lock, kind)) => {
                let append_at = (kind == FileKind::Stream).then_some(0);
                self.write_locked(&file.location, &lock, append_at, &text, files).await
            }
            None => self.create_at(file.location.alternatives(), &text, files).await,
        }
    }

    /// Adds `text` to a file whose size is `append_at`, or with no such size replaces the file.
    async fn write_locked(
        &self,
        location: &Location,
        lock: &FileLock,
        append_at: Option<usize>,
        text: &str,
        files: &Files,
    ) -> io::Result<()> {
        self.remember(location, Some(lock), None);
        match append_at {
            Some(_) if text.is_empty() => {}
            Some(size) => files.append(location, text.as_bytes(), Some(size as u64)).await?,
            None => _ = files.write(location, text.as_bytes(), REPLACE).await?,
        }
        self.remember(location, Some(lock), Some(append_at.unwrap_or(0) + text.len()));
        Ok(())
    }

    async fn create(&self, text: &str, files: &Files) -> io::Result<()> {
        let wanted = match &self.destination {
            Destination::Recordings { name, .. } => Location::new(Folder::Recordings, name),
            Destination::ByLink { stem } => {
                Location::new(Folder::Recordings, &format!("{stem}.{EXTENSION}"))
            }
            Destination::Guests { name } => folders::next_guest_location(name, files).await?,
            Destination::Requested { record_to, is_first } => {
                let location = &record_to.location;
                let (lock, append_at) = match record_to.open(*is_first, text, files).await? {
                    Opening::Append(lock) => (lock, Some(0)),
                    Opening::Replace(lock) => (lock, None),
                    Opening::Beside => {
                        return self.create_at(location.alternatives().skip(1), text, files).await;
                    }
                };
                return self.write_locked(location, &lock, append_at, text, files).await;
            }
        };
        self.create_at(wanted.alternatives(), text, files).await
    }

    async fn create_at(
        &self,
        names: impl Iterator<Item = Location>,
        text: &str,
        files: &Files,
    ) -> io::Result<()> {
        let location = files.create_under_free_name(names, text.as_bytes()).await?.location;
        self.remember(&location, None, None);
        let lock = files.lock(&location).await?;
        self.remember(&location, Some(&lock), Some(text.len()));
        Ok(())
    }

    /// Removes the files that this one makes obsolete. A failure here must not hold up the game's
    /// own writes, so it is reported, and the work is tried again when the game ends.
    async fn tidy(&self, transcript: &Transcript, files: &Files) {
        let written = || {
            let size = self.open_file().and_then(|file| file.size).unwrap_or_default();
            transcript.text.borrow()[..size].to_owned()
        };
        let outcome = match &self.destination {
            Destination::Recordings { replaces: Some(old), .. }
                if transcript.has_commands.get() =>
            {
                folders::remove_if_continued(old, &written(), files).await
            }
            Destination::ByLink { stem } => {
                folders::remove_earlier_turns(stem, &written(), files).await
            }
            Destination::Guests { .. } => folders::prune_guests(files).await,
            Destination::Recordings { .. } | Destination::Requested { .. } => Ok(()),
        };
        if let Err(error) = outcome {
            files.notify(format!("An old recording could not be removed. {error}"));
        }
    }
}

//! Writes games to files as they are played. Each game's screen holds a [`RecordingFile`], and the
//! desktop uses [`Recordings`] to find the games that were left unfinished.

pub mod deleted;
mod folders;
mod keeping;
mod record_to;
mod target;

use std::cell::RefCell;
use std::io;
use std::path::PathBuf;
use std::rc::{Rc, Weak};

use record_to::RecordTo;
use target::{Destination, Target, Transcript};

use super::files::Files;
use super::storage::{Access, Storage};
use super::tasks::Writer;
use crate::machine::{Location, Pending};
use crate::replay::{EXTENSION, Replay, SIZE_LIMIT, TICK_LIMIT};

/// Leaves room under the size limit for the last tick's lines and the end.
const NEARLY_FULL: usize = SIZE_LIMIT as usize - (1 << 16);
/// While nothing can be written, at most this many finished games wait in memory.
const MOST_UNWRITTEN_GAMES: usize = 200;
const MOST_UNWRITTEN_BYTES: usize = 2 * SIZE_LIMIT as usize;

pub struct Recordings {
    storage: Storage,
    record_to: Option<Rc<RecordTo>>,
    /// The files that are being written or are waiting for a retry, with the oldest first.
    targets: RefCell<Vec<Weak<Writer<Target>>>>,
}

impl Recordings {
    pub(super) fn new(storage: Storage) -> Self {
        Self { storage, record_to: None, targets: RefCell::default() }
    }

    /// Has every game recorded at or beside `path` as well, unless that would destroy something.
    pub(super) async fn record_to(&mut self, path: PathBuf, files: &Files) -> io::Result<()> {
        self.record_to = Some(Rc::new(RecordTo::reserve(path, files).await?));
        Ok(())
    }

    /// Starts to record a game under the name `stem`. If the game was resumed from the automatic
    /// recording `replaces`, that is removed once the new one is safely written.
    pub fn start(&self, replay: &Replay, stem: &str, replaces: Option<Location>) -> RecordingFile {
        let name = format!("{stem}.{EXTENSION}");
        let mut destinations = match self.storage.access() {
            Access::Full if replay.header.by_link.is_some() => {
                vec![Destination::ByLink { stem: stem.into() }]
            }
            Access::Full => vec![Destination::Recordings { name, replaces }],
            Access::Guest => vec![Destination::Guests { name }],
            Access::Attract => Vec::new(),
        };
        if let Some(record_to) = self.record_to.clone().filter(|_| !destinations.is_empty()) {
            let is_first = !record_to.has_first_game.replace(true);
            destinations.push(Destination::Requested { record_to, is_first });
        }
        let transcript = Rc::new(Transcript::default());
        transcript.text.replace(Replay::new(replay.header.clone()).to_string());
        let target = |destination| Writer::new(Target::new(destination, transcript.clone()));
        let targets: Vec<_> = destinations.into_iter().map(target).collect();
        self.limit_backlog();
        self.targets.borrow_mut().extend(targets.iter().map(Rc::downgrade));
        let storage = self.storage.clone();
        let mut file = RecordingFile { storage, transcript, targets, is_over_limit: false };
        file.update(replay);
        file.save();
        file
    }

    fn open_targets(&self) -> Vec<Rc<Writer<Target>>> {
        self.targets.borrow_mut().retain(|target| target.strong_count() > 0);
        self.targets.borrow().iter().filter_map(Weak::upgrade).collect()
    }

    /// Gives up the oldest finished games that could not be written, so that memory is bounded.
    fn limit_backlog(&self) {
        let mut games = 0;
        let mut bytes = 0;
        for target in self.open_targets().iter().rev().filter(|target| target.is_stalled()) {
            if let Some(size) = target.data.finished_size() {
                games += 1;
                bytes += size;
                if games > MOST_UNWRITTEN_GAMES || bytes > MOST_UNWRITTEN_BYTES {
                    target.data.abandon();
                    let notice = "An earlier game could not be written, and is lost.";
                    self.storage.files.notify(notice.into());
                }
            }
        }
    }

    /// Each ROM's last game that has a move in it and is not being played, with the newest first.
    pub fn latest(&self) -> Pending<Vec<(Location, Replay)>> {
        self.storage.run_if_allowed(folders::latest_games)
    }
}

/// One game that is being recorded. If it is dropped unfinished, its file is left cut short.
pub struct RecordingFile {
    storage: Storage,
    transcript: Rc<Transcript>,
    targets: Vec<Rc<Writer<Target>>>,
    is_over_limit: bool,
}

impl RecordingFile {
    /// Writes the entries that `replay` has gained. Call it on every tick.
    pub fn update(&mut self, replay: &Replay) {
        let transcript = &self.transcript;
        let Some(new @ [_, ..]) = replay.entries.get(transcript.entries.get()..) else { return };
        let mut text = transcript.text.borrow_mut();
        for entry in new {
            let line = format!("{entry}\n");
            // Past either limit, the file could not be read again.
            self.is_over_limit |=
                entry.tick > TICK_LIMIT || (text.len() + line.len()) as u64 > SIZE_LIMIT;
            if !self.is_over_limit {
                text.push_str(&line);
                transcript.has_commands.update(|has| has || entry.is_command());
            }
        }
        transcript.entries.set(replay.entries.len());
        for target in &self.targets {
            if target.is_stalled() {
                target.data.answered_entries.set(replay.entries.len());
            } else {
                self.storage.save(target);
            }
        }
    }

    /// How many of the replay's entries have been written, or have failed to be.
    pub fn answered_entries(&self) -> usize {
        let answered = self.targets.iter().map(|target| target.data.answered_entries.get());
        answered.min().unwrap_or(self.transcript.entries.get())
    }

    /// Whether the recording should be finished now, because little or nothing more will fit.
    pub fn is_full(&self) -> bool {
        self.is_over_limit || self.transcript.text.borrow().len() >= NEARLY_FULL
    }

    /// Writes the rest of the replay, including its end. A game with no move in it is not kept,
    /// except in the file that `--record` asked for.
    pub fn finish(mut self, complete: &Replay) {
        self.update(complete);
    }

    fn save(&self) {
        for target in &self.targets {
            self.storage.save(target);
        }
    }
}

impl Drop for RecordingFile {
    fn drop(&mut self) {
        self.transcript.is_finished.set(true);
        self.save();
    }
}

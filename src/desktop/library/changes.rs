//! Carries out the player's changes to the library's files, one after another, and keeps the
//! entries in step with the disk.

use std::collections::VecDeque;
use std::io;

use super::entry::Entry;
use crate::app::Context;
use crate::app::summary::Summary;
use crate::machine::{Folder, Location, Pending};
use crate::profile::deleted::Disposal;
use crate::replay::Annotations;

/// No more files than this are moved in one tick, so that the picture and the sound go on.
const FILES_A_TICK: usize = 100;

/// Entries are given by their indices.
pub enum Change {
    Rename(usize, String),
    SetNote(usize, String),
    SetFavourite(usize, bool),
    Dispose(Vec<usize>, Disposal),
}

enum RunningChange {
    /// If the file is changed, its summary becomes this.
    One(usize, Option<Summary>, Pending<Location>),
    Many(Vec<usize>, Pending<Vec<io::Result<Option<Location>>>>),
}

#[derive(Default)]
pub struct Changes {
    waiting: VecDeque<Change>,
    running: Option<RunningChange>,
}

impl Changes {
    pub fn push(&mut self, change: Change) {
        self.waiting.push_back(change);
    }

    pub fn is_idle(&self) -> bool {
        self.waiting.is_empty() && self.running.is_none()
    }

    /// How many files are still to be deleted, restored or erased.
    pub fn files_left(&self) -> usize {
        let count =
            |change: &Change| if let Change::Dispose(all, _) = change { all.len() } else { 0 };
        self.waiting.iter().map(count).sum()
    }

    /// Takes in any reply, and starts the next change. Returns whether any entry has changed.
    pub fn tick(&mut self, entries: &mut [Entry], cx: &mut Context) -> bool {
        let has_changed = self.finish(entries, cx).is_some();
        if has_changed || self.running.is_none() {
            self.running = self.start_next(entries, cx);
        }
        has_changed
    }

    /// Starts all that is still waiting, for when the library closes. A failure is still reported.
    pub fn leave_running(&mut self, entries: &[Entry], cx: &Context) {
        let storage = &cx.profile().storage;
        while let Some(running) = self.running.take().or_else(|| self.start_next(entries, cx)) {
            match running {
                RunningChange::One(_, _, reply) => storage.notify_if_failed(reply),
                RunningChange::Many(_, reply) => storage.notify_if_any_failed(reply),
            }
        }
    }

    fn start_next(&mut self, entries: &[Entry], cx: &Context) -> Option<RunningChange> {
        self.waiting.pop_front().map(|change| self.start(change, entries, cx))
    }

    fn start(&mut self, change: Change, entries: &[Entry], cx: &Context) -> RunningChange {
        let recordings = &cx.profile().recordings;
        let location = |index: usize| entries[index].file.location.clone();
        let summary = |index: usize| entries[index].summary().cloned();
        let annotate = |index, new, change: Box<dyn FnOnce(Annotations) -> Annotations>| {
            let reply = recordings.annotate(location(index), |it| Ok(change(it.annotations)));
            RunningChange::One(index, new, reply)
        };
        match change {
            Change::Rename(index, title) => {
                RunningChange::One(index, None, recordings.rename(location(index), &title))
            }
            Change::SetNote(index, note) => {
                let new = summary(index).map(|old| Summary { note: note.clone(), ..old });
                annotate(index, new, Box::new(|old| Annotations { note, ..old }))
            }
            // Being kept is enough to make a recording a favourite, even while it is being made.
            Change::SetFavourite(index, true)
                if location(index).folder() != Some(Folder::Saves)
                    && summary(index).is_none_or(|it| it.favourite.is_none()) =>
            {
                RunningChange::One(index, None, recordings.keep(location(index)))
            }
            Change::SetFavourite(index, is_favourite) => {
                let favourite = Some(is_favourite);
                let new = summary(index).map(|old| Summary { favourite, ..old });
                annotate(index, new, Box::new(move |old| Annotations { favourite, ..old }))
            }
            Change::Dispose(mut indices, how) => {
                if indices.len() > FILES_A_TICK {
                    self.waiting.push_front(Change::Dispose(indices.split_off(FILES_A_TICK), how));
                }
                // An earlier change may have failed, or may have dealt with the file already.
                let wants_deleted = !matches!(how, Disposal::Delete(_));
                indices.retain(|&it| {
                    !entries[it].is_gone && entries[it].is_deleted() == wants_deleted
                });
                let reply =
                    recordings.dispose_of(indices.iter().copied().map(location).collect(), how);
                RunningChange::Many(indices, reply)
            }
        }
    }

    /// Returns `None` unless a reply has come.
    fn finish(&mut self, entries: &mut [Entry], cx: &mut Context) -> Option<()> {
        let outcomes = match self.running.as_mut()? {
            RunningChange::One(index, summary, reply) => {
                let outcome = reply.take()?;
                if let Some(summary) = summary.take().filter(|_| outcome.is_ok()) {
                    entries[*index].set_summary(Ok(summary));
                }
                vec![(*index, outcome.map(Some))]
            }
            RunningChange::Many(indices, reply) => {
                let outcomes = reply.take()?.unwrap_or_else(|error| vec![Err(error)]);
                indices.iter().copied().zip(outcomes).collect()
            }
        };
        for (index, outcome) in outcomes {
            match outcome {
                Ok(Some(location)) => entries[index].move_to(location),
                Ok(None) => entries[index].is_gone = true,
                Err(error) => cx.tell(error.to_string()),
            }
        }
        Some(())
    }
}

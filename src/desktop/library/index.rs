//! Finds the library's files and their summaries.
//!
//! A summary takes a playing of the whole game, so summaries are made in the background and kept in
//! a cache. The cache is trusted only for a file whose size and date have not changed.

use std::borrow::Cow;
use std::collections::{HashMap, VecDeque};

use serde::{Deserialize, Serialize};

use super::entry::Entry;
use crate::app::summary::{Summary, SummaryJob, Timestamp};
use crate::app::{Context, PendingJob};
use crate::machine::{FileInfo, Folder, Location, Pending, text};
use crate::profile::IfExists;
use crate::replay::{EXTENSION, SIZE_LIMIT};

const FOLDERS: [Folder; 5] =
    [Folder::Saves, Folder::Replays, Folder::Recordings, Folder::Guests, Folder::Deleted];
/// Change the number whenever a summary would come out differently.
const CACHE_VERSION: &str = concat!(env!("CARGO_PKG_VERSION"), " 1");
const CACHE_LIMIT: u64 = 256 << 20;
/// One job summarises at most this many files, and stops adding more at this many bytes.
const BATCH_FILES: usize = 128;
const BATCH_BYTES: u64 = 1 << 20;
/// The cache is written whenever it lacks this many summaries, and when the library is left.
const MOST_UNSAVED: usize = 10_000;

/// A file's name, size and date.
type CacheKey<'a> = (Cow<'a, str>, u64, Timestamp);

#[derive(Serialize, Deserialize)]
struct Cache<'a> {
    version: Cow<'a, str>,
    files: Vec<(CacheKey<'a>, Cow<'a, Summary>)>,
}

fn cache_file() -> Location {
    Location::new(Folder::Cache, "library.json")
}

fn cache_key(file: &FileInfo) -> CacheKey<'_> {
    (file.location.name().into(), file.size, file.modified.into())
}

/// The first reading of the folders and the cache.
pub struct EntryLoader {
    listings: [Pending<Vec<FileInfo>>; FOLDERS.len()],
    cache: Pending<Vec<u8>>,
}

impl EntryLoader {
    pub fn start(cx: &Context) -> Self {
        let storage = &cx.profile().storage;
        let listings = FOLDERS.map(|folder| storage.list(folder));
        Self { listings, cache: storage.read(cache_file(), CACHE_LIMIT) }
    }

    /// Returns the entries once. Storage replies in order, so the cache comes after every listing.
    pub fn take(&self, cx: &mut Context) -> Option<Vec<Entry>> {
        // A cache that is missing or damaged is only made again.
        let bytes = self.cache.take()?.unwrap_or_default();
        let cache = serde_json::from_slice::<Cache>(&bytes).ok();
        let cache = cache.filter(|cache| cache.version == CACHE_VERSION);
        let mut files = Vec::new();
        for listing in self.listings.iter().filter_map(Pending::take) {
            match listing {
                Ok(listing) => files.extend(listing),
                Err(error) => cx.tell(error.to_string()),
            }
        }
        files.retain(|FileInfo { location, .. }| {
            location.has_extension(EXTENSION) || cx.registry().is_saved_game(location)
        });
        let mut known = HashMap::<_, _>::from_iter(cache.into_iter().flat_map(|it| it.files));
        let summaries = Vec::from_iter(files.iter().map(|file| known.remove(&cache_key(file))));
        let summaries = Vec::from_iter(summaries.into_iter().map(|it| Some(Ok(it?.into_owned()))));
        Some(files.into_iter().zip(summaries).map(|(file, it)| Entry::new(file, it)).collect())
    }
}

enum Batch {
    /// The files that have been read have their texts, and the rest are still awaited.
    Reading {
        texts: Vec<(usize, String)>,
        reads: VecDeque<(usize, Pending<Vec<u8>>)>,
    },
    Summarising(Vec<usize>, PendingJob<SummaryJob>),
}

/// Summarises the entries that the cache does not know.
#[derive(Default)]
pub struct Indexer {
    batch: Option<Batch>,
    /// Every entry before this one has been read.
    next: usize,
    unsaved: usize,
}

impl Indexer {
    /// Works a little, on the `urgent` entries first. Returns whether any entry has changed.
    pub fn tick(&mut self, entries: &mut [Entry], urgent: &[usize], cx: &mut Context) -> bool {
        let mut has_changed = false;
        if let Some(Batch::Reading { texts, reads }) = &mut self.batch {
            while let Some((index, read)) = reads.front().and_then(|it| Some((it.0, it.1.take()?)))
            {
                reads.pop_front();
                match read {
                    Ok(bytes) => texts.push((index, text::decode(&bytes).into_owned())),
                    Err(error) => {
                        entries[index].set_summary(Err(error.to_string()));
                        has_changed = true;
                    }
                }
            }
            if reads.is_empty() {
                let (indices, texts) = std::mem::take(texts).into_iter().unzip();
                self.batch = Some(Batch::Summarising(indices, cx.run_job(&SummaryJob(texts))));
            }
        } else if let Some(Batch::Summarising(indices, job)) = &self.batch
            && let Some(outcome) = job.take()
        {
            let failed = |error: String| vec![Err(error); indices.len()];
            let summaries = outcome.unwrap_or_else(|error| failed(error.to_string()));
            for (&index, summary) in indices.iter().zip(summaries) {
                self.unsaved += usize::from(summary.is_ok());
                entries[index].set_summary(summary);
            }
            self.batch = None;
            has_changed = true;
        }
        if self.unsaved >= MOST_UNSAVED {
            self.save(entries, cx);
        }
        if self.batch.is_none() {
            self.batch = self.start_batch(entries, urgent, cx);
        }
        has_changed
    }

    fn start_batch(&mut self, entries: &[Entry], urgent: &[usize], cx: &Context) -> Option<Batch> {
        let is_unread = |&index: &usize| !entries[index].is_read() && !entries[index].is_gone;
        self.next = (self.next..entries.len()).find(is_unread).unwrap_or(entries.len());
        let others = (self.next..entries.len()).filter(|index| !urgent.contains(index));
        let mut bytes = 0;
        let has_room = |&index: &usize| {
            let before = bytes;
            bytes += entries[index].file.size;
            before < BATCH_BYTES
        };
        let chosen = urgent.iter().copied().chain(others).filter(is_unread).take_while(has_room);
        let read = |index: usize| {
            (index, cx.profile().storage.read(entries[index].file.location.clone(), SIZE_LIMIT))
        };
        let reads = VecDeque::from_iter(chosen.take(BATCH_FILES).map(read));
        (!reads.is_empty()).then_some(Batch::Reading { texts: Vec::new(), reads })
    }

    pub const fn is_busy(&self) -> bool {
        self.batch.is_some()
    }

    /// Forgets the reads that are under way, because their files are about to move.
    pub fn interrupt(&mut self) {
        self.batch = None;
    }

    /// Writes the cache, if it lacks anything. Damage is not cached, since it may be only a
    /// failure to read.
    pub fn save(&mut self, entries: &[Entry], cx: &Context) {
        if std::mem::take(&mut self.unsaved) == 0 {
            return;
        }
        let present = entries.iter().filter(|entry| !entry.is_gone);
        let files =
            present.filter_map(|it| Some((cache_key(&it.file), Cow::Borrowed(it.summary()?))));
        let cache = Cache { version: CACHE_VERSION.into(), files: files.collect() };
        // Text and numbers always make JSON.
        let bytes = serde_json::to_vec(&cache).unwrap_or_default();
        let storage = &cx.profile().storage;
        storage.notify_if_failed(storage.write(cache_file(), bytes, IfExists::Replace));
    }
}

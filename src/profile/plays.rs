//! Counts how often and for how long a kiosk's guests play each game on each day. Every live game
//! holds a [`PlayTimer`], and the operator's screen and the `plays` command read the counts.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io;
use std::rc::Rc;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::files::Files;
use super::shared_file::{Condition, SharedFile, newer_json_format};
use super::storage::{Access, Storage};
use super::tasks::{Persist, Writer};
use crate::machine::{Folder, Location, Pending, TICKS_PER_SECOND};

const FORMAT: u32 = 1;
const MINUTE: u32 = 60 * TICKS_PER_SECOND;
/// The oldest days are forgotten once there are more pairs of a day and a game than this. That is
/// over a year of the built-in games, and fits a shared file however long the ROMs' names are.
const MOST_TALLIES: usize = 3_400;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub plays: u32,
    pub ticks: u32,
}

impl Tally {
    pub fn minutes(self) -> f64 {
        f64::from(self.ticks) / f64::from(MINUTE)
    }

    pub fn plus(self, other: Self) -> Self {
        Self {
            plays: self.plays.saturating_add(other.plays),
            ticks: self.ticks.saturating_add(other.ticks),
        }
    }
}

/// Each day's tallies, by the name of the ROM.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayCounts(BTreeMap<Date, BTreeMap<String, Tally>>);

#[derive(Serialize, Deserialize)]
struct Stored {
    format: u32,
    days: PlayCounts,
}

impl PlayCounts {
    /// Each day and game that has been played, with the oldest first.
    pub fn rows(&self) -> impl Iterator<Item = (Date, &str, Tally)> {
        self.0.iter().flat_map(|(&date, games)| {
            games.iter().map(move |(rom, &tally)| (date, rom.as_str(), tally))
        })
    }

    pub fn to_csv(&self) -> String {
        let row = |(date, rom, tally): (Date, &str, Tally)| {
            format!("{date},{},{},{:.1}\n", csv_text(rom), tally.plays, tally.minutes())
        };
        format!("date,game,plays,minutes\n{}", self.rows().map(row).collect::<String>())
    }

    fn add(&mut self, date: Date, rom: &str, tally: Tally) {
        let own = self.0.entry(date).or_default().entry(rom.into()).or_default();
        *own = own.plus(tally);
    }

    fn merge(&mut self, other: &Self) {
        for (date, rom, tally) in other.rows() {
            self.add(date, rom, tally);
        }
        self.prune();
    }

    fn prune(&mut self) {
        while self.0.values().map(BTreeMap::len).sum::<usize>() > MOST_TALLIES {
            self.0.pop_first();
        }
    }

    fn parse(file: Option<&[u8]>) -> Result<Self, String> {
        let Some(file) = file else { return Ok(Self::default()) };
        if let Some(reason) = newer_json_format(file, FORMAT) {
            return Err(reason);
        }
        let stored: Stored = serde_json::from_slice(file).map_err(|error| error.to_string())?;
        Ok(stored.days)
    }

    fn condition(file: &[u8]) -> Condition {
        match Self::parse(Some(file)) {
            Ok(_) => Condition::Sound,
            Err(_) if newer_json_format(file, FORMAT).is_some() => Condition::Foreign,
            Err(_) => Condition::Damaged,
        }
    }
}

/// A spreadsheet takes a cell for a formula, a number or a date by how it starts, even in quotes.
/// An apostrophe in front keeps it text.
fn csv_text(text: &str) -> String {
    let guard = if text.starts_with(char::is_alphabetic) { "" } else { "'" };
    if text.chars().all(|character| character.is_alphanumeric() || character == '-') {
        return format!("{guard}{text}");
    }
    format!("\"{guard}{}\"", text.replace('"', "\"\""))
}

fn shared_file() -> SharedFile<'static> {
    let location = Location::new(Folder::Logs, "plays.json");
    SharedFile { location, is_hand_edited: false, check: &PlayCounts::condition }
}

#[derive(Default)]
struct PlaysFile {
    unwritten: RefCell<PlayCounts>,
    /// Counts whose write has not been confirmed, and the text that was to be written. If the file
    /// holds that text, they must not be added again.
    attempt: RefCell<Option<(PlayCounts, String)>>,
}

impl PlaysFile {
    fn updated(&self, old: Option<&[u8]>) -> Result<Option<String>, String> {
        let mut days = PlayCounts::parse(old)?;
        let mut added = self.unwritten.take();
        if let Some((counts, text)) = self.attempt.take()
            && old != Some(text.as_bytes())
        {
            added.merge(&counts);
        }
        days.merge(&added);
        let text = serde_json::to_string(&Stored { format: FORMAT, days });
        let text = text.map_err(|error| error.to_string())?;
        self.attempt.replace(Some((added, text.clone())));
        Ok(Some(text))
    }
}

impl Persist for PlaysFile {
    const REFUSAL: Option<&'static str> = Some("The plays cannot be counted.");

    async fn persist(&self, files: &Files) -> io::Result<()> {
        shared_file().update(files, |old| self.updated(old)).await?;
        self.attempt.take();
        Ok(())
    }
}

#[derive(Clone)]
pub struct Plays {
    storage: Storage,
    writer: Rc<Writer<PlaysFile>>,
}

impl Plays {
    pub fn new(storage: &Storage) -> Self {
        Self { storage: storage.clone(), writer: Writer::new(PlaysFile::default()) }
    }

    /// Counts a new game, if it is a kiosk's guest who plays it.
    pub fn begin(&self, rom: &str, date: Date) -> Option<PlayTimer> {
        (self.storage.access() == Access::Guest).then(|| {
            self.add(date, rom, Tally { plays: 1, ticks: 0 });
            PlayTimer { plays: self.clone(), rom: rom.into(), date, ticks: 0 }
        })
    }

    fn add(&self, date: Date, rom: &str, tally: Tally) {
        let mut unwritten = self.writer.data.unwritten.borrow_mut();
        unwritten.add(date, rom, tally);
        unwritten.prune();
        self.storage.save(&self.writer);
    }

    /// The counts that are stored, together with those that could not be written.
    pub fn load(&self) -> Pending<PlayCounts> {
        let writer = self.writer.clone();
        self.storage.run_if_allowed(async move |files| {
            let file = shared_file();
            let bytes = file.read(files).await?;
            let mut counts = match PlayCounts::parse(bytes.as_deref()) {
                Ok(counts) => counts,
                Err(reason) => return Err(file.refusal(&reason, files).await),
            };
            counts.merge(&writer.data.unwritten.borrow());
            if let Some((attempted, text)) = &*writer.data.attempt.borrow()
                && bytes.as_deref() != Some(text.as_bytes())
            {
                counts.merge(attempted);
            }
            Ok(counts)
        })
    }
}

/// Times one game. The time is stored after each minute and when this is dropped, so a power cut
/// loses less than a minute.
pub struct PlayTimer {
    plays: Plays,
    rom: String,
    date: Date,
    ticks: u32,
}

impl PlayTimer {
    pub fn tick(&mut self, today: Date) {
        if self.ticks >= MINUTE || today != self.date {
            self.store();
            self.date = today;
        }
        self.ticks += 1;
    }

    fn store(&mut self) {
        let ticks = std::mem::take(&mut self.ticks);
        if ticks > 0 {
            self.plays.add(self.date, &self.rom, Tally { plays: 0, ticks });
        }
    }
}

impl Drop for PlayTimer {
    fn drop(&mut self) {
        self.store();
    }
}

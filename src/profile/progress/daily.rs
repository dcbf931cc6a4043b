//! The days whose daily puzzle has been solved, and the streaks that they make.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::io;
use std::iter::successors;
use std::rc::Rc;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::machine::{Folder, Location};
use crate::profile::files::Files;
use crate::profile::shared_file::{Condition, SharedFile, newer_json_format};
use crate::profile::storage::{Access, Storage};
use crate::profile::tasks::{Persist, Writer};

const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Stored {
    format: u32,
    solved: BTreeSet<Date>,
}

fn parse(file: Option<&[u8]>) -> Result<BTreeSet<Date>, String> {
    let Some(file) = file else { return Ok(BTreeSet::new()) };
    if let Some(reason) = newer_json_format(file, FORMAT) {
        return Err(reason);
    }
    let stored: Stored = serde_json::from_slice(file).map_err(|error| error.to_string())?;
    Ok(stored.solved)
}

fn condition(file: &[u8]) -> Condition {
    match parse(Some(file)) {
        Ok(_) => Condition::Sound,
        Err(_) if newer_json_format(file, FORMAT).is_some() => Condition::Foreign,
        Err(_) => Condition::Damaged,
    }
}

fn shared_file() -> SharedFile<'static> {
    let location = Location::new(Folder::Scores, "daily.json");
    SharedFile { location, is_hand_edited: false, check: &condition }
}

/// The days that this run adds to whatever the file holds when it is written.
#[derive(Default)]
struct AddedDays(RefCell<BTreeSet<Date>>);

impl Persist for AddedDays {
    const REFUSAL: Option<&'static str> = Some("The daily puzzle's streak cannot be kept.");

    async fn persist(&self, files: &Files) -> io::Result<()> {
        let add = |old: Option<&[u8]>| {
            let solved = &parse(old)? | &self.0.borrow();
            let text = serde_json::to_string(&Stored { format: FORMAT, solved });
            text.map(Some).map_err(|error| error.to_string())
        };
        shared_file().update(files, add).await
    }
}

pub struct DailyProgress {
    solved: BTreeSet<Date>,
    storage: Storage,
    writer: Rc<Writer<AddedDays>>,
}

impl DailyProgress {
    pub(super) fn new(storage: &Storage) -> Self {
        let writer = Writer::new(AddedDays::default());
        Self { solved: BTreeSet::new(), storage: storage.clone(), writer }
    }

    pub(super) async fn load(&mut self, files: &Files) {
        let file = shared_file();
        let error = match file.read(files).await.map(|bytes| parse(bytes.as_deref())) {
            Ok(Ok(solved)) => return self.solved.extend(solved),
            Ok(Err(reason)) => file.refusal(&reason, files).await,
            Err(error) => error,
        };
        files.warn(format!("{error}. What it holds is not used."));
    }

    pub(super) fn forget(&mut self) {
        self.solved.clear();
    }

    pub fn has_solved(&self, day: Date) -> bool {
        self.solved.contains(&day)
    }

    /// Nothing is stored for a kiosk's guest.
    pub fn record(&mut self, day: Date) {
        if self.solved.insert(day) && self.storage.access() == Access::Full {
            self.writer.data.0.borrow_mut().insert(day);
            self.storage.save(&self.writer);
        }
    }

    /// How many days in a row have been solved. The streak holds until `today` has been missed.
    pub fn streak(&self, today: Date) -> usize {
        let last = if self.has_solved(today) { Some(today) } else { today.yesterday().ok() };
        let days = successors(last, |day| day.yesterday().ok());
        days.take_while(|&day| self.has_solved(day)).count()
    }

    pub fn longest_streak(&self) -> usize {
        let days = Vec::from_iter(&self.solved);
        let streaks = days.chunk_by(|day, next| day.tomorrow().is_ok_and(|day| day == **next));
        streaks.map(<[_]>::len).max().unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    #[test]
    fn a_streak_lasts_until_a_whole_day_is_missed() {
        let mut daily = DailyProgress::new(&Storage::default());
        assert_eq!((daily.streak(Date::MIN), daily.longest_streak()), (0, 0));
        for (month, day) in [(2, 27), (2, 28), (2, 29), (3, 1), (3, 3), (3, 4), (3, 4)] {
            daily.record(date(1988, month, day));
        }
        let streaks = [1, 2, 3, 4, 5, 6].map(|day| daily.streak(date(1988, 3, day)));
        assert_eq!((streaks, daily.longest_streak()), ([4, 4, 1, 2, 2, 0], 4));
    }
}

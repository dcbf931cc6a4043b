//! One game's best scores, and the format of their file. [`Scores`](super::Scores) stores them.

use std::cmp::Reverse;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::machine::text;
use crate::profile::shared_file::Condition;

/// Format 2 adds times and the best of a day. A table that has neither is written in format 1.
const NEWEST_FORMAT: u32 = 2;

/// What makes one result better than another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ranking {
    Points,
    Time,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Score {
    pub name: String,
    pub points: u32,
    /// How long the game took to reach its goal. Only a result that is ranked by time has this.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ticks: Option<u32>,
    pub lines: u32,
    pub level: u32,
    pub date: Date,
    /// Identifies the game, and names its replay.
    pub serial: u32,
    pub chosen_seed: bool,
    pub bot_partner: bool,
}

impl Score {
    pub fn ranking(&self) -> Ranking {
        if self.ticks.is_some() { Ranking::Time } else { Ranking::Points }
    }

    /// Of two results with the same ranking, the better has the lower key.
    pub fn sort_key(&self) -> impl Ord + use<> {
        (self.ticks, Reverse(if self.ticks.is_some() { 0 } else { self.points }))
    }
}

/// A ROM's file may be edited to have a goal or none, so a table can hold results of both
/// rankings. They never compete with each other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScoreTable {
    /// The best comes first, and of two equal ones the earlier.
    scores: Vec<Score>,
    /// The best of the latest day that are not good enough for `scores`, in the same order.
    runners_up: Vec<Score>,
    latest: u32,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    format: u32,
    score: Vec<Score>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    today: Vec<Score>,
    end: EndMarker,
}

/// Comes last in the file, so that a file that is cut short is seen to be damaged.
#[derive(Serialize, Deserialize)]
struct EndMarker {
    latest: u32,
}

/// Applying a change twice has the same effect as applying it once, so it can be retried.
pub enum Change {
    Enter { score: Score, replay: Option<String> },
    Sign { serial: u32, name: String },
    Delete { serial: u32 },
}

impl ScoreTable {
    pub const PLACES: usize = 99;
    pub const DAILY_PLACES: usize = 10;
    pub(super) const EMPTY: Self = Self { scores: Vec::new(), runners_up: Vec::new(), latest: 0 };

    pub(super) fn parse(file: Option<&[u8]>) -> Result<Self, String> {
        let Some(file) = file else { return Ok(Self::EMPTY) };
        let file = text::decode_strictly(file).map_err(|error| error.to_string())?;
        text::check_format(&file, NEWEST_FORMAT).map_err(|error| error.cause)?;
        let Stored { score: mut scores, today: mut runners_up, end, .. } =
            text::from_toml(&file).map_err(|error| error.cause)?;
        scores.sort_by_key(Score::sort_key);
        runners_up.sort_by_key(Score::sort_key);
        Ok(Self { scores, runners_up, latest: end.latest })
    }

    pub(super) fn to_file(&self) -> Result<String, String> {
        let is_plain = self.runners_up.is_empty() && self.all_time(Ranking::Time).next().is_none();
        let stored = Stored {
            format: if is_plain { 1 } else { NEWEST_FORMAT },
            score: self.scores.clone(),
            today: self.runners_up.clone(),
            end: EndMarker { latest: self.latest },
        };
        toml::to_string(&stored).map_err(|error| error.to_string())
    }

    pub(super) fn condition(file: &[u8]) -> Condition {
        if Self::parse(Some(file)).is_ok() {
            return Condition::Sound;
        }
        let text = text::decode(file);
        let is_newer = text::check_format(&text, u32::MAX).is_ok()
            && text::check_format(&text, NEWEST_FORMAT).is_err();
        // A name that was typed in another encoding is for its author to mend.
        if is_newer || text::from_toml::<Stored>(&text).is_ok() {
            Condition::Foreign
        } else {
            Condition::Damaged
        }
    }

    pub fn scores(&self) -> &[Score] {
        &self.scores
    }

    /// Every result that is kept, with each ranking's in their order.
    pub fn all(&self) -> impl Iterator<Item = &Score> {
        self.scores.iter().chain(&self.runners_up)
    }

    pub fn all_time(&self, ranking: Ranking) -> impl Iterator<Item = &Score> {
        self.scores.iter().filter(move |score| score.ranking() == ranking)
    }

    /// Only the latest day's are sure to be complete.
    pub fn best_on(&self, date: Date, ranking: Ranking) -> impl Iterator<Item = &Score> {
        let is_wanted = move |score: &&Score| score.date == date && score.ranking() == ranking;
        self.all().filter(is_wanted).take(Self::DAILY_PLACES)
    }

    pub fn get(&self, serial: u32) -> Option<&Score> {
        self.all().find(|score| score.serial == serial)
    }

    /// The serial of the score that was entered last.
    pub fn latest_serial(&self) -> u32 {
        self.latest
    }

    pub(super) fn apply(&mut self, change: &Change) {
        match change {
            Change::Enter { score, .. } => self.enter(score),
            Change::Sign { serial, name } => {
                let mut all = self.scores.iter_mut().chain(&mut self.runners_up);
                if let Some(score) = all.find(|score| score.serial == *serial) {
                    score.name.clone_from(name);
                }
            }
            Change::Delete { serial } => {
                self.scores.retain(|score| score.serial != *serial);
                self.runners_up.retain(|score| score.serial != *serial);
            }
        }
    }

    /// A game that is in the table already does not enter again. What is kept is the best of all
    /// time, and the best of the new score's day.
    fn enter(&mut self, new: &Score) {
        if self.get(new.serial).is_some() {
            return;
        }
        let mut all: Vec<_> = self.scores.drain(..).chain(self.runners_up.drain(..)).collect();
        all.push(new.clone());
        all.sort_by_key(Score::sort_key);
        for ranked in all.chunk_by(|one, other| one.ranking() == other.ranking()) {
            let (best, rest) = ranked.split_at(ranked.len().min(Self::PLACES));
            let is_of_the_day = |score: &&Score| score.date == new.date;
            let room = Self::DAILY_PLACES.saturating_sub(best.iter().filter(is_of_the_day).count());
            self.scores.extend_from_slice(best);
            self.runners_up.extend(rest.iter().filter(is_of_the_day).take(room).cloned());
        }
        if self.get(new.serial).is_some() {
            self.latest = new.serial;
        }
    }

    /// Whether the table has this very result, under any name.
    pub(super) fn holds(&self, score: &Score) -> bool {
        self.all().any(|own| *own == Score { name: own.name.clone(), ..score.clone() })
    }
}

//! One game's best scores, and the format of their file. [`Scores`](super::Scores) stores them.

use std::cmp::Reverse;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::machine::text;
use crate::profile::shared_file::Condition;

const FORMAT: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Score {
    pub name: String,
    pub points: u32,
    pub lines: u32,
    pub level: u32,
    pub date: Date,
    /// Identifies the game, and names its replay.
    pub serial: u32,
    pub chosen_seed: bool,
    pub bot_partner: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ScoreTable {
    format: u32,
    #[serde(rename = "score")]
    scores: Vec<Score>,
    end: EndMarker,
}

/// Comes last in the file, so that a file that is cut short is seen to be damaged.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct EndMarker {
    /// The serial of the score that was entered last.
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
    pub(super) const EMPTY: Self =
        Self { format: FORMAT, scores: Vec::new(), end: EndMarker { latest: 0 } };

    pub(super) fn parse(file: Option<&[u8]>) -> Result<Self, String> {
        let Some(file) = file else { return Ok(Self::EMPTY) };
        let file = text::decode_strictly(file).map_err(|error| error.to_string())?;
        text::check_format(&file, FORMAT).map_err(|error| error.cause)?;
        let mut table: Self = text::from_toml(&file).map_err(|error| error.cause)?;
        table.scores.sort_by_key(|score| Reverse(score.points));
        Ok(table)
    }

    pub(super) fn condition(file: &[u8]) -> Condition {
        if Self::parse(Some(file)).is_ok() {
            return Condition::Sound;
        }
        let text = text::decode(file);
        let is_newer = text::check_format(&text, u32::MAX).is_ok()
            && text::check_format(&text, FORMAT).is_err();
        // A name that was typed in another encoding is for its author to mend.
        if is_newer || text::from_toml::<Self>(&text).is_ok() {
            Condition::Foreign
        } else {
            Condition::Damaged
        }
    }

    /// The best score comes first, and of two equal ones the earlier.
    pub fn scores(&self) -> &[Score] {
        &self.scores
    }

    /// The index that a new score would get, if it is good enough for one.
    pub fn place_for(&self, points: u32) -> Option<usize> {
        Some(self.scores.partition_point(|score| score.points >= points))
            .filter(|&place| place < Self::PLACES && points > 0)
    }

    pub fn place_of(&self, serial: u32) -> Option<usize> {
        self.scores.iter().position(|score| score.serial == serial)
    }

    /// The index of the score that was entered last.
    pub fn latest(&self) -> Option<usize> {
        self.place_of(self.end.latest)
    }

    pub(super) fn apply(&mut self, change: &Change) {
        match change {
            Change::Enter { score, .. } => self.enter(score),
            Change::Sign { serial, name } => {
                if let Some(place) = self.place_of(*serial) {
                    self.scores[place].name.clone_from(name);
                }
            }
            Change::Delete { serial } => self.scores.retain(|score| score.serial != *serial),
        }
    }

    /// A game that is in the table already does not enter again.
    fn enter(&mut self, score: &Score) {
        if let (None, Some(place)) = (self.place_of(score.serial), self.place_for(score.points)) {
            self.end.latest = score.serial;
            self.scores.insert(place, score.clone());
            self.scores.truncate(Self::PLACES);
        }
    }

    /// Whether the table has this very result, under any name.
    pub(super) fn holds(&self, score: &Score) -> bool {
        self.scores.iter().any(|own| *own == Score { name: own.name.clone(), ..score.clone() })
    }
}

//! One game's best scores, and their file.

use std::cmp::Reverse;
use std::fmt;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::machine::{Unreadable, text};

const FORMAT: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Score {
    pub name: String,
    pub points: u32,
    pub lines: u32,
    pub level: u32,
    pub date: Date,
    /// The game's, which also names its replay.
    pub serial: u32,
    pub chosen_seed: bool,
    pub bot_partner: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table {
    format: u32,
    #[serde(rename = "score")]
    scores: Vec<Score>,
    end: End,
}

/// Comes last in the file, so that a file that is cut short is seen to be damaged.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct End {
    /// The serial of the score that was entered last.
    latest: u32,
}

impl Table {
    pub const PLACES: usize = 99;
    pub(super) const EMPTY: Self =
        Self { format: FORMAT, scores: Vec::new(), end: End { latest: 0 } };

    pub(super) fn parse(file: &[u8]) -> Result<Self, Unreadable> {
        let file = text::decode(file);
        text::from_toml::<toml::Table>(&file).or(Err(Unreadable::Damaged))?;
        text::check_format(&file, FORMAT).map_err(|error| Unreadable::LeftAlone(error.cause))?;
        let mut table: Self = text::from_toml(&file).or(Err(Unreadable::Damaged))?;
        table.scores.sort_by_key(|score| Reverse(score.points));
        Ok(table)
    }

    /// The best first, and of equals the earlier.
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

    pub fn latest(&self) -> Option<usize> {
        self.place_of(self.end.latest)
    }

    /// A game that is in the table already does not enter again.
    pub fn enter(&mut self, score: Score) {
        if self.place_of(score.serial).is_none() {
            if self.place_for(score.points).is_some() {
                self.end.latest = score.serial;
            }
            self.scores
                .insert(self.scores.partition_point(|old| old.points >= score.points), score);
        }
    }

    pub fn sign(&mut self, serial: u32, name: &str) {
        self.scores
            .iter_mut()
            .filter(|score| score.serial == serial)
            .for_each(|score| score.name = name.into());
    }

    pub(super) fn delete(&mut self, serial: u32) {
        self.scores.retain(|score| score.serial != serial);
    }

    pub(super) fn drop_surplus(&mut self) -> impl Iterator<Item = Score> {
        self.scores.drain(Self::PLACES.min(self.scores.len())..)
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&toml::to_string(self).unwrap_or_default())
    }
}

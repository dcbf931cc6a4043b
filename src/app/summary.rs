//! What the library says about a replay without opening it, and the job that works that out.

use jiff::civil::DateTime;
use serde::{Deserialize, Serialize};

use super::{BackgroundJob, Registry, ShouldStop};
use crate::machine::text::LineError;
use crate::replay::Replay;
use crate::session::{GameResult, UserError};

/// A summary keeps this many characters of each text, so that no file can swell the library.
const MAX_TEXT: usize = 200;

/// A date and a time as the digits `YYYYMMDDhhmmss`, which are quick to read, store and compare.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Timestamp(u64);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub title: String,
    pub players: String,
    pub result: GameResult,
    pub date: Timestamp,
    pub ticks: u32,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub note: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub favourite: Option<bool>,
}

/// Holds the texts of some replays' files.
#[derive(Serialize, Deserialize)]
pub struct SummaryJob(pub Vec<String>);

impl From<DateTime> for Timestamp {
    fn from(time: DateTime) -> Self {
        let parts = [time.month(), time.day(), time.hour(), time.minute(), time.second()];
        let year = u64::from(time.year().max(0).unsigned_abs());
        Self(parts.into_iter().fold(year, |all, part| 100 * all + u64::from(part.unsigned_abs())))
    }
}

impl Timestamp {
    /// Finds what [`Context::dated`](super::Context::dated) has put in a name.
    pub fn in_name(name: &str) -> Option<Self> {
        let number = |text: &str, length| {
            let is_digits = text.len() == length && text.bytes().all(|byte| byte.is_ascii_digit());
            is_digits.then(|| text.parse::<u64>().ok())?
        };
        let mut pairs = name.split('-').zip(name.split('-').skip(1));
        pairs.find_map(|(date, time)| Some(Self(number(date, 8)? * 1_000_000 + number(time, 6)?)))
    }

    pub fn date_text(self) -> String {
        let date = self.0 / 1_000_000;
        format!("{:04}-{:02}-{:02}", date / 10_000, date / 100 % 100, date % 100)
    }

    pub fn time_text(self) -> String {
        format!("{:02}:{:02}", self.0 / 10_000 % 100, self.0 / 100 % 100)
    }
}

impl Summary {
    fn of(text: &str, registry: &Registry) -> Result<Self, LineError> {
        let replay = Replay::parse(text.as_bytes())?;
        let game = registry.verify(&replay)?;
        let line = |text: &str| {
            text.chars().take(MAX_TEXT).map(|it| if it.is_control() { ' ' } else { it }).collect()
        };
        Ok(Self {
            title: line(&replay.header.title),
            players: line(&game.describe_players()),
            result: game.result(),
            date: replay.header.date.into(),
            ticks: replay.ticks(),
            note: line(&replay.annotations.note),
            favourite: replay.annotations.favourite,
        })
    }
}

impl BackgroundJob for SummaryJob {
    /// Each file has its summary, or else the reason why it is damaged.
    type Output = Vec<Result<Summary, String>>;

    fn kind() -> String {
        "summaries".into()
    }

    fn run(self, registry: &Registry, stop: ShouldStop) -> Result<(Self::Output, u32), UserError> {
        let summarise = |text: &String| Summary::of(text, registry).map_err(|it| it.to_string());
        Ok((self.0.iter().take_while(|_| !stop()).map(summarise).collect(), 0))
    }
}

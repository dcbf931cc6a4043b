//! The replay format. A saved game is a replay that has not ended, and a network game is a replay
//! that is streamed. `docs/replays.md` describes the format.

mod annotations;
mod board;
mod clip;
mod entry;
mod header;
mod read;
#[cfg(test)]
mod tests;

use std::fmt;

pub use annotations::Annotations;
pub use board::{BeamTime, BoardSetup, Player, PlayerKind, Portrait, TimeLimit};
pub use clip::{Caption, Clip, Speed};
pub use entry::{Checksum, Entry, Record};
pub use header::{GameTable, Header, check_revision};
use thiserror::Error;

use crate::rules::Seat;

pub const EXTENSION: &str = "replay";
/// The command by which a person takes a seat over from the computer.
pub const JOIN: &str = "join";
pub const SIZE_LIMIT: u64 = 64 << 20;
/// A replay lasts at most twenty-four hours.
pub const TICK_LIMIT: u32 = 24 * 60 * 60 * crate::machine::TICKS_PER_SECOND;

/// The first line is this and then the version.
pub const SIGNATURE: &str = "prism-st replay";
const VERSION: u32 = 1;
const HEADER_LIMIT: usize = 1 << 20;
/// This line ends the header.
const SEPARATOR: &str = "---";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("the game is past the limit of 24 hours or 64 MiB that a replay can hold")]
pub struct TooLarge;

#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    pub header: Header,
    pub annotations: Annotations,
    /// The entries are in the order of their ticks, and a complete replay's last one is its end.
    pub entries: Vec<Entry>,
}

impl Replay {
    pub fn new(header: Header) -> Self {
        Self { header, annotations: Annotations::default(), entries: Vec::new() }
    }

    pub fn ticks(&self) -> u32 {
        self.entries.last().map_or(0, |entry| entry.tick)
    }

    /// Returns false if the recording was cut short.
    pub fn is_complete(&self) -> bool {
        self.entries.last().is_some_and(|entry| matches!(entry.record, Record::End(_)))
    }

    pub fn has_commands(&self) -> bool {
        self.entries.iter().any(Entry::is_command)
    }

    /// Lets the header say who plays a seat again, for when that is to be the computer.
    pub fn forget_join(&mut self, seat: Seat) {
        self.entries.retain(|entry| entry.record != Record::Command(seat, JOIN.into()));
    }

    /// The text of a file that is sure to be readable again.
    pub fn to_file(&self) -> Result<String, TooLarge> {
        let header_length =
            Self::new(Header { imported: None, ..self.header.clone() }).to_string().len();
        let text = self.to_string();
        let fits = header_length <= HEADER_LIMIT && text.len() as u64 <= SIZE_LIMIT;
        if fits && self.ticks() <= TICK_LIMIT { Ok(text) } else { Err(TooLarge) }
    }

    /// The replay as it was at `tick`, with no end and no annotations, so that it can be carried on.
    pub fn up_to(&self, tick: u32) -> Self {
        let kept = |entry: &&Entry| entry.tick <= tick && !matches!(entry.record, Record::End(_));
        let mut entries: Vec<_> = self.entries.iter().filter(kept).cloned().collect();
        let tick = tick.min(self.ticks());
        if entries.last().map_or(0, |entry| entry.tick) < tick {
            entries.push(Entry::new(tick, Record::Heartbeat));
        }
        Self { entries, ..Self::new(self.header.clone()) }
    }
}

impl fmt::Display for Replay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A header has only strings, a date and a TOML table, so writing it cannot fail.
        let mut header = toml::to_string(&self.header).unwrap_or_default();
        if self.annotations != Annotations::default() {
            header = self.annotations.write_into(&header).unwrap_or_default();
        }
        let imported = self.header.imported_line();
        writeln!(f, "{SIGNATURE} {VERSION}\n{imported}{header}{SEPARATOR}")?;
        self.entries.iter().try_for_each(|entry| writeln!(f, "{entry}"))
    }
}

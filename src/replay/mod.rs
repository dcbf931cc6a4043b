//! The replay format, which saved games share. `docs/replays.md` is the reference.

mod board;
mod entry;
mod header;
mod read;
#[cfg(test)]
mod tests;

use std::fmt;

pub use board::{BoardSetup, Player, PlayerKind, TimeLimit};
pub use entry::{Checksum, Entry, Record};
pub use header::{BlocksSetup, Game, Header};

pub const EXTENSION: &str = "replay";
pub const SIZE_LIMIT: u64 = 64 << 20;
/// Twenty-four hours.
pub const TICK_LIMIT: u32 = 24 * 60 * 60 * crate::machine::TICKS_PER_SECOND;

/// The first line is this and then the version.
pub const SIGNATURE: &str = "prism-st replay";
const VERSION: u32 = 1;
/// Ends the header.
const RULE: &str = "---";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    pub header: Header,
    /// In order of their ticks. A complete replay's last is its end.
    pub entries: Vec<Entry>,
}

impl Replay {
    pub fn new(header: Header) -> Self {
        Self { header, entries: Vec::new() }
    }

    pub fn ticks(&self) -> u32 {
        self.entries.last().map_or(0, |entry| entry.tick)
    }

    /// False if the recording was cut short.
    pub fn is_complete(&self) -> bool {
        self.entries.last().is_some_and(|entry| matches!(entry.record, Record::End(_)))
    }

    pub fn has_commands(&self) -> bool {
        self.entries.iter().any(Entry::is_command)
    }

    /// The replay as it was at `tick`, with no end, so that it can be carried on.
    pub fn up_to(&self, tick: u32) -> Self {
        let kept = |entry: &&Entry| entry.tick <= tick && !matches!(entry.record, Record::End(_));
        let mut entries: Vec<_> = self.entries.iter().filter(kept).cloned().collect();
        let tick = tick.min(self.ticks());
        if entries.last().map_or(0, |entry| entry.tick) < tick {
            entries.push(Entry::new(tick, Record::Heartbeat));
        }
        Self { header: self.header.clone(), entries }
    }
}

impl fmt::Display for Replay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let header = toml::to_string(&self.header).unwrap_or_default();
        writeln!(f, "{SIGNATURE} {VERSION}\n{header}{RULE}")?;
        self.entries.iter().try_for_each(|entry| writeln!(f, "{entry}"))
    }
}

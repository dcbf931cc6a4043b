//! The lines that follow a replay's header. Each has a tick and says what happened at it.

use std::fmt;

use serde::{Serialize, Serializer};
use smol_str::SmolStr;

use crate::rules::Seat;

/// The CRC-32 of a game's state in notation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Checksum(u32);

impl Checksum {
    pub fn of(notation: &str) -> Self {
        Self(crc32fast::hash(notation.as_bytes()))
    }

    fn parse(text: &str) -> Option<Self> {
        u32::from_str_radix(text, 16).ok().filter(|_| text.len() == 8).map(Self)
    }
}

impl fmt::Display for Checksum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:08x}", self.0)
    }
}

impl Serialize for Checksum {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// Its text is held in place, because a replay may have millions of short lines.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Record {
    /// Something that changes the game, in the game's own notation.
    Command(Seat, SmolStr),
    /// Something for show only, such as where a cursor is.
    Gesture(Seat, SmolStr),
    Checksum(Checksum),
    /// This says only that the game got this far.
    Heartbeat,
    End(Checksum),
}

#[derive(Clone, Debug, Eq)]
pub struct Entry {
    pub tick: u32,
    pub record: Record,
    /// The line of the file that it was read from, for error messages, or 0 if there was no file.
    pub line: u32,
}

impl PartialEq for Entry {
    fn eq(&self, other: &Self) -> bool {
        (self.tick, &self.record) == (other.tick, &other.record)
    }
}

impl Entry {
    pub fn new(tick: u32, record: Record) -> Self {
        Self { tick, record, line: 0 }
    }

    pub fn is_command(&self) -> bool {
        matches!(self.record, Record::Command(..))
    }

    pub fn parse(line: usize, text: &str) -> Option<Self> {
        let (tick, rest) = first_word(text);
        let by = |seat, text: &str| match text.strip_prefix('~') {
            Some(gesture) => Some(Record::Gesture(seat, gesture.into())),
            None => (!text.is_empty()).then(|| Record::Command(seat, text.into())),
        };
        let record = match first_word(rest) {
            ("", _) => Record::Heartbeat,
            ("1", text) => by(Seat::First, text)?,
            ("2", text) => by(Seat::Second, text)?,
            ("=", checksum) => Record::Checksum(Checksum::parse(checksum)?),
            ("end", checksum) => Record::End(Checksum::parse(checksum)?),
            _ => return None,
        };
        Some(Self { tick: tick.parse().ok()?, record, line: line.try_into().ok()? })
    }
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace)
        .map_or((text, ""), |(word, rest)| (word, rest.trim_start()))
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tick = self.tick;
        match &self.record {
            Record::Command(seat, text) => write!(f, "{tick} {} {text}", *seat as u8 + 1),
            Record::Gesture(seat, text) => write!(f, "{tick} {} ~{text}", *seat as u8 + 1),
            Record::Checksum(checksum) => write!(f, "{tick} = {checksum}"),
            Record::Heartbeat => write!(f, "{tick}"),
            Record::End(checksum) => write!(f, "{tick} end {checksum}"),
        }
    }
}

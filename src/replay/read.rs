//! Reads a replay, whether it is complete or was cut short by a crash.

use super::{
    Entry, HEADER_LIMIT, Header, Record, Replay, SEPARATOR, SIGNATURE, TICK_LIMIT, VERSION,
};
use crate::machine::text::{self, LineError};

impl Replay {
    /// Whether a text starts as a replay does.
    pub fn is_in(text: &str) -> bool {
        without_comments(text).next().is_some_and(|(_, line)| line.starts_with(SIGNATURE))
    }

    pub fn parse(bytes: &[u8]) -> Result<Self, LineError> {
        let (text, not_utf8) = text::decode_with_fault(bytes);
        let mut lines = without_comments(&text);
        let (first, signature) = lines.next().unwrap_or((1, ""));
        check_version(signature).map_err(|cause| LineError::new(first, cause))?;
        // The last separator counts, since a name in the header may hold a line that looks the same.
        let separators = text::lines(&text).filter(|&(_, line)| line == SEPARATOR);
        let (separator, _) = separators.last().ok_or_else(|| {
            LineError::new(text.lines().count(), "the file is cut short before the game starts")
        })?;
        // The names in the header would be garbled in every recording that carries the game on.
        if let Some(fault) = not_utf8.filter(|fault| fault.line < separator) {
            return Err(fault);
        }
        let mut replay = Self::new(read_header(&text, first, separator)?);

        // A last line with no line break may be half of a longer one.
        let unfinished = text.split('\n').count();
        for (line, written) in lines.skip_while(|&(line, _)| line <= separator) {
            match Entry::parse(line, written) {
                Some(entry) if line < unfinished || matches!(entry.record, Record::End(_)) => {
                    replay.append(entry).map_err(|cause| LineError::new(line, cause))?;
                }
                _ if line == unfinished => break,
                _ => {
                    let cause = "this is not a tick followed by a command, gesture or checksum";
                    return Err(LineError::new(line, cause));
                }
            }
        }
        Ok(replay)
    }

    fn append(&mut self, entry: Entry) -> Result<(), &'static str> {
        match entry.tick {
            _ if self.is_complete() => Err("the replay goes on after its end"),
            tick if tick < self.ticks() => Err("the tick is earlier than the one before"),
            tick if tick > TICK_LIMIT => Err("the tick is past the limit of 24 hours"),
            // Such a line says nothing, and would take twenty times its size in memory.
            tick if tick == self.ticks() && entry.record == Record::Heartbeat => Ok(()),
            _ => {
                self.entries.push(entry);
                Ok(())
            }
        }
    }
}

fn without_comments(text: &str) -> impl Iterator<Item = (usize, &str)> {
    text::lines(text).filter(|(_, line)| !line.starts_with('#'))
}

fn check_version(signature: &str) -> Result<(), String> {
    match signature.strip_prefix(SIGNATURE).and_then(|version| version.trim().parse::<u64>().ok()) {
        Some(version) if version > VERSION.into() => Err(format!(
            "replay version {version} is newer than this Prism ST, which reads version {VERSION}"
        )),
        Some(1..) => Ok(()),
        _ => Err(format!("this is not a replay, which would start \"{SIGNATURE} {VERSION}\"")),
    }
}

/// Reads the TOML that lies between two lines.
fn read_header(text: &str, after: usize, before: usize) -> Result<Header, LineError> {
    let toml: String = text.split_inclusive('\n').take(before - 1).skip(after).collect();
    let (toml, imported) = Header::split_imported(&toml);
    if after + toml.len() > HEADER_LIMIT {
        return Err(LineError::new(after, "the header is larger than the limit of 1 MiB"));
    }
    let source = "\n".repeat(after) + toml;
    let mut header: Header = text::from_toml(&source)?;
    header.game.source = Some(source.into());
    Ok(Header { imported, ..header })
}

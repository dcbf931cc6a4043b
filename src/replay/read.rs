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
        let SplitAtHeader { header, first, separator, .. } = SplitAtHeader::of(&text)?;
        // The names in the header would be garbled in every recording that carries the game on.
        if let Some(fault) = not_utf8.filter(|fault| fault.line < separator) {
            return Err(fault);
        }
        let mut replay = read_header(header, first)?;

        // A last line with no line break may be half of a longer one.
        let unfinished = text.split('\n').count();
        for (line, written) in without_comments(&text).skip_while(|&(line, _)| line <= separator) {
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

/// The text of a replay's file, cut before and after its header.
pub(super) struct SplitAtHeader<'a> {
    pub before: &'a str,
    pub header: &'a str,
    pub after: &'a str,
    /// The numbers of the lines before and after the header.
    first: usize,
    separator: usize,
}

impl<'a> SplitAtHeader<'a> {
    pub fn of(text: &'a str) -> Result<Self, LineError> {
        let (first, signature) = without_comments(text).next().unwrap_or((1, ""));
        check_version(signature).map_err(|cause| LineError::new(first, cause))?;
        // The last separator counts, since a name in the header may hold a line that looks the same.
        let separators = text::lines(text).filter(|&(_, line)| line == SEPARATOR);
        let (separator, _) = separators.last().ok_or_else(|| {
            LineError::new(text.lines().count(), "the file is cut short before the game starts")
        })?;
        let length_of = |lines| text.split_inclusive('\n').take(lines).map(str::len).sum();
        let (start, after) = text.split_at(length_of(separator - 1));
        let (before, header) = start.split_at(length_of(first));
        Ok(Self { before, header, after, first, separator })
    }
}

/// Makes a replay with no entries from a header that follows some lines.
fn read_header(header: &str, lines_before: usize) -> Result<Replay, LineError> {
    let (toml, imported) = Header::split_imported(header);
    if lines_before + toml.len() > HEADER_LIMIT {
        return Err(LineError::new(lines_before, "the header is larger than the limit of 1 MiB"));
    }
    let source = "\n".repeat(lines_before + usize::from(imported.is_some())) + toml;
    let mut header: Header = text::from_toml(&source)?;
    let annotations = text::from_toml(&source)?;
    header.game.source = Some(source.into());
    Ok(Replay { annotations, ..Replay::new(Header { imported, ..header }) })
}

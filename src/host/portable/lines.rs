//! Reads scripts and the engine protocols a line at a time, in bounded memory.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytes;
use thiserror::Error;

use crate::machine::text;

const MAX_LINE_LENGTH: u64 = 64 << 10;

#[derive(Debug, Error)]
pub enum ReadLineError {
    /// Reading may go on after this error.
    #[error("the line is longer than the limit of 64 KiB")]
    TooLong,
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// Returns the lines of a script, whichever byte order mark and line breaks it was saved with.
pub fn script_lines(reader: impl Read) -> impl Iterator<Item = Result<String, ReadLineError>> {
    lines(BufReader::new(LineFeeds { text: DecodeReaderBytes::new(reader), is_after_cr: false }))
}

/// Turns CR and CRLF into LF, without waiting to see what follows a CR.
struct LineFeeds<R> {
    text: R,
    is_after_cr: bool,
}

impl<R: Read> Read for LineFeeds<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let count = self.text.read(buffer)?;
            let mut kept = 0;
            for index in 0..count {
                let byte = buffer[index];
                let was_after_cr = std::mem::replace(&mut self.is_after_cr, byte == b'\r');
                if byte != b'\n' || !was_after_cr {
                    buffer[kept] = if byte == b'\r' { b'\n' } else { byte };
                    kept += 1;
                }
            }
            if kept > 0 || count == 0 {
                return Ok(kept);
            }
        }
    }
}

/// Returns the lines of `reader`, trimmed.
pub fn lines(mut reader: impl BufRead) -> impl Iterator<Item = Result<String, ReadLineError>> {
    let mut overran = false;
    let mut next = move || {
        // The rest of a long line is skipped only now, so that an endless one is refused at once.
        if std::mem::take(&mut overran) {
            reader.skip_until(b'\n')?;
        }
        let mut line = Vec::new();
        if reader.by_ref().take(MAX_LINE_LENGTH + 2).read_until(b'\n', &mut line)? == 0 {
            return Ok(None);
        }
        let ending = line.iter().rev().take_while(|byte| b"\r\n".contains(byte)).take(2).count();
        if (line.len() - ending) as u64 > MAX_LINE_LENGTH {
            overran = !line.ends_with(b"\n");
            return Err(ReadLineError::TooLong);
        }
        Ok(Some(text::decode(&line).trim().to_owned()))
    };
    std::iter::from_fn(move || next().transpose())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crlf_that_arrives_in_two_parts_is_one_line_break() {
        let parts = (&b"one\r"[..]).chain(&b"\n"[..]).chain(&b"two\r\rfour"[..]);
        let lines: Vec<_> = script_lines(parts).map(Result::unwrap).collect();
        assert_eq!(lines, ["one", "two", "", "four"]);
    }

    #[test]
    fn a_long_line_is_refused_and_the_next_is_read() {
        let (longest, longer) = ("x".repeat(65_536), "x".repeat(65_537));
        let text = format!("\u{feff}a\r\n{longest}\r\n{longer}\nb\n{longer}{longer}\nc");
        let lengths: Vec<_> = lines(text.as_bytes()).map(|line| Some(line.ok()?.len())).collect();
        assert_eq!(lengths, [Some(1), Some(65_536), None, Some(1), None, Some(1)]);
    }
}

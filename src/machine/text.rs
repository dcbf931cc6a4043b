//! Reading the text files that people bring, and saying where they go wrong.

mod syntax;
mod toml_file;
mod wording;

use std::borrow::Cow;
use std::fmt::Display;

pub use syntax::{starts_statement, without_broken_statements};
use thiserror::Error;
pub use toml_file::{TomlFile, check_format, from_toml};
pub use wording::{closest, suggestion};

pub const NOT_UTF8: &str = "this is not UTF-8 text. Save the file as UTF-8";

/// Decodes text as editors save it: in UTF-8, or in whatever a byte order mark says. Every line
/// break becomes `\n`, and bytes that make no character become U+FFFD.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    decode_with_fault(bytes).0
}

/// Does what [`decode`] does, but refuses text in any other encoding.
pub fn decode_strictly(bytes: &[u8]) -> Result<Cow<'_, str>, LineError> {
    let (text, fault) = decode_with_fault(bytes);
    fault.map_or(Ok(text), Err)
}

/// Does what [`decode`] does, and also names the first line that is in another encoding.
pub fn decode_with_fault(bytes: &[u8]) -> (Cow<'_, str>, Option<LineError>) {
    let (mut text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    if text.contains('\r') {
        text = text.replace("\r\n", "\n").into();
        text = text.replace('\r', "\n").into();
    }
    // UTF-16 with no byte order mark can be well-formed UTF-8 in which every other byte is zero.
    let offset = text.find(if is_malformed { char::REPLACEMENT_CHARACTER } else { '\0' });
    let fault = offset.map(|offset| LineError::at(&text, offset, NOT_UTF8));
    (text, fault)
}

/// What is wrong in a file, and on which line, counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("line {line}: {cause}")]
pub struct LineError {
    pub line: usize,
    pub cause: String,
}

impl LineError {
    pub fn new(line: usize, cause: impl Display) -> Self {
        Self { line, cause: cause.to_string() }
    }

    /// An error at a byte offset into `text`.
    pub fn at(text: &str, offset: usize, cause: impl Display) -> Self {
        Self::new(1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count(), cause)
    }
}

/// The lines that are not blank, trimmed, each with its number.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty())
}

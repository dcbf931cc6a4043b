//! Reading the text files that people bring, and saying where they go wrong.

use std::borrow::Cow;
use std::fmt::Display;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use thiserror::Error;
use toml::Spanned;

/// Decodes text as editors save it: in UTF-8, or in whatever a byte order mark says.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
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

pub fn from_toml<T: DeserializeOwned>(text: &str) -> Result<T, LineError> {
    toml::from_str(text).map_err(|error| toml_error(text, &error))
}

pub fn toml_error(text: &str, error: &toml::de::Error) -> LineError {
    let offset = error.span().map_or(0, |span| span.start);
    LineError::at(text, offset, error.message().trim().replace('\n', "; "))
}

/// Refuses a TOML file whose `format` is newer than `newest`, whatever else it holds.
pub fn check_format(text: &str, newest: u32) -> Result<(), LineError> {
    #[derive(Deserialize)]
    struct Version {
        format: Option<Spanned<u32>>,
    }

    match from_toml::<Version>(text)?.format {
        Some(format) if *format.get_ref() > newest => {
            let cause =
                format!("format {format} is newer than this Prism ST, which reads {newest}");
            Err(LineError::at(text, format.span().start, cause))
        }
        _ => Ok(()),
    }
}

/// The lines that are not blank, trimmed, each with its number.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty())
}

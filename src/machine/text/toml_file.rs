//! Decodes the TOML of ROMs, settings, scores and replay headers, with errors that name their line.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeTable, DeValue, Deserializer, Error};

use super::{LineError, closest, without_broken_statements, wording};

/// This is what can be wrong with a file whose statements are each right by themselves.
const REPEATED: &str = "this key or section is already given further up";

pub fn from_toml<T: DeserializeOwned>(text: &str) -> Result<T, LineError> {
    TomlFile::parse(text)?.decode(&[])
}

/// Refuses a TOML file whose `format` is newer than `newest`, whatever else it holds.
pub fn check_format(text: &str, newest: u32) -> Result<(), LineError> {
    TomlFile::parse(text)?.newer_format(newest).map_or(Ok(()), Err)
}

pub struct TomlFile<'a> {
    text: &'a str,
    table: Spanned<DeTable<'a>>,
}

impl<'a> TomlFile<'a> {
    pub fn parse(text: &'a str) -> Result<Self, LineError> {
        let table = DeTable::parse(text).map_err(|error| {
            let broken = without_broken_statements(text, 1).1.pop();
            broken.unwrap_or_else(|| LineError::at(text, offset_of(&error), REPEATED))
        })?;
        Ok(Self { text, table })
    }

    /// Parses a text that has no broken statements, and also returns its repeated keys.
    pub fn with_repeats(text: &'a str) -> (Self, impl Iterator<Item = LineError>) {
        let (table, errors) = DeTable::parse_recoverable(text);
        let repeats =
            errors.into_iter().map(|error| LineError::at(text, offset_of(&error), REPEATED));
        (Self { text, table }, repeats)
    }

    /// Whether a key or a section is at the top level.
    pub fn has(&self, key: &str) -> bool {
        self.table.get_ref().contains_key(key)
    }

    pub fn without(mut self, keys: &[&str]) -> Self {
        for &key in keys {
            self.table.get_mut().remove(key);
        }
        self
    }

    /// Refuses a file that lacks `key`, and has a misspelling of it at the top level.
    pub fn check_spelling(&self, key: &str) -> Result<(), LineError> {
        let mut keys = self.table.get_ref().keys().filter(|_| !self.has(key));
        let Some(written) = keys.find(|written| closest(written.get_ref(), [key]).is_some()) else {
            return Ok(());
        };
        let cause = wording::unknown_key(written.get_ref(), &[key]);
        Err(LineError::at(self.text, written.span().start, cause))
    }

    /// The fault of a file whose `format` is a number above `newest`.
    pub fn newer_format(&self, newest: u32) -> Option<LineError> {
        let value = self.table.get_ref().get("format")?;
        let format = value.get_ref().as_integer()?;
        let format = u64::from_str_radix(format.as_str(), format.radix()).ok()?;
        let cause = format!("format {format} is newer than this Prism ST, which reads {newest}");
        (format > newest.into()).then(|| LineError::at(self.text, value.span().start, cause))
    }

    /// `more_keys` are those that the top level may have besides the fields of `T`.
    pub fn decode<T: Deserialize<'a>>(&self, more_keys: &[&str]) -> Result<T, LineError> {
        let decode = |table| T::deserialize(Deserializer::from(table));
        decode(self.table.clone()).map_err(|error| self.explain(&error, more_keys, decode))
    }

    /// Removes each entry that `decode` refuses, and adds its fault, until the rest is accepted or
    /// there are `most_faults`.
    pub fn decode_what_is_right<T>(
        mut self,
        more_keys: &[&str],
        decode: impl Fn(Spanned<DeTable<'a>>) -> Result<T, Error>,
        faults: &mut Vec<LineError>,
        most_faults: usize,
    ) -> Option<T> {
        loop {
            let error = match decode(self.table.clone()) {
                Ok(decoded) => return Some(decoded),
                Err(error) => error,
            };
            faults.push(self.explain(&error, more_keys, &decode));
            let is_gone = replace_at(self.table.get_mut(), error.span()?.start, None).is_some();
            if !is_gone || faults.len() >= most_faults {
                return None;
            }
        }
    }

    fn explain<T>(
        &self,
        error: &Error,
        more_keys: &[&str],
        decode: impl Fn(Spanned<DeTable<'a>>) -> Result<T, Error>,
    ) -> LineError {
        let offset = offset_of(error);
        // A choice that is given as a number or a switch is refused with no word of what the
        // choices are. They are listed when a wrong name is put in its place.
        let mut trial = self.table.clone();
        let key = replace_at(trial.get_mut(), offset, Some(&DeValue::String("".into())));
        let key = key.unwrap_or_default();
        let is_choice =
            ["wanted ", "expected "].iter().any(|start| error.message().starts_with(start));
        let listing = is_choice.then(|| decode(trial).err()).flatten();
        let choices =
            listing.as_ref().and_then(|error| wording::unknown("variant", error.message()));
        let is_top_level = self.table.get_ref().keys().any(|key| key.span().contains(&offset));
        let cause = match choices {
            Some((_, names)) => {
                format!("{key:?} needs one of these in quotes: {}", names.join(", "))
            }
            None if is_top_level => wording::reword(error.message(), &key, more_keys),
            None => wording::reword(error.message(), &key, &[]),
        };
        LineError::at(self.text, offset, cause)
    }
}

fn offset_of(error: &Error) -> usize {
    error.span().map_or(0, |span| span.start)
}

/// Changes or removes the value of the innermost entry at a byte offset, and returns its key.
fn replace_at<'a>(
    table: &mut DeTable<'a>,
    offset: usize,
    new: Option<&DeValue<'a>>,
) -> Option<String> {
    let mut values = table.iter_mut().map(|(_, value)| value.get_mut());
    if let Some(key) = values.find_map(|value| replace_inside(value, offset, new)) {
        return Some(key);
    }
    let (key, value) = table.iter_mut().find(|(key, value)| {
        (key.span().start.min(value.span().start)..value.span().end).contains(&offset)
    })?;
    let key = key.get_ref().to_string();
    match new {
        Some(new) => *value.get_mut() = new.clone(),
        None => drop(table.remove(&*key)),
    }
    Some(key)
}

fn replace_inside<'a>(
    value: &mut DeValue<'a>,
    offset: usize,
    new: Option<&DeValue<'a>>,
) -> Option<String> {
    match value {
        DeValue::Table(table) => replace_at(table, offset, new),
        DeValue::Array(items) => {
            items.iter_mut().find_map(|item| replace_inside(item.get_mut(), offset, new))
        }
        _ => None,
    }
}

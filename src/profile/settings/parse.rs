//! Reads a settings file that a person may have edited, keeping every value that is right.

use serde::Deserialize;
use toml::Spanned;
use toml::de::{DeTable, DeValue, Deserializer};

use super::game::{GameTables, SettingsTable};
use super::kiosk::KioskSettings;
use super::values::{FORMAT, Settings};
use crate::machine::text::{self, LineError};

/// A file with more faults than this is hardly a settings file.
const MOST_FAULTS: usize = 20;

const LOST_PIN: &str = "a kiosk's chord is off until its PIN can be read. That is up to 8 digits in quotes, as in pin = \"0451\"";
const NOT_UTF8: &str = "this is not UTF-8 text. Save the file as UTF-8";

impl Settings {
    /// A wrong value gets its default, and the rest apply. The faults are sorted by line.
    pub fn parse(file: &str, tables: &[SettingsTable]) -> (Self, Vec<LineError>) {
        let (mut table, errors) = DeTable::parse_recoverable(file);
        if errors.is_empty()
            && let Err(newer) = text::check_format(file, FORMAT)
        {
            return (Self::default().with_chord_off(), vec![newer]);
        }
        let mut faults = Vec::new();
        // Decoding puts this character in place of any bytes that are not UTF-8.
        for (offset, _) in file.match_indices(char::REPLACEMENT_CHARACTER).take(MOST_FAULTS) {
            faults.push(LineError::at(file, offset, NOT_UTF8));
            remove_at(table.get_mut(), offset);
        }
        for error in errors.iter().take(MOST_FAULTS) {
            faults.push(text::toml_error(file, error));
            if let Some(span) = error.span() {
                remove_at(table.get_mut(), span.start);
            }
        }
        let mut settings = loop {
            match decode(table.clone(), tables) {
                Ok(settings) => break settings,
                Err(error) => {
                    faults.push(text::toml_error(file, &error));
                    let is_gone =
                        error.span().is_some_and(|at| remove_at(table.get_mut(), at.start));
                    if !is_gone || faults.len() > MOST_FAULTS {
                        break Self::default();
                    }
                }
            }
        };
        if !faults.is_empty()
            && settings.kiosk.pin.digits().is_none()
            && let Some((number, line)) = text::lines(file).find(|(_, line)| gives_a_pin(line))
        {
            match text::from_toml::<KioskSettings>(line) {
                // The PIN's own line is right, and was only swallowed by a mistake elsewhere.
                Ok(KioskSettings { pin, .. }) if pin.digits().is_some() => {
                    settings.kiosk.pin = pin;
                    if !errors.is_empty() && faults.iter().any(|fault| fault.line < number) {
                        faults.retain(|fault| fault.line != number);
                    }
                }
                _ => {
                    settings = settings.with_chord_off();
                    faults.insert(0, LineError::new(number, LOST_PIN));
                }
            }
        }
        faults.sort_by_key(|fault| fault.line);
        faults.dedup_by_key(|fault| fault.line);
        faults.truncate(MOST_FAULTS);
        (settings, faults)
    }
}

fn decode(
    mut file: Spanned<DeTable>,
    tables: &[SettingsTable],
) -> Result<Settings, toml::de::Error> {
    let mut games = GameTables::default();
    for table in tables {
        if let Some(value) = file.get_mut().remove(table.name) {
            (table.decode)(&value, &mut games)?;
        }
    }
    let mut settings = Settings::deserialize(Deserializer::from(file))?;
    settings.games = games;
    Ok(settings)
}

/// Whether anything follows the word `pin`, however badly the line is written.
fn gives_a_pin(line: &str) -> bool {
    let code = line.split_once('#').map_or(line, |(code, _)| code);
    let words = code.split(|letter: char| !letter.is_alphanumeric());
    words.skip_while(|word| !word.eq_ignore_ascii_case("pin")).skip(1).any(|word| !word.is_empty())
}

/// Removes the innermost entry that lies at a byte offset, and returns whether there is one.
fn remove_at(table: &mut DeTable, offset: usize) -> bool {
    let mut inner = table.iter_mut().filter_map(|(_, value)| match value.get_mut() {
        DeValue::Table(inner) => Some(inner),
        _ => None,
    });
    if inner.any(|inner| remove_at(inner, offset)) {
        return true;
    }
    let found = table.iter().find(|(key, value)| {
        (key.span().start.min(value.span().start)..value.span().end).contains(&offset)
    });
    found.map(|(key, _)| key.clone()).is_some_and(|key| table.remove(&key).is_some())
}

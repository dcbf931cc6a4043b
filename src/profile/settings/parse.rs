//! Reads a settings file that a person may have edited, keeping every value that is right.

use serde::Deserialize;
use toml::Spanned;
use toml::de::{DeTable, Deserializer};

use super::game::{GameTables, SettingsTable};
use super::values::{FORMAT, Settings};
use crate::machine::text::{self, LineError, TomlFile};

/// A file with more faults than this is hardly a settings file.
const MOST_FAULTS: usize = 20;

impl Settings {
    /// A wrong value gets its default, and the rest apply. The faults are sorted by line.
    pub fn parse(file: impl AsRef<[u8]>, tables: &[SettingsTable]) -> (Self, Vec<LineError>) {
        let (text, not_utf8) = text::decode_with_fault(file.as_ref());
        let is_garbled = |line: &str| not_utf8.is_some() && line.contains('\u{fffd}');
        let legible =
            text.lines().map(|line| if is_garbled(line) { before_comment(line) } else { line });
        let legible: String = legible.flat_map(|line| [line, "\n"]).collect();
        let (sound, broken) = text::without_broken_statements(&legible, MOST_FAULTS);
        let (file, repeats) = TomlFile::with_repeats(&sound);

        let newer = file.newer_format(FORMAT);
        let is_newer = newer.is_some();
        let mut faults = Vec::from_iter(newer);
        let mut settings = if is_newer {
            Self::default()
        } else {
            faults.extend(not_utf8.into_iter().chain(broken).chain(repeats).take(MOST_FAULTS));
            let names: Vec<_> = tables.iter().map(|table| table.name).collect();
            let decode = |file| decode(file, tables);
            file.decode_what_is_right(&names, decode, &mut faults, MOST_FAULTS).unwrap_or_default()
        };
        let lost_pin = if faults.is_empty() { None } else { settings.kiosk.salvage(&text).err() };
        if is_newer || lost_pin.is_some() {
            settings = settings.with_chord_off();
        }
        faults.splice(..0, lost_pin);
        faults.sort_by_key(|fault| fault.line);
        faults.dedup_by_key(|fault| fault.line);
        faults.truncate(MOST_FAULTS);
        (settings, faults)
    }

    /// Whether a file is no ROM, and has the name of the settings file or any of its own keys.
    pub fn are_in(file: &str, is_named: bool, tables: &[SettingsTable]) -> bool {
        let (sound, _) = text::without_broken_statements(file, MOST_FAULTS);
        let (file, _) = TomlFile::with_repeats(&sound);
        let known = Self::default().to_table(tables).unwrap_or_default();
        !file.has("rules") && (is_named || known.keys().any(|key| key != "format" && file.has(key)))
    }

    /// Every value, as a file that left none out would have it.
    pub fn to_table(&self, tables: &[SettingsTable]) -> Result<toml::Table, toml::ser::Error> {
        let mut all = toml::Table::try_from(self)?;
        for table in tables {
            all.insert(table.name.into(), (table.encode)(&self.games)?.into());
        }
        Ok(all)
    }
}

/// What can be used of a line that has a garbled character, which may be only in its comment.
fn before_comment(line: &str) -> &str {
    line.split('#').next().filter(|code| !code.contains('\u{fffd}')).unwrap_or_default()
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

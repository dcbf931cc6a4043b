//! Loads and stores `settings.toml` for the [`Profile`](crate::profile::Profile).
//!
//! Only the values that have changed are written, so comments stay, and so do the changes that a
//! person or another running copy has made in the meantime.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io;
use std::rc::Rc;

use toml_edit::{DocumentMut, Item, TableLike};

use super::game::SettingsTable;
use super::values::Settings;
use crate::machine::text::{self, LineError};
use crate::machine::{Folder, Location};
use crate::profile::files::Files;
use crate::profile::shared_file::{Condition, SharedFile};
use crate::profile::storage::Storage;
use crate::profile::tasks::{Persist, Writer};

/// A new file starts as this text.
const TEMPLATE: &str = include_str!("../../../assets/settings.toml");

/// Values by the keys that lead to them. `None` stands for a value that has been removed.
type Values = BTreeMap<Vec<String>, Option<toml::Value>>;

/// The settings file as it was loaded.
#[derive(Default)]
pub struct SettingsSource {
    pub path: String,
    pub text: String,
}

impl SettingsSource {
    /// The fault of a `name` in the settings that no palette, wallpaper or game (`kind`) has.
    pub fn unknown_name(&self, kind: &str, name: &str, known: &[&str]) -> LineError {
        let quoted = format!("{name:?}");
        let line_with = |text: &str| {
            let mut lines = text::lines(&self.text);
            lines.find(|(_, line)| line.split('#').next().is_some_and(|code| code.contains(text)))
        };
        let line = line_with(&quoted).or_else(|| line_with(name)).map_or(1, |(number, _)| number);
        let hint = match known {
            [] => format!("There is none in the {kind}s folder"),
            _ => text::suggestion(name, known),
        };
        LineError::new(line, format!("no {kind} is called {quoted}. {hint}"))
    }
}

pub struct SettingsFile {
    /// The settings as they were loaded, with every change that the writer has been given.
    pub known: Settings,
    writer: Rc<Writer<Changes>>,
}

/// How far the latest changes to the settings have got on their way to the disk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveState {
    Saving,
    Saved,
    /// The write has failed, and is tried again every few seconds.
    Failed,
}

struct Changes {
    tables: Vec<SettingsTable>,
    unwritten: RefCell<Values>,
}

impl SettingsFile {
    pub fn new(tables: Vec<SettingsTable>) -> Self {
        let writer = Writer::new(Changes { tables, unwritten: RefCell::default() });
        Self { known: Settings::default(), writer }
    }

    pub async fn load(&mut self, files: &Files) -> (Settings, SettingsSource) {
        let changes = &self.writer.data;
        let check = |bytes: &[u8]| changes.condition(bytes);
        let file = shared_file(&check);
        let mut source =
            SettingsSource { path: files.describe(&file.location).await, text: String::new() };
        match file.read(files).await {
            Ok(bytes) => {
                let bytes = bytes.unwrap_or_default();
                source.text = text::decode(&bytes).into_owned();
                let (settings, faults) = Settings::parse(&bytes, &changes.tables);
                let path = &source.path;
                for fault in &faults {
                    files.warn(format!(
                        "{path}: {fault}. The file is left alone until that is corrected."
                    ));
                }
                self.known = settings;
            }
            Err(error) => {
                files.warn(format!("{error}. The defaults apply, but a kiosk's chord is off."));
                self.known = Settings::default().with_chord_off();
            }
        }
        (self.known.clone(), source)
    }

    pub fn save_state(&self, settings: &Settings) -> SaveState {
        if self.writer.is_stalled() {
            SaveState::Failed
        } else if *settings != self.known || !self.writer.data.unwritten.borrow().is_empty() {
            SaveState::Saving
        } else {
            SaveState::Saved
        }
    }

    pub fn store(&mut self, settings: &Settings, storage: &Storage) {
        if *settings == self.known {
            return;
        }
        let changes = &self.writer.data;
        match changes.between(&self.known, settings) {
            Ok(values) => changes.unwritten.borrow_mut().extend(values),
            Err(error) => storage.files.warn(format!("The settings are not kept. {error}")),
        }
        self.known.clone_from(settings);
        storage.save(&self.writer);
    }
}

fn shared_file(check: &dyn Fn(&[u8]) -> Condition) -> SharedFile<'_> {
    SharedFile {
        location: Location::new(Folder::Settings, "settings.toml"),
        is_hand_edited: true,
        check,
    }
}

impl Persist for Changes {
    const REFUSAL: Option<&'static str> = Some("The settings are not kept.");

    async fn persist(&self, files: &Files) -> io::Result<()> {
        let values = self.unwritten.borrow().clone();
        if values.is_empty() {
            return Ok(());
        }
        let check = |bytes: &[u8]| self.condition(bytes);
        shared_file(&check).update(files, |old| self.edit(old, &values).map(Some)).await?;
        self.unwritten.borrow_mut().retain(|keys, value| values.get(keys) != Some(value));
        Ok(())
    }
}

impl Changes {
    /// A mistake in a value is for its author to mend, but nobody types control characters.
    fn condition(&self, bytes: &[u8]) -> Condition {
        let text = text::decode(bytes);
        if text.trim().is_empty()
            || text.contains(|c: char| c.is_ascii_control() && !c.is_whitespace())
        {
            Condition::Damaged
        } else if self.first_fault(bytes).is_err() {
            Condition::Foreign
        } else {
            Condition::Sound
        }
    }

    fn first_fault(&self, file: &[u8]) -> Result<(), String> {
        Settings::parse(file, &self.tables).1.first().map_or(Ok(()), |fault| Err(fault.to_string()))
    }

    fn between(&self, old: &Settings, new: &Settings) -> Result<Values, toml::ser::Error> {
        let old = self.values(old)?;
        let mut changed: Values = old.keys().map(|keys| (keys.clone(), None)).collect();
        changed.extend(self.values(new)?);
        changed.retain(|keys, value| old.get(keys) != Some(value));
        Ok(changed)
    }

    fn values(&self, settings: &Settings) -> Result<Values, toml::ser::Error> {
        let mut values = Values::new();
        flatten(settings.to_table(&self.tables)?, &[], &mut values);
        Ok(values)
    }

    fn edit(&self, old: Option<&[u8]>, values: &Values) -> Result<String, String> {
        let old = old.unwrap_or(TEMPLATE.as_bytes());
        self.first_fault(old)?;
        let mut document =
            text::decode(old).parse::<DocumentMut>().map_err(|error| error.to_string())?;
        for (keys, value) in values {
            let value = value.as_ref().map(|value| value.to_string().parse()).transpose();
            let value = value.map_err(|error: toml_edit::TomlError| error.to_string())?;
            set(document.as_table_mut(), keys, value);
        }
        // A blank file would be taken for a damaged one, and its backup restored.
        let new = Some(document.to_string()).filter(|new| !new.trim().is_empty());
        let new = new.unwrap_or_else(|| TEMPLATE.into());
        self.first_fault(new.as_bytes())?;
        Ok(new)
    }
}

/// The tables at the top level and under `controls` are changed key by key. Any other table, such
/// as a time limit, is one value.
fn flatten(table: toml::Table, parents: &[String], values: &mut Values) {
    for (key, value) in table {
        let keys = [parents, &[key]].concat();
        match value {
            toml::Value::Table(section) if parents.is_empty() || parents == ["controls"] => {
                flatten(section, &keys, values);
            }
            value => drop(values.insert(keys, Some(value))),
        }
    }
}

/// Sets or removes one value, and keeps the comment beside it.
fn set(table: &mut dyn TableLike, keys: &[String], value: Option<toml_edit::Value>) {
    match (keys, value) {
        ([], _) => {}
        ([key], None) => drop(table.remove(key)),
        ([key], Some(mut value)) => match table.get_mut(key).and_then(Item::as_value_mut) {
            Some(written) => {
                *value.decor_mut() = written.decor().clone();
                *written = value;
            }
            None => {
                table.remove(key);
                table.insert(key, value.into());
            }
        },
        ([key, rest @ ..], value) => {
            if !table.contains_key(key) && value.is_some() {
                let mut section = toml_edit::Table::new();
                section.set_implicit(true);
                table.insert(key, section.into());
            }
            if let Some(section) = table.get_mut(key).and_then(Item::as_table_like_mut) {
                set(section, rest, value);
            }
        }
    }
}

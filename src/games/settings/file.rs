//! Reads and changes a settings file that people edit too.

use serde::Deserialize;
use toml::de::{DeTable, DeValue, Deserializer};
use toml_edit::{DocumentMut, Item, TableLike};

use super::{FORMAT, Settings};
use crate::machine::text::{self, LineError};
use crate::machine::{Amended, Amendment, Unreadable};

/// What a new file starts as.
const TEMPLATE: &str = include_str!("../../../assets/settings.toml");
/// A file with more is hardly a settings file.
const MOST_FAULTS: usize = 20;

const LOST_PIN: &str = "a kiosk's chord is off until its PIN can be read. That is up to 8 digits in quotes, as in pin = \"0451\"";

impl Settings {
    /// A wrong value gets its default, and the rest apply. The faults are in the order of their lines.
    pub fn parse(file: &str) -> (Self, Vec<LineError>) {
        let (mut table, errors) = DeTable::parse_recoverable(file);
        if let (true, Err(newer)) = (errors.is_empty(), text::check_format(file, FORMAT)) {
            return (Self::unreadable(), vec![newer]);
        }
        let mut faults: Vec<_> = errors.iter().map(|error| text::toml_fault(file, error)).collect();
        for span in errors.iter().take(MOST_FAULTS).filter_map(toml::de::Error::span) {
            remove_at(table.get_mut(), span.start);
        }
        let settings = loop {
            match Self::deserialize(Deserializer::from(table.clone())) {
                Ok(settings) => break Some(settings),
                Err(error) => {
                    faults.push(text::toml_fault(file, &error));
                    let is_gone =
                        error.span().is_some_and(|at| remove_at(table.get_mut(), at.start));
                    if !is_gone || faults.len() > MOST_FAULTS {
                        break None;
                    }
                }
            }
        };
        let mut settings = settings.unwrap_or_default();
        if !faults.is_empty()
            && settings.kiosk.pin.digits().is_none()
            && let Some((line, _)) = text::lines(file).find(|(_, line)| gives_a_pin(line))
        {
            settings = settings.with_chord_off();
            faults.insert(0, LineError::new(line, LOST_PIN));
        }
        faults.sort_by_key(|fault| fault.line);
        faults.dedup_by_key(|fault| fault.line);
        faults.truncate(MOST_FAULTS);
        (settings, faults)
    }

    /// What applies when a file is there but none of it can be used.
    pub fn unreadable() -> Self {
        Self::default().with_chord_off()
    }

    /// A kiosk whose PIN cannot be read stays locked.
    fn with_chord_off(mut self) -> Self {
        self.kiosk.chord.clear();
        self.kiosk.pad_chord.clear();
        self
    }

    /// Writes only what differs from `old`, so that comments stay, and so do the changes that a
    /// person or another running copy has made meanwhile.
    pub fn changes_since(&self, old: &Self) -> Amendment {
        let [old, new] = [old, self].map(|own| toml::Table::try_from(own).unwrap_or_default());
        Box::new(move |file| {
            let file = file.map_or(TEMPLATE.into(), text::decode);
            if let Some(fault) = Self::parse(&file).1.first() {
                return Err(Unreadable::LeftAlone(fault.to_string()));
            }
            let mut document: DocumentMut =
                file.parse().map_err(|error| Unreadable::LeftAlone(format!("{error}")))?;
            carry_over(&old, &new, document.as_table_mut(), true);
            Ok(Amended { contents: Some(document.to_string().into()), obsolete: Vec::new() })
        })
    }
}

/// Whether anything follows the word `pin`, however badly the line is written.
fn gives_a_pin(line: &str) -> bool {
    let words = line
        .split('#')
        .take(1)
        .flat_map(|code| code.split(|letter: char| !letter.is_alphanumeric()));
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

/// The tables in one that `holds_sections` are changed key by key; any other is one value.
fn carry_over(
    old: &toml::Table,
    new: &toml::Table,
    file: &mut dyn TableLike,
    holds_sections: bool,
) {
    for gone in old.keys().filter(|&key| !new.contains_key(key)) {
        file.remove(gone);
    }
    for (key, value) in new.iter().filter(|&(key, value)| old.get(key) != Some(value)) {
        if let (true, Some(toml::Value::Table(old)), Some(new)) =
            (holds_sections, old.get(key), value.as_table())
        {
            let mut fresh = toml_edit::Table::new();
            fresh.set_implicit(true);
            if let Some(section) = file.entry(key).or_insert(fresh.into()).as_table_like_mut() {
                carry_over(old, new, section, key == "controls");
            }
        } else if let Ok(mut value) = value.to_string().parse::<toml_edit::Value>() {
            match file.get_mut(key).and_then(Item::as_value_mut) {
                Some(written) => {
                    *value.decor_mut() = written.decor().clone();
                    *written = value;
                }
                None => {
                    file.remove(key);
                    file.insert(key, value.into());
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::machine::Key;
    use crate::machine::controls::{Action, Control, Keycap, PadButton};
    use crate::machine::monitor::Filter;
    use crate::replay::TimeLimit;

    fn changed(file: Option<&str>, change: impl Fn(&mut Settings)) -> Option<String> {
        let mut new = Settings::default();
        change(&mut new);
        let amended = new.changes_since(&Settings::default())(file.map(str::as_bytes)).ok()?;
        String::from_utf8(amended.contents?).ok()
    }

    #[test]
    fn the_template_holds_the_defaults() {
        assert_eq!(Settings::parse(TEMPLATE), (Settings::default(), Vec::new()));
    }

    #[test]
    fn each_wrong_value_is_named_and_the_others_apply() {
        let file = "palette = \"amber\"\nsound = loud\nvolume = 11\n[picture]\nfilter = \"crt\"\n\
            shape = \"round\"\n[controls.keys]\nfire = \"Banana\"\nfly = \"KeyA\"\n[extra]\nx = 1\n";
        let (settings, faults) = Settings::parse(file);
        assert_eq!(faults.iter().map(|fault| fault.line).collect::<Vec<_>>(), [2, 3, 6, 8, 9, 10]);
        assert_eq!(faults[1].cause, "11 is not from 0 to 10");
        let mut expected = Settings { palette: "amber".into(), ..Settings::default() };
        expected.picture.filter = Filter::Crt;
        assert_eq!(settings, expected);
    }

    #[test]
    fn a_pin_that_cannot_be_read_turns_the_chord_off() {
        for file in [
            "[kiosk]\npin = 0042",
            "[kiosk]\npin = \"12a\"",
            "[kiosk]\npin = \"\"0451 # up to 8 digits",
            "[kiosk]\npin = 0451 # was \"\"",
            "[kiosk]\n\"PIN\" = 451",
            "\nkiosk.pin = 0451",
            "\nkiosk = { pin = 0451 }",
        ] {
            let (settings, faults) = Settings::parse(file);
            assert!(settings.kiosk.chord.is_empty(), "{file}");
            assert_eq!(faults, [LineError::new(2, LOST_PIN)], "{file}");
        }
    }

    #[test]
    fn another_fault_leaves_the_chord_and_the_pin_alone() {
        for (line, pin) in [("pin = 1987", Some("1987")), ("pin = \"\" # up to 8 digits", None)] {
            let kiosk = Settings::parse(&format!("volume = 11\n[kiosk]\n{line}")).0.kiosk;
            assert_eq!((kiosk.pin.digits(), kiosk.chord.is_empty()), (pin, false), "{line}");
        }
    }

    #[test]
    fn a_change_keeps_comments_and_what_others_have_changed() {
        let file = "# Mine\nmusic = false\nsound = true # at night too\n";
        let new = changed(Some(file), |settings| settings.sound = false);
        assert_eq!(new.unwrap(), "# Mine\nmusic = false\nsound = false # at night too\n");
        assert_eq!(changed(Some("volume = 99"), |settings| settings.sound = false), None);
    }

    #[test]
    fn whatever_is_changed_reads_back() {
        let change = |settings: &mut Settings| {
            settings.controls.bind(Action::Fire, Control::Key(Keycap::new(Key::KeyQ, Some('a'))));
            settings.controls.bind(Action::Fire, Control::Pad(PadButton::South));
            settings.laser_chess.time = TimeLimit::SecondsPerTurn(30.try_into().unwrap());
            settings.picture.border = true;
        };
        let mut expected = Settings::default();
        change(&mut expected);
        for file in [None, Some("picture = {}\r\n[laser-chess.time]\r\nseconds-per-game = 9\r\n")] {
            let written = changed(file, change).unwrap();
            assert_eq!(Settings::parse(&written), (expected.clone(), Vec::new()), "{written}");
        }
    }
}

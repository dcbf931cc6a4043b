//! Finds what the operator meant by a kiosk's PIN, chords and games in a settings file that has
//! faults. Their defaults would lock the operator out, let a guest in, or offer every game.

use super::kiosk::{KioskSettings, Pin};
use crate::machine::text::{self, LineError};

const LOST_PIN: &str = "a kiosk's chord is off until its PIN can be read. That is up to 8 digits in quotes, as in pin = \"0451\"";
/// The last of these is what a curly quote in Windows-1252 is decoded as.
const PUNCTUATION: &str = "=:,[]{}\"'“”„«»‘’\u{fffd}";

impl KioskSettings {
    /// Fails if `file` has a PIN and its digits are not clear.
    pub(super) fn salvage(&mut self, file: &str) -> Result<(), LineError> {
        let file = &without_free_text(file);
        if self.games.is_empty()
            && let Some((_, names)) = written(file, "games")
        {
            self.games = names;
        }
        self.chord = written_list(file, "chord").unwrap_or_else(|| self.chord.clone());
        self.pad_chord = written_list(file, "pad-chord").unwrap_or_else(|| self.pad_chord.clone());
        if self.pin.digits().is_none()
            && let Some((line, items)) = written(file, "pin")
        {
            let pin = Pin::try_from(toml::Value::from(items.join(" ")));
            self.pin = pin.map_err(|_| LineError::new(line, LOST_PIN))?;
        }
        Ok(())
    }
}

/// Leaves out the venue's message and the refused initials, in which any word may look like a key.
fn without_free_text(file: &str) -> String {
    let mut kept = String::new();
    let mut is_in_list = false;
    for line in file.lines() {
        let continued = Some(line).filter(|_| is_in_list && !text::starts_statement(line));
        let list = after_key(line, "refused-initials").or(continued);
        is_in_list = list.is_some_and(|list| !list.contains(']'));
        let (value, after) = match (list, after_key(line, "message")) {
            (Some(list), _) => (list, list.split_once(']').map(|(_, after)| after)),
            (None, Some(message)) => (message, message.splitn(3, '"').nth(2)),
            (None, None) => ("", None),
        };
        kept.extend([&line[..line.len() - value.len()], after.unwrap_or_default(), "\n"]);
    }
    kept
}

fn written_list<T: serde::de::DeserializeOwned>(file: &str, key: &str) -> Option<Vec<T>> {
    toml::Value::from(written(file, key)?.1).try_into().ok()
}

/// The first line that gives `key` any value, however badly it is written, and the value's items.
fn written(file: &str, key: &str) -> Option<(usize, Vec<String>)> {
    let mut lines = (1..).zip(file.lines().map(|line| line.split('#').next().unwrap_or_default()));
    while let Some((number, line)) = lines.next() {
        let Some(mut value) = after_key(line, key).map(str::to_owned) else { continue };
        if value.contains('[') && !value.contains(']') {
            let more = lines.clone().map(|(_, line)| line);
            let ends_list =
                |line: &str| text::starts_statement(line) || after_key(line, key).is_some();
            value.extend(more.take_while(|line| !ends_list(line)).flat_map(|line| [",", line]));
        }
        let value = value.split([']', '}']).next().unwrap_or_default();
        let items = value.split(|c| PUNCTUATION.contains(c)).map(str::trim);
        let items: Vec<_> = items.filter(|item| !item.is_empty()).map(str::to_owned).collect();
        if !items.is_empty() {
            return Some((number, items));
        }
    }
    None
}

/// What follows `key` or a misspelling of it, where that starts the line or comes before an `=`.
fn after_key<'a>(line: &'a str, key: &str) -> Option<&'a str> {
    let is_in_word = |c: char| c.is_alphanumeric() || c == '-' || c == '_';
    let is_key = |word: &str| {
        let word = word.to_lowercase();
        // A board game's `names` is one letter from `games`, and `pad-chord` ends like `chord`.
        let is_misspelt = word.get(..1) == key.get(..1) && text::closest(&word, [key]).is_some();
        is_misspelt || (key == "pin" && word.split(['-', '_']).any(|part| part == key))
    };
    let mut rest = line;
    let mut is_first = true;
    while let Some(start) = rest.find(is_in_word) {
        let length = rest[start..].find(|c| !is_in_word(c)).unwrap_or(rest.len() - start);
        let (word, after) = rest[start..].split_at(length);
        if (is_first || after.trim_start_matches(['"', ' ']).starts_with('=')) && is_key(word) {
            return Some(after);
        }
        is_first &= word == "kiosk";
        rest = after;
    }
    None
}

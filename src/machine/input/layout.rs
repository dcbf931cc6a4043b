//! What is known of the user's keyboard layout. It names keys in prompts, and decides which letter
//! a key stands for in a shortcut.

use std::collections::BTreeMap;

use super::{Key, Keycap, Modifiers, key_named};

/// The character that each key types with no modifier. A key that is missing is taken to be as on
/// a US keyboard.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct KeyboardLayout(BTreeMap<Key, char>);

impl KeyboardLayout {
    /// Notes what a key types. If that is not what it typed before, the user has switched layouts,
    /// and the other keys are forgotten.
    pub fn learn(&mut self, key: Key, legend: char) {
        if legend.is_control() || legend.is_whitespace() {
            return;
        }
        if self.0.get(&key).is_some_and(|&known| known != legend) {
            self.0.clear();
        }
        self.0.insert(key, legend);
    }

    pub fn keycap(&self, key: Key) -> Keycap {
        Keycap::new(key, self.0.get(&key).copied())
    }

    /// Replaces each letter in braces, such as `{A}`, with the name of the key that is where a US
    /// keyboard has that letter.
    pub fn name_keys(&self, text: &str) -> String {
        let named = |part: &str| {
            let (letter, rest) = part.split_once('}')?;
            Some(format!("{}{rest}", self.keycap(key_named(&format!("Key{letter}")).ok()?)))
        };
        text.split('{').map(|part| named(part).unwrap_or_else(|| part.into())).collect()
    }

    /// The character that shortcuts match, in lower case. On a layout for another script, it is the
    /// one that a US keyboard has in the same place, since such keys are marked with both.
    pub(super) fn symbol(&self, key: Key, typed: Option<char>, held: Modifiers) -> Option<char> {
        let legend = self.0.get(&key).copied();
        // A Mac's Option key changes the character, as Alt does nowhere else.
        let character = if held.control || held.alt { legend.or(typed) } else { typed }?;
        let character = character.to_lowercase().next()?;
        let goes_by_place = legend == Some(character)
            && !character.is_ascii_alphabetic()
            && self.0.values().any(|&legend| is_of_another_script(legend));
        us_symbol(key).filter(|_| goes_by_place).or(Some(character).filter(char::is_ascii))
    }
}

/// Latin letters lie below Greek, except for a block that Vietnamese uses.
fn is_of_another_script(character: char) -> bool {
    character.is_alphabetic() && matches!(character, '\u{370}'..'\u{1e00}' | '\u{3000}'..)
}

/// Knows only the keys that shortcuts use.
fn us_symbol(key: Key) -> Option<char> {
    match key {
        Key::Comma => Some(','),
        Key::Period => Some('.'),
        Key::BracketLeft => Some('['),
        Key::BracketRight => Some(']'),
        _ => format!("{key:?}").to_lowercase().strip_prefix("key")?.parse().ok(),
    }
}

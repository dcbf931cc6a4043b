//! The keys and buttons that the player has chosen.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{Action, Control, InputMode, PadButton, Scope};
use crate::machine::{Key, key_named};

/// Only what differs from the usual. A game's own keys go on working unless they are taken.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Bindings {
    keys: BTreeMap<Action, Keycap>,
    pad: BTreeMap<Action, PadButton>,
}

/// A key's position, and what the player's layout has there. Written `KeyQ` or `KeyQ (A)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Keycap {
    pub key: Key,
    pub legend: Option<char>,
}

impl Keycap {
    pub fn new(key: Key, character: Option<char>) -> Self {
        let legend = character.filter(|character| !character.is_whitespace());
        Self { key, legend: legend.and_then(|legend| legend.to_uppercase().next()) }
    }
}

impl TryFrom<String> for Keycap {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let (name, legend) = text.split_once('(').unwrap_or((&text, ""));
        Ok(Self::new(key_named(name.trim())?, legend.chars().next()))
    }
}

impl From<Keycap> for String {
    fn from(Keycap { key, legend }: Keycap) -> Self {
        legend.map_or_else(|| format!("{key:?}"), |legend| format!("{key:?} ({legend})"))
    }
}

/// As it is printed on the key. The fonts have no letters beyond Latin-1.
impl fmt::Display for Keycap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = format!("{:?}", self.key);
        match (self.key, name.strip_prefix("Numpad"), self.legend) {
            (_, Some(rest), _) => write!(f, "Keypad {rest}"),
            (_, _, Some(legend @ ..='ÿ')) => write!(f, "{legend}"),
            (Key::Escape, ..) => f.write_str("Esc"),
            (Key::ArrowLeft, ..) => f.write_str("←"),
            (Key::ArrowRight, ..) => f.write_str("→"),
            (Key::ArrowUp, ..) => f.write_str("↑"),
            (Key::ArrowDown, ..) => f.write_str("↓"),
            _ => f.write_str(name.trim_start_matches("Key").trim_start_matches("Digit")),
        }
    }
}

/// Whether one key or button cannot serve both actions.
fn clash(one: Action, other: Action) -> bool {
    match (one.scope(), other.scope()) {
        // Board games need the general actions too, while blocks have no use for most of them.
        (Scope::Blocks, Scope::Everywhere) => other >= Action::Pause,
        (Scope::Everywhere, Scope::Blocks) => one >= Action::Pause,
        (Scope::Blocks, Scope::Boards) | (Scope::Boards, Scope::Blocks) => false,
        _ => true,
    }
}

/// The actions that apply, a game's own before the general ones.
fn applying(input_mode: InputMode) -> impl Iterator<Item = Action> {
    Action::VARIANTS.iter().rev().copied().filter(move |action| action.applies(input_mode))
}

impl Bindings {
    pub fn key(&self, action: Action) -> Option<Keycap> {
        self.keys.get(&action).copied()
    }

    /// `None` for an action whose usual button has been given to another.
    pub fn button(&self, action: Action) -> Option<PadButton> {
        let is_free = |usual: &PadButton| {
            !self.pad.iter().any(|(&other, button)| button == usual && clash(action, other))
        };
        self.pad.get(&action).copied().or(action.usual_button().filter(is_free))
    }

    pub fn action_of_key(&self, key: Key, input_mode: InputMode) -> Option<Action> {
        applying(input_mode).find(|&action| self.key(action).is_some_and(|cap| cap.key == key))
    }

    pub(super) fn action_of_button(
        &self,
        button: PadButton,
        input_mode: InputMode,
    ) -> Option<Action> {
        applying(input_mode).find(|&action| self.button(action) == Some(button))
    }

    /// An action that loses its button gets this one's old button, so that none is left without.
    pub fn bind(&mut self, action: Action, control: Control) {
        match control {
            Control::Key(cap) => {
                self.keys.retain(|&other, old| old.key != cap.key || !clash(action, other));
                self.keys.insert(action, cap);
            }
            Control::Pad(_) if action.is_second_players() => {}
            Control::Pad(button) => {
                let has_it = |other: &&Action| {
                    clash(action, **other) && self.button(**other) == Some(button)
                };
                let losers: Vec<_> = Action::VARIANTS.iter().filter(has_it).copied().collect();
                let old = self.button(action);
                for loser in losers {
                    self.pad.remove(&loser);
                    self.pad.extend(old.map(|old| (loser, old)));
                }
                self.pad.insert(action, button);
                self.pad.retain(|action, &mut button| action.usual_button() != Some(button));
            }
        }
    }

    pub fn reset(&mut self, action: Action) {
        self.keys.remove(&action);
        if let Some(usual) = action.usual_button() {
            self.bind(action, Control::Pad(usual));
        }
    }
}

//! Which action a key or a pad's button stands for: the player's choices over the defaults.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{Action, InputMode, Key, PadButton, Scope, key_named};

/// A key or a pad's button, as the player pressed it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Key(Keycap),
    Pad(PadButton),
}

/// The player's changes to the default controls. A default key goes on working unless the player
/// has given it to another action.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Bindings {
    keys: BTreeMap<Action, Keycap>,
    pad: BTreeMap<Action, PadButton>,
}

/// A key's position, and the character that the player's layout has there. The settings file
/// writes it as `KeyQ` or `KeyQ (A)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Keycap {
    pub key: Key,
    pub legend: Option<char>,
}

impl Keycap {
    pub fn new(key: Key, character: Option<char>) -> Self {
        let legend = character.filter(|character| !character.is_whitespace());
        // The capital of ß is two letters, and those of µ and ÿ are not in the fonts.
        let capital = |legend: char| match legend {
            'ß' | 'µ' | 'ÿ' => Some(legend),
            _ => legend.to_uppercase().next(),
        };
        Self { key, legend: legend.and_then(capital) }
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

/// Shows what is printed on the key, unless that is beyond Latin-1, which the fonts lack. A key of
/// the top row goes by its digit, even where that needs Shift.
impl fmt::Display for Keycap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = format!("{:?}", self.key);
        match (self.key, name.strip_prefix("Numpad"), self.legend) {
            (_, Some(rest), _) => write!(f, "Keypad {rest}"),
            (_, _, Some(legend @ ..='ÿ')) if !name.starts_with("Digit") => write!(f, "{legend}"),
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
        (Scope::Blocks | Scope::ModernBlocks, Scope::Everywhere) => other >= Action::Pause,
        (Scope::Blocks | Scope::ModernBlocks, Scope::Boards) => false,
        (Scope::ModernBlocks, Scope::Blocks) => {
            matches!(other, Action::BlockLeft | Action::BlockRight)
        }
        (Scope::Everywhere | Scope::Boards, Scope::Blocks | Scope::ModernBlocks)
        | (Scope::Blocks, Scope::ModernBlocks) => clash(other, one),
        _ => true,
    }
}

/// The second player's pad has the first player's buttons. Only a device that both players share
/// has controls to spare for the second, and those go by number.
fn suits(action: Action, button: PadButton) -> bool {
    !action.is_second_players() || button.is_numbered()
}

/// The actions that apply in a mode, with a game's own before the general ones.
fn applying(mode: InputMode) -> impl Iterator<Item = Action> {
    Action::VARIANTS.iter().rev().copied().filter(move |action| action.applies(mode))
}

/// The action that a key stands for unless the player has rebound it.
pub(super) fn default_action(key: Key, mode: InputMode) -> Option<Action> {
    // The falling-block games have their own uses for the keypad.
    let is_blocks = matches!(mode, InputMode::Blocks { .. });
    let is_reserved = is_blocks && matches!(key, Key::Numpad2 | Key::Numpad8);
    applying(mode).find(|action| action.default_keys().contains(&key) && !is_reserved)
}

impl Bindings {
    pub fn key(&self, action: Action) -> Option<Keycap> {
        self.keys.get(&action).copied()
    }

    /// Returns `None` if the action's default button has been given to another action.
    pub fn button(&self, action: Action) -> Option<PadButton> {
        // Turning back is the one modern action with no twin, so it gives way to those with one.
        let gives_way = |other| {
            clash(action, other)
                || action == Action::BlockTurnBack
                    && Action::VARIANTS.iter().any(|modern| modern.twin() == Some(other))
        };
        let is_free = |default: &PadButton| {
            !self.pad.iter().any(|(&other, button)| button == default && gives_way(other))
        };
        self.pad.get(&action).copied().or(self.default_button(action).filter(is_free))
    }

    fn default_button(&self, action: Action) -> Option<PadButton> {
        action.twin().map_or(action.default_button(), |twin| self.button(twin))
    }

    /// Forgets each choice of a button that the action would have anyway.
    fn drop_defaults(&mut self) {
        for (action, button) in self.pad.clone() {
            self.pad.remove(&action);
            if self.button(action) != Some(button) {
                self.pad.insert(action, button);
            }
        }
    }

    /// Whether the player has given a button to any action.
    pub(super) fn has_chosen(&self, button: PadButton) -> bool {
        self.pad.values().any(|&chosen| chosen == button)
    }

    /// Whether the player has given a key to an action that cannot share it with this one.
    pub fn is_key_taken(&self, key: Key, action: Action) -> bool {
        self.keys.iter().any(|(&other, cap)| cap.key == key && clash(action, other))
    }

    /// The action that the player has bound to a key.
    pub(super) fn action_of_key(&self, key: Key, mode: InputMode) -> Option<Action> {
        applying(mode).find(|&action| self.key(action).is_some_and(|cap| cap.key == key))
    }

    /// The action that the player has bound a key to, or else the one that it has by default.
    pub fn meaning_of_key(&self, key: Key, mode: InputMode) -> Option<Action> {
        self.action_of_key(key, mode).or(default_action(key, mode))
    }

    pub(super) fn action_of_button(&self, button: PadButton, mode: InputMode) -> Option<Action> {
        applying(mode).find(|&action| self.button(action) == Some(button))
    }

    /// An action that loses its button gets this one's old button, so that none is left without.
    pub fn bind(&mut self, action: Action, control: Control) {
        match control {
            Control::Key(cap) => {
                self.keys.retain(|&other, old| old.key != cap.key || !clash(action, other));
                self.keys.insert(action, cap);
            }
            Control::Pad(button) if !suits(action, button) => {}
            Control::Pad(button) => {
                let has_it = |other: &&Action| {
                    clash(action, **other) && self.button(**other) == Some(button)
                };
                let losers: Vec<_> = Action::VARIANTS.iter().filter(has_it).copied().collect();
                let old = self.button(action);
                for loser in losers {
                    self.pad.remove(&loser);
                    self.pad.extend(old.filter(|&old| suits(loser, old)).map(|old| (loser, old)));
                }
                self.pad.insert(action, button);
                self.drop_defaults();
            }
        }
    }

    pub fn reset(&mut self, action: Action) {
        self.keys.remove(&action);
        match self.default_button(action) {
            Some(default) => self.bind(action, Control::Pad(default)),
            None => _ = self.pad.remove(&action),
        }
    }
}

//! Something that the player can choose: one description serves menus, buttons and keys.

use std::borrow::Cow;
use std::fmt;

use crate::machine::{Key, Keystroke};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    Key(Key),
    /// These three follow the character on the user's layout, given in lower case.
    Plain(char),
    Control(char),
    Alt(char),
}

impl Shortcut {
    /// The ST's UNDO key.
    pub const UNDO: Self = Self::Control('z');
    pub const CLOSE: Self = Self::Control('w');

    pub fn matches(self, keystroke: Keystroke) -> bool {
        let held = (keystroke.modifiers.control, keystroke.modifiers.alt);
        match self {
            Self::Key(key) => held == (false, false) && keystroke.meaning() == key,
            Self::Plain(symbol) => held == (false, false) && keystroke.symbol() == Some(symbol),
            Self::Control(symbol) => held == (true, false) && keystroke.symbol() == Some(symbol),
            Self::Alt(symbol) => held == (false, true) && keystroke.symbol() == Some(symbol),
        }
    }
}

impl fmt::Display for Shortcut {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Key(Key::Escape) => f.write_str("Esc"),
            Self::Key(Key::ArrowLeft) => f.write_str("←"),
            Self::Key(Key::ArrowRight) => f.write_str("→"),
            Self::Key(Key::ArrowUp) => f.write_str("↑"),
            Self::Key(Key::ArrowDown) => f.write_str("↓"),
            Self::Key(key) => write!(f, "{key:?}"),
            Self::Plain(symbol) => write!(f, "{}", symbol.to_ascii_uppercase()),
            Self::Control(symbol) => write!(f, "Ctrl+{}", symbol.to_ascii_uppercase()),
            Self::Alt(symbol) => write!(f, "Alt+{}", symbol.to_ascii_uppercase()),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Item<V> {
    pub label: Cow<'static, str>,
    pub value: V,
    pub shortcut: Option<Shortcut>,
    /// A disabled item's shortcut still reaches its program, which can then say why not.
    pub enabled: bool,
    pub checked: bool,
    /// Whether a menu draws a rule above it.
    pub starts_group: bool,
    /// Whether holding its key chooses it again and again.
    pub repeats: bool,
}

impl<V> Item<V> {
    pub fn new(label: impl Into<Cow<'static, str>>, value: V) -> Self {
        Self {
            label: label.into(),
            value,
            shortcut: None,
            enabled: true,
            checked: false,
            starts_group: false,
            repeats: false,
        }
    }

    pub fn labelled(self, label: &'static str) -> Self {
        Self { label: label.into(), ..self }
    }

    pub fn key(self, shortcut: Shortcut) -> Self {
        Self { shortcut: Some(shortcut), ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub fn checked(self, checked: bool) -> Self {
        Self { checked, ..self }
    }

    pub fn starting_group(self) -> Self {
        Self { starts_group: true, ..self }
    }

    pub fn repeating(self) -> Self {
        Self { repeats: true, ..self }
    }

    pub fn answers_to(&self, keystroke: Keystroke) -> bool {
        (self.repeats || !keystroke.repeat)
            && self.shortcut.is_some_and(|key| key.matches(keystroke))
    }

    pub(super) fn key_name(&self) -> String {
        self.shortcut.map(|shortcut| shortcut.to_string()).unwrap_or_default()
    }
}

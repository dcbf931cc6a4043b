//! Something that the player can choose. One item serves as a menu entry, a button and a shortcut,
//! so a screen's menus are the one table of its controls.

use std::borrow::Cow;
use std::fmt;

use super::Prompts;
use crate::machine::input::Keycap;
use crate::machine::{Action, Input, Key};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    /// A key by its position.
    Key(Key),
    /// This and the next two go by the character on the user's layout, given in lower case.
    Plain(char),
    Control(char),
    Alt(char),
}

impl Shortcut {
    pub const CLOSE: Self = Self::Control('w');

    /// The key that an action has by default. Only the mouse's click has none.
    pub fn of(action: Action) -> Option<Self> {
        Some(match action {
            Action::Pause => Self::Plain('p'),
            Action::Fire => Self::Plain('f'),
            Action::Hint => Self::Plain('h'),
            Action::TakeBack => Self::Control('z'),
            Action::Desktop => Self::Alt('d'),
            _ => Self::Key(*action.default_keys().first()?),
        })
    }

    /// Whether an input is an action, or the letter that stands for that action by default.
    pub fn means(action: Action, input: Input) -> bool {
        input.action() == Some(action) || Self::of(action).is_some_and(|key| key.matches(input))
    }

    /// Whether an input closes a dialog. Taking back does, because it is the ST's UNDO key.
    pub fn dismisses(input: Input) -> bool {
        let closes = Self::means(Action::Cancel, input)
            || Self::means(Action::TakeBack, input)
            || Self::CLOSE.matches(input);
        closes && !input.is_repeat()
    }

    pub fn matches(self, input: Input) -> bool {
        let Input::Key(keystroke) = input else { return false };
        let held = (keystroke.modifiers.control, keystroke.modifiers.alt);
        match self {
            Self::Key(key) => held == (false, false) && keystroke.key == key,
            Self::Plain(symbol) => held == (false, false) && keystroke.symbol() == Some(symbol),
            Self::Control(symbol) => held == (true, false) && keystroke.symbol() == Some(symbol),
            Self::Alt(symbol) => held == (false, true) && keystroke.symbol() == Some(symbol),
        }
    }
}

impl fmt::Display for Shortcut {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Key(key) => Keycap::new(*key, None).fmt(f),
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
    /// The input action that chooses the item, from a pad or from whichever key is bound to it.
    pub action: Option<Action>,
    /// The key that chooses the item, and that is shown beside it.
    pub shortcut: Option<Shortcut>,
    /// What is shown in place of the shortcut, such as the name of a pad's button.
    pub control_name: Option<String>,
    /// A disabled item's shortcut still reaches its program, which can then say why it fails.
    pub enabled: bool,
    pub checked: bool,
    /// Whether a menu draws a rule above it.
    pub starts_group: bool,
    /// Whether holding its key chooses it again and again.
    pub repeats: bool,
}

impl<V> Item<V> {
    pub fn new(label: impl Into<Cow<'static, str>>, value: impl Into<V>) -> Self {
        Self {
            label: label.into(),
            value: value.into(),
            action: None,
            shortcut: None,
            control_name: None,
            enabled: true,
            checked: false,
            starts_group: false,
            repeats: false,
        }
    }

    /// The same item with a value of a type that includes this one's.
    pub fn map<W>(self, convert: impl FnOnce(V) -> W) -> Item<W> {
        let Self {
            label,
            value,
            action,
            shortcut,
            control_name,
            enabled,
            checked,
            starts_group,
            repeats,
        } = self;
        let value = convert(value);
        Item {
            label,
            value,
            action,
            shortcut,
            control_name,
            enabled,
            checked,
            starts_group,
            repeats,
        }
    }

    pub fn labelled(self, label: impl Into<Cow<'static, str>>) -> Self {
        Self { label: label.into(), ..self }
    }

    /// Has the item answer to an action, and to that action's default key.
    pub fn on(self, action: Action) -> Self {
        Self { action: Some(action), shortcut: Shortcut::of(action), ..self }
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

    pub fn answers_to(&self, input: Input) -> bool {
        let is_action = self.action.is_some() && self.action == input.action();
        let is_shortcut = self.shortcut.is_some_and(|key| key.matches(input));
        (is_action || is_shortcut) && (self.repeats || !input.is_repeat())
    }

    /// Has the item show the control that chooses it on the device in use, or none.
    pub fn name_control(&mut self, prompts: Prompts) {
        self.control_name = Some(prompts.name_of_item(self).unwrap_or_default());
    }

    pub fn key_name(&self) -> String {
        self.control_name
            .clone()
            .or(self.shortcut.map(|shortcut| shortcut.to_string()))
            .unwrap_or_default()
    }
}

//! What a screen is told about the player's keys, pads and mouse.

use super::{Action, Button, Key, Modifiers, PadId};
use crate::machine::Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// A key or a pad's button that stands for an action has gone down, or is repeating.
    Action(ActionInput),
    /// A key that stands for no action has gone down, or is repeating. It is text or a shortcut.
    Key(Keystroke),
    Move(Point),
    /// `double` marks the second press of a double click.
    Press {
        at: Point,
        button: Button,
        double: bool,
    },
    Release {
        at: Point,
        button: Button,
    },
    Wheel(i32),
    FocusLost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ActionInput {
    pub action: Action,
    pub device: Device,
    pub repeat: bool,
    /// What the key types in a text field. Space and the keypad are both actions and text.
    pub typed: Option<char>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    Keyboard,
    Pad(PadId),
    Touch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Keystroke {
    pub key: Key,
    pub character: Option<char>,
    pub modifiers: Modifiers,
    pub repeat: bool,
    /// The character that shortcuts go by, which is a Latin one even on a Russian keyboard.
    pub symbol: Option<char>,
}

impl Input {
    /// The action, whether it has just been pressed or is repeating.
    pub fn action(self) -> Option<Action> {
        if let Self::Action(input) = self { Some(input.action) } else { None }
    }

    /// The action, unless this is only a repeat of one that is held.
    pub fn pressed_action(self) -> Option<Action> {
        self.action().filter(|_| !self.is_repeat())
    }

    /// The key, if it stands for no action.
    pub fn key(self) -> Option<Key> {
        if let Self::Key(keystroke) = self { Some(keystroke.key) } else { None }
    }

    /// The character that this input would add to a text.
    pub fn typed(self) -> Option<char> {
        match self {
            Self::Action(input) => input.typed,
            Self::Key(keystroke) => keystroke.typed(),
            _ => None,
        }
    }

    /// The keyboard or pad that sent an action or a key. The pointer's inputs have no device.
    pub fn device(self) -> Option<Device> {
        match self {
            Self::Action(input) => Some(input.device),
            Self::Key(_) => Some(Device::Keyboard),
            _ => None,
        }
    }

    pub fn is_repeat(self) -> bool {
        matches!(
            self,
            Self::Action(ActionInput { repeat: true, .. })
                | Self::Key(Keystroke { repeat: true, .. })
        )
    }

    /// Whether a key or a button has just gone down, as "press any key" requires.
    pub fn is_press(self) -> bool {
        matches!(self, Self::Action(_) | Self::Key(_) | Self::Press { double: false, .. })
            && !self.is_repeat()
    }

    /// The same input for something whose top left corner is at `origin`.
    pub fn relative_to(mut self, origin: Point) -> Self {
        if let Self::Move(at) | Self::Press { at, .. } | Self::Release { at, .. } = &mut self {
            *at = *at - origin;
        }
        self
    }

    pub(super) fn repeated(mut self) -> Self {
        if let Self::Action(ActionInput { repeat, .. }) | Self::Key(Keystroke { repeat, .. }) =
            &mut self
        {
            *repeat = true;
        }
        self
    }
}

impl Keystroke {
    /// The character that shortcuts match, in lower case. On a layout with no Latin letters it is
    /// the letter that a US keyboard has in the same position.
    pub fn symbol(self) -> Option<char> {
        self.symbol
    }

    /// The character that this keystroke would add to a text.
    pub fn typed(self) -> Option<char> {
        let Modifiers { control, alt, .. } = self.modifiers;
        self.character.filter(|character| !character.is_control() && !control && !alt)
    }
}

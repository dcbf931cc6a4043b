//! What reaches the machine from outside, and what programs are told of it.

use serde::Deserialize;
use serde::de::value::{Error, StrDeserializer};
/// A key's position, named as on a US keyboard.
pub use winit::keyboard::KeyCode as Key;

use super::Point;
use super::controls::{PadEvent, PadId};

pub fn key_named(name: &str) -> Result<Key, String> {
    Key::deserialize(StrDeserializer::<Error>::new(name))
        .map_err(|_| format!("{name:?} is not a key, such as KeyF, ArrowLeft, Enter or F1"))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Left,
    Right,
    Middle,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Modifiers {
    pub control: bool,
    pub alt: bool,
    pub shift: bool,
}

/// What the host reports, in the order in which it happened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// `character` is what the key stands for on the user's layout.
    KeyDown {
        key: Key,
        character: Option<char>,
        modifiers: Modifiers,
    },
    KeyUp(Key),
    Pointer(Point),
    ButtonDown(Button),
    ButtonUp(Button),
    /// Lines scrolled; positive is down.
    Wheel(i32),
    Pad(PadId, PadEvent),
    FocusLost,
    Notice(Notice),
}

/// Something that the host has to tell the player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub text: String,
    /// How much of a long task is done, in percent.
    pub progress: Option<u8>,
}

impl From<String> for Notice {
    fn from(text: String) -> Self {
        Self { text, progress: None }
    }
}

/// What a program acts on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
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

impl Input {
    /// Whether a key or a button has gone down afresh.
    pub fn is_press(self) -> bool {
        matches!(
            self,
            Self::Key(Keystroke { repeat: false, .. }) | Self::Press { double: false, .. }
        )
    }

    /// The same input for something whose top left corner is at `origin`.
    pub fn relative_to(mut self, origin: Point) -> Self {
        if let Self::Move(at) | Self::Press { at, .. } | Self::Release { at, .. } = &mut self {
            *at = *at - origin;
        }
        self
    }
}

/// A key going down, or repeating.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Keystroke {
    pub key: Key,
    pub character: Option<char>,
    pub modifiers: Modifiers,
    pub repeat: bool,
    /// Whether it is a pad's button, standing in for the key.
    pub by_pad: bool,
}

impl Keystroke {
    /// The key, with the keypad's standing in for the ones printed on them.
    pub fn meaning(self) -> Key {
        match self.key {
            Key::NumpadEnter => Key::Enter,
            Key::Numpad8 => Key::ArrowUp,
            Key::Numpad6 => Key::ArrowRight,
            Key::Numpad2 => Key::ArrowDown,
            Key::Numpad4 => Key::ArrowLeft,
            key => key,
        }
    }

    /// What shortcuts match: the character in lower case or, on a layout with no Latin letters,
    /// the letter that a US keyboard has there.
    pub fn symbol(self) -> Option<char> {
        let latin = self.character.filter(char::is_ascii).map(|typed| typed.to_ascii_lowercase());
        latin.or_else(|| format!("{:?}", self.key).to_lowercase().strip_prefix("key")?.parse().ok())
    }

    /// The character that this keystroke would add to a text.
    pub fn typed(self) -> Option<char> {
        let Modifiers { control, alt, .. } = self.modifiers;
        self.character.filter(|character| !character.is_control() && !control && !alt)
    }
}

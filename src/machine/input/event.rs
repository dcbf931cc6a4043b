//! What the host reports to the machine, before any binding is applied.

use serde::Deserialize;
use serde::de::value::{Error, StrDeserializer};
/// A key's position, named as on a US keyboard.
pub use winit::keyboard::KeyCode as Key;

use super::{Action, KeyboardLayout, PadEvent, PadId};
use crate::machine::Point;

pub fn key_named(name: &str) -> Result<Key, String> {
    Key::deserialize(StrDeserializer::<Error>::new(name))
        .map_err(|_| format!("{name:?} is not a key, such as KeyF, ArrowLeft, Enter or F1"))
}

pub fn action_named(name: &str) -> Result<Action, String> {
    Action::deserialize(StrDeserializer::<Error>::new(name))
        .map_err(|_| format!("{name:?} is not an action, such as confirm, rotate or block-left"))
}

/// A button of the mouse.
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

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// `character` is what the key types on the user's keyboard layout.
    KeyDown {
        key: Key,
        character: Option<char>,
        modifiers: Modifiers,
    },
    KeyUp(Key),
    /// The host has found out more about the keyboard, or the user has switched its layout.
    Layout(KeyboardLayout),
    Pointer(Point),
    ButtonDown(Button),
    ButtonUp(Button),
    /// The wheel has scrolled by this many lines, where down is positive.
    Wheel(i32),
    Pad(PadId, PadEvent),
    /// A finger has come down on the picture. The pointer's events follow.
    Touch,
    /// One of the buttons beside the picture on a touch screen has been pressed.
    TouchDown(Action),
    TouchUp(Action),
    FocusLost,
    /// The host has a message for the player.
    Notice(String),
}

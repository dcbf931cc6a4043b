//! Keys, pads and the mouse. The host reports each [`Event`], and [`Devices`] turns it into the
//! [`Input`] that a screen acts on: a named [`Action`], a typed key, or the pointer.

mod action;
mod bindings;
#[cfg(test)]
mod cabinet_tests;
mod controller;
mod devices;
mod event;
mod layout;
mod mouse;
mod pad;
mod screen_input;
#[cfg(test)]
mod tests;

pub use action::{Action, InputMode, Scope};
pub use bindings::{Bindings, Control, Keycap};
pub use controller::{Cabinet, ControllerKind, Controllers};
pub use devices::{Devices, Held, KeyRepeat};
pub use event::{Button, Event, Key, Modifiers, action_named, key_named};
pub use layout::KeyboardLayout;
pub use pad::{Axis, FULL_TILT, PadButton, PadEvent, PadId};
pub use screen_input::{ActionInput, Device, Input, Keystroke};

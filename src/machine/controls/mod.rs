//! Pads and rebound keys. Both reach programs as the keys and the pointer that they already know.

mod action;
mod adapter;
mod bindings;
mod pad;
#[cfg(test)]
mod tests;

pub use action::{Action, InputMode, Scope};
pub use adapter::{Adapter, Control};
pub use bindings::{Bindings, Keycap};
pub use pad::{Axis, FULL_TILT, PadButton, PadEvent, PadId};

//! What the host reports of a game pad.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

pub const FULL_TILT: i8 = 100;

/// Tells apart the pads that are plugged in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PadId(pub usize);

/// The four face buttons go by their place, since makers letter them differently.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, EnumString, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum PadButton {
    Up,
    Down,
    Left,
    Right,
    South,
    East,
    West,
    North,
    LeftShoulder,
    RightShoulder,
    LeftTrigger,
    RightTrigger,
    LeftStick,
    RightStick,
    Select,
    Start,
    Home,
}

/// The left stick works like the direction buttons, and the right one moves the pointer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Axis {
    LeftX,
    LeftY,
    RightX,
    RightY,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadEvent {
    Down(PadButton),
    Up(PadButton),
    /// A stick's tilt in percent, where right and down are positive.
    Tilt(Axis, i8),
    Unplugged,
}

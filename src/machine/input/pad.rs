//! What the host reports of a game pad.

use std::str::FromStr;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumIter, EnumString, IntoEnumIterator, VariantArray};

use super::ControllerKind;

pub const FULL_TILT: i8 = 100;

/// Tells apart the pads that are plugged in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PadId(pub usize);

/// The four face buttons go by their place, since makers letter them differently. A control that
/// has no such name goes by its number on the device, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, EnumIter)]
#[serde(try_from = "String", into = "String")]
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
    RightStickUp,
    RightStickDown,
    RightStickLeft,
    RightStickRight,
    #[strum(to_string = "button-{0}")]
    Button(u8),
    #[strum(to_string = "axis-{0}-minus")]
    AxisMinus(u8),
    #[strum(to_string = "axis-{0}-plus")]
    AxisPlus(u8),
}

impl PadButton {
    /// A name that fits on a screen's button. A face button is shown by its place among the four.
    pub fn short_name(self) -> String {
        match self {
            Self::Up => "↑",
            Self::Down => "↓",
            Self::Left => "←",
            Self::Right => "→",
            Self::South => "●↓",
            Self::East => "●→",
            Self::West => "●←",
            Self::North => "●↑",
            Self::LeftShoulder => "L1",
            Self::RightShoulder => "R1",
            Self::LeftTrigger => "L2",
            Self::RightTrigger => "R2",
            Self::Select => "Select",
            Self::Start => "Start",
            Self::Button(number) => return format!("●{number}"),
            other => return other.to_string(),
        }
        .into()
    }

    pub(super) fn is_numbered(self) -> bool {
        matches!(self, Self::Button(_) | Self::AxisMinus(_) | Self::AxisPlus(_))
    }

    /// Whether this is one side of an axis that has no action by default. It may be down with
    /// nobody touching it, as a throttle is, so it is not a press unless it has been bound.
    pub(super) fn is_spare_axis(self) -> bool {
        use PadButton::*;
        matches!(self, RightStickUp | RightStickDown | RightStickLeft | RightStickRight)
            || matches!(self, AxisMinus(_) | AxisPlus(_))
    }
}

impl FromStr for PadButton {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let numbered = (1..=u8::MAX).flat_map(|number| {
            [Self::Button(number), Self::AxisMinus(number), Self::AxisPlus(number)]
        });
        let mut all = Self::iter().filter(|button| !button.is_numbered()).chain(numbered);
        all.find(|button| button.to_string() == name).ok_or_else(|| {
            format!(
                "{name:?} is not a pad's button, such as south, start, button-11 or axis-3-plus"
            )
        })
    }
}

impl TryFrom<String> for PadButton {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        name.parse()
    }
}

impl From<PadButton> for String {
    fn from(button: PadButton) -> Self {
        button.to_string()
    }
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

impl Axis {
    /// The buttons that a negative tilt and a positive one stand for.
    pub(super) fn buttons(self) -> [PadButton; 2] {
        match self {
            Self::LeftX => [PadButton::Left, PadButton::Right],
            Self::LeftY => [PadButton::Up, PadButton::Down],
            Self::RightX => [PadButton::RightStickLeft, PadButton::RightStickRight],
            Self::RightY => [PadButton::RightStickUp, PadButton::RightStickDown],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadEvent {
    PluggedIn(ControllerKind),
    /// A gamepad that has just been plugged in has no such button.
    Lacks(PadButton),
    Down(PadButton),
    Up(PadButton),
    /// A stick's tilt in percent, where right and down are positive.
    Tilt(Axis, i8),
    Unplugged,
}

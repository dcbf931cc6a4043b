//! Which part of a replay to show, and how. The command line and the clip maker fill this in, and a
//! replay can hold one in its header.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Clip {
    /// The first tick.
    pub from: u32,
    /// The last tick, or `None` for the replay's own.
    pub to: Option<u32>,
    /// Whether only the best moments between those ticks are shown.
    pub highlights: bool,
    pub speed: Speed,
    pub skip_thinking: bool,
    pub caption: Caption,
    /// Whether the picture is cut down to the board or the pit.
    pub crop: bool,
    /// Whether the picture is 4:3, with scanlines and a border.
    pub tv: bool,
}

/// How fast a replay is played. It counts the thousandths of a replay's tick that pass in one tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "f64", into = "f64")]
pub struct Speed(u32);

impl Speed {
    pub const NORMAL: Self = Self(1000);
    /// The speeds that the viewer and the clip maker offer, from the least to the most.
    pub const STEPS: [Self; 8] = [
        Self(250),
        Self(500),
        Self::NORMAL,
        Self(2_000),
        Self(4_000),
        Self(8_000),
        Self(16_000),
        Self(32_000),
    ];
    const OUT_OF_RANGE: &str = "a speed is a number from 0.25 to 32";

    /// At any speed above double, sound effects would only pile up.
    pub const fn has_sound(self) -> bool {
        self.0 <= 2 * Self::NORMAL.0
    }

    /// Returns how many of the replay's ticks are due in one tick. `remainder` carries the
    /// fraction that is left over, and starts at 0.
    pub const fn ticks_due(self, remainder: &mut u32) -> u32 {
        let thousandths = *remainder + self.0;
        *remainder = thousandths % Self::NORMAL.0;
        thousandths / Self::NORMAL.0
    }

    /// Returns how long it takes to play so many of a replay's ticks.
    pub fn time_for(self, ticks: u32) -> u32 {
        (u64::from(ticks) * u64::from(Self::NORMAL.0)).div_ceil(self.0.into()) as u32
    }

    pub fn faster(self) -> Self {
        Self::STEPS.into_iter().find(|&step| step > self).unwrap_or(self)
    }

    pub fn slower(self) -> Self {
        Self::STEPS.into_iter().rfind(|&step| step < self).unwrap_or(self)
    }
}

impl Default for Speed {
    fn default() -> Self {
        Self::NORMAL
    }
}

impl TryFrom<f64> for Speed {
    type Error = &'static str;

    fn try_from(factor: f64) -> Result<Self, &'static str> {
        let speed = Self((factor * f64::from(Self::NORMAL.0)).round() as u32);
        (0.25..=32.0).contains(&factor).then_some(speed).ok_or(Self::OUT_OF_RANGE)
    }
}

impl From<Speed> for f64 {
    fn from(speed: Speed) -> Self {
        Self::from(speed.0) / Self::from(Speed::NORMAL.0)
    }
}

impl FromStr for Speed {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, &'static str> {
        text.parse::<f64>().or(Err(Self::OUT_OF_RANGE))?.try_into()
    }
}

impl fmt::Display for Speed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            250 => f.write_str("1/4x"),
            500 => f.write_str("1/2x"),
            _ => write!(f, "{}x", f64::from(*self)),
        }
    }
}

/// One line of text under a clip's picture. It may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Caption(String);

impl Caption {
    /// The limit is counted in characters.
    pub const MAX_LENGTH: usize = 120;

    pub fn text(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for Caption {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        if text.chars().count() > Self::MAX_LENGTH {
            return Err(format!("a caption has a limit of {} characters", Self::MAX_LENGTH));
        }
        Ok(Self(text.replace(char::is_control, " ").trim().into()))
    }
}

impl FromStr for Caption {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        text.to_owned().try_into()
    }
}

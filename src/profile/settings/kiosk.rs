//! The `[kiosk]` table of the settings file, which the desktop reads when it becomes a kiosk.

use serde::{Deserialize, Serialize};

use super::quiet_hours::QuietHours;
use crate::machine::input::{Cabinet, Keycap, PadButton};
use crate::machine::{Bounded, Key};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct KioskSettings {
    /// The names or titles of the ROMs to offer. If there are none, the built-in games are offered.
    pub games: Vec<String>,
    pub idle_seconds: Bounded<10, 3600>,
    pub attract_sound: bool,
    /// The keys that the operator holds down to open the menu. An empty chord does nothing.
    pub chord: Vec<Keycap>,
    pub pad_chord: Vec<PadButton>,
    pub pin: Pin,
    pub controls: Cabinet,
    pub quiet_hours: QuietHours,
    /// The longest that one game may last, or 0 for no limit.
    pub game_minutes: Bounded<0, 120>,
    /// The venue's own words for the attract loop.
    pub message: String,
    /// The name of the venue's own picture in the wallpapers folder, with its extension.
    pub picture: String,
    pub refused_initials: Vec<String>,
}

impl Default for KioskSettings {
    fn default() -> Self {
        Self {
            games: Vec::new(),
            idle_seconds: Bounded::nearest(90),
            attract_sound: true,
            chord: [Key::ControlLeft, Key::AltLeft, Key::KeyO]
                .map(|key| Keycap::new(key, None))
                .into(),
            pad_chord: Vec::new(),
            pin: Pin::default(),
            controls: Cabinet::default(),
            quiet_hours: QuietHours::default(),
            game_minutes: Bounded::default(),
            message: String::new(),
            picture: String::new(),
            refused_initials: Vec::new(),
        }
    }
}

/// The digits of the operator PIN, which people write with or without quotes.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "toml::Value")]
pub struct Pin(String);

impl Pin {
    pub const LONGEST: usize = 8;

    pub fn digits(&self) -> Option<&str> {
        Some(&*self.0).filter(|digits| !digits.is_empty())
    }
}

impl TryFrom<toml::Value> for Pin {
    type Error = String;

    fn try_from(value: toml::Value) -> Result<Self, String> {
        let text = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        let is_pin = text.len() <= Self::LONGEST && text.bytes().all(|byte| byte.is_ascii_digit());
        is_pin
            .then_some(Self(text))
            .ok_or_else(|| format!("a PIN is up to {} digits", Self::LONGEST))
    }
}

//! The player's choices, as the settings file keeps them. `docs/files.md` is the reference.

use std::num::NonZeroU8;

use serde::{Deserialize, Serialize};

use super::board::BoardSettings;
use crate::machine::text::{self, LineError};
use crate::machine::{Folder, Palette, Place};

const FORMAT: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Settings {
    format: u32,
    pub palette: String,
    pub sound: bool,
    pub music: bool,
    /// How many times larger than the screen its screenshots and exports are.
    pub export_scale: NonZeroU8,
    pub laser_chess: BoardSettings,
    pub lazerchess: BoardSettings,
    pub chess: BoardSettings,
    #[serde(rename = "falling-blocks")]
    pub blocks: BlocksSettings,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct BlocksSettings {
    /// The last one given for a high score.
    pub name: String,
    /// These two are in ticks.
    pub repeat_delay: NonZeroU8,
    pub repeat_every: NonZeroU8,
    pub next_piece: bool,
    pub distribution: bool,
    pub landing_shadow: bool,
    pub soft_drop: bool,
    pub tetrix_sound: bool,
}

impl Settings {
    pub const SIZE_LIMIT: u64 = 1 << 20;

    pub fn place() -> Place {
        Place::new(Folder::Settings, "settings.toml")
    }

    pub fn parse(file: &str) -> Result<Self, LineError> {
        text::check_format(file, FORMAT)?;
        text::from_toml(file)
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            format: FORMAT,
            palette: Palette::STANDARD.into(),
            sound: true,
            music: true,
            export_scale: const { NonZeroU8::new(2).unwrap() },
            laser_chess: BoardSettings::default(),
            lazerchess: BoardSettings::default(),
            chess: BoardSettings::default(),
            blocks: BlocksSettings::default(),
        }
    }
}

impl Default for BlocksSettings {
    fn default() -> Self {
        Self {
            name: "Player".into(),
            repeat_delay: const { NonZeroU8::new(10).unwrap() },
            repeat_every: const { NonZeroU8::new(2).unwrap() },
            next_piece: false,
            distribution: false,
            landing_shadow: false,
            soft_drop: false,
            tetrix_sound: true,
        }
    }
}

//! The player's choices, as the settings file keeps them. `docs/settings.md` is the reference.

mod file;
mod kiosk;

use std::num::NonZeroU8;

pub use kiosk::KioskSettings;
use serde::{Deserialize, Serialize};

use super::board::BoardSettings;
use crate::machine::controls::Bindings;
use crate::machine::monitor::DisplaySettings;
use crate::machine::{Bounded, Folder, KeyRepeat, Palette, Place};

const FORMAT: u32 = 1;

pub type Volume = Bounded<0, 10>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Settings {
    format: u32,
    pub palette: String,
    /// Empty for the plain green desk.
    pub wallpaper: String,
    pub sound: bool,
    pub music: bool,
    pub volume: Volume,
    pub music_volume: Volume,
    pub effects_volume: Volume,
    /// How many times larger than the screen its screenshots and exports are.
    pub export_scale: NonZeroU8,
    pub picture: DisplaySettings,
    pub key_repeat: KeyRepeat,
    pub controls: Bindings,
    pub kiosk: KioskSettings,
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

    /// How loud music and effects are, in percent.
    pub fn volumes(&self) -> [u8; 2] {
        [self.music_volume, self.effects_volume].map(|own| (own.get() * self.volume.get()) as u8)
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            format: FORMAT,
            palette: Palette::STANDARD.into(),
            wallpaper: String::new(),
            sound: true,
            music: true,
            volume: Volume::nearest(10),
            music_volume: Volume::nearest(10),
            effects_volume: Volume::nearest(10),
            export_scale: const { NonZeroU8::new(2).unwrap() },
            picture: DisplaySettings::default(),
            key_repeat: KeyRepeat::default(),
            controls: Bindings::default(),
            kiosk: KioskSettings::default(),
            laser_chess: BoardSettings::default(),
            lazerchess: BoardSettings::for_lazerchess(),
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

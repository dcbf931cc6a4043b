//! The settings as the program holds them, and their defaults.

use std::num::NonZeroU8;

use serde::{Deserialize, Serialize};

use super::game::{GameSettings, GameTables};
use super::kiosk::KioskSettings;
use crate::machine::display_settings::{DisplaySettings, WindowSettings};
use crate::machine::input::{Bindings, KeyRepeat};
use crate::machine::{Bounded, Palette};

pub const FORMAT: u32 = 1;

pub type Volume = Bounded<0, 10>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Settings {
    format: u32,
    pub palette: String,
    /// This is empty for the plain green desk.
    pub wallpaper: String,
    pub sound: bool,
    pub music: bool,
    /// Whether hits shake the board and flash.
    pub shake_and_flashes: bool,
    pub volume: Volume,
    pub music_volume: Volume,
    pub effects_volume: Volume,
    /// How many times larger than the screen its screenshots and exports are.
    pub export_scale: NonZeroU8,
    /// The address of a copy of the web page, which links are made to start with.
    pub site: String,
    pub picture: DisplaySettings,
    pub window: WindowSettings,
    pub key_repeat: KeyRepeat,
    pub controls: Bindings,
    pub kiosk: KioskSettings,
    #[serde(skip)]
    pub(super) games: GameTables,
}

impl Settings {
    /// The name of the wallpaper that is built in.
    pub const DRAWN_WALLPAPER: &str = "prism-lake";

    /// How loud music and effects are, in percent.
    pub fn volumes(&self) -> [u8; 2] {
        [self.music_volume, self.effects_volume].map(|own| (own.get() * self.volume.get()) as u8)
    }

    pub fn game<T: GameSettings>(&self) -> T {
        self.games.get()
    }

    pub fn game_mut<T: GameSettings>(&mut self) -> &mut T {
        self.games.get_mut()
    }

    /// A kiosk whose PIN cannot be read must stay locked.
    pub(super) fn with_chord_off(mut self) -> Self {
        self.kiosk.chord.clear();
        self.kiosk.pad_chord.clear();
        self
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            format: FORMAT,
            palette: Palette::STANDARD.into(),
            wallpaper: Self::DRAWN_WALLPAPER.into(),
            sound: true,
            music: true,
            shake_and_flashes: true,
            volume: Volume::nearest(10),
            music_volume: Volume::nearest(10),
            effects_volume: Volume::nearest(10),
            export_scale: NonZeroU8::MIN.saturating_add(1),
            site: String::new(),
            picture: DisplaySettings::default(),
            window: WindowSettings::default(),
            key_repeat: KeyRepeat::default(),
            controls: Bindings::default(),
            kiosk: KioskSettings::default(),
            games: GameTables::default(),
        }
    }
}

//! The player's choices, as the settings file keeps them. `docs/files.md` is the reference.

use std::num::NonZeroU8;

use serde::{Deserialize, Serialize};
use strum::Display;

use super::Aid;
use crate::machine::text::{self, LineError};
use crate::machine::{Folder, Palette, Place};
use crate::players::Level;
use crate::replay::{TimeLimit, Who};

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
    pub laser_chess: LaserChessSettings,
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

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct LaserChessSettings {
    beam_preview: Assist,
    ask_before_shooting_own_piece: Assist,
    king_warning: Assist,
    pub tutorial_offered: bool,
    /// These three are what the new-game dialog last started.
    pub players: [Who; 2],
    pub names: [String; 2],
    pub time: TimeLimit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Assist {
    /// On for a beginner.
    Auto,
    On,
    Off,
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
            laser_chess: LaserChessSettings::default(),
            blocks: BlocksSettings::default(),
        }
    }
}

impl Default for LaserChessSettings {
    fn default() -> Self {
        Self {
            beam_preview: Assist::Auto,
            ask_before_shooting_own_piece: Assist::Auto,
            king_warning: Assist::Auto,
            tutorial_offered: false,
            players: [Who::Human, Level::new(2).map_or(Who::Human, Who::Computer)],
            names: Default::default(),
            time: TimeLimit::Off,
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

impl LaserChessSettings {
    pub fn assist(&self, aid: Aid) -> Assist {
        match aid {
            Aid::BeamPreview => self.beam_preview,
            Aid::AskFirst => self.ask_before_shooting_own_piece,
            Aid::KingWarning => self.king_warning,
        }
    }

    pub fn gives(&self, aid: Aid, to_beginner: bool) -> bool {
        self.assist(aid) == Assist::On || (self.assist(aid) == Assist::Auto && to_beginner)
    }

    pub fn cycle(&mut self, aid: Aid) {
        let assist = match aid {
            Aid::BeamPreview => &mut self.beam_preview,
            Aid::AskFirst => &mut self.ask_before_shooting_own_piece,
            Aid::KingWarning => &mut self.king_warning,
        };
        *assist = match assist {
            Assist::Auto => Assist::On,
            Assist::On => Assist::Off,
            Assist::Off => Assist::Auto,
        };
    }
}

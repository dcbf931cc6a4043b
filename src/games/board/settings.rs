//! A board game's table in the settings file.

use std::marker::PhantomData;

use serde::{Deserialize, Serialize};
use strum::Display;

use super::BoardGame;
use crate::app::Context;
use crate::players::Level;
use crate::profile::GameSettings;
use crate::replay::{PlayerKind, Portrait, TimeLimit};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case", bound = "")]
pub struct BoardSettings<P: BoardGame> {
    beam_preview: AidMode,
    ask_before_shooting_own_piece: AidMode,
    king_warning: AidMode,
    pub tutorial_offered: bool,
    /// Whether a refused move or command beeps.
    pub error_beep: bool,
    /// Whether Pocket Chess shows its LCD. Until that has been chosen, it depends on the ROM.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lcd: Option<bool>,
    /// The players, their names and the clock are those of the last game that was set up.
    pub players: [PlayerKind; 2],
    pub names: [String; 2],
    pub portraits: [Portrait; 2],
    pub time: TimeLimit,
    #[serde(skip)]
    game: PhantomData<P>,
}

/// A kind of help that a player of a laser game can turn on and off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aid {
    BeamPreview,
    FriendlyFireCheck,
    KingWarning,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum AidMode {
    /// The aid is on for a beginner, and off for anyone else.
    Auto,
    On,
    Off,
}

impl<P: BoardGame> GameSettings for BoardSettings<P> {
    const TABLE: &'static str = P::RULES;
}

impl<P: BoardGame> Default for BoardSettings<P> {
    fn default() -> Self {
        let (opponent, friendly_fire_check) = match P::DEFAULTS_TO_TWO_PEOPLE {
            true => (PlayerKind::Human, AidMode::Off),
            false => (PlayerKind::Computer(Level::ALL[1]), AidMode::Auto),
        };
        Self {
            beam_preview: AidMode::Auto,
            ask_before_shooting_own_piece: friendly_fire_check,
            king_warning: AidMode::Auto,
            tutorial_offered: false,
            error_beep: true,
            lcd: None,
            players: [PlayerKind::Human, opponent],
            names: Default::default(),
            portraits: super::portraits::USUAL,
            time: TimeLimit::Off,
            game: PhantomData,
        }
    }
}

impl<P: BoardGame> BoardSettings<P> {
    pub fn of(cx: &Context) -> Self {
        cx.settings().game()
    }

    pub fn edit(cx: &mut Context) -> &mut Self {
        cx.settings_mut().game_mut()
    }

    pub fn aid_mode(&self, aid: Aid) -> AidMode {
        match aid {
            Aid::BeamPreview => self.beam_preview,
            Aid::FriendlyFireCheck => self.ask_before_shooting_own_piece,
            Aid::KingWarning => self.king_warning,
        }
    }

    pub fn cycle(&mut self, aid: Aid) {
        let mode = match aid {
            Aid::BeamPreview => &mut self.beam_preview,
            Aid::FriendlyFireCheck => &mut self.ask_before_shooting_own_piece,
            Aid::KingWarning => &mut self.king_warning,
        };
        *mode = match mode {
            AidMode::Auto => AidMode::On,
            AidMode::On => AidMode::Off,
            AidMode::Off => AidMode::Auto,
        };
    }
}

//! A board game's part of the settings file.

use serde::{Deserialize, Serialize};
use strum::Display;

use crate::games::Aid;
use crate::players::Level;
use crate::replay::{PlayerKind, TimeLimit};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct BoardSettings {
    beam_preview: Assist,
    ask_before_shooting_own_piece: Assist,
    king_warning: Assist,
    pub tutorial_offered: bool,
    /// Whether a refused move or command beeps.
    pub error_beep: bool,
    /// These three are what the new-game dialog last started.
    pub players: [PlayerKind; 2],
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

impl Default for BoardSettings {
    fn default() -> Self {
        Self {
            beam_preview: Assist::Auto,
            ask_before_shooting_own_piece: Assist::Auto,
            king_warning: Assist::Auto,
            tutorial_offered: false,
            error_beep: true,
            players: [
                PlayerKind::Human,
                Level::new(2).map_or(PlayerKind::Human, PlayerKind::Computer),
            ],
            names: Default::default(),
            time: TimeLimit::Off,
        }
    }
}

impl BoardSettings {
    /// As its manual has it: two people play, and F fires with no question.
    pub fn for_lazerchess() -> Self {
        Self {
            players: [PlayerKind::Human; 2],
            ask_before_shooting_own_piece: Assist::Off,
            ..Self::default()
        }
    }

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

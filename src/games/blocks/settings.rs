//! The falling-block games' table in the settings file, and their options from the command line.

use serde::{Deserialize, Serialize};

use crate::app::{Context, SettingSlider};
use crate::machine::Bounded;
use crate::profile::GameSettings;
use crate::rules::blocks::{Difficulty, StartLevel};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Players {
    #[default]
    People,
    /// The bot has the second seat, if there is one.
    BotPartner,
    Demo,
}

/// How new games start. The command line puts its own in the session state.
#[derive(Clone, Copy, Debug, Default)]
pub struct BlocksOptions {
    pub level: StartLevel,
    pub difficulty: Difficulty,
    pub players: Players,
    /// Whether the player chose the machine's seed, and so could know the pieces to come.
    pub chosen_seed: bool,
    /// Whether the command line has `--start` or any of the flags in Tetrix's manual. A game that
    /// is started in that way shows the next piece only if it is asked to.
    pub is_from_flags: bool,
    /// Whether Tetrix plays in a window.
    pub workbench: bool,
    pub no_title: bool,
    /// This and the next two override the settings until they are switched during a game.
    pub silent: bool,
    pub next: bool,
    pub distribution: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct BlocksSettings {
    /// The name that was last given for a high score.
    pub name: String,
    /// This and the next are in ticks.
    pub repeat_delay: Bounded<1, 255>,
    pub repeat_every: Bounded<1, 255>,
    /// This is `None` until the player has chosen.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub next_piece: Option<bool>,
    /// Whether a newcomer has been shown the next piece and told its price. It then stays on until
    /// they switch it off.
    pub next_piece_explained: bool,
    pub distribution: bool,
    pub landing_shadow: bool,
    pub soft_drop: bool,
    pub tetrix_sound: bool,
}

impl GameSettings for BlocksSettings {
    const TABLE: &'static str = super::RULES;
}

impl Default for BlocksSettings {
    fn default() -> Self {
        Self {
            name: "Player".into(),
            repeat_delay: Bounded::nearest(10),
            repeat_every: Bounded::nearest(2),
            next_piece: None,
            next_piece_explained: false,
            distribution: false,
            landing_shadow: false,
            soft_drop: false,
            tetrix_sound: true,
        }
    }
}

impl BlocksSettings {
    pub const SLIDERS: [SettingSlider; 2] = [
        SettingSlider {
            label: "Blocks slide after",
            help: "For a falling piece, while a direction is held.",
            ticks: 1..=30,
            get: |all| all.game::<Self>().repeat_delay.get(),
            set: |all, ticks| all.game_mut::<Self>().repeat_delay = Bounded::nearest(ticks),
        },
        SettingSlider {
            label: "   and then every",
            help: "For a falling piece, while a direction is held.",
            ticks: 1..=15,
            get: |all| all.game::<Self>().repeat_every.get(),
            set: |all, ticks| all.game_mut::<Self>().repeat_every = Bounded::nearest(ticks),
        },
    ];

    /// The stored settings, as the command line has overridden them.
    pub fn in_effect(cx: &Context) -> Self {
        let options: BlocksOptions = cx.state().get();
        let mut settings: Self = cx.settings().game();
        settings.tetrix_sound &= !options.silent;
        settings.next_piece = options.next.then_some(true).or(settings.next_piece);
        settings.distribution |= options.distribution;
        settings
    }
}

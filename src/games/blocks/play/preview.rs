//! Decides whether a new game shows the next piece, and tells a newcomer what that costs.

use super::PlayScreen;
use crate::app::Context;
use crate::games::blocks::{BlocksOptions, BlocksSettings, Players};
use crate::machine::TICKS_PER_SECOND;

const TIP_TICKS: u32 = 20 * TICKS_PER_SECOND;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Preview {
    /// The player or a flag has decided, or the manual's default applies.
    Chosen(bool),
    /// It is shown in the first game that a newcomer starts.
    Introduced,
    /// It is shown because the player has not switched it off since then.
    Kept,
}

impl Preview {
    /// A newcomer has neither chosen the setting nor played a game that could enter a table.
    pub fn for_new_game(options: BlocksOptions, cx: &mut Context) -> Self {
        let stored: BlocksSettings = cx.settings().game();
        if stored.next_piece.is_some() || options.is_from_flags || options.players == Players::Demo
        {
            Self::Chosen(options.next || BlocksSettings::in_effect(cx).next_piece == Some(true))
        } else if stored.next_piece_explained {
            Self::Kept
        } else if cx.profile().ledger.is_empty() {
            cx.settings_mut().game_mut::<BlocksSettings>().next_piece_explained = true;
            Self::Introduced
        } else {
            Self::Chosen(options.next)
        }
    }

    pub fn is_shown(self) -> bool {
        self != Self::Chosen(false)
    }
}

impl PlayScreen {
    pub(super) fn preview_control(&self, cx: &Context) -> Option<String> {
        self.preview_key().filter(|_| cx.prompts().has_keys()).map(|key| key.to_string())
    }

    /// The tip comes again in each game that has no score yet, since the first may have been one
    /// whose preview is free.
    pub(super) fn preview_tip(&self, cx: &Context) -> Option<String> {
        let game = self.game();
        let is_wanted = match self.preview {
            Preview::Chosen(_) => false,
            Preview::Introduced => true,
            Preview::Kept => cx.profile().scores.table(&self.live.header().rom).scores().is_empty(),
        };
        let is_due = game.ticks_played() < TIP_TICKS && !game.is_over();
        (is_wanted && is_due && game.shows_preview() && game.rules().prices_preview()).then(|| {
            let remedy = self.preview_control(cx).map(|key| format!("{key} hides it."));
            let remedy = remedy.as_deref().unwrap_or("Pause to hide it.");
            format!("Seeing the next piece costs 5 points a piece.\n{remedy}")
        })
    }
}

//! What the play screen draws around and over the game.

use super::PlayScreen;
use crate::app::Context;
use crate::games::blocks::BlocksSettings;
use crate::games::blocks::view::{self, DrawOptions, Layout};
use crate::machine::{Canvas, Font, Rect, Role, Screen};

/// A click on this ends Tetrix when it fills the screen.
pub const CLOSE_BOX: Rect = Rect::new(4, 15, 13, 13);
const RANK_LINE: Rect = Rect { y: 179, height: 11, ..Screen::AREA };
const KEYS_LINE: Rect = Rect { y: 189, height: 10, ..Screen::AREA };

impl PlayScreen {
    pub(super) fn layout(&self) -> Layout {
        let rom = self.sim().rom();
        if self.is_windowed { Layout::in_window(rom) } else { Layout::on_screen(rom) }
    }

    pub(super) fn draw_game(&self, canvas: &mut Canvas, cx: &Context) {
        let settings = BlocksSettings::in_effect(cx);
        let options = DrawOptions {
            distribution: settings.distribution,
            shadow: settings.landing_shadow,
            keys: (!self.is_demo()).then(|| cx.devices().layout()),
            partner_is_bot: self.sim().setup.bot_partner,
        };
        if self.is_windowed {
            self.layout().draw(canvas, self.sim(), options);
        } else {
            view::draw_screen(canvas, self.sim(), options);
            canvas.fill(CLOSE_BOX.inset(-1), Role::Background);
            canvas.outline(CLOSE_BOX, Role::Paper);
            Font::System.draw_centred(canvas, CLOSE_BOX, "×", Role::Paper);
            canvas.fill(Rect { height: 21, ..RANK_LINE }, Role::Background);
            Font::System.draw_centred(canvas, RANK_LINE, &self.rank_text(cx), Role::Stone3);
            let sound = if settings.tetrix_sound { "on" } else { "off" };
            let keys = format!(
                "N next piece    D distribution    S sound {sound}    F1 help    Esc leaves"
            );
            Font::Small.draw_centred(canvas, KEYS_LINE, &keys, Role::Paper);
        }
        if self.game().is_paused() {
            let prompt = if self.is_tetrix() { "Press any key" } else { "Esc goes on" };
            self.layout().draw_message(canvas, "Paused", &[prompt]);
        } else if self.offers_new_game() {
            self.layout().draw_message(canvas, "Game over", &["Enter or a click", "plays again"]);
        }
    }
}

//! What is drawn around and over the game while it is played.

use super::{Cast, Play};
use crate::games::blocks::unit;
use crate::games::blocks::view::{self, Cabinet, Extras};
use crate::games::{Context, Switch};
use crate::machine::{Canvas, Font, Rect, Role, Screen};
use crate::rom::{Blocks, Look};
use crate::rules::blocks::Stones;
use crate::ui::Pane;

/// Ends Tetrix, on its own screen.
pub(super) const CLOSE_BOX: Rect = Rect::new(4, 15, 13, 13);
const FOOTER: Rect = Rect { y: 179, height: 21, ..Screen::AREA };

pub fn help(Blocks { look, rules }: Blocks) -> String {
    let aim = match rules.stones {
        Stones::Shapes => {
            "Steer each falling shape so that it helps to fill a row. Full rows go, and the pieces come faster as they do. The game ends when a new piece has no room."
        }
        Stones::Columns => {
            "Line up three or more of a kind: across, down or on a slant. They go, the rest fall, and each further step of a chain is worth more. Rotating moves the three parts down by one."
        }
    };
    let keys = match (look, rules.seats().count()) {
        (Look::Tetrix, _) => {
            "4 and 6, or ← and →, move. 5 or ↑ rotates. Space or ↓ drops. 2 raises the level.\nP, or a click outside the pit, pauses. N shows the next piece, D the distribution, and S switches the sound. Esc leaves the game."
        }
        (_, 2) => {
            "Two players fill the same rows for one score. On the right: 4 and 6, or ← and →, move; 5 or ↑ rotates; 0 or ↓ drops. On the left: A, S and D (or F, G, H, or J, K, L) move and rotate, and Space drops.\nEsc stops the game and goes on. Tab shows the next pieces."
        }
        _ => {
            "4 and 6, or ← and →, move. 5 or ↑ rotates. 0, ↓ or Space drops.\nEsc stops the game and goes on. Tab shows the next piece."
        }
    };
    format!(
        "{aim}\n\n{keys}\n\nA piece is worth more at a higher level and when it is dropped early, and 5 points less if the next one was showing."
    )
}

impl Play {
    pub(super) fn cabinet(&self) -> Cabinet {
        if self.windowed { Cabinet::new(self.well()) } else { Cabinet::on_screen(self.well()) }
    }

    fn info(&self, cx: &Context) -> String {
        let game = &self.well().game;
        format!(
            "Score {}  {}  {} {}",
            game.score(),
            self.standing(cx),
            unit(game.rules()),
            game.lines()
        )
    }

    pub(super) fn own_pane(&self, cx: &Context) -> Pane {
        let Rect { width, height, .. } = self.cabinet().area;
        let title =
            format!("{}{}", self.well().title, if self.cast == Cast::Demo { " demo" } else { "" });
        Pane { title, info: self.info(cx), width, height, ground: Role::Background, focus: None }
    }

    pub(super) fn display(&self, canvas: &mut Canvas, cx: &Context) {
        let (well, cabinet) = (self.well(), self.cabinet());
        let extras = Extras {
            distribution: cx.is_on(Switch::Distribution),
            shadow: cx.is_on(Switch::Shadow),
            keys: self.cast != Cast::Demo,
            partner_is_bot: self.setup.bot_partner,
        };
        if self.windowed {
            cabinet.draw(canvas, well, extras);
        } else {
            view::draw_screen(canvas, well, extras);
            self.draw_surround(canvas, cx);
        }
        if well.game.is_paused() {
            cabinet.draw_plate(
                canvas,
                "Paused",
                &[if self.is_tetrix() { "Press any key" } else { "Esc goes on" }],
            );
        } else if self.is_ranked_and_done() {
            cabinet.draw_plate(canvas, "Game over", &["Enter or a click", "plays again"]);
        }
    }

    fn draw_surround(&self, canvas: &mut Canvas, cx: &Context) {
        canvas.fill(CLOSE_BOX.inset(-1), Role::Background);
        canvas.outline(CLOSE_BOX, Role::Paper);
        Font::System.draw_centred(canvas, CLOSE_BOX, "×", Role::Paper);
        canvas.fill(FOOTER, Role::Background);
        let sound = if cx.is_on(Switch::Sound) { "on" } else { "off" };
        let keys =
            format!("N next piece    D distribution    S sound {sound}    F1 help    Esc leaves");
        Font::System.draw_centred(
            canvas,
            Rect { height: 11, ..FOOTER },
            &self.standing(cx),
            Role::Stone3,
        );
        Font::Small.draw_centred(
            canvas,
            Rect { height: 10, ..FOOTER.offset(0, 10) },
            &keys,
            Role::Paper,
        );
    }
}

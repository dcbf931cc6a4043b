//! The line under a board, which shows a prompt, or for a few seconds a message such as why a move
//! was refused.

use std::fmt::Display;

use super::layout::{FOOTER, STATUS};
use super::{BoardGame, BoardSettings, skin};
use crate::app::Context;
use crate::machine::sound::SoundEffect;
use crate::machine::{Canvas, Font, Ramp, Role, TICKS_PER_SECOND};
use crate::ui::capitalised;

const MESSAGE_TICKS: u32 = 4 * TICKS_PER_SECOND;

pub struct StatusLine {
    /// This reads the game's setting of whether a refusal beeps.
    beeps: fn(&Context) -> bool,
    /// What is being said, and for how many more ticks.
    latest: Option<(String, u32)>,
}

impl StatusLine {
    pub fn new<P: BoardGame>() -> Self {
        Self { beeps: |cx| BoardSettings::<P>::of(cx).error_beep, latest: None }
    }

    pub fn say(&mut self, text: impl Display) {
        self.latest = Some((format!("{}.", capitalised(text)), MESSAGE_TICKS));
    }

    pub fn refuse(&mut self, why: impl Display, cx: &mut Context) {
        self.say(why);
        if (self.beeps)(cx) {
            cx.play(SoundEffect::Refuse);
        }
    }

    pub fn clear(&mut self) {
        self.latest = None;
    }

    pub fn tick(&mut self) {
        self.latest.take_if(|(_, ticks)| {
            *ticks -= 1;
            *ticks == 0
        });
    }

    /// Does what [`Self::draw`] does, on a screen that has a skin.
    pub fn draw_under_plates(&self, canvas: &mut Canvas, otherwise: &str, ramp: Ramp) {
        let (text, ramp) =
            self.latest.as_ref().map_or((otherwise, ramp), |(text, _)| (text, Ramp::Gold));
        skin::draw_status(canvas, text, ramp);
    }

    /// Clears the foot of the screen and writes the latest message there, or else `otherwise`.
    pub fn draw(&self, canvas: &mut Canvas, otherwise: &str, role: Role) {
        let (text, role) =
            self.latest.as_ref().map_or((otherwise, role), |(text, _)| (text, Role::Highlight));
        canvas.fill(FOOTER, Role::Background);
        Font::Small.draw_centred(canvas, STATUS, &Font::Small.shorten(text, STATUS.width), role);
    }
}

//! The status line, and the messages that take it over for a while.

use std::fmt::Display;

use super::Family;
use super::layout::{FOOTER, STATUS};
use crate::games::{Context, capitalised};
use crate::machine::sound::SoundEffect;
use crate::machine::{Canvas, Font, Role, TICKS_PER_SECOND};

const REMARK_TICKS: u32 = 4 * TICKS_PER_SECOND;

pub struct StatusLine {
    /// Whose setting decides whether a refusal beeps.
    family: Family,
    /// What is being said, and for how many more ticks.
    latest: Option<(String, u32)>,
}

impl StatusLine {
    pub fn new(family: Family) -> Self {
        Self { family, latest: None }
    }

    pub fn say(&mut self, text: impl Display) {
        self.latest = Some((format!("{}.", capitalised(text)), REMARK_TICKS));
    }

    pub fn refuse(&mut self, why: impl Display, cx: &mut Context) {
        self.say(why);
        if self.family.settings(cx).error_beep {
            cx.services.play(SoundEffect::Refuse);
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

    /// Clears the foot of the screen and writes the latest remark there, or else `otherwise`.
    pub fn draw(&self, canvas: &mut Canvas, otherwise: &str, role: Role) {
        let (text, role) =
            self.latest.as_ref().map_or((otherwise, role), |(text, _)| (text, Role::Highlight));
        canvas.fill(FOOTER, Role::Background);
        Font::Small.draw_centred(canvas, STATUS, &Font::Small.shorten(text, STATUS.width), role);
    }
}

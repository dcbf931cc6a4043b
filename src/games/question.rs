//! A dialog whose answer is a verb.

use super::{Context, Layer, Program, Signal, Verb};
use crate::machine::sound::SoundEffect;
use crate::machine::{Canvas, Rect, Screen};
use crate::ui::{Dialog, DialogResult, Row};

const WIDTH: i32 = 220;

pub struct Question {
    dialog: Dialog<Option<Verb>>,
    /// What Escape answers: the same as the last button.
    refusal: Option<Verb>,
    layer: Layer,
}

impl Question {
    pub fn new(
        title: &str,
        text: impl Into<String>,
        answers: &[(&'static str, Option<Verb>)],
    ) -> Self {
        let dialog = Dialog::new(title, WIDTH, [Row::Text(text.into())], answers.iter().copied());
        Self { dialog, refusal: answers.last().and_then(|&(_, verb)| verb), layer: Layer::Dialog }
    }

    /// A message with nothing to decide.
    pub fn alert(title: &str, text: impl Into<String>) -> Self {
        Self::new(title, text, &[("OK", None)])
    }

    pub fn wide(self) -> Self {
        Self { dialog: self.dialog.placed(Screen::AREA.inset(14).offset(0, 5)), ..self }
    }

    /// Keeps to one part of the screen, and lets the game run on.
    pub fn beside_the_game(self, area: Rect) -> Self {
        Self { dialog: self.dialog.placed(area), layer: Layer::Question, ..self }
    }

    pub fn ask(self, cx: &mut Context) {
        cx.services.play(SoundEffect::Bell);
        cx.open(self);
    }
}

impl Program for Question {
    fn layer(&self) -> Layer {
        self.layer
    }

    fn handle(&mut self, signal: Signal, cx: &mut Context) {
        let Some(outcome) = signal.answer(&mut self.dialog, cx) else { return };
        cx.close();
        let answer = if let DialogResult::Chosen(verb) = outcome { verb } else { self.refusal };
        answer.into_iter().for_each(|verb| cx.perform(verb));
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        self.dialog.draw(canvas);
    }
}

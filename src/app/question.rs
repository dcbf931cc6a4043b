//! A dialog with a message and some buttons. The answer is an action for the screen that asked.

use super::{AnyAction, Context, Layer, NoAction, Program, UiAction};
use crate::machine::input::Device;
use crate::machine::sound::SoundEffect;
use crate::machine::{Canvas, Input, Rect, Screen};
use crate::ui::{Dialog, DialogResult, Row};

const WIDTH: i32 = 220;

pub struct Question {
    dialog: Dialog<Option<AnyAction>>,
    /// Dismissing the dialog gives the same answer as its last button.
    if_dismissed: Option<AnyAction>,
    layer: Layer,
    /// The pad of a player whom the question is not for.
    ignored: Option<Device>,
}

impl Question {
    /// `A` must be the action type of the screen that asks. An answer of `None` does nothing. The
    /// last answer is the default, and must be the harmless one.
    pub fn new<A: UiAction>(
        title: &str,
        text: impl Into<String>,
        answers: impl IntoIterator<Item = (&'static str, Option<A>)>,
    ) -> Self {
        let erase = |(label, action): (_, Option<A>)| (label, action.map(AnyAction::new));
        let answers: Vec<_> = answers.into_iter().map(erase).collect();
        let if_dismissed = answers.last().and_then(|(_, action)| action.clone());
        let last = answers.len().saturating_sub(1);
        let dialog = Dialog::new(title, WIDTH, [Row::Text(text.into())], answers);
        Self {
            dialog: dialog.with_default(last),
            if_dismissed,
            layer: Layer::Dialog,
            ignored: None,
        }
    }

    /// Makes the first answer the default, for a question by which nothing can be lost.
    pub fn suggesting_first(self) -> Self {
        Self { dialog: self.dialog.with_default(0), ..self }
    }

    /// A message with nothing to decide.
    pub fn alert(title: &str, text: impl Into<String>) -> Self {
        Self::new(title, text, [("OK", None::<NoAction>)])
    }

    pub fn wide(self) -> Self {
        Self { dialog: self.dialog.placed(Screen::AREA.inset(14).offset(0, 5)), ..self }
    }

    /// Keeps the dialog to one part of the screen, and lets the game run on.
    pub fn beside_the_game(self, area: Rect) -> Self {
        Self { dialog: self.dialog.placed(area), layer: Layer::Overlay, ..self }
    }

    pub fn ignoring(self, pad: Option<Device>) -> Self {
        Self { ignored: pad, ..self }
    }

    /// Opens the dialog with a bell.
    pub fn ask(self, cx: &mut Context) {
        cx.play(SoundEffect::Bell);
        cx.open(self);
    }
}

impl Program for Question {
    type Action = NoAction;

    fn layer(&self) -> Layer {
        self.layer
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        if self.ignored.is_some() && input.device() == self.ignored {
            return;
        }
        let answer = match cx.answer(&mut self.dialog, input) {
            Some(DialogResult::Chosen(answer)) => answer,
            Some(DialogResult::Dismissed) => self.if_dismissed.take(),
            None => return,
        };
        cx.close();
        if let Some(action) = answer {
            cx.perform(action);
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        self.dialog.draw(canvas);
    }
}

//! The operator's way in, and the menu behind it.

use super::guard;
use crate::games::{Audience, Context, DESK_SCHEME, Layer, Program, Signal, Verb};
use crate::machine::Canvas;
use crate::machine::sound::SoundEffect;
use crate::ui::{Dialog, DialogResult, Dials, Row, stage};

const PIN: usize = 1;

pub struct OperatorMenu {
    dialog: Dialog<Verb>,
    /// What is still to be given before the menu shows.
    pin: Option<String>,
}

impl OperatorMenu {
    pub fn menu() -> Self {
        let text = Row::Text("← → and Enter choose. Esc goes back to the loop.".into());
        let buttons = [
            ("Quit", Verb::Quit),
            ("Back to the loop", Verb::Attract),
            ("Delete scores", Verb::ShowScores),
            ("Control panel", Verb::ControlPanel),
        ];
        Self { dialog: Dialog::new("Kiosk", 230, [text], buttons), pin: None }
    }

    /// One try is given for each holding of the chord.
    pub fn gate(pin: &str) -> Self {
        let text = Row::Text("Type the PIN, or dial it with the arrows.".into());
        let rows = [text, Row::Dials(Dials::pin(pin.len()))];
        let buttons = [("OK", Verb::Confirm), ("Cancel", Verb::Attract)];
        Self { dialog: Dialog::new("Kiosk", 230, rows, buttons), pin: Some(pin.into()) }
    }
}

impl Program for OperatorMenu {
    fn layer(&self) -> Layer {
        Layer::Screen(&DESK_SCHEME)
    }

    fn has_menu_bar(&self) -> bool {
        false
    }

    fn handle(&mut self, signal: Signal, cx: &mut Context) {
        match signal.answer(&mut self.dialog, cx) {
            None => {}
            Some(DialogResult::Chosen(Verb::Confirm))
                if self.dialog.rows[PIN].dialled() == self.pin =>
            {
                guard::admit(Audience::Operator, cx);
                *self = Self::menu();
            }
            Some(DialogResult::Chosen(Verb::Confirm)) => {
                cx.services.play(SoundEffect::Refuse);
                cx.services.tell("That is not the PIN.");
                cx.perform(Verb::Attract);
            }
            Some(DialogResult::Chosen(verb)) => cx.perform(verb),
            Some(DialogResult::Dismissed) => cx.perform(Verb::Attract),
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        stage::draw_stars(canvas, 0);
        stage::draw_heading(canvas, "Operator", 0);
        self.dialog.draw(canvas);
    }
}

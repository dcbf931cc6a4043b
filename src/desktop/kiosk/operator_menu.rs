//! The menu for the person who looks after a kiosk, and the PIN that guards it.

use crate::app::{Audience, Context, DESK_SCHEME, Layer, NoAction, Program};
use crate::desktop::action::DesktopAction;
use crate::machine::sound::SoundEffect;
use crate::machine::{Canvas, Input};
use crate::ui::{CharacterDials, Dialog, DialogResult, Row, attract_art};

const PIN_ROW: usize = 1;

#[derive(Clone, Copy)]
enum OperatorAction {
    SubmitPin,
    Desktop(DesktopAction),
}

pub struct OperatorMenu {
    dialog: Dialog<OperatorAction>,
    /// The PIN that has yet to be given before the menu shows.
    pin: Option<String>,
}

impl OperatorMenu {
    pub fn unlocked() -> Self {
        let text = Row::Text("← → and Enter choose. Esc goes back to the loop.".into());
        let buttons = [
            ("Quit", DesktopAction::Quit),
            ("Back to the loop", DesktopAction::EndVisit),
            ("Delete scores", DesktopAction::ShowScores),
            ("Control panel", DesktopAction::ControlPanel),
        ];
        let buttons = buttons.map(|(label, action)| (label, OperatorAction::Desktop(action)));
        // A second Enter after the PIN must not quit.
        Self { dialog: Dialog::new("Kiosk", 230, [text], buttons).with_default(1), pin: None }
    }

    /// One try is given for each time that the chord is held.
    pub fn locked(pin: &str) -> Self {
        let text = Row::Text("Type the PIN, or dial it with the arrows.".into());
        let rows = [text, Row::Dials(CharacterDials::pin(pin.len()))];
        let cancel = OperatorAction::Desktop(DesktopAction::EndVisit);
        let buttons = [("OK", OperatorAction::SubmitPin), ("Cancel", cancel)];
        Self { dialog: Dialog::new("Kiosk", 230, rows, buttons), pin: Some(pin.into()) }
    }

    fn check_pin(&mut self, cx: &mut Context) {
        if self.dialog.rows[PIN_ROW].dialled() == self.pin {
            cx.set_audience(Audience::Operator);
            *self = Self::unlocked();
        } else {
            cx.play(SoundEffect::Refuse);
            cx.tell("That is not the PIN.");
            cx.perform(DesktopAction::EndVisit);
        }
    }
}

impl Program for OperatorMenu {
    type Action = NoAction;

    fn layer(&self) -> Layer {
        Layer::BareScreen(&DESK_SCHEME)
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        match cx.answer(&mut self.dialog, input) {
            Some(DialogResult::Chosen(OperatorAction::SubmitPin)) => self.check_pin(cx),
            Some(DialogResult::Chosen(OperatorAction::Desktop(action))) => cx.perform(action),
            Some(DialogResult::Dismissed) => cx.perform(DesktopAction::EndVisit),
            None => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        attract_art::draw_stars(canvas, 0);
        attract_art::draw_heading(canvas, "Operator", 0);
        self.dialog.draw(canvas);
    }
}

//! Runs a dialog that needs no state but its rows, such as the one that sets a new game up.

use crate::app::{Context, Layer, NoAction, Program};
use crate::machine::{Canvas, Input};
use crate::ui::{Dialog, DialogResult, Row};

struct Form<A, F> {
    dialog: Dialog<Option<A>>,
    submit: F,
}

/// A button whose value is `None` closes the dialog. Any other has `submit` called with its value.
pub fn open_form<A: Clone + 'static>(
    dialog: Dialog<Option<A>>,
    cx: &mut Context,
    submit: impl Fn(A, &[Row], &mut Context) + 'static,
) {
    cx.open(Form { dialog, submit });
}

impl<A: Clone, F: Fn(A, &[Row], &mut Context)> Program for Form<A, F> {
    type Action = NoAction;

    fn layer(&self) -> Layer {
        Layer::Dialog
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        match cx.answer(&mut self.dialog, input) {
            Some(DialogResult::Chosen(Some(value))) => (self.submit)(value, &self.dialog.rows, cx),
            Some(DialogResult::Chosen(None) | DialogResult::Dismissed) => cx.close(),
            None => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        self.dialog.draw(canvas);
    }
}

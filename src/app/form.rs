//! Runs a dialog that needs no state but its rows, such as the one that sets a new game up.

use super::{Context, Layer, NoAction, Program};
use crate::machine::{Canvas, Input};
use crate::session::UserError;
use crate::ui::{Dialog, DialogResult, Row, TextField};

struct Form<A, F> {
    dialog: Dialog<Option<A>>,
    draw_picture: fn(&mut Canvas, &[Row]),
    submit: F,
    paste: Paste<A>,
}

/// Puts pasted text into a form's rows.
type Paste<A> = fn(&mut Dialog<Option<A>>, &str) -> Result<(), UserError>;

pub fn paste_into_field<A: Clone>(dialog: &mut Dialog<A>, text: &str) -> Result<(), UserError> {
    Ok(dialog.text_field().ok_or("this dialog takes no text")?.paste(text)?)
}

/// A button whose value is `None` closes the dialog. Any other has `submit` called with its value.
pub fn open_form<A: Clone + 'static>(
    dialog: Dialog<Option<A>>,
    cx: &mut Context,
    submit: impl Fn(A, &[Row], &mut Context) + 'static,
) {
    open_illustrated_form(dialog, |_, _| {}, paste_into_field, cx, submit);
}

/// Opens a form that has a picture beside it, which follows its rows, and may have its own use for
/// pasted text.
pub fn open_illustrated_form<A: Clone + 'static>(
    dialog: Dialog<Option<A>>,
    draw_picture: fn(&mut Canvas, &[Row]),
    paste: Paste<A>,
    cx: &mut Context,
    submit: impl Fn(A, &[Row], &mut Context) + 'static,
) {
    cx.open(Form { dialog, draw_picture, submit, paste });
}

impl<A: Clone + 'static, F: Fn(A, &[Row], &mut Context) + 'static> Program for Form<A, F> {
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

    fn text_field(&mut self) -> Option<&mut TextField> {
        self.dialog.text_field()
    }

    fn paste(&mut self, text: &str, _: &mut Context) -> Result<(), UserError> {
        (self.paste)(&mut self.dialog, text)
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        self.dialog.draw(canvas);
        (self.draw_picture)(canvas, &self.dialog.rows);
    }
}

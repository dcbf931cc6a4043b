//! What shows while a guest waits to be let in.

use std::cell::OnceCell;
use std::rc::Rc;

use crate::games::{self, Context, Layer, Order, Program, Question, Signal};
use crate::machine::Canvas;
use crate::net::{Guest, JoinRequest};
use crate::session::UserError;
use crate::ui::{Dialog, Row};

/// Is filled in once the host has let the guest in, or with why it never will.
pub type Admission = Rc<OnceCell<Result<(), String>>>;

pub struct Joining {
    pub admission: Admission,
    guest: Option<Guest>,
    dialog: Dialog<()>,
}

impl Joining {
    pub fn new(address: String, caller: JoinRequest, cx: &mut Context) -> Self {
        let text = Row::Text(format!("Calling {address}…"));
        let guest = Guest::new(address, caller, &mut cx.keyring, &mut cx.services);
        let dialog = Dialog::new("Join a game", 200, [text], [("Cancel", ())]);
        Self { admission: Admission::default(), guest: Some(guest), dialog }
    }

    /// Returns whether the host has let the guest in.
    fn call(&mut self, cx: &mut Context) -> Result<bool, UserError> {
        let Some(guest) = &mut self.guest else { return Ok(false) };
        guest.listen(&mut cx.services);
        guest.flush();
        if let Some(why) = guest.failure() {
            return Err(format!("{}: {why}", guest.address).into());
        } else if !guest.is_up() {
            return Ok(false);
        }
        self.dialog.rows[0] =
            Row::Text("You are in. The game starts when both players are.".into());
        if let Some(opening) = guest.opening.take()
            && let Some(guest) = self.guest.take()
        {
            let program = games::join(guest, opening, cx)?;
            cx.orders.push(Order::Start(program));
        }
        Ok(true)
    }
}

impl Program for Joining {
    fn layer(&self) -> Layer {
        Layer::Dialog
    }

    fn handle(&mut self, signal: Signal, cx: &mut Context) {
        if signal.answer(&mut self.dialog, cx).is_some() {
            cx.close();
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        match self.call(cx) {
            Ok(false) => {}
            Ok(true) => _ = self.admission.set(Ok(())),
            Err(why) => {
                let _ = self.admission.set(Err(why.to_string()));
                cx.close();
                Question::alert("Cannot join", why.to_string()).ask(cx);
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        self.dialog.draw(canvas);
    }
}

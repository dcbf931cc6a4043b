//! The dialog that shows while a guest waits to be let into a network game. The host decides which
//! game that is, so this asks the registry.

use std::cell::OnceCell;
use std::rc::Rc;

use super::{Context, Layer, NoAction, Program, Question, Transition};
use crate::machine::{Canvas, Input};
use crate::net::{Guest, JoinRequest};
use crate::session::UserError;
use crate::ui::{Dialog, Row};

/// This is filled in once the host has let the guest in, or with the reason why it never will.
pub type JoinResult = Rc<OnceCell<Result<(), String>>>;

pub struct Joining {
    pub result: JoinResult,
    guest: Option<Guest>,
    dialog: Dialog<()>,
}

impl Joining {
    pub fn new(address: String, request: JoinRequest, cx: &mut Context) -> Self {
        let text = Row::Text(format!("Calling {address}…"));
        let ticket = cx.profile_mut().keyring.ticket(&request.code);
        Self {
            result: JoinResult::default(),
            guest: Some(Guest::new(address, request, ticket)),
            dialog: Dialog::new("Join a game", 200, [text], [("Cancel", ())]),
        }
    }

    /// Returns whether the host has let the guest in.
    fn poll(&mut self, cx: &mut Context) -> Result<bool, UserError> {
        let Some(guest) = &mut self.guest else { return Ok(false) };
        guest.poll(cx.services());
        guest.flush();
        if let Some(why) = guest.failure() {
            return Err(format!("{}: {why}", guest.address).into());
        } else if !guest.is_up() {
            return Ok(false);
        }
        self.dialog.rows[0] =
            Row::Text("You are in. The game starts when both players are.".into());
        if let Some(start) = guest.start.take()
            && let Some(guest) = self.guest.take()
        {
            let rules = cx.registry().rules(&start.header).map_err(|error| error.cause)?;
            let program = rules.join(guest, start, cx)?;
            cx.go(Transition::Start(program));
        }
        Ok(true)
    }
}

impl Program for Joining {
    type Action = NoAction;

    fn layer(&self) -> Layer {
        Layer::Dialog
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        if cx.answer(&mut self.dialog, input).is_some() {
            cx.close();
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        match self.poll(cx) {
            Ok(false) => {}
            Ok(true) => _ = self.result.get_or_init(|| Ok(())),
            Err(why) => {
                self.result.get_or_init(|| Err(why.to_string()));
                cx.close();
                Question::alert("Cannot join", why.to_string()).ask(cx);
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        self.dialog.draw(canvas);
    }
}

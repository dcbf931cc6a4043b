//! The dialog that asks for the address and the code of a game that someone else is hosting.

use std::marker::PhantomData;

use crate::app::{Context, Joining, Layer, NoAction, Program, Question};
use crate::games::board::new_game::{self, MAX_NAME_LENGTH, RowOptions};
use crate::games::board::{BoardGame, BoardSettings};
use crate::machine::{Canvas, Input};
use crate::net::{JoinRequest, with_port};
use crate::replay::PlayerKind;
use crate::rules::Seat;
use crate::ui::{Dialog, DialogResult, Row};

// These are the rows of the dialog.
const ADDRESS: usize = 0;
const CODE: usize = 1;
const NAME: usize = 2;
const KIND: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    Play,
    Watch,
    Cancel,
}

/// `P` is the game whose settings remember the player's name. The host decides what is played.
struct JoinDialog<P> {
    dialog: Dialog<Choice>,
    kinds: RowOptions<PlayerKind>,
    game: PhantomData<P>,
}

pub fn open_join_dialog<P: BoardGame>(cx: &mut Context) {
    let (kinds, kind) = new_game::player_row("Played by", PlayerKind::Human);
    let rows = [
        Row::field("Address", "", 80),
        Row::field("Code", "", 12),
        Row::field("Your name", &BoardSettings::<P>::of(cx).names[Seat::First], MAX_NAME_LENGTH),
        kind,
        Row::Text("The host's screen shows the address and the code.".into()),
    ];
    let buttons = [("Play", Choice::Play), ("Watch", Choice::Watch), ("Cancel", Choice::Cancel)];
    let dialog = Dialog::new("Join a game", 240, rows, buttons);
    cx.open(JoinDialog::<P> { dialog, kinds, game: PhantomData });
}

impl<P: BoardGame> JoinDialog<P> {
    fn join(&self, watch: bool, cx: &mut Context) {
        let rows = &self.dialog.rows;
        let [address, code, name] = [ADDRESS, CODE, NAME].map(|row| rows[row].text());
        if address.is_empty() || code.is_empty() {
            return Question::alert("Join a game", "Type the host's address and a code.").ask(cx);
        }
        BoardSettings::<P>::edit(cx).names[Seat::First] = name.into();
        let kind = self.kinds.chosen_in(&rows[KIND]).unwrap_or_default();
        let request = JoinRequest { code: code.into(), watch, name: name.into(), kind };
        let joining = Joining::new(with_port(address), request, cx);
        cx.open(joining);
    }
}

impl<P: BoardGame> Program for JoinDialog<P> {
    type Action = NoAction;

    fn layer(&self) -> Layer {
        Layer::Dialog
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        match cx.answer(&mut self.dialog, input) {
            Some(DialogResult::Chosen(Choice::Cancel) | DialogResult::Dismissed) => cx.close(),
            Some(DialogResult::Chosen(choice)) => self.join(choice == Choice::Watch, cx),
            None => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        self.dialog.draw(canvas);
    }
}

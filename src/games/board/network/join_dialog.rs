//! The dialog that asks where a game is hosted.

use super::Joining;
use crate::games::board::Family;
use crate::games::board::new_game::{self, LONGEST_NAME, Options};
use crate::games::{Context, Layer, Program, Question, Signal};
use crate::machine::Canvas;
use crate::net::{JoinRequest, with_port};
use crate::replay::PlayerKind;
use crate::rules::Seat;
use crate::ui::{Dialog, DialogResult, Row};

// The dialog's rows.
const ADDRESS: usize = 0;
const CODE: usize = 1;
const NAME: usize = 2;
const WHO: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    Play,
    Watch,
    Cancel,
}

struct JoinDialog {
    /// Whose settings keep the player's name. The host decides which game is played.
    family: Family,
    dialog: Dialog<Choice>,
    players: Options<PlayerKind>,
}

pub fn open_join(family: Family, cx: &mut Context) {
    let (players, who) = new_game::choose_player("Played by", PlayerKind::Human);
    let rows = [
        Row::suggestion("Address", "", 80),
        Row::suggestion("Code", "", 12),
        Row::suggestion("Your name", &family.settings(cx).names[Seat::First], LONGEST_NAME),
        who,
        Row::Text("The host's screen shows the address and the code.".into()),
    ];
    let buttons = [("Play", Choice::Play), ("Watch", Choice::Watch), ("Cancel", Choice::Cancel)];
    cx.open(JoinDialog { family, dialog: Dialog::new("Join a game", 240, rows, buttons), players });
}

impl JoinDialog {
    fn join(&self, watch: bool, cx: &mut Context) {
        let rows = &self.dialog.rows;
        let [address, code, name] = [ADDRESS, CODE, NAME].map(|row| rows[row].text().trim());
        if address.is_empty() || code.is_empty() {
            return Question::alert("Join a game", "Type the host's address and a code.").ask(cx);
        }
        self.family.settings_mut(cx).names[Seat::First] = name.into();
        let who = self.players.chosen_in(&rows[WHO]).unwrap_or_default();
        let caller = JoinRequest { code: code.into(), watch, name: name.into(), who };
        let joining = Joining::new(with_port(address), caller, cx);
        cx.open(joining);
    }
}

impl Program for JoinDialog {
    fn layer(&self) -> Layer {
        Layer::Dialog
    }

    fn handle(&mut self, signal: Signal, cx: &mut Context) {
        match signal.answer(&mut self.dialog, cx) {
            Some(DialogResult::Chosen(Choice::Cancel) | DialogResult::Dismissed) => cx.close(),
            Some(DialogResult::Chosen(choice)) => self.join(choice == Choice::Watch, cx),
            None => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        self.dialog.draw(canvas);
    }
}

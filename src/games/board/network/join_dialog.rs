//! The dialog that asks for the address and the code of a game that someone else is hosting.

use crate::app::{Context, Joining, Question};
use crate::games::board::new_game::{self, MAX_NAME_LENGTH};
use crate::games::board::{BoardGame, BoardSettings, open_form};
use crate::net::{JoinRequest, with_port};
use crate::replay::PlayerKind;
use crate::rules::Seat;
use crate::ui::{Dialog, Row};

// These are the rows of the dialog.
const ADDRESS: usize = 0;
const CODE: usize = 1;
const NAME: usize = 2;
const KIND: usize = 3;

/// `P` is the game whose settings remember the player's name. The host decides what is played.
pub fn open_join_dialog<P: BoardGame>(cx: &mut Context) {
    let rows = [
        Row::field("Address", "", 80),
        Row::field("Code", "", 12),
        Row::field("Your name", &BoardSettings::<P>::of(cx).names[Seat::First], MAX_NAME_LENGTH),
        new_game::player_row("Played by", PlayerKind::Human),
        Row::Text("The host's screen shows the address and the code.".into()),
    ];
    let buttons = [("Play", Some(false)), ("Watch", Some(true)), ("Cancel", None)];
    open_form(Dialog::new("Join a game", 240, rows, buttons), cx, |watch, rows, cx| {
        let [address, code, name] = [ADDRESS, CODE, NAME].map(|row| rows[row].text());
        if address.is_empty() || code.is_empty() {
            return Question::alert("Join a game", "Type the host's address and a code.").ask(cx);
        }
        BoardSettings::<P>::edit(cx).names[Seat::First] = name.into();
        let kind = new_game::chosen_player(&rows[KIND]);
        let request = JoinRequest { code: code.into(), watch, name: name.into(), kind };
        let joining = Joining::new(with_port(address), request, cx);
        cx.open(joining);
    });
}

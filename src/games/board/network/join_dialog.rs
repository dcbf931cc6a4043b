//! The dialog that asks for the address and the code of a game that someone else is hosting.

use crate::app::form::{open_illustrated_form, paste_into_field};
use crate::app::{Context, Joining, Question};
use crate::games::board::new_game::{self, MAX_NAME_LENGTH};
use crate::games::board::{BoardGame, BoardSettings};
use crate::machine::Canvas;
use crate::net::{CODE_LENGTH, JoinRequest, normalise_code, with_port};
use crate::replay::PlayerKind;
use crate::rules::Seat;
use crate::session::UserError;
use crate::ui::{Dialog, Row};

// These are the rows of the dialog.
const ADDRESS: usize = 0;
const CODE: usize = 1;
const NAME: usize = 2;
const KIND: usize = 3;
const PORTRAIT: usize = 4;

const MAX_ADDRESS_LENGTH: usize = 80;

fn address_row(address: &str) -> Row {
    Row::field("Address", address, MAX_ADDRESS_LENGTH)
}

fn code_row(code: &str) -> Row {
    Row::field("Code", code, 2 * CODE_LENGTH)
}

/// Text that ends in an address and a code fills both their fields. The host's Copy gives such a
/// text, and so do the line that `host` prints and a `join` command.
fn paste(dialog: &mut Dialog<Option<bool>>, text: &str) -> Result<(), UserError> {
    let mut words =
        text.split_whitespace().rev().filter(|&word| !matches!(word, "code" | "--code"));
    if let (Some(code), Some(address)) = (words.next().map(normalise_code), words.next())
        && code.len() == CODE_LENGTH
        && (address.contains(['.', ':']) || address == "localhost")
        && address.len() <= MAX_ADDRESS_LENGTH
    {
        dialog.rows[ADDRESS] = address_row(address);
        dialog.rows[CODE] = code_row(&code);
        return Ok(());
    }
    paste_into_field(dialog, text)
}

/// `P` is the game whose settings remember the player's name. The host decides what is played.
pub fn open_join_dialog<P: BoardGame>(cx: &mut Context) {
    let rows = [
        address_row(""),
        code_row(""),
        Row::field("Your name", &BoardSettings::<P>::of(cx).names[Seat::First], MAX_NAME_LENGTH),
        new_game::player_row("Played by", PlayerKind::Human),
        new_game::portrait_row("Your face", BoardSettings::<P>::of(cx).portraits[Seat::First]),
        Row::Text("The host's screen shows the address and the code.".into()),
    ];
    let buttons = [("Play", Some(false)), ("Watch", Some(true)), ("Cancel", None)];
    let dialog = Dialog::new("Join a game", 210, rows, buttons);
    let draw_face = |canvas: &mut Canvas, rows: &[Row]| {
        new_game::draw_chosen_portrait::<P>(canvas, &rows[KIND], &rows[PORTRAIT], Seat::First);
    };
    open_illustrated_form(dialog, draw_face, paste, cx, |watch, rows, cx| {
        let [address, code, name] = [ADDRESS, CODE, NAME].map(|row| rows[row].text());
        if address.is_empty() || code.is_empty() {
            return Question::alert("Join a game", "Type the host's address and a code.").ask(cx);
        }
        BoardSettings::<P>::edit(cx).names[Seat::First] = name.into();
        let kind = new_game::chosen_player(&rows[KIND]);
        let portrait = new_game::chosen_portrait(&rows[PORTRAIT]);
        BoardSettings::<P>::edit(cx).portraits[Seat::First] = portrait;
        let portrait = (kind == PlayerKind::Human).then_some(portrait);
        let request = JoinRequest { code: code.into(), watch, name: name.into(), kind, portrait };
        let joining = Joining::new(with_port(address), request, cx);
        cx.open(joining);
    });
}

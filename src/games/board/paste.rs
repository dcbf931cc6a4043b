//! Starts a board game from a position that the player has pasted on one of its screens.

use super::BoardGame;
use super::new_game::OwnRom;
use crate::app::Context;
use crate::app::form::open_form;
use crate::session::UserError;
use crate::ui::{Dialog, Row};

/// Reads a position under the same options as `like`. Mail and web pages may have broken it over lines.
pub fn read_position<P: BoardGame>(text: &str, like: &P) -> Result<P, UserError> {
    let text = Vec::from_iter(text.split_whitespace()).join(" ");
    P::parse(&text, like.options()).map_err(|error| error.to_string().into())
}

/// It asks first, because the new game takes the place of any that is in progress.
pub fn offer_position<P: BoardGame>(
    rom: OwnRom<P>,
    text: &str,
    cx: &mut Context,
) -> Result<(), UserError> {
    let position = read_position(text, &rom.contents.start)?;
    let question = "Start a new game from this position? A game in progress stays under Replays.";
    let rows = [Row::Text(position.to_string()), Row::Text(question.into())];
    let dialog = Dialog::new("Pasted position", 280, rows, [("Play", Some(())), ("Cancel", None)]);
    open_form(dialog, cx, move |(), _, cx| rom.start(Some(position.clone()), cx));
    Ok(())
}

/// Hands pasted text to the game, for the ROM that the screen shows.
pub fn start_from<P: BoardGame>(rom: &str, text: &str, cx: &mut Context) -> Result<(), UserError> {
    P::paste(OwnRom::named(rom, cx).ok_or("the game's ROM is missing")?, text, cx)
}

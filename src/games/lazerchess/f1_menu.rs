//! The menu that F1 opens on both of LazerChess's screens. It shows each command with its own key.

use crate::app::{Context, UiAction};
use crate::games::board::{BoardAction, GameMenu, actions};
use crate::machine::Ramp;
use crate::rules::lazerchess::Position;
use crate::ui::Item;

/// Opens the menu with a screen's own `items` at its top.
pub fn open<A: UiAction + From<BoardAction>>(mut items: Vec<Item<A>>, cx: &mut Context) {
    let beep = actions::error_beep::<Position, A>(cx);
    let label = if beep.checked { "Error beep: on" } else { "Error beep: off" };
    items.push(beep.labelled(label));
    items.push(actions::leave(cx));
    items.push(actions::how_to_play().labelled("Help screen"));
    GameMenu::new("LazerChess", Ramp::Violet, items).ending_with("Back").open(cx);
}

//! The menu that F1 opens on both of LazerChess's screens. It shows each command with its own key.

use crate::app::{Context, UiAction};
use crate::games::board::{BoardAction, GameMenu, actions};
use crate::machine::{Action, Ramp};
use crate::rules::lazerchess::Position;
use crate::ui::Item;

/// Opens the menu with a screen's own `items` at its top.
pub fn open<A: UiAction + From<BoardAction>>(mut items: Vec<Item<A>>, cx: &mut Context) {
    let beep = actions::error_beep::<Position, A>(cx);
    let label = if beep.checked { "Error beep: on" } else { "Error beep: off" };
    items.push(beep.labelled(label));
    items.push(actions::leave(cx));
    items.push(actions::how_to_play().labelled("Help screen"));
    let back = Item::new("Back", None).on(Action::Cancel);
    let items = items.into_iter().map(|item| item.map(Some)).chain([back]).collect();
    GameMenu::open("LazerChess", Ramp::Violet, items, cx);
}

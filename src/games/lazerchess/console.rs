//! LazerChess's own keys, menus and buttons.

use super::{f1_menu, obey_anywhere};
use crate::games::board::{self, Family, Table, items};
use crate::games::laser::second_key;
use crate::games::{Context, Signal, Verb};
use crate::machine::Key;
use crate::rules::lazerchess::Position;
use crate::ui::{Item, Menu, Shortcut};

#[derive(Default)]
pub struct Console;

fn piece_items(table: &Table<Position>) -> [Item<Verb>; 4] {
    let game = table.game();
    let mover = game.person_to_move();
    let holds = mover.is_some_and(|seat| game.hands[seat].held.is_some());
    [
        Item::new(if holds { "Accept" } else { "Select" }, Verb::Lift)
            .key(Shortcut::Key(Key::Enter)),
        Item::new("Rotate", Verb::Rotate).key(Shortcut::Key(Key::Space)),
        Item::new("Fire", Verb::Fire).key(Shortcut::Plain('f')),
        Item::new("Undo", Verb::PutBack).key(Shortcut::Key(Key::Escape)),
    ]
    .map(|item| {
        let applies = holds || item.value != Verb::PutBack;
        item.enabled(mover.is_some() && applies)
    })
}

pub fn help_menu(cx: &Context) -> Menu<Verb> {
    let own = [f1_menu::opener(), Item::new("How to play", Verb::Help)];
    let beep = items::error_beep(Family::Lazerchess, cx);
    Menu::new("Help", own.into_iter().chain(items::aids(Family::Lazerchess, cx)).chain([beep]))
}

impl board::Console<Position> for Console {
    fn handle(&mut self, signal: Signal, table: &mut Table<Position>, cx: &mut Context) {
        match second_key(signal) {
            Signal::Verb(verb) if obey_anywhere(verb, &table.header().rom, Some(table), cx) => {}
            signal => table.handle(signal, cx),
        }
    }

    fn menus(&self, table: &Table<Position>, cx: &Context) -> Vec<Menu<Verb>> {
        vec![
            table.game_menu([f1_menu::load(), f1_menu::save(), items::edit()], f1_menu::quit()),
            Menu::new("Piece", piece_items(table)),
            table.network_menu(),
            help_menu(cx),
        ]
    }

    fn buttons(&self, table: &Table<Position>) -> Vec<(i32, Item<Verb>)> {
        let [_, hint, pause] = table.common_buttons();
        let others = [hint, pause, f1_menu::opener().labelled("Menu")];
        [54, 56, 30, 42, 32, 40, 38]
            .into_iter()
            .zip(piece_items(table).into_iter().chain(others))
            .collect()
    }
}

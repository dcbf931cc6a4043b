//! Laser Chess's own menus and buttons.

use super::{Game, obey_anywhere};
use crate::games::board::{self, Family, Table, items};
use crate::games::laser::{editor, held_piece};
use crate::games::{Context, Signal, Verb};
use crate::machine::Key;
use crate::rules::laser::PieceKind;
use crate::rules::laser_chess::{Kind, Position};
use crate::ui::{Item, Menu, Shortcut};

#[derive(Default)]
pub struct Console;

/// Pick up or put down, rotate, fire and put back.
pub fn piece_items(game: &Game) -> [Item<Verb>; 4] {
    let mover = game.person_to_move();
    let held = mover.and_then(|seat| held_piece(game.session.position(), game.hands[seat].held?));
    let kind = held.map(|piece| piece.kind());
    [
        Item::new(if held.is_some() { "Put down" } else { "Pick up" }, Verb::Lift)
            .key(Shortcut::Key(Key::Enter))
            .enabled(mover.is_some()),
        Item::new("Rotate", Verb::Rotate)
            .key(Shortcut::Key(Key::Space))
            .enabled(kind.is_some_and(|kind| !kind.facings().is_empty())),
        Item::new("Fire", Verb::Fire).key(Shortcut::Plain('f')).enabled(kind == Some(Kind::Laser)),
        Item::new("Cancel", Verb::PutBack).key(Shortcut::Key(Key::Escape)).enabled(held.is_some()),
    ]
}

/// The piece's items with their shares of a toolbar.
pub fn piece_buttons(game: &Game) -> impl Iterator<Item = (i32, Item<Verb>)> {
    [60, 56, 28, 44].into_iter().zip(piece_items(game))
}

pub fn help_menu(cx: &Context) -> Menu<Verb> {
    let lessons = [
        items::how_to_play(),
        Item::new("Tutorial…", Verb::Tutorial),
        Item::new("Puzzles…", Verb::Puzzles),
    ];
    Menu::new("Help", lessons.into_iter().chain(items::aids(Family::LaserChess, cx)))
}

impl board::Console<Position> for Console {
    fn handle(&mut self, signal: Signal, table: &mut Table<Position>, cx: &mut Context) {
        let rom = &table.header().rom;
        match signal {
            Signal::Verb(Verb::Edit) => editor::open(rom, Some(table), cx),
            Signal::Verb(verb @ (Verb::Tutorial | Verb::Puzzles)) => {
                _ = obey_anywhere(verb, rom, cx)
            }
            _ => table.handle(signal, cx),
        }
    }

    fn menus(&self, table: &Table<Position>, cx: &Context) -> Vec<Menu<Verb>> {
        vec![
            table.game_menu([items::load(), items::save(), items::edit()], items::title()),
            Menu::new("Piece", piece_items(table.game())),
            table.network_menu(),
            help_menu(cx),
        ]
    }

    fn buttons(&self, table: &Table<Position>) -> Vec<(i32, Item<Verb>)> {
        let common = [50, 28, 38].into_iter().zip(table.common_buttons());
        piece_buttons(table.game()).chain(common).collect()
    }
}

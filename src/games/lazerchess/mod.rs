//! LazerChess on the screen: its names menu, its keys and its F1 menu.

mod console;
mod f1_menu;
mod hand;
mod look;
mod title;

use std::sync::LazyLock;

use super::board::help::{self, Book};
use super::board::{self, BoardGame, Family, Table};
use super::laser::{editor, view};
use super::selector::{LAZERCHESS_GAMES, Selector};
use super::{Context, Program, Verb};
use crate::machine::Place;
use crate::replay::{self, BoardSetup, Replay};
use crate::rom::{BeamTime, Contents};
use crate::rules::lazerchess::{Kind, Position, SIZE};
use crate::session::UserError;

static BOOK: Book = Book {
    game: "LazerChess",
    pages: LazyLock::new(|| help::pages(include_str!("../../../assets/lazerchess/help.toml"))),
    diagram: view::help::diagram::<SIZE, Position>,
    portrait: view::help::portrait::<Kind>,
};

impl BoardGame for Position {
    type Console = console::Console;

    const FAMILY: Family = Family::Lazerchess;
    const SHOTS_ARE_FINAL: bool = true;

    fn in_rom(contents: &Contents) -> Option<(Self, Option<BeamTime>)> {
        let Contents::Lazerchess(game) = contents else { return None };
        Some((game.start, Some(game.beam)))
    }

    fn in_replay(game: &replay::Game) -> Option<&BoardSetup<Self>> {
        if let replay::Game::Lazerchess(setup) = game { Some(setup) } else { None }
    }

    fn for_replay(setup: BoardSetup<Self>) -> replay::Game {
        replay::Game::Lazerchess(setup)
    }

    fn title(rom: &str, cx: &mut Context) -> Box<dyn Program> {
        Box::new(title::Title::new(rom, cx))
    }

    fn book() -> &'static Book {
        &BOOK
    }
}

fn load(_: &Place, file: Vec<u8>, cx: &mut Context) -> Result<(), UserError> {
    let game = super::resume(&Replay::parse(&file)?, None, cx)?;
    cx.take_up(game);
    Ok(())
}

/// Carries out a verb that means the same on both of LazerChess's screens, if this is one.
fn obey_anywhere(verb: Verb, rom: &str, table: Option<&Table<Position>>, cx: &mut Context) -> bool {
    match verb {
        Verb::LoadByName => Selector::load(&LAZERCHESS_GAMES, load, cx),
        Verb::Edit => editor::open(rom, table, cx),
        Verb::GameMenu => cx.open(f1_menu::F1Menu::new(table.is_some())),
        // A table hosts the game that is on it.
        Verb::Host if table.is_some() => return false,
        _ => return board::obey_anywhere::<Position>(verb, rom, cx),
    }
    true
}

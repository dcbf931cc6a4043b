//! Laser Chess on the screen: its title, its table, and its lessons and puzzles.

mod console;
mod contents;
mod hand;
mod judge;
mod look;
mod study;
mod title;

use std::sync::LazyLock;

pub use study::Study;
pub use title::Title;

use super::board::help::{self, Book};
use super::board::{self, BoardGame, Family};
use super::laser::view;
use super::{Context, Program, Verb};
use crate::replay::{self, BoardSetup};
use crate::rom::{self, BeamTime, Contents};
use crate::rules::laser_chess::{Kind, Position, SIZE};

type Game = board::Game<Position>;

static BOOK: Book = Book {
    game: "Laser Chess",
    pages: LazyLock::new(|| help::pages(include_str!("../../../assets/laser-chess/help.toml"))),
    diagram: view::help::diagram::<SIZE, Position>,
    portrait: view::help::portrait::<Kind>,
};

impl BoardGame for Position {
    type Console = console::Console;

    const FAMILY: Family = Family::LaserChess;

    fn in_rom(contents: &Contents) -> Option<(Self, Option<BeamTime>)> {
        let Contents::LaserChess(game) = contents else { return None };
        Some((game.start, Some(game.beam)))
    }

    fn in_replay(game: &replay::Game) -> Option<&BoardSetup<Self>> {
        if let replay::Game::LaserChess(setup) = game { Some(setup) } else { None }
    }

    fn for_replay(setup: BoardSetup<Self>) -> replay::Game {
        replay::Game::LaserChess(setup)
    }

    fn title(rom: &str, cx: &mut Context) -> Box<dyn Program> {
        Box::new(Title::of(rom, cx))
    }

    fn book() -> &'static Book {
        &BOOK
    }
}

/// Carries out a verb that means the same on every screen of Laser Chess, if this is one.
fn obey_anywhere(verb: Verb, rom: &str, cx: &mut Context) -> bool {
    match verb {
        Verb::Tutorial => contents::open(rom::TUTORIAL, None, cx),
        Verb::Puzzles => contents::open(rom::PUZZLES, None, cx),
        Verb::Edit => super::laser::editor::open::<SIZE, Position>(rom, None, cx),
        _ => return board::obey_anywhere::<Position>(verb, rom, cx),
    }
    true
}

//! Pocket Chess on the screen: a palmtop's LCD, one-line menus, typed moves, FEN and PGN.

mod console;
mod fen;
mod front;
mod hand;
mod look;
mod pgn;
mod prompt;
mod set_up;
mod typing;
mod view;

use std::sync::LazyLock;

pub use pgn::{GameList, PgnSource, first_game};

use super::board::help::{self, Book};
use super::board::{self, BoardGame, Family};
use super::{Context, Program, Verb};
use crate::players::Level;
use crate::replay::{self, BoardSetup, PlayerKind};
use crate::rom::{BeamTime, Contents};
use crate::rules::chess::Position;
use crate::ui::{Item, Shortcut};

type Game = board::Game<Position>;

static BOOK: Book = Book {
    game: "Pocket Chess",
    pages: LazyLock::new(|| help::pages(include_str!("../../../assets/chess/help.toml"))),
    diagram: view::board::diagram,
    portrait: view::board::portrait,
};

impl BoardGame for Position {
    type Console = console::Console;

    const FAMILY: Family = Family::Chess;

    fn in_rom(contents: &Contents) -> Option<(Self, Option<BeamTime>)> {
        let Contents::Chess(game) = contents else { return None };
        Some((game.start.clone(), None))
    }

    fn cast(contents: &Contents, who: PlayerKind) -> PlayerKind {
        match (contents, who) {
            (Contents::Chess(game), PlayerKind::Computer(_)) if game.weakest_computer => {
                PlayerKind::Computer(Level::ALL[0])
            }
            _ => who,
        }
    }

    fn in_replay(game: &replay::Game) -> Option<&BoardSetup<Self>> {
        if let replay::Game::Chess(setup) = game { Some(setup) } else { None }
    }

    fn for_replay(setup: BoardSetup<Self>) -> replay::Game {
        replay::Game::Chess(setup)
    }

    fn title(rom: &str, cx: &mut Context) -> Box<dyn Program> {
        Box::new(front::Front::new(rom, cx))
    }

    fn book() -> &'static Book {
        &BOOK
    }
}

/// The ways in for a position or a game from elsewhere.
fn imports() -> [Item<Verb>; 2] {
    [
        Item::new("Open PGN…", Verb::OpenPgn).key(Shortcut::Control('o')),
        Item::new("Position as FEN…", Verb::Fen).key(Shortcut::Control('e')),
    ]
}

/// Carries out a verb that means the same on every screen of Pocket Chess, if this is one.
fn obey_anywhere(verb: Verb, rom: &str, position: &Position, cx: &mut Context) -> bool {
    match verb {
        Verb::OpenPgn => pgn::open(cx),
        Verb::Fen => fen::open(rom, position, cx),
        _ => return board::obey_anywhere::<Position>(verb, rom, cx),
    }
    true
}

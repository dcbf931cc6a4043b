//! Laser Chess on the screen: its title, the table, lessons and puzzles, help and review.

mod advisor;
mod analysis;
mod computer;
mod contents;
mod controls;
mod game;
mod hand;
mod help;
mod items;
mod judge;
mod new_game;
mod puppet;
mod study;
mod table;
mod title;
mod view;

pub use analysis::Analysis;
pub use game::Game;
use hand::Hand;
pub use new_game::{player, quick_start};
pub use study::Study;
pub use table::Table;
pub use title::Title;

use super::{Context, Verb, capitalised};
use crate::rom;
use crate::rules::Seat;
use crate::rules::board::BoardPosition;
use crate::rules::laser_chess::{Action, Position};

fn side_name(seat: Seat) -> String {
    capitalised(Position::SIDES[seat])
}

fn notation(actions: &[Action]) -> String {
    actions.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

/// Carries out a verb that means the same on every screen of Laser Chess, if this is one.
fn obey_anywhere(verb: Verb, rom: &str, cx: &mut Context) -> bool {
    match verb {
        Verb::NewGame => new_game::open(rom, cx),
        Verb::Title => cx.start(Title::of(rom, cx)),
        Verb::Tutorial => contents::open(rom::TUTORIAL, cx),
        Verb::Puzzles => contents::open(rom::PUZZLES, cx),
        Verb::Help => cx.open(help::Help::new()),
        Verb::Cycle(aid) => cx.settings.laser_chess.cycle(aid),
        _ => return false,
    }
    true
}

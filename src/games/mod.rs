//! The games, what they share, and the registry that finds the right one for a ROM or a replay.

mod blocks;
mod board;
mod context;
mod laser_chess;
mod program;
mod progress;
mod question;
pub mod scores;
mod settings;
#[cfg(test)]
mod tests;
mod verb;
mod words;

use std::sync::Arc;

pub use blocks::Cast;
pub use context::{Audience, BlocksWishes, Context, Order, WaitingGame, Wishes};
pub use program::{DESK_SCHEME, Layer, Program, Review, Signal};
pub use progress::Progress;
pub use question::Question;
pub use settings::{Settings, Volume};
pub use verb::{Aid, Switch, Verb};
pub use words::{capitalised, clock_text};

use crate::machine::Place;
use crate::machine::text::LineError;
use crate::replay::{Game, Header, Replay, Who};
use crate::rom::{Contents, Look, Rom};
use crate::rules::Seat;
use crate::session::{Deck, Playhead, Report, Scene};

/// Opens a ROM on its title or menu, or starts it if it has none.
pub fn front(rom: &Rom, cx: &mut Context) -> Box<dyn Program> {
    match rom.contents {
        Contents::LaserChess(_) | Contents::Lazerchess(_) | Contents::Course(_) => {
            Box::new(laser_chess::Title::of(&rom.name, cx))
        }
        Contents::Blocks(game)
            if game.look == Look::Tetrix && cx.wishes.blocks.cast != Cast::Demo =>
        {
            Box::new(blocks::Front::new(rom, game, cx))
        }
        Contents::Blocks(_) | Contents::MagicStones | Contents::Chess(_) => start(rom, cx),
    }
}

/// Starts a ROM with no title and no questions.
pub fn start(rom: &Rom, cx: &mut Context) -> Box<dyn Program> {
    match &rom.contents {
        Contents::LaserChess(game) => Box::new(laser_chess::quick_start(rom, game, cx)),
        Contents::Lazerchess(_) => front(rom, cx),
        Contents::Course(course) => Box::new(laser_chess::Study::resume(rom, course, cx)),
        Contents::Blocks(game) => Box::new(blocks::Play::new(
            rom,
            *game,
            blocks::Deal::wished(cx.wishes.blocks.cast, cx),
            cx,
        )),
        Contents::MagicStones | Contents::Chess(_) => Box::new(blocks::MagicStones::new(cx)),
    }
}

/// Carries a replay on from its last tick, as a new recording that `replaces` an old one.
pub fn resume(
    replay: &Replay,
    replaces: Option<Place>,
    cx: &mut Context,
) -> Result<Box<dyn Program>, LineError> {
    match &replay.header.game {
        Game::LaserChess(setup) => {
            Ok(Box::new(laser_chess::Table::resume(replay, setup, replaces, cx)?))
        }
        Game::Lazerchess(_) | Game::Chess(_) => todo!(),
        Game::FallingBlocks(setup) => {
            Ok(Box::new(blocks::Play::resume(replay, setup, replaces, cx)?))
        }
    }
}

/// A replay up to one of its ticks, to be carried on as another game.
pub fn branch(replay: &Replay, tick: u32) -> Replay {
    let mut branch = replay.up_to(tick);
    if let Game::FallingBlocks(setup) = &mut branch.header.game {
        // A game taken up from before its end does not rank.
        setup.serial = setup.serial.filter(|_| tick >= replay.ticks());
    }
    branch
}

/// Hands a recorded game's seats to others, for carrying it on.
pub fn reseat(replay: &mut Replay, newcomers: [Option<Who>; 2]) {
    let Game::LaserChess(setup) = &mut replay.header.game else { return };
    for seat in Seat::BOTH {
        if let Some(who) = newcomers[seat].filter(|&who| who != setup.players[seat].who) {
            setup.players[seat] = laser_chess::player(seat, who, "");
        }
    }
}

/// A replay's game as it was set up.
pub fn scene(header: &Header) -> Box<dyn Scene> {
    match &header.game {
        Game::LaserChess(setup) => Box::new(laser_chess::Game::new(&header.title, setup)),
        Game::Lazerchess(_) | Game::Chess(_) => todo!(),
        Game::FallingBlocks(setup) => Box::new(blocks::Well::new(&header.title, setup)),
    }
}

/// The computer's opinion of a replay, for a game that has one.
pub fn review(replay: &Replay) -> Option<Box<dyn Review>> {
    match &replay.header.game {
        Game::LaserChess(setup) => Some(Box::new(laser_chess::Analysis::new(replay, setup)?)),
        _ => None,
    }
}

pub fn deck(replay: Arc<Replay>) -> Result<Deck, LineError> {
    let scene = scene(&replay.header);
    Deck::new(replay, scene)
}

/// Plays a replay through against its checksums, and reports how it stands at the end.
pub fn verify(replay: &Replay) -> Result<Report, LineError> {
    let mut scene = scene(&replay.header);
    Playhead::play_through(replay, &mut *scene)?;
    Ok(scene.report())
}

//! The games, what they share, and the registry that finds the right one for a ROM or a replay.

mod blocks;
mod board;
mod chess;
mod context;
mod laser;
mod laser_chess;
mod lazerchess;
mod program;
mod progress;
mod question;
pub mod scores;
mod selector;
mod settings;
#[cfg(test)]
mod tests;
mod verb;
mod words;

use std::sync::Arc;

pub use blocks::Cast;
pub use board::Family;
pub use board::network::{Admission, Joining, keys_for};
pub use board::new_game::LONGEST_NAME;
pub use chess::{GameList, PgnSource, first_game};
pub use context::{Audience, BlocksWishes, Context, LaunchOptions, Order, WaitingGame};
pub use program::{DESK_SCHEME, Layer, Program, Review, Signal};
pub use progress::Progress;
pub use question::Question;
pub use selector::{LAZERCHESS_GAMES, Selector};
pub use settings::{Settings, Volume};
pub use verb::{Aid, Switch, Verb};
pub use words::{capitalised, clock_text};

use board::{Analysis, BoardGame, Play, Table, network, new_game};

use crate::machine::text::LineError;
use crate::machine::{Listener, Place};
use crate::net::{GameStart, Guest, HostKeys};
use crate::replay::{Game, Header, PlayerKind, Replay};
use crate::rom::{Contents, Look, Rom};
use crate::rules::{self, Seat};
use crate::session::{Playhead, ReplayPlayer, Simulation, StateReport, UserError};

/// Evaluates an expression with `$position` standing for a family's type of position.
macro_rules! with_family {
    ($family:expr, $position:ident => $body:expr) => {
        match $family {
            Family::LaserChess => {
                type $position = rules::laser_chess::Position;
                $body
            }
            Family::Lazerchess => {
                type $position = rules::lazerchess::Position;
                $body
            }
            Family::Chess => {
                type $position = rules::chess::Position;
                $body
            }
        }
    };
}

/// Opens a ROM on its title or menu, or starts it if it has none.
pub fn front(rom: &Rom, cx: &mut Context) -> Box<dyn Program> {
    match (Family::of_rom(&rom.contents), &rom.contents) {
        (Some(family), _) => with_family!(family, P => P::title(&rom.name, cx)),
        (_, Contents::Course(_)) => Box::new(laser_chess::Title::of(&rom.name, cx)),
        (_, &Contents::Blocks(game))
            if game.look == Look::Tetrix && cx.wishes.blocks.cast != Cast::Demo =>
        {
            Box::new(blocks::Front::new(rom, game, cx))
        }
        _ => start(rom, cx),
    }
}

/// Starts a ROM with no title and no questions.
pub fn start(rom: &Rom, cx: &mut Context) -> Box<dyn Program> {
    match &rom.contents {
        Contents::LaserChess(_) => start_board::<rules::laser_chess::Position>(rom, cx),
        Contents::Lazerchess(_) => start_board::<rules::lazerchess::Position>(rom, cx),
        Contents::Chess(_) => start_board::<rules::chess::Position>(rom, cx),
        Contents::Course(course) => Box::new(laser_chess::Study::resume(rom, course, cx)),
        Contents::Blocks(game) => Box::new(blocks::Play::new(
            rom,
            *game,
            blocks::Deal::wished(cx.wishes.blocks.cast, cx),
            cx,
        )),
        Contents::MagicStones => Box::new(blocks::MagicStones::new(cx)),
    }
}

fn start_board<P: BoardGame>(rom: &Rom, cx: &mut Context) -> Box<dyn Program> {
    match new_game::as_wished::<P>(rom, cx) {
        Some(setup) => Box::new(Play::from(Table::new(&rom.name, &rom.title, setup, cx))),
        None => P::title(&rom.name, cx),
    }
}

/// A board game as the command line asks for it, before its first tick.
pub fn unplayed(rom: &Rom, cx: &Context) -> Option<Replay> {
    let family = Family::of_rom(&rom.contents)?;
    let game = with_family!(family, P => P::for_replay(new_game::as_wished::<P>(rom, cx)?));
    let Rom { name, title, .. } = rom.clone();
    Some(Replay::new(Header { rom: name, title, date: cx.services.now, game }))
}

/// Carries a replay on from its last tick, as a new recording that `replaces` an old one.
pub fn resume(
    replay: &Replay,
    replaces: Option<Place>,
    cx: &mut Context,
) -> Result<Box<dyn Program>, LineError> {
    Ok(match &replay.header.game {
        Game::LaserChess(_) => {
            Box::new(Play::<rules::laser_chess::Position>::resume(replay, replaces, cx)?)
        }
        Game::Lazerchess(_) => {
            Box::new(Play::<rules::lazerchess::Position>::resume(replay, replaces, cx)?)
        }
        Game::Chess(_) => Box::new(Play::<rules::chess::Position>::resume(replay, replaces, cx)?),
        Game::FallingBlocks(setup) => Box::new(blocks::Play::resume(replay, setup, replaces, cx)?),
    })
}

const NOT_FOR_TWO: &str = "only a board game can be played over a network";

/// Opens a game, from the end of its replay, to a guest.
pub fn host(
    replay: &Replay,
    port: Box<dyn Listener>,
    keys: HostKeys,
    cx: &mut Context,
) -> Result<Box<dyn Program>, UserError> {
    let family = Family::of_replay(&replay.header.game).ok_or(NOT_FOR_TWO)?;
    with_family!(family, P => network::host::<P>(replay, port, keys, cx))
}

fn join(guest: Guest, opening: GameStart, cx: &mut Context) -> Result<Box<dyn Program>, UserError> {
    let family = Family::of_replay(&opening.header.game).ok_or(NOT_FOR_TWO)?;
    with_family!(family, P => network::join::<P>(guest, opening, cx))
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
pub fn reseat(replay: &mut Replay, newcomers: [Option<PlayerKind>; 2]) {
    let game = &mut replay.header.game;
    let Some((family, players)) = Family::of_replay(game).zip(game.players_mut()) else { return };
    for seat in Seat::BOTH {
        if let Some(who) = newcomers[seat].filter(|&who| who != players[seat].who) {
            players[seat] = with_family!(family, P => new_game::player::<P>(seat, who, ""));
        }
    }
}

/// A replay's game as it was set up.
pub fn scene(header: &Header) -> Box<dyn Simulation> {
    match &header.game {
        Game::LaserChess(setup) => Box::new(board::Game::new(&header.title, setup)),
        Game::Lazerchess(setup) => Box::new(board::Game::new(&header.title, setup)),
        Game::Chess(setup) => Box::new(board::Game::new(&header.title, setup)),
        Game::FallingBlocks(setup) => Box::new(blocks::Well::new(&header.title, setup)),
    }
}

/// The computer's opinion of a replay, for a game that has one.
pub fn review(replay: &Replay) -> Option<Box<dyn Review>> {
    let family = Family::of_replay(&replay.header.game)?;
    with_family!(family, P => Some(Box::new(Analysis::<P>::new(replay)?)))
}

pub fn deck(replay: Arc<Replay>) -> Result<ReplayPlayer, LineError> {
    let scene = scene(&replay.header);
    ReplayPlayer::new(replay, scene)
}

/// Plays a replay through against its checksums, and reports how it stands at the end.
pub fn verify(replay: &Replay) -> Result<StateReport, LineError> {
    let mut scene = scene(&replay.header);
    Playhead::play_through(replay, &mut *scene)?;
    Ok(scene.report())
}

//! The one interface between a game and the rest of the program. Each game makes a [`GameEntry`],
//! and `games/mod.rs` lists them.

use std::io::BufRead;
use std::ops::RangeInclusive;
use std::rc::Rc;

use jiff::civil::DateTime;

use super::{Context, JobRunner, Program, RomContents, SaveFormat, link};
use crate::machine::text::LineError;
use crate::machine::{Canvas, Listener, Location};
use crate::net::{GameStart, Guest, HostKeys};
use crate::profile::{Settings, SettingsTable};
use crate::replay::{Header, PlayerKind, Replay};
use crate::rom::RomFile;
use crate::rules::Seat;
use crate::session::{Simulation, StateReport, UserError};

const NOT_FOR_TWO: &str = "only a board game can be played over a network";

pub struct GameEntry {
    /// The name and the text of each ROM that ships with the game.
    pub built_in_roms: &'static [(&'static str, &'static str)],
    pub rom_formats: Vec<RomFormat>,
    pub replays: Box<dyn ReplayRules>,
    pub settings: SettingsTable,
    pub sliders: Vec<SettingSlider>,
    pub jobs: Vec<JobRunner>,
    pub importers: Vec<Importer>,
}

/// Decodes the ROM files whose `rules` key has a certain value.
pub struct RomFormat {
    pub rules: &'static str,
    pub decode: fn(&RomFile) -> Result<Rc<dyn RomContents>, LineError>,
}

/// All that can be done with the replays whose header names a certain set of rules.
pub trait ReplayRules: Send + Sync {
    fn name(&self) -> &'static str;

    /// The replay's game as it was set up.
    fn simulation(&self, header: &Header) -> Result<Box<dyn Simulation>, LineError>;

    /// Carries a replay on from its last tick, as a new recording that `replaces` an old one.
    fn resume(
        &self,
        replay: &Replay,
        replaces: Option<Location>,
        cx: &mut Context,
    ) -> Result<Box<dyn Program>, LineError>;

    /// A replay up to one of its ticks, to be carried on as another game.
    fn branch(&self, replay: &Replay, tick: u32) -> Result<Replay, LineError> {
        Ok(replay.up_to(tick))
    }

    /// Returns what a link holds of a replay, which is a header and the bytes of its moves.
    fn pack(&self, replay: &Replay) -> Result<(Header, Vec<u8>), UserError> {
        Ok((replay.header.clone(), link::pack_lines(replay)))
    }

    fn unpack(&self, header: Header, moves: &[u8]) -> Result<Replay, UserError> {
        link::unpack_lines(header, moves)
    }

    /// A new game from the position at one of a replay's ticks, if the game has positions.
    fn position_at(&self, _replay: &Replay, _tick: u32) -> Option<Replay> {
        None
    }

    fn save_format(&self) -> &'static SaveFormat {
        &SaveFormat::GAME
    }

    /// Returns `None` if the computer cannot review this game.
    fn review(&self, _replay: &Replay) -> Option<Box<dyn Review>> {
        None
    }

    /// Whether `other` shows the unfinished `game`, and that is timed or is played over a network.
    fn gives_away(&self, _game: &Replay, _other: &Replay, _cx: &Context) -> bool {
        false
    }

    /// Gives a seat to another kind of player, or another name, for carrying the game on.
    fn reseat(
        &self,
        _header: &mut Header,
        _seat: Seat,
        _kind: Option<PlayerKind>,
        _name: Option<&str>,
    ) -> Result<(), LineError> {
        Ok(())
    }

    /// Opens a game to a guest, from the end of its replay. With no `seat`, a game that has been
    /// played over the network before keeps its seats.
    fn host(
        &self,
        _replay: &Replay,
        _listener: Box<dyn Listener>,
        _seat: Option<Seat>,
        _cx: &mut Context,
    ) -> Result<(Box<dyn Program>, HostKeys), UserError> {
        Err(NOT_FOR_TWO.into())
    }

    /// Follows the game that a host has begun to send.
    fn join(
        &self,
        _guest: Guest,
        _start: GameStart,
        _cx: &mut Context,
    ) -> Result<Box<dyn Program>, UserError> {
        Err(NOT_FOR_TWO.into())
    }
}

/// The computer's opinion of a recorded game, which the viewer shows beside it.
pub trait Review {
    /// Works on the analysis, a little at a time.
    fn tick(&mut self, cx: &mut Context);
    /// The tick of each blunder that has been found so far, in ascending order.
    fn blunders(&self) -> Vec<u32>;
    /// `report` is the state of the game on the screen, which is at `tick`.
    fn draw(&self, canvas: &mut Canvas, tick: u32, report: &StateReport);
}

/// A time among a game's settings, which the control panel offers beside the keys' repeat times.
pub struct SettingSlider {
    pub label: &'static str,
    pub help: &'static str,
    pub ticks: RangeInclusive<u16>,
    pub get: fn(&Settings) -> u16,
    pub set: fn(&mut Settings, u16),
}

/// Returns the first game that can be read, and whether the file holds any other.
type ReadFirstGame = fn(&mut dyn BufRead, DateTime) -> Result<(Replay, bool), UserError>;

/// Reads another program's files of games. Such a file may be of any size.
pub struct Importer {
    pub extension: &'static str,
    pub first_game: ReadFirstGame,
    /// Makes a dialog with a given title that lists all the games in a file.
    pub list_games: fn(&str, Location) -> Box<dyn Program>,
}

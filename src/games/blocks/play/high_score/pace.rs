//! Works out when the best game of a sprint reached each number of rows. It plays that game's
//! replay a little on each tick, so that the game in hand never waits.

use std::io::ErrorKind;

use crate::app::{Context, Rom, scores};
use crate::games::blocks::BlocksSimulation;
use crate::machine::Pending;
use crate::replay::Replay;
use crate::session::{Playhead, UserError};

const TICKS_AT_A_TIME: u32 = 1_000;

pub enum Pace {
    AwaitingTable,
    Reading(Pending<Vec<u8>>),
    Playing(Box<Playback>),
    Known(Vec<u32>),
    Absent,
}

pub struct Playback {
    replay: Replay,
    playhead: Playhead,
    sim: BlocksSimulation,
    times: Vec<u32>,
}

impl Playback {
    fn new(file: &[u8]) -> Result<Self, UserError> {
        let replay = Replay::parse(file)?;
        let mut sim = BlocksSimulation::new(&replay.header.title, replay.header.game.decode()?);
        let playhead = Playhead::start(&replay, &mut sim)?;
        Ok(Self { replay, playhead, sim, times: Vec::new() })
    }

    /// Returns whether the replay has ended.
    fn advance(&mut self) -> Result<bool, UserError> {
        let Self { replay, playhead, sim, times } = self;
        let stop = replay.ticks().min(playhead.tick() + TICKS_AT_A_TIME);
        for tick in playhead.tick() + 1..=stop {
            playhead.run_to(tick, replay, sim)?;
            times.resize(sim.game.lines() as usize, tick);
        }
        Ok(stop == replay.ticks())
    }
}

impl Pace {
    pub fn times(&self) -> Option<&[u32]> {
        if let Self::Known(times) = self { Some(times) } else { None }
    }

    pub fn is_loading(&self) -> bool {
        !matches!(self, Self::Known(_) | Self::Absent)
    }

    pub fn tick(&mut self, rom: &Rom, cx: &mut Context) {
        if let Err(why) = self.advance(rom, cx) {
            cx.tell(format!("The best game's pace cannot be shown: {why}."));
            *self = Self::Absent;
        }
    }

    fn advance(&mut self, rom: &Rom, cx: &Context) -> Result<(), UserError> {
        let tables = &cx.profile().scores;
        match self {
            Self::AwaitingTable if tables.is_settled() => {
                let file = scores::best(rom, cx).map(|it| tables.read_replay(&rom.name, it.serial));
                *self = file.map_or(Self::Absent, Self::Reading);
            }
            Self::Reading(file) => match file.take() {
                // A score may have no replay, as when that was too large to keep.
                Some(Err(error)) if error.kind() == ErrorKind::NotFound => *self = Self::Absent,
                Some(file) => *self = Self::Playing(Playback::new(&file?)?.into()),
                None => {}
            },
            Self::Playing(playback) => {
                if playback.advance()? {
                    *self = Self::Known(std::mem::take(&mut playback.times));
                }
            }
            Self::AwaitingTable | Self::Known(_) | Self::Absent => {}
        }
        Ok(())
    }
}

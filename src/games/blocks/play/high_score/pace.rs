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
            times.resize(sim.game.lines() as usize, sim.game.ticks_played());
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

#[cfg(test)]
mod tests {
    use crate::app::Program;
    use crate::games::blocks::play::PlayScreen;
    use crate::games::blocks::{BlocksOptions, BlocksRom};
    use crate::players::blocks::Bot;
    use crate::profile::Access;
    use crate::rules::Seat;
    use crate::testing::TestMachine;

    fn start_sprint(machine: &mut TestMachine) -> PlayScreen {
        let rom = machine.cx.library().rom("tetrix-sprint").unwrap().clone();
        let game = *rom.contents_as::<BlocksRom>().unwrap();
        PlayScreen::start(&rom, game, BlocksOptions::default(), Some(1), &mut machine.cx)
    }

    fn tick(play: &mut PlayScreen, machine: &mut TestMachine) {
        play.tick(&mut machine.cx);
        machine.serve_files();
        machine.cx.profile_mut().tick();
    }

    #[test]
    fn a_guest_is_paced_against_the_best_sprint_once_there_is_one() {
        let mut machine = TestMachine::new(0);
        let mut first = start_sprint(&mut machine);
        first.bots.push((Seat::First, Bot::new(Seat::First)));
        let mut times = Vec::new();
        while !first.game().is_over() {
            tick(&mut first, &mut machine);
            times.resize(first.game().lines() as usize, first.game().ticks_played());
        }
        assert!(times.len() >= 40 && first.best_pace().is_none());

        machine.cx.profile().storage.set_access(Access::Guest);
        let mut second = start_sprint(&mut machine);
        for _ in 0..60 {
            tick(&mut second, &mut machine);
        }
        assert_eq!(second.best_pace(), Some(&*times));
    }
}

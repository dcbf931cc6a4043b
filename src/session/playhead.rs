//! Feeds a replay's entries to a simulation, and checks the checksums on the way.

use super::Simulation;
use crate::machine::text::LineError;
use crate::replay::{Entry, Record, Replay};

/// A place in a replay. Everything recorded up to and at its tick has been applied.
#[derive(Clone, Copy, Debug)]
pub struct Playhead {
    tick: u32,
    next_entry: usize,
}

impl Playhead {
    /// `game` must be the replay's game as it was set up.
    pub fn start(replay: &Replay, game: &mut dyn Simulation) -> Result<Self, LineError> {
        let mut head = Self { tick: 0, next_entry: 0 };
        head.apply_due(replay, game)?;
        Ok(head)
    }

    /// Plays a whole replay, checking every command and checksum.
    pub fn play_through(replay: &Replay, game: &mut dyn Simulation) -> Result<(), LineError> {
        Self::start(replay, game)?.run_to(replay.ticks(), replay, game)
    }

    pub fn tick(self) -> u32 {
        self.tick
    }

    pub fn run_to(
        &mut self,
        tick: u32,
        replay: &Replay,
        game: &mut dyn Simulation,
    ) -> Result<(), LineError> {
        while self.tick < tick {
            game.advance();
            self.tick += 1;
            self.apply_due(replay, game)?;
        }
        Ok(())
    }

    fn apply_due(&mut self, replay: &Replay, game: &mut dyn Simulation) -> Result<(), LineError> {
        while let Some(entry) = replay.entries.get(self.next_entry).filter(|e| e.tick <= self.tick)
        {
            self.next_entry += 1;
            apply(entry, game).map_err(|cause| LineError::new(entry.line as usize, cause))?;
        }
        Ok(())
    }
}

pub(super) fn apply(entry: &Entry, game: &mut dyn Simulation) -> Result<(), String> {
    match &entry.record {
        Record::Command(seat, text) => {
            game.command(*seat, text)
                .map_err(|cause| format!("at tick {}, {cause}", entry.tick))?;
        }
        Record::Gesture(seat, text) => game.gesture(*seat, text),
        Record::Checksum(stored) | Record::End(stored) if *stored != game.checksum() => {
            let (tick, actual) = (entry.tick, game.checksum());
            return Err(format!(
                "the checksum at tick {tick} is {stored}, but the game gives {actual}"
            ));
        }
        Record::Checksum(_) | Record::End(_) | Record::Heartbeat => {}
    }
    Ok(())
}

//! Feeds a replay to a scene.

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
    /// `scene` is the replay's game as it was set up.
    pub fn start(replay: &Replay, scene: &mut dyn Simulation) -> Result<Self, LineError> {
        let mut head = Self { tick: 0, next_entry: 0 };
        head.apply_due(replay, scene)?;
        Ok(head)
    }

    /// Plays a whole replay, checking every command and checksum.
    pub fn play_through(replay: &Replay, scene: &mut dyn Simulation) -> Result<(), LineError> {
        Self::start(replay, scene)?.run_to(replay.ticks(), replay, scene)
    }

    pub fn tick(self) -> u32 {
        self.tick
    }

    pub fn run_to(
        &mut self,
        tick: u32,
        replay: &Replay,
        scene: &mut dyn Simulation,
    ) -> Result<(), LineError> {
        while self.tick < tick {
            scene.advance();
            self.tick += 1;
            self.apply_due(replay, scene)?;
        }
        Ok(())
    }

    fn apply_due(&mut self, replay: &Replay, scene: &mut dyn Simulation) -> Result<(), LineError> {
        while let Some(entry) = replay.entries.get(self.next_entry).filter(|e| e.tick <= self.tick)
        {
            self.next_entry += 1;
            apply(entry, scene).map_err(|cause| LineError::new(entry.line, cause))?;
        }
        Ok(())
    }
}

pub(super) fn apply(entry: &Entry, scene: &mut dyn Simulation) -> Result<(), String> {
    match &entry.record {
        Record::Command(seat, text) => {
            scene
                .command(*seat, text)
                .map_err(|cause| format!("at tick {}, {cause}", entry.tick))?;
        }
        Record::Gesture(seat, text) => scene.gesture(*seat, text),
        Record::Checksum(stored) | Record::End(stored) if *stored != scene.checksum() => {
            let (tick, actual) = (entry.tick, scene.checksum());
            return Err(format!(
                "the checksum at tick {tick} is {stored}, but the game gives {actual}"
            ));
        }
        Record::Checksum(_) | Record::End(_) | Record::Heartbeat => {}
    }
    Ok(())
}

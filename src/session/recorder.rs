//! A game that is being played, and the replay that grows as it goes. Writing that replay to a
//! file is the job of `app::LiveGame`.

use std::fmt::Display;

use super::{Simulation, UserError, playhead};
use crate::replay::{Entry, Header, Record, Replay};
use crate::rules::Seat;

/// A cursor that keeps moving is recorded only this often.
const GESTURE_EVERY: u32 = 20;
/// This is under a second, which is the most that a crash may lose.
const HEARTBEAT_EVERY: u32 = 45;
const CHECKSUM_EVERY: u32 = 600;

pub struct Recorder<S> {
    game: S,
    replay: Replay,
    tick: u32,
    /// Each seat's newest gesture, if it has not been recorded yet.
    gestures: [Option<String>; 2],
    gesture_due: u32,
    checksum_due: u32,
}

impl<S: Simulation> Recorder<S> {
    /// `game` must be in the state in which `replay` leaves it.
    pub fn new(game: S, replay: &Replay) -> Self {
        let tick = replay.ticks();
        let replay = replay.up_to(tick);
        Self { game, replay, tick, gestures: [None, None], gesture_due: tick, checksum_due: tick }
    }

    pub fn game(&self) -> &S {
        &self.game
    }

    /// This is only for changing what a replay does not hold.
    pub fn game_mut(&mut self) -> &mut S {
        &mut self.game
    }

    pub fn tick(&self) -> u32 {
        self.tick
    }

    pub fn header(&self) -> &Header {
        &self.replay.header
    }

    /// What has been recorded so far, which has no end yet.
    pub fn recorded(&self) -> &Replay {
        &self.replay
    }

    /// The game so far, as a complete replay.
    pub fn replay(&self) -> Replay {
        let mut replay = self.replay.clone();
        replay.entries.push(Entry::new(self.tick, Record::End(self.game.checksum())));
        replay
    }

    /// Every command passes through its notation, so what is played is what a replay will play.
    pub fn command(&mut self, seat: Seat, command: impl Display) -> Result<(), UserError> {
        let text = command.to_string();
        self.game.command(seat, &text)?;
        self.record_gestures();
        self.record(Record::Command(seat, text.into()));
        self.checksum_due = self.tick;
        Ok(())
    }

    pub fn gesture(&mut self, seat: Seat, gesture: impl Display) {
        let text = gesture.to_string();
        self.game.gesture(seat, &text);
        self.gestures[seat] = Some(text);
    }

    /// Plays and records an entry of a game that is run on another machine.
    pub fn follow(&mut self, entry: Entry) -> Result<(), String> {
        playhead::apply(&entry, &mut self.game)?;
        self.record(entry.record);
        Ok(())
    }

    pub fn record_gestures(&mut self) {
        for seat in Seat::BOTH {
            if let Some(gesture) = self.gestures[seat].take() {
                self.record(Record::Gesture(seat, gesture.into()));
                self.gesture_due = self.tick + GESTURE_EVERY;
            }
        }
    }

    /// Records the gestures, the checksum or the heartbeat that are due at the end of a tick.
    pub fn record_what_is_due(&mut self) {
        if self.tick >= self.gesture_due {
            self.record_gestures();
        }
        if self.tick >= self.checksum_due {
            self.record(Record::Checksum(self.game.checksum()));
            self.checksum_due = self.tick + CHECKSUM_EVERY;
        } else if self.tick >= self.replay.ticks() + HEARTBEAT_EVERY {
            self.record(Record::Heartbeat);
        }
    }

    /// Lets one tick pass.
    pub fn advance(&mut self) {
        self.game.advance();
        self.tick += 1;
    }

    fn record(&mut self, record: Record) {
        self.replay.entries.push(Entry::new(self.tick, record));
    }
}

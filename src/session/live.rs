//! A game that is being played, and written down as it goes.

use std::fmt::{Display, Write};

use super::{Simulation, UserError, playhead};
use crate::machine::{Place, Request, Services, TapeId, TapeOp};
use crate::replay::{EXTENSION, Entry, Header, Record, Replay, SIZE_LIMIT, TICK_LIMIT};
use crate::rules::Seat;

const GESTURE_EVERY: u32 = 20;
/// Under a second, which is the most that a crash may lose.
const HEARTBEAT_EVERY: u32 = 45;
const CHECKSUM_EVERY: u32 = 600;
/// Leaves room under the limit for the last tick's lines and the end.
const FULL: usize = SIZE_LIMIT as usize - (1 << 16);

pub struct Recorder<S> {
    /// Whether the game's effects are kept quiet.
    pub muted: bool,
    scene: S,
    replay: Replay,
    tick: u32,
    tape: Option<Tape>,
    /// Each seat's newest gesture, if it is not written down yet.
    gestures: [Option<Box<str>>; 2],
    gesture_due: u32,
    checksum_due: u32,
}

/// How much of the replay the host has been sent.
struct Tape {
    id: TapeId,
    entries: usize,
    bytes: usize,
}

impl<S: Simulation> Recorder<S> {
    /// `scene` is the game as `replay` leaves it.
    pub fn new(scene: S, replay: &Replay) -> Self {
        let tick = replay.ticks();
        let replay = replay.up_to(tick);
        let gestures = [None, None];
        Self {
            muted: false,
            scene,
            replay,
            tick,
            tape: None,
            gestures,
            gesture_due: tick,
            checksum_due: tick,
        }
    }

    /// Has the host write the game to disk from now on.
    pub fn record(&mut self, replaces: Option<Place>, services: &mut Services) {
        let (id, text) = (services.new_tape(), self.replay.to_string());
        self.tape = Some(Tape { id, entries: self.replay.entries.len(), bytes: text.len() });
        let name = format!("{}.{EXTENSION}", services.dated(&self.replay.header.rom));
        services.request(Request::Tape(id, TapeOp::Start { name, text, replaces }));
    }

    pub fn scene(&self) -> &S {
        &self.scene
    }

    /// For changing what a replay does not hold.
    pub fn scene_mut(&mut self) -> &mut S {
        &mut self.scene
    }

    /// What has been written down so far.
    pub fn entries(&self) -> &[Entry] {
        &self.replay.entries
    }

    pub fn tick(&self) -> u32 {
        self.tick
    }

    pub fn header(&self) -> &Header {
        &self.replay.header
    }

    /// Every command passes through its notation, so what is played is what a replay plays.
    pub fn command(&mut self, seat: Seat, command: impl Display) -> Result<(), UserError> {
        let text = command.to_string();
        self.scene.command(seat, &text)?;
        self.write_gestures();
        self.write(Record::Command(seat, text.into()));
        self.checksum_due = self.tick;
        Ok(())
    }

    pub fn gesture(&mut self, seat: Seat, gesture: impl Display) {
        let text = gesture.to_string();
        self.scene.gesture(seat, &text);
        self.gestures[seat] = Some(text.into());
    }

    /// Plays and writes down an entry of a game that is run on another machine.
    pub fn follow(&mut self, entry: Entry) -> Result<(), String> {
        playhead::apply(&entry, &mut self.scene)?;
        self.write(entry.record);
        Ok(())
    }

    fn write(&mut self, record: Record) {
        self.replay.entries.push(Entry::new(self.tick, record));
    }

    pub fn write_gestures(&mut self) {
        for seat in Seat::BOTH {
            if let Some(gesture) = self.gestures[seat].take() {
                self.write(Record::Gesture(seat, gesture));
                self.gesture_due = self.tick + GESTURE_EVERY;
            }
        }
    }

    /// Ends a tick: writes down what is due, lets time pass and plays the sounds.
    pub fn advance(&mut self, services: &mut Services) {
        if self.tick >= self.gesture_due {
            self.write_gestures();
        }
        if self.tick >= self.checksum_due {
            self.write(Record::Checksum(self.scene.checksum()));
            self.checksum_due = self.tick + CHECKSUM_EVERY;
        } else if self.tick >= self.replay.ticks() + HEARTBEAT_EVERY {
            self.write(Record::Heartbeat);
        }
        self.flush(services);
        if self.tape.as_ref().is_some_and(|tape| tape.bytes >= FULL || self.tick >= TICK_LIMIT) {
            self.stop_recording(services);
            services.tell("The replay has reached its limit of 24 hours or 64 MiB, and ends here.");
        }
        if !self.scene.is_idle() {
            self.pass_tick(services);
        }
    }

    /// Lets one tick pass, and plays its sounds.
    pub fn pass_tick(&mut self, services: &mut Services) {
        self.scene.advance();
        self.tick += 1;
        if !self.muted {
            self.scene.cues().into_iter().for_each(|effect| services.play(effect));
        }
    }

    /// Has the host store what has been written down.
    pub fn flush(&mut self, services: &mut Services) {
        let Some(tape) = &mut self.tape else { return };
        let mut text = String::new();
        for entry in &self.replay.entries[tape.entries..] {
            let _ = writeln!(text, "{entry}");
        }
        (tape.entries, tape.bytes) = (self.replay.entries.len(), tape.bytes + text.len());
        if !text.is_empty() {
            services.request(Request::Tape(tape.id, TapeOp::Append(text)));
        }
    }

    fn end(&self) -> Entry {
        Entry::new(self.tick, Record::End(self.scene.checksum()))
    }

    /// The game so far, as a complete replay.
    pub fn replay(&self) -> Replay {
        let mut replay = self.replay.clone();
        replay.entries.push(self.end());
        replay
    }

    pub fn stop_recording(&mut self, services: &mut Services) {
        self.write_gestures();
        self.flush(services);
        if let Some(Tape { id, .. }) = self.tape.take() {
            services.request(Request::Tape(id, TapeOp::Append(format!("{}\n", self.end()))));
            let worth_keeping = self.replay.has_commands();
            services.request(Request::Tape(id, TapeOp::Stop { worth_keeping }));
        }
    }
}

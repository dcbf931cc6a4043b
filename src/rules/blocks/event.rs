//! The events of one tick. `Game` records them, and its screen turns them into sound and animation.

use arrayvec::ArrayVec;

use super::{Award, Stone};
use crate::rules::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The stone moved one column left or right.
    Moved(Seat),
    Rotated(Seat),
    DropStarted(Seat),
    /// The stone has fallen by `rows` at once to where it is now, and lands in the same tick.
    HardDropped {
        stone: Stone,
        rows: u8,
    },
    Held,
    Landed(Seat, Stone),
    Scored(Award),
    /// `count` rows, or stones in Columns, have started to clear. `chain` counts from 1.
    Cleared {
        count: u32,
        chain: u32,
    },
    LevelUp,
    /// The count before a timed game has reached this number. The clock starts at 0.
    CountIn(u8),
    /// The goal has been reached, which ends the game without a `GameOver`.
    Completed,
    GameOver,
}

/// A tick can have four events for each of two seats, and four for the game as a whole.
const MAX_EVENTS_PER_TICK: usize = 12;

/// The log keeps each event once per tick, so a flood of commands cannot make it grow.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct EventLog {
    this_tick: ArrayVec<Event, MAX_EVENTS_PER_TICK>,
    pub last_tick: ArrayVec<Event, MAX_EVENTS_PER_TICK>,
}

impl EventLog {
    pub fn push(&mut self, event: Event) {
        if !self.this_tick.contains(&event) && !self.this_tick.is_full() {
            self.this_tick.push(event);
        }
    }

    pub fn end_tick(&mut self) {
        self.last_tick = self.this_tick.take();
    }
}

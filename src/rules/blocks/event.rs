//! The events of one tick. `Game` records them, and its screen turns them into sound and animation.

use arrayvec::ArrayVec;

use super::Stone;
use crate::rules::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The stone moved one column left or right.
    Moved(Seat),
    Rotated(Seat),
    DropStarted(Seat),
    Landed(Seat, Stone),
    /// `count` rows, or stones in Columns, have started to clear. `chain` counts from 1.
    Cleared {
        count: u32,
        chain: u32,
    },
    LevelUp,
    GameOver,
}

/// A tick can have four events for each seat and three for the game as a whole.
const MAX_EVENTS_PER_TICK: usize = 11;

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

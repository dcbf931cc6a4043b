//! What happened in a tick, for sound and animation.

use arrayvec::ArrayVec;

use super::Stone;
use crate::rules::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A step left or right.
    Moved(Seat),
    Rotated(Seat),
    DropBegun(Seat),
    Landed(Seat, Stone),
    /// `count` rows, or stones in Columns, have begun to go. `chain` counts from 1.
    Cleared {
        count: u32,
        chain: u32,
    },
    LevelUp,
    GameOver,
}

/// Four for each seat and three for the game.
const MOST_IN_A_TICK: usize = 11;

/// Each event is kept once a tick, so no flood of commands can make this grow.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Journal {
    this_tick: ArrayVec<Event, MOST_IN_A_TICK>,
    last_tick: ArrayVec<Event, MOST_IN_A_TICK>,
}

impl Journal {
    pub fn note(&mut self, event: Event) {
        if !self.this_tick.contains(&event) && !self.this_tick.is_full() {
            self.this_tick.push(event);
        }
    }

    pub fn end_tick(&mut self) {
        self.last_tick = self.this_tick.take();
    }

    pub fn last_tick(&self) -> &[Event] {
        &self.last_tick
    }
}

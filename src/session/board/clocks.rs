//! The two sides' clocks in a board game.

use crate::replay::TimeLimit;
use crate::rules::Seat;

#[derive(Clone, Copy, Debug)]
pub struct Clocks {
    /// How many ticks a full clock holds.
    pub full: u32,
    pub left: [u32; 2],
    /// Whether the clocks are filled again for each turn.
    pub per_turn: bool,
}

impl Clocks {
    pub(super) fn new(limit: TimeLimit) -> Option<Self> {
        let per_turn = matches!(limit, TimeLimit::SecondsPerTurn(_));
        limit.ticks().map(|full| Self { full, left: [full; 2], per_turn })
    }

    pub(super) fn start_turn(&mut self) {
        if self.per_turn {
            self.left = [self.full; 2];
        }
    }

    /// Takes a tick from a side, and returns whether it has run out.
    pub(super) fn run(&mut self, seat: Seat) -> bool {
        self.left[seat] = self.left[seat].saturating_sub(1);
        self.left[seat] == 0
    }
}

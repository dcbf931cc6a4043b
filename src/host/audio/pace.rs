//! Holds the queue at a steady depth, although the machine and the card keep different time.

use crate::machine::sound::SAMPLES_PER_TICK;

/// Chooses the length of a tick from the low-water mark of the queue.
///
/// The card takes several ticks at a gulp, so the average depth depends on its buffer. The lowest
/// depth does not: it is the margin by which the machine is in time.
pub struct Pace {
    /// The lowest depth in the last whole window.
    low_water: usize,
    lowest_so_far: usize,
    observed: usize,
}

impl Default for Pace {
    fn default() -> Self {
        Self { low_water: 1, lowest_so_far: usize::MAX, observed: 0 }
    }
}

impl Pace {
    const WINDOW_TICKS: usize = 30;
    /// The tick about to be played, and one to spare.
    const ENOUGH: usize = 2;
    /// Samples cut from a tick for each tick in the queue.
    const STEP: usize = 8;
    const SHORTEST: usize = SAMPLES_PER_TICK * 95 / 100;

    pub fn observe(&mut self, depth: usize) {
        self.lowest_so_far = self.lowest_so_far.min(depth);
        self.observed += 1;
        if self.observed == Self::WINDOW_TICKS {
            *self = Self { low_water: self.lowest_so_far, ..Self::default() };
        }
    }

    /// Half a step short with enough in the queue and half a step long with one tick less, so
    /// that the margin settles at just one tick.
    pub fn tick_length(&self) -> usize {
        let when_empty = SAMPLES_PER_TICK + Self::ENOUGH * Self::STEP - Self::STEP / 2;
        when_empty.saturating_sub(self.low_water * Self::STEP).max(Self::SHORTEST)
    }

    /// Whether the queue has had a tick too many all along; if so, that one is written off.
    pub fn take_surplus_tick(&mut self) -> bool {
        let surplus = self.low_water.min(self.lowest_so_far) > Self::ENOUGH;
        if surplus {
            self.low_water -= 1;
            self.lowest_so_far -= 1;
        }
        surplus
    }
}

//! Lets `playback` hold its queue at a steady depth, although the clocks of the machine and the
//! sound card run at slightly different rates.

use crate::machine::sound::SAMPLES_PER_TICK;

/// Chooses the length of a tick from the low-water mark of the queue.
///
/// The card takes several ticks at once, so the average depth depends on its buffer. The lowest
/// depth does not: it is the margin by which the machine is in time.
pub struct RateControl {
    /// The lowest depth in the last whole window.
    low_water: usize,
    lowest_so_far: usize,
    observed: usize,
}

impl Default for RateControl {
    fn default() -> Self {
        Self { low_water: 1, lowest_so_far: usize::MAX, observed: 0 }
    }
}

impl RateControl {
    const WINDOW_TICKS: usize = 30;
    /// The queue should hold the tick that is about to be played, and one to spare.
    const TARGET_DEPTH: usize = 2;
    /// This many samples are cut from a tick for each tick in the queue.
    const STEP: usize = 8;
    const SHORTEST: usize = SAMPLES_PER_TICK * 95 / 100;

    pub fn observe(&mut self, depth: usize) {
        self.lowest_so_far = self.lowest_so_far.min(depth);
        self.observed += 1;
        if self.observed == Self::WINDOW_TICKS {
            *self = Self { low_water: self.lowest_so_far, ..Self::default() };
        }
    }

    /// A tick is half a step short at the target depth and half a step long just below it, so
    /// that the margin settles at one tick.
    pub fn tick_length(&self) -> usize {
        let when_empty = SAMPLES_PER_TICK + Self::TARGET_DEPTH * Self::STEP - Self::STEP / 2;
        when_empty.saturating_sub(self.low_water * Self::STEP).max(Self::SHORTEST)
    }

    /// Returns whether the queue has had a tick too many all along, and if so counts it as dropped.
    pub fn take_surplus_tick(&mut self) -> bool {
        let surplus = self.low_water.min(self.lowest_so_far) > Self::TARGET_DEPTH;
        if surplus {
            self.low_water -= 1;
            self.lowest_so_far -= 1;
        }
        surplus
    }
}

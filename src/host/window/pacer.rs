//! Sixty ticks a second, however often the window is redrawn.

use std::time::{Duration, Instant};

use crate::machine::TICKS_PER_SECOND;

/// After a stall, this many ticks are made up and the rest are dropped.
const MOST_AT_ONCE: u32 = 6;
const TICK: Duration = Duration::from_nanos(1_000_000_000 / TICKS_PER_SECOND as u64);

pub struct Pacer {
    next: Instant,
}

impl Pacer {
    pub fn new(now: Instant) -> Self {
        Self { next: now }
    }

    pub fn next_tick(&self) -> Instant {
        self.next
    }

    /// How many ticks to run now.
    pub fn due(&mut self, now: Instant) -> u32 {
        let mut ticks = 0;
        while self.next <= now {
            ticks += 1;
            self.next = if ticks == MOST_AT_ONCE { now } else { self.next } + TICK;
        }
        ticks
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_redraw_rate_gives_sixty_ticks_a_second() {
        for hertz in [30, 60, 144, 240] {
            let start = Instant::now();
            let mut pacer = Pacer::new(start);
            let redraws =
                (0..=600 * hertz).map(|frame| start + Duration::from_secs(frame) / hertz as u32);
            assert_eq!(redraws.map(|now| pacer.due(now)).sum::<u32>(), 600 * 60 + 1, "{hertz} Hz");
        }
    }

    #[test]
    fn a_stall_is_made_up_by_a_few_ticks_only() {
        let start = Instant::now();
        let (mut pacer, later) = (Pacer::new(start), start + Duration::from_secs(5));
        assert_eq!([later, later, later + TICK].map(|now| pacer.due(now)), [MOST_AT_ONCE, 0, 1]);
    }
}

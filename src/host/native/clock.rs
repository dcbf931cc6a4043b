//! The real clock. The window and real-time scripts use it to run sixty ticks a second.

use std::thread;
use std::time::{Duration, Instant};

use jiff::civil::DateTime;

use crate::machine::TICKS_PER_SECOND;

/// After a stall, this many ticks are made up and the rest are dropped.
const MAX_CATCH_UP: u32 = 6;
const TICK: Duration = Duration::from_nanos(1_000_000_000 / TICKS_PER_SECOND as u64);

/// The local time, to the second.
pub fn local_time() -> DateTime {
    let now = jiff::Zoned::now().datetime();
    now.with().subsec_nanosecond(0).build().unwrap_or(now)
}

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

    /// Returns whether a tick is due, and if so counts it as run.
    pub fn take_tick(&mut self, now: Instant) -> bool {
        let Some(late) = now.checked_duration_since(self.next) else { return false };
        self.next += TICK + late.saturating_sub(TICK * (MAX_CATCH_UP - 1));
        true
    }

    pub fn wait_for_tick(&mut self) {
        while !self.take_tick(Instant::now()) {
            thread::sleep(self.next.saturating_duration_since(Instant::now()));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn due(pacer: &mut Pacer, now: Instant) -> u32 {
        (0..).take_while(|_| pacer.take_tick(now)).count() as u32
    }

    #[test]
    fn any_redraw_rate_gives_sixty_ticks_a_second() {
        for hertz in [30, 60, 144, 240] {
            let start = Instant::now();
            let mut pacer = Pacer::new(start);
            let redraws =
                (0..=600 * hertz).map(|frame| start + Duration::from_secs(frame) / hertz as u32);
            let ticks: u32 = redraws.map(|now| due(&mut pacer, now)).sum();
            assert_eq!(ticks, 600 * 60 + 1, "{hertz} Hz");
        }
    }

    #[test]
    fn a_stall_is_made_up_by_a_few_ticks_only() {
        let start = Instant::now();
        let mut pacer = Pacer::new(start);
        let later = start + Duration::from_secs(5);
        let ticks = [later, later, later + TICK].map(|now| due(&mut pacer, now));
        assert_eq!(ticks, [MAX_CATCH_UP, 0, 1]);
    }
}

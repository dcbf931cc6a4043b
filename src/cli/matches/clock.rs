//! Keeps one side's time in a match, by the real clock.

use std::str::FromStr;
use std::time::Duration;

const MAX_SECONDS: f64 = 86_400.0;
/// How far past its `movetime` an untimed program may run before it counts as hung.
const OVERRUN: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clock {
    /// An external engine is asked to take this long over each action.
    Untimed(Duration),
    Timed {
        left: Duration,
        increment: Duration,
    },
}

impl FromStr for Clock {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let seconds = |text: &str| {
            let seconds = text.parse().ok().filter(|&seconds| seconds <= MAX_SECONDS)?;
            Duration::try_from_secs_f64(seconds).ok()
        };
        let (game, increment) = text.split_once('+').unwrap_or((text, "0"));
        match (seconds(game), seconds(increment)) {
            (Some(left), Some(increment)) if !left.is_zero() => Ok(Self::Timed { left, increment }),
            _ => Err(format!("a clock is like 60+0.5: seconds, up to {MAX_SECONDS} each")),
        }
    }
}

impl Clock {
    /// What the next action should take, if the clock has to last for `actions`.
    pub fn allowance(self, actions: u32) -> Duration {
        match self {
            Self::Untimed(movetime) => movetime,
            Self::Timed { left, increment } => (left / actions + increment / 2).min(left / 8),
        }
    }

    /// How long an answer is worth waiting for.
    pub fn timeout(self) -> Duration {
        match self {
            Self::Untimed(movetime) => movetime + OVERRUN,
            Self::Timed { left, .. } => left,
        }
    }

    /// The clock after an action, unless it has run out.
    pub fn after(self, spent: Duration, ends_turn: bool) -> Option<Self> {
        let Self::Timed { left, increment } = self else { return Some(self) };
        let left = left.checked_sub(spent)? + increment * u32::from(ends_turn);
        Some(Self::Timed { left, increment })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn clock(text: &str) -> Clock {
        text.parse().unwrap()
    }

    #[test]
    fn the_increment_comes_with_the_end_of_a_turn_and_cannot_undo_a_timeout() {
        let second = Duration::from_secs(1);
        assert_eq!(clock("3+0.5").after(second, false), Some(clock("2+0.5")));
        assert_eq!(clock("3+0.5").after(second, true), Some(clock("2.5+0.5")));
        assert_eq!(clock("0.9+5").after(second, true), None);
    }

    #[test]
    fn a_large_increment_is_not_spent_before_it_is_earned() {
        assert!(clock("1+60").allowance(80) < Duration::from_millis(500));
    }

    #[test]
    fn only_sensible_times_are_clocks() {
        assert_eq!(clock("60"), clock("60+0"));
        for wrong in ["", "0", "0+1", "-1+0", "1+-1", "nan+0", "inf", "1e9+0", "1+", "1+2+3"] {
            assert!(wrong.parse::<Clock>().is_err(), "{wrong}");
        }
    }
}

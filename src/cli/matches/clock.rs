//! A side's time in a match, by the real clock.

use std::str::FromStr;
use std::time::Duration;

const LONGEST_SECONDS: f64 = 86_400.0;
/// How far past its `movetime` an untimed program may run before it counts as hung.
const OVERRUN: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeControl {
    game: Duration,
    increment: Duration,
}

impl FromStr for TimeControl {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let seconds = |text: &str| {
            let seconds = text.parse().ok().filter(|&seconds| seconds <= LONGEST_SECONDS)?;
            Duration::try_from_secs_f64(seconds).ok()
        };
        let (game, increment) = text.split_once('+').unwrap_or((text, "0"));
        match (seconds(game), seconds(increment)) {
            (Some(game), Some(increment)) if !game.is_zero() => Ok(Self { game, increment }),
            _ => Err(format!("a clock is like 60+0.5: seconds, up to {LONGEST_SECONDS} each")),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clock {
    Untimed { movetime: Duration },
    Timed { left: Duration, increment: Duration },
}

impl From<TimeControl> for Clock {
    fn from(TimeControl { game, increment }: TimeControl) -> Self {
        Self::Timed { left: game, increment }
    }
}

impl Clock {
    /// What the next action should take, if the clock has to last for `actions`.
    pub fn allowance(self, actions: u32) -> Duration {
        match self {
            Self::Untimed { movetime } => movetime,
            Self::Timed { left, increment } => (left / actions + increment / 2).min(left / 8),
        }
    }

    /// How long an answer is worth waiting for.
    pub fn patience(self) -> Duration {
        match self {
            Self::Untimed { movetime } => movetime + OVERRUN,
            Self::Timed { left, .. } => left,
        }
    }

    /// The clock after an action, unless it has run out.
    pub fn charged(self, spent: Duration, ends_turn: bool) -> Option<Self> {
        let Self::Timed { left, increment } = self else { return Some(self) };
        let left = left.checked_sub(spent)? + increment * u32::from(ends_turn);
        Some(Self::Timed { left, increment })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn clock(text: &str) -> Clock {
        text.parse::<TimeControl>().unwrap().into()
    }

    #[test]
    fn the_increment_comes_with_the_end_of_a_turn_and_too_late_to_save_a_fallen_flag() {
        let second = Duration::from_secs(1);
        assert_eq!(clock("3+0.5").charged(second, false), Some(clock("2+0.5")));
        assert_eq!(clock("3+0.5").charged(second, true), Some(clock("2.5+0.5")));
        assert_eq!(clock("0.9+5").charged(second, true), None);
    }

    #[test]
    fn a_large_increment_is_not_spent_before_it_is_earned() {
        assert!(clock("1+60").allowance(80) < Duration::from_millis(500));
    }

    #[test]
    fn only_sensible_times_are_clocks() {
        assert_eq!(clock("60"), clock("60+0"));
        for wrong in ["", "0", "0+1", "-1+0", "1+-1", "nan+0", "inf", "1e9+0", "1+", "1+2+3"] {
            assert!(wrong.parse::<TimeControl>().is_err(), "{wrong}");
        }
    }
}

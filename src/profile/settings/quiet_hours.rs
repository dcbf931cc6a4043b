//! The part of each day in which a kiosk is silent and dim, as the `[kiosk]` table gives it.

use std::fmt;

use jiff::civil::Time;
use serde::{Deserialize, Serialize};

const FAULT: &str = "quiet hours are two times of day, as in \"22:00-07:30\", or \"\" for none";

/// The hours may cross midnight. There are none if they start and end at the same time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "toml::Value", into = "String")]
pub struct QuietHours {
    pub start: Time,
    pub end: Time,
}

impl QuietHours {
    pub fn is_empty(self) -> bool {
        self.start == self.end
    }

    pub fn contains(self, time: Time) -> bool {
        if self.start <= self.end {
            (self.start..self.end).contains(&time)
        } else {
            !(self.end..self.start).contains(&time)
        }
    }
}

fn parse_time(text: &str) -> Option<Time> {
    let (hour, minute) = text.trim().split_once(':')?;
    match (hour.parse().ok()?, minute.parse().ok()?) {
        (24, 0) => Some(Time::midnight()),
        (hour, minute) => Time::new(hour, minute, 0, 0).ok(),
    }
}

impl TryFrom<toml::Value> for QuietHours {
    type Error = &'static str;

    fn try_from(value: toml::Value) -> Result<Self, Self::Error> {
        let text = value.as_str().ok_or(FAULT)?;
        if text.is_empty() {
            return Ok(Self::default());
        }
        let (start, end) = text.split_once(['-', '–']).ok_or(FAULT)?;
        Ok(Self { start: parse_time(start).ok_or(FAULT)?, end: parse_time(end).ok_or(FAULT)? })
    }
}

impl fmt::Display for QuietHours {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}-{}", self.start.strftime("%H:%M"), self.end.strftime("%H:%M"))
    }
}

impl From<QuietHours> for String {
    fn from(hours: QuietHours) -> Self {
        if hours.is_empty() { Self::new() } else { hours.to_string() }
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::time;

    use super::*;

    fn quiet_hours_of_the_day(text: &str) -> Vec<i8> {
        let hours = QuietHours::try_from(toml::Value::from(text)).unwrap();
        (0..24).filter(|&hour| hours.contains(time(hour, 0, 0, 0))).collect()
    }

    #[test]
    fn the_hours_include_their_start_and_may_cross_midnight() {
        assert_eq!(quiet_hours_of_the_day("12:00-14:00"), [12, 13]);
        assert_eq!(quiet_hours_of_the_day("22:00 - 2:01"), [0, 1, 2, 22, 23]);
        assert_eq!(quiet_hours_of_the_day("22:30-24:00"), [23]);
        assert!(quiet_hours_of_the_day("").is_empty());
        assert!(quiet_hours_of_the_day("09:00-09:00").is_empty());
    }

    #[test]
    fn anything_but_two_times_is_refused() {
        for text in ["22:00", "22-7", "25:00-07:00", "22:60-07:00", "22:00-07:00-08:00", "-"] {
            assert_eq!(QuietHours::try_from(toml::Value::from(text)), Err(FAULT), "{text}");
        }
    }
}

//! A number in a settings file that has a least and a greatest value.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "i64")]
pub struct Bounded<const LEAST: u16, const MOST: u16>(u16);

impl<const LEAST: u16, const MOST: u16> Bounded<LEAST, MOST> {
    /// The nearest value that there is.
    pub fn nearest(value: u16) -> Self {
        Self(value.clamp(LEAST, MOST))
    }

    pub fn get(self) -> u16 {
        self.0
    }
}

impl<const LEAST: u16, const MOST: u16> TryFrom<i64> for Bounded<LEAST, MOST> {
    type Error = String;

    fn try_from(value: i64) -> Result<Self, String> {
        let within = u16::try_from(value).ok().filter(|value| (LEAST..=MOST).contains(value));
        within.map(Self).ok_or_else(|| format!("{value} is not from {LEAST} to {MOST}"))
    }
}

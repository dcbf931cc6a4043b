//! A number that is known to be in its range, wherever it was read from.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use thiserror::Error;

/// A whole number from `LEAST` to `MOST`. The default is the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "i64")]
pub struct Within<const LEAST: u8, const MOST: u8>(u8);

#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{given} is not a number from {least} to {most}")]
pub struct OutOfRange {
    given: String,
    least: u8,
    most: u8,
}

impl<const LEAST: u8, const MOST: u8> Within<LEAST, MOST> {
    pub const MIN: Self = Self(LEAST);
    pub const MAX: Self = Self(MOST);

    pub fn new(number: u8) -> Option<Self> {
        (LEAST..=MOST).contains(&number).then_some(Self(number))
    }

    pub const fn get(self) -> u8 {
        self.0
    }

    fn refuse(given: String) -> OutOfRange {
        OutOfRange { given, least: LEAST, most: MOST }
    }
}

impl<const LEAST: u8, const MOST: u8> Default for Within<LEAST, MOST> {
    fn default() -> Self {
        Self::MIN
    }
}

impl<const LEAST: u8, const MOST: u8> TryFrom<i64> for Within<LEAST, MOST> {
    type Error = OutOfRange;

    fn try_from(number: i64) -> Result<Self, OutOfRange> {
        let within = u8::try_from(number).ok().and_then(Self::new);
        within.ok_or_else(|| Self::refuse(number.to_string()))
    }
}

impl<const LEAST: u8, const MOST: u8> FromStr for Within<LEAST, MOST> {
    type Err = OutOfRange;

    fn from_str(text: &str) -> Result<Self, OutOfRange> {
        text.parse().ok().and_then(Self::new).ok_or_else(|| Self::refuse(format!("{text:?}")))
    }
}

impl<const LEAST: u8, const MOST: u8> fmt::Display for Within<LEAST, MOST> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

//! A number that is known to be in its range, whether it came from a file, a flag or a dialog.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use thiserror::Error;

/// A whole number from `LEAST` to `MOST`. The default is the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "toml::Value")]
pub struct Bounded<const LEAST: u16, const MOST: u16>(u16);

#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{given} is not a number from {least} to {most}")]
pub struct OutOfRange {
    given: String,
    least: u16,
    most: u16,
}

impl<const LEAST: u16, const MOST: u16> Bounded<LEAST, MOST> {
    pub const MAX: Self = Self(MOST);

    /// The number in the range that is nearest to `value`.
    pub fn nearest(value: u16) -> Self {
        Self(value.clamp(LEAST, MOST))
    }

    pub const fn get(self) -> u16 {
        self.0
    }

    /// This compiles only for a range that fits in a byte.
    pub const fn as_u8(self) -> u8 {
        const { assert!(MOST <= u8::MAX as u16) };
        self.0 as u8
    }

    fn checked(value: Option<u16>, given: impl FnOnce() -> String) -> Result<Self, OutOfRange> {
        let value = value.filter(|value| (LEAST..=MOST).contains(value));
        value.map(Self).ok_or_else(|| OutOfRange { given: given(), least: LEAST, most: MOST })
    }
}

impl<const LEAST: u16, const MOST: u16> Default for Bounded<LEAST, MOST> {
    fn default() -> Self {
        Self(LEAST)
    }
}

/// A value of the wrong type is refused with the range too.
impl<const LEAST: u16, const MOST: u16> TryFrom<toml::Value> for Bounded<LEAST, MOST> {
    type Error = OutOfRange;

    fn try_from(value: toml::Value) -> Result<Self, OutOfRange> {
        let number = value.as_integer().and_then(|number| number.try_into().ok());
        Self::checked(number, || value.to_string())
    }
}

impl<const LEAST: u16, const MOST: u16> FromStr for Bounded<LEAST, MOST> {
    type Err = OutOfRange;

    fn from_str(text: &str) -> Result<Self, OutOfRange> {
        Self::checked(text.parse().ok(), || format!("{text:?}"))
    }
}

impl<const LEAST: u16, const MOST: u16> fmt::Display for Bounded<LEAST, MOST> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

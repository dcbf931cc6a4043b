//! How hard the computer tries. Effort is counted in nodes, so it is the same on every machine.

use std::fmt;
use std::str::FromStr;

use thiserror::Error;

/// Turns, both sides' together, in which the seed has more say.
const OPENING_TURNS: usize = 4;
const OPENING_WHIM: u16 = 20;

/// How far ahead a player looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sight {
    /// It never asks what the other side will do.
    OwnTurn,
    /// It sees captures and shots in reply, but no further.
    Reply,
    /// As far as its nodes go, and it never overlooks a king that can be taken.
    Full,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget {
    pub(super) nodes: u64,
    /// The most by which chance may favour one turn over another.
    pub(super) whim: u16,
    pub(super) sight: Sight,
}

impl Budget {
    /// Full-strength play.
    pub const fn nodes(nodes: u64) -> Self {
        Self { nodes, whim: 4, sight: Sight::Full }
    }

    /// With more whim in the first turns of a game, so that games differ.
    pub(super) fn varied_after(self, turns: usize) -> Self {
        if turns < OPENING_TURNS {
            Self { whim: self.whim.max(OPENING_WHIM), ..self }
        } else {
            self
        }
    }

    /// The same style of play with less time to think.
    pub fn at_most(self, nodes: u64) -> Self {
        Self { nodes: self.nodes.min(nodes), ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(u8);

impl Level {
    pub const ALL: [Self; 8] =
        [Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7), Self(8)];

    pub const fn new(number: u8) -> Option<Self> {
        if matches!(number, 1..=8) { Some(Self(number)) } else { None }
    }

    pub const fn number(self) -> u8 {
        self.0
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "level{}", self.0)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{0:?} is not a level from level1 to level8")]
pub struct UnknownLevel(String);

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(text: &str) -> Result<Self, UnknownLevel> {
        let named = Self::ALL.into_iter().find(|level| level.to_string() == text);
        named.ok_or_else(|| UnknownLevel(text.into()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn levels_are_named_by_their_numbers() {
        for level in Level::ALL {
            assert_eq!(Level::new(level.number()), Some(level));
            assert_eq!(format!("level{}", level.number()).parse(), Ok(level));
        }
        assert_eq!((Level::new(0), Level::new(9)), (None, None));
        for wrong in ["level0", "level9", "level+3", "3", ""] {
            assert!(wrong.parse::<Level>().is_err());
        }
    }

    #[test]
    fn a_clock_only_ever_lowers_a_budget() {
        let budget = Budget::nodes(1000);
        assert_eq!((budget.at_most(500), budget.at_most(2000)), (Budget::nodes(500), budget));
    }
}

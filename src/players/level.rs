//! The difficulty levels that a user picks from, and the budgets that the searches work within.
//! Effort is counted in nodes rather than time, so a level plays the same on every machine.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use thiserror::Error;

/// For this many turns, counting both sides, the noise is at least `OPENING_NOISE`.
const OPENING_TURNS: usize = 4;
const OPENING_NOISE: u16 = 20;

/// How far ahead a player looks. The weakest levels are short-sighted on purpose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Lookahead {
    /// The player never considers the opponent's reply.
    OwnTurn,
    /// The player sees captures and shots in reply, but no further.
    Reply,
    /// The player searches as deep as its nodes allow, and never overlooks an exposed king.
    Full,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Budget {
    pub(super) nodes: u64,
    /// The range of the random bonus added to scores, which makes play weaker and more varied.
    pub(super) noise: u16,
    pub(super) lookahead: Lookahead,
}

impl Budget {
    /// Returns a budget for full-strength play with this many nodes.
    pub const fn nodes(nodes: u64) -> Self {
        Self { nodes, noise: 4, lookahead: Lookahead::Full }
    }

    /// Raises the noise if only a few `turns` have been played, so that openings differ.
    pub(super) fn with_opening_noise(self, turns: usize) -> Self {
        let least = if turns < OPENING_TURNS { OPENING_NOISE } else { 0 };
        Self { noise: self.noise.max(least), ..self }
    }

    /// Caps the number of nodes, as a clock requires, and leaves the style of play unchanged.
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
    fn capping_a_budget_never_raises_it() {
        let budget = Budget::nodes(1000);
        assert_eq!((budget.at_most(500), budget.at_most(2000)), (Budget::nodes(500), budget));
    }
}

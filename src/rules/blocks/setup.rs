//! What a ROM and a player settle before a game begins. Every value of these types is playable.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::within::Within;
use super::{DEEPEST, Spot, WIDEST};
use crate::rules::Seat;

/// All that tells one falling-block game from another. Times are in ticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Rules {
    pub stones: Stones,
    pub players: Within<1, 2>,
    pub width: Within<4, WIDEST>,
    pub height: Within<8, DEEPEST>,
    /// How far a dropped stone falls in a tick.
    pub drop_rows: Within<1, DEEPEST>,
    /// How long full rows, or one step of a chain, take to go.
    pub clear_ticks: Within<1, 240>,
    /// The rows, or in Columns the stones, to remove for each new level.
    pub per_level: Within<1, 250>,
    pub gravity: Gravity,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stones {
    /// Seven shapes of four blocks. Full rows go.
    Shapes,
    /// Upright stones of three patterned parts. Runs of a pattern go.
    Columns,
}

/// A stone falls a row every `max(fastest, slowest - step * level)` ticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gravity {
    pub slowest: Within<1, 240>,
    pub step: Within<0, 240>,
    pub fastest: Within<1, 240>,
}

impl Gravity {
    pub fn ticks_a_row(self, level: u32) -> u8 {
        let gained = u8::try_from(level).unwrap_or(u8::MAX).saturating_mul(self.step.get());
        self.slowest.get().saturating_sub(gained).max(self.fastest.get())
    }
}

impl Rules {
    pub fn seats(self) -> impl Iterator<Item = Seat> {
        Seat::BOTH.into_iter().take(self.players.get().into())
    }

    /// The columns on a seat's side. Of two, the first has the right, where its keypad is.
    pub fn lane(self, seat: Seat) -> Range<i8> {
        let width = self.width.get().cast_signed();
        match (self.players.get(), seat) {
            (1, _) => 0..width,
            (_, Seat::First) => width / 2..width,
            (_, Seat::Second) => 0..width / 2,
        }
    }

    /// Where the pivot of a new stone appears: low enough for any stone to rotate at once.
    pub(super) fn entrance(self, seat: Seat) -> Spot {
        let Range { start, end } = self.lane(seat);
        let column = start.midpoint(end).clamp(2, self.width.get().cast_signed() - 2);
        Spot { column, row: 1 }
    }
}

pub type StartLevel = Within<0, 9>;

/// How many rows start with rubble in them.
pub type Difficulty = Within<0, 15>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Start {
    pub seed: u64,
    pub level: StartLevel,
    pub difficulty: Difficulty,
    pub preview: bool,
}

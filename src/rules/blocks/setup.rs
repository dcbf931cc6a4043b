//! The settings that a ROM and a player pass to `Game::new`. The types are bounded, so every value
//! that can be read from a file is playable.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{Coord, MAX_HEIGHT, MAX_WIDTH};
use crate::machine::Bounded;
use crate::rules::Seat;

/// Everything that distinguishes one falling-block game from another. Times are in ticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Rules {
    pub stones: Stones,
    pub players: Bounded<1, 2>,
    pub width: Bounded<4, { MAX_WIDTH as u16 }>,
    pub height: Bounded<8, { MAX_HEIGHT as u16 }>,
    /// A dropped stone falls this many rows in a tick.
    pub drop_rows: Bounded<1, { MAX_HEIGHT as u16 }>,
    /// Clearing full rows, or one step of a chain, takes this long.
    pub clear_ticks: Bounded<1, 240>,
    /// The level rises each time this many rows, or stones in Columns, have been cleared.
    pub per_level: Bounded<1, 250>,
    pub gravity: Gravity,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stones {
    /// The stones are the seven tetrominoes, and full rows are cleared.
    Shapes,
    /// The stones are upright bars of three patterned parts, and runs of a pattern are cleared.
    Columns,
}

/// A stone falls a row every `max(fastest, slowest - step * level)` ticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gravity {
    pub slowest: Bounded<1, 240>,
    pub step: Bounded<0, 240>,
    pub fastest: Bounded<1, 240>,
}

impl Gravity {
    pub fn ticks_per_row(self, level: u32) -> u8 {
        let gained = u8::try_from(level).unwrap_or(u8::MAX).saturating_mul(self.step.as_u8());
        self.slowest.as_u8().saturating_sub(gained).max(self.fastest.as_u8())
    }
}

impl Rules {
    pub fn seats(self) -> impl Iterator<Item = Seat> {
        Seat::BOTH.into_iter().take(self.players.as_u8().into())
    }

    /// Returns a seat's columns. The first of two players gets the right half, nearer the keypad.
    pub fn lane(self, seat: Seat) -> Range<i8> {
        let width = self.width.as_u8().cast_signed();
        match (self.players.as_u8(), seat) {
            (1, _) => 0..width,
            (_, Seat::First) => width / 2..width,
            (_, Seat::Second) => 0..width / 2,
        }
    }

    /// Returns the pivot of a new stone, which is low enough for any stone to rotate at once.
    pub(super) fn spawn_point(self, seat: Seat) -> Coord {
        let Range { start, end } = self.lane(seat);
        let column = start.midpoint(end).clamp(2, self.width.as_u8().cast_signed() - 2);
        Coord { column, row: 1 }
    }
}

pub type StartLevel = Bounded<0, 9>;

/// The number of rows that start with rubble in them.
pub type Difficulty = Bounded<0, 15>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Start {
    pub seed: u64,
    pub level: StartLevel,
    pub difficulty: Difficulty,
    pub preview: bool,
}

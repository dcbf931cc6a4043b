//! The settings that a ROM and a player pass to `Game::new`. The types are bounded, so every value
//! that can be read from a file is playable.

use std::ops::{Not, Range};

use serde::{Deserialize, Serialize};

use super::{Coord, MAX_HEIGHT, MAX_QUEUE, MAX_WIDTH, Piece, Stone};
use crate::machine::Bounded;
use crate::rules::Seat;

/// Everything that distinguishes one falling-block game from another. Times are in ticks.
///
/// An option that is off is not written out, so it leaves no trace in a replay's header.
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
    /// The shapes are dealt in shuffled sets of all seven.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub bag: bool,
    /// The shapes spawn and turn by the standard rotation system.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub wall_kicks: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub turn_both_ways: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub hold: bool,
    /// Lowering a stone earns a point a row, and restarts the wait for gravity.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub soft_drop: bool,
    /// A dropped stone lands at once, and earns two points a row.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub hard_drop: bool,
    /// The place where the stone will land is always shown.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub ghost: bool,
    /// This many of the coming pieces are always shown, at no price.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub queue: Option<Bounded<1, { MAX_QUEUE as u16 }>>,
    /// The game is a race to clear this many rows, or stones in Columns.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub goal: Option<Bounded<1, 250>>,
    #[serde(default, skip_serializing_if = "Scoring::is_default")]
    pub scoring: Scoring,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lock_delay: Option<LockDelay>,
    pub gravity: Gravity,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Scoring {
    /// A piece earns points by landing, and more if it was dropped early.
    #[default]
    Pieces,
    /// Points come from clearing rows, and from spins, combos and emptying the pit.
    Rows,
}

impl Scoring {
    fn is_default(&self) -> bool {
        *self == Self::default()
    }
}

/// A stone lands once it has rested for `ticks`. Steering it restarts the wait up to `resets`
/// times, and reaching a lower row than before restores them all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LockDelay {
    pub ticks: Bounded<1, 240>,
    pub resets: Bounded<0, 100>,
}

/// An option that cannot be combined with the rest of the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{key:?} needs {needs}")]
pub struct Conflict {
    pub key: &'static str,
    needs: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stones {
    /// The stones are the seven tetrominoes, and full rows are cleared.
    Shapes,
    /// The stones are upright bars of three patterned parts, and runs of a pattern are cleared.
    Columns,
}

/// A stone falls a row every `max(fastest, slowest - step * level)` ticks, unless there is a
/// `percent`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gravity {
    pub slowest: Bounded<1, 240>,
    pub step: Bounded<0, 240>,
    pub fastest: Bounded<1, 240>,
    /// Each level also cuts the time to this share. If `fastest` is 1, the time may then go below
    /// a tick, and a stone falls several rows at once.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub percent: Option<Bounded<50, 99>>,
}

impl Gravity {
    /// [`Self::row_time`] divides a tick into this many parts.
    const TICK: u32 = 1 << 16;

    pub fn ticks_per_row(self, level: u32) -> u8 {
        ((self.row_time(level) + Self::TICK / 2) / Self::TICK).max(1) as u8
    }

    pub fn rows_per_tick(self, level: u32) -> u8 {
        (Self::TICK / self.row_time(level)).max(1) as u8
    }

    pub(super) fn row_time(self, level: u32) -> u32 {
        let level = u8::try_from(level).unwrap_or(u8::MAX);
        let ticks = self.slowest.as_u8().saturating_sub(level.saturating_mul(self.step.as_u8()));
        let time = u32::from(ticks) * Self::TICK;
        let least = u32::from(self.fastest.get()) * Self::TICK;
        let Some(percent) = self.percent else { return time.max(least) };
        let least = if least == Self::TICK { least / u32::from(MAX_HEIGHT) } else { least };
        (0..level).fold(time, |time, _| time * u32::from(percent.get()) / 100).max(least)
    }
}

impl Rules {
    /// Refuses options that contradict the kind of stones or the number of players.
    pub fn check(self) -> Result<(), Conflict> {
        let refuse = |options: &[(&'static str, bool)], applies: bool, needs| {
            let first = options.iter().find(|&&(_, is_on)| is_on && applies);
            first.map_or(Ok(()), |&(key, _)| Err(Conflict { key, needs }))
        };
        let scoring = ("scoring", self.scoring == Scoring::Rows);
        let for_shapes = [("bag", self.bag), ("wall-kicks", self.wall_kicks), scoring];
        refuse(&for_shapes, self.stones != Stones::Shapes, "stones = \"shapes\"")?;
        let for_one = [
            ("turn-both-ways", self.turn_both_ways),
            ("hold", self.hold),
            ("soft-drop", self.soft_drop),
            ("hard-drop", self.hard_drop),
            ("queue", self.queue.is_some()),
            scoring,
        ];
        refuse(&for_one, self.players.get() > 1, "players = 1")
    }

    /// Whether the game has commands for which the classic controls have no key.
    pub const fn has_modern_controls(self) -> bool {
        self.turn_both_ways || self.hold || self.soft_drop || self.hard_drop
    }

    /// Whether a piece earns five points less if the next one is showing.
    pub fn prices_preview(self) -> bool {
        self.scoring == Scoring::Pieces && self.queue.is_none()
    }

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

    /// Returns a piece where it appears, which is low enough for any stone to rotate at once.
    pub fn spawned(self, piece: Piece, seat: Seat) -> Stone {
        let Range { start, end } = self.lane(seat);
        // A standard shape lies left of the middle, and a classic one right of it.
        let shift = i8::from(self.wall_kicks);
        let last = self.width.as_u8().cast_signed() - 2;
        let column = start.midpoint(end + shift).clamp(2, last) - shift;
        Stone { piece, pivot: Coord { column, row: 1 } }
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

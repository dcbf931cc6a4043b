//! The points of `Scoring::Rows`, which `tick` awards when a stone lands.

use super::{Coord, Kind, Piece, Pit, Stone};

/// The points for clearing from none to four rows, before they are multiplied by the level.
const PLAIN: [u32; 5] = [0, 100, 300, 500, 800];
const MINI_SPIN: [u32; 5] = [100, 200, 400, 400, 400];
const FULL_SPIN: [u32; 5] = [400, 800, 1200, 1600, 1600];
const ALL_CLEAR: [u32; 5] = [0, 800, 1200, 1800, 2000];
const PER_COMBO: u32 = 50;

/// A T that was turned into a place where three of the four cells diagonal to its pivot are taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Spin {
    /// One of the two corners beside the T's point is free.
    Mini,
    Full,
}

impl Spin {
    /// Judges a stone that has just turned. The farthest kick always makes a full spin.
    pub(super) fn of(stone: Stone, by_last_kick: bool, pit: &Pit) -> Option<Self> {
        let (Piece::Shape { kind: Kind::T, turns } | Piece::Standard { kind: Kind::T, turns }) =
            stone.piece
        else {
            return None;
        };
        // The corners go counter-clockwise, from the two beside the point of an unturned T.
        let mut taken = [(1, -1), (-1, -1), (-1, 1), (1, 1)]
            .map(|(column, row)| !pit.is_free(stone.pivot + Coord { column, row }));
        taken.rotate_left(usize::from(turns % 4));
        let is_full = taken[0] && taken[1] || by_last_kick;
        let corners = taken.into_iter().filter(|&is_taken| is_taken).count();
        (corners >= 3).then_some(if is_full { Self::Full } else { Self::Mini })
    }
}

/// What a landing has earned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Award {
    pub rows: u32,
    pub spin: Option<Spin>,
    /// This clear and the one before it were each four rows or a spin.
    pub back_to_back: bool,
    /// The number of stones in a row before this one that also cleared something.
    pub combo: u32,
    /// The clear leaves the pit empty.
    pub all_clear: bool,
    pub points: u32,
}

/// What the earlier landings add to the worth of the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Streak {
    pub combo: u32,
    pub last_was_hard: bool,
}

impl Streak {
    /// Scores a landing from the pit as it is before its full rows go.
    pub fn award(&mut self, pit: &Pit, spin: Option<Spin>, level: u32) -> Option<Award> {
        let count = |wanted| pit.row_masks().iter().filter(|&&row| row == wanted).count();
        let rows = count(pit.full_row_mask()).min(4);
        let clears = rows > 0;
        let is_hard = clears && (rows == 4 || spin.is_some());
        let back_to_back = is_hard && self.last_was_hard;
        let all_clear = rows + count(0) == pit.row_masks().len();
        let combo = if clears { self.combo } else { 0 };
        self.combo = if clears { combo.saturating_add(1) } else { 0 };
        if clears {
            self.last_was_hard = is_hard;
        }

        let base = match spin {
            None => PLAIN[rows],
            Some(Spin::Mini) => MINI_SPIN[rows],
            Some(Spin::Full) => FULL_SPIN[rows],
        };
        let base = if back_to_back { base * 3 / 2 } else { base };
        let bonus = if all_clear { ALL_CLEAR[rows] } else { 0 };
        let points = combo
            .saturating_mul(PER_COMBO)
            .saturating_add(base + bonus)
            .saturating_mul(level.saturating_add(1));
        let rows = rows as u32;
        (points > 0).then_some(Award { rows, spin, back_to_back, combo, all_clear, points })
    }
}

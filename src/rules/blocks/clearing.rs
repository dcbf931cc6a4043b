//! Finds and scores the blocks to clear. `tick` starts a clearing, and the views animate it.

use super::{CoordSet, Pit, Rules, Stones};

const POINTS_PER_STONE: u32 = 10;

/// Full rows, or one step of a chain, being cleared. The blocks stay in the pit until the time is
/// up, and only then count towards the lines, the score and the level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clearing {
    pub cells: CoordSet,
    /// The number of rows being cleared, or the number of stones in Columns.
    pub count: u32,
    /// The step of the chain reaction, counted from 1.
    pub chain: u32,
    /// Only Columns scores for clearing, so this is 0 for rows.
    pub points: u32,
    /// The ticks that have passed, from 0 to one less than `total`.
    pub elapsed: u8,
    pub total: u8,
}

impl Clearing {
    pub(super) fn find(pit: &Pit, rules: Rules, level: u32, chain: u32) -> Option<Self> {
        let cells = Some(pit.matched()).filter(|cells| !cells.is_empty())?;
        let blocks = cells.len();
        let points = (POINTS_PER_STONE * blocks * chain).saturating_mul(level.saturating_add(1));
        let (count, points) = match rules.stones {
            Stones::Shapes => (blocks / u32::from(rules.width.as_u8()), 0),
            Stones::Columns => (blocks, points),
        };
        Some(Self { cells, count, chain, points, elapsed: 0, total: rules.clear_ticks.as_u8() })
    }
}

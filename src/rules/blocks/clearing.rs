//! Blocks on their way out.

use super::{Pit, Rules, SpotSet, Stones};

const POINTS_A_STONE: u32 = 10;

/// Full rows, or one step of a chain. The blocks stay in the pit until the time is up, and only
/// then count towards the lines, the score and the level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clearing {
    pub cells: SpotSet,
    /// Rows, or stones in Columns.
    pub count: u32,
    /// The step of the chain, from 1.
    pub chain: u32,
    /// Rows are worth nothing in themselves.
    pub points: u32,
    /// Ticks so far, from 0 to one less than `total`.
    pub elapsed: u8,
    pub total: u8,
}

impl Clearing {
    pub(super) fn find(pit: &Pit, rules: Rules, level: u32, chain: u32) -> Option<Self> {
        let cells = Some(pit.matched()).filter(|cells| !cells.is_empty())?;
        let blocks = cells.len();
        let (count, points) = match rules.stones {
            Stones::Shapes => (blocks / u32::from(rules.width.get()), 0),
            Stones::Columns => {
                (blocks, (POINTS_A_STONE * blocks * chain).saturating_mul(level.saturating_add(1)))
            }
        };
        Some(Self { cells, count, chain, points, elapsed: 0, total: rules.clear_ticks.get() })
    }
}

//! A stone between appearing and landing, with the timers that `apply` and `tick` keep for it.

use super::{Spin, Stone};

/// Kicks may lift one stone this often, so that turning cannot keep it in the air for ever.
pub(super) const MAX_LIFTS: u8 = 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct FallingStone {
    pub stone: Stone,
    /// This counts the ticks since the stone appeared or fell a row. Steering does not reset it,
    /// and so cannot stall a stone.
    pub waited: u8,
    pub rows_by_gravity: u8,
    pub dropped: bool,
    pub previewed: bool,
    pub lifts: u8,
    pub lock: LockTimer,
    /// The spin that the last turn made, unless the stone has moved since.
    pub spin: Option<Spin>,
}

/// The state of the lock delay, which stays at its default in a game that has none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct LockTimer {
    /// The ticks for which the stone has rested on something since the last reset.
    pub rested: u8,
    pub resets: u8,
    /// The lowest row that any of the stone's cells has reached.
    pub lowest: i8,
}

impl FallingStone {
    pub fn new(stone: Stone, previewed: bool) -> Self {
        Self {
            stone,
            waited: 0,
            rows_by_gravity: 0,
            dropped: false,
            previewed,
            lifts: 0,
            lock: LockTimer::default(),
            spin: None,
        }
    }

    pub fn move_to(&mut self, stone: Stone) {
        self.stone = stone;
        self.spin = None;
    }

    /// Returns what the stone earns by landing under `Scoring::Pieces`.
    pub fn points(self, level: u32) -> u32 {
        let penalty = u32::from(self.rows_by_gravity) + if self.previewed { 5 } else { 0 };
        level.saturating_mul(3).saturating_add(24).saturating_sub(penalty).max(1)
    }
}

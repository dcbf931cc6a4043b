//! Scores, and the range of them that a search cares about.

use std::ops::Neg;

/// The score of a game that is won. Each action on the way there takes one off.
pub const WIN: i32 = 30_000;

/// Whether a score stands for a king taken, by either side.
pub const fn is_decisive(score: i32) -> bool {
    score.abs() > WIN - 1000
}

/// Scores at or beyond these bounds need not be exact.
#[derive(Clone, Copy, Debug)]
pub struct Window {
    pub alpha: i32,
    pub beta: i32,
}

impl Window {
    pub const FULL: Self = Self { alpha: -2 * WIN, beta: 2 * WIN };

    /// Asks only whether the score is above `alpha`.
    pub const fn above(alpha: i32) -> Self {
        Self { alpha, beta: alpha + 1 }
    }

    pub const fn is_narrow(self) -> bool {
        self.beta == self.alpha + 1
    }

    pub fn raised(self, score: i32) -> Self {
        Self { alpha: self.alpha.max(score), ..self }
    }
}

impl Neg for Window {
    type Output = Self;

    fn neg(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }
}

/// SplitMix64's mixing function: similar numbers in, unrelated ones out.
pub const fn scramble(number: u64) -> u64 {
    let mixed = number.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let mixed = (mixed ^ mixed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ mixed >> 31
}

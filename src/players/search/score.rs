//! The win score, the alpha-beta window and a hash function, which all the searches share.

use std::ops::Neg;

/// The score of a won game. Each action needed to get there subtracts one, so faster is better.
pub const WIN: i32 = 30_000;

/// Returns whether a score means a forced win for either side.
pub const fn is_decisive(score: i32) -> bool {
    score.abs() > WIN - 1000
}

/// An alpha-beta window. Scores at or beyond its bounds need not be exact.
#[derive(Clone, Copy, Debug)]
pub struct Window {
    pub alpha: i32,
    pub beta: i32,
}

impl Window {
    pub const FULL: Self = Self { alpha: -2 * WIN, beta: 2 * WIN };

    /// Returns a null window, which tests only whether the score is above `alpha`.
    pub const fn null(alpha: i32) -> Self {
        Self { alpha, beta: alpha + 1 }
    }

    pub const fn is_null(self) -> bool {
        self.beta == self.alpha + 1
    }

    pub fn raise_alpha(self, score: i32) -> Self {
        Self { alpha: self.alpha.max(score), ..self }
    }
}

impl Neg for Window {
    type Output = Self;

    fn neg(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }
}

/// Mixes a number so that similar inputs give unrelated outputs, for hash keys and noise.
pub const fn splitmix64(number: u64) -> u64 {
    let mixed = number.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let mixed = (mixed ^ mixed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ mixed >> 31
}

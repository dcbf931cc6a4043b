//! How a board game ends.

use crate::rules::board::{Claim, Outcome};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    pub outcome: Outcome,
    pub cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The position itself is won or drawn.
    Board,
    Resignation,
    Agreement,
    Claimed(Claim),
    OutOfTime,
    /// Three turns in a row ran out with nothing played.
    Absence,
    /// The loser was out of reach, or kept the game paused, for a minute.
    Abandonment,
}

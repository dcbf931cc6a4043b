//! How a board game ends.

use crate::rules::board::{Claim, Outcome};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameEnd {
    pub outcome: Outcome,
    pub reason: EndReason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EndReason {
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

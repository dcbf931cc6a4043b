//! What a board game's computer player offers.

use std::time::Duration;

use super::{Budget, Level};
use crate::rules::board::BoardPosition;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Thought<A> {
    /// The planned rest of the turn, which is never empty. It stops at a teleport.
    pub turn: Vec<A>,
    /// For the mover, where 100 is a pawn or an ordinary piece and `WIN` is the game.
    pub score: i32,
    /// How many actions ahead the deepest finished pass looked.
    pub depth: u8,
    pub nodes: u64,
}

/// A position that the computer can play.
pub trait Thinker: BoardPosition {
    /// Positions searched in a sixtieth of a second by a release build on a current desktop core.
    const NODES_PER_TICK: u64;

    fn budget(level: Level) -> Budget;

    /// Chooses the mover's next action, unless the game is over.
    ///
    /// `history` holds the start of each earlier turn, oldest first. In mid-turn it should end
    /// with the start of this turn, so that the second action does not undo the first.
    fn think(
        &self,
        history: &[Self],
        budget: Budget,
        seed: u64,
        stop: &dyn Fn() -> bool,
    ) -> Option<Thought<Self::Action>>;

    /// How the side that is not to move could be sure to win, given a turn on this board.
    fn king_threat(&self) -> Option<Vec<Self::Action>>;

    /// About as many nodes as can be searched in `time`.
    fn nodes_in(time: Duration) -> u64 {
        (time.as_secs_f64() * 60.0 * Self::NODES_PER_TICK as f64) as u64
    }
}

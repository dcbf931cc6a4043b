//! The interface through which the board game screens and the command line ask for a move.

use std::time::Duration;

use super::{Budget, Level};
use crate::rules::Seat;
use crate::rules::board::BoardPosition;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SearchResult<A> {
    /// The planned rest of the turn. It is never empty, and it stops at a teleport.
    pub turn: Vec<A>,
    /// The score for the side to move, where 100 is a pawn or ordinary piece and `WIN` is a win.
    pub score: i32,
    /// The depth, in actions, of the deepest iteration that finished.
    pub depth: u8,
    pub nodes: u64,
}

/// The protocol that engines for a game speak. `docs/engine.md` describes both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EngineProtocol {
    /// The protocol of `prism-st engine`.
    Native,
    Uci,
}

/// A board game position for which the computer can choose a move.
pub trait Searchable: BoardPosition {
    /// The nodes that a release build searches in a sixtieth of a second on a desktop core.
    const NODES_PER_TICK: u64;
    /// A match shares out a clock as if its side had this many actions still to make.
    const ACTIONS_AHEAD: u32 = 40;
    const PROTOCOL: EngineProtocol = EngineProtocol::Native;

    fn budget(level: Level) -> Budget;

    /// Chooses the next action for the side to move, or returns `None` if the game is over.
    ///
    /// `history` holds the start of each earlier turn, oldest first. In mid-turn it should end
    /// with the start of this turn, so that the second action does not undo the first.
    fn search(
        &self,
        history: &[Self],
        budget: Budget,
        seed: u64,
        stop: &dyn Fn() -> bool,
    ) -> Option<SearchResult<Self::Action>>;

    /// Returns the actions by which the waiting side would be sure to win if it were to move.
    fn king_threat(&self) -> Option<Vec<Self::Action>>;

    /// Returns the total value of a side's pieces, ignoring where they stand.
    fn material(&self, seat: Seat) -> i32;

    /// Returns the position that the protocol calls the start, in a ROM that begins with this one.
    fn protocol_start(&self) -> Self {
        self.clone()
    }

    /// Estimates how many nodes can be searched in `time`.
    fn nodes_in(time: Duration) -> u64 {
        (time.as_secs_f64() * 60.0 * Self::NODES_PER_TICK as f64) as u64
    }
}

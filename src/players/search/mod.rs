//! Iterative-deepening alpha-beta for games whose turn is one or two actions.
//!
//! Depth is counted in whole turns, so the horizon never falls between a side's two actions.

mod chance;
mod order;
mod quiescence;
mod root;
mod score;
mod table;
mod tree;

pub use root::{Ranking, Turn, rank};
pub use score::{WIN, Window, is_decisive, scramble};
pub use table::{Entry, Table};
pub use tree::{Interrupted, Searched};

use crate::rules::Seat;
use crate::rules::board::{BoardPosition, Outcome, QUIET_TURNS};

/// The bound on `Game::slot`.
pub const SLOTS: usize = 1024;

/// The earlier positions that could yet come again, newest first.
pub fn since_last_loss<'a, P: BoardPosition>(
    now: &P,
    history: &'a [P],
) -> impl Iterator<Item = &'a P> {
    let pieces = now.piece_count();
    history
        .iter()
        .rev()
        .take_while(move |earlier| earlier.piece_count() == pieces)
        .take(QUIET_TURNS)
}

/// A position as the search sees it. The defaults suit turns of one action, free of chance.
pub trait Game: Copy {
    type Action: Copy + Eq;

    fn mover(&self) -> Seat;

    fn starts_turn(&self) -> bool;

    fn outcome(&self) -> Option<Outcome>;

    /// A hash of the whole position.
    fn key(&self) -> u64;

    /// How well the mover stands, where 100 is an ordinary piece.
    fn evaluate(&self) -> i32;

    /// The actions worth a thought. `thorough` adds the long shots, which only the root affords.
    fn candidates(&self, thorough: bool, found: impl FnMut(Self::Action));

    /// The actions that gain material at once, with the gain, which is `WIN` for the king.
    fn blows(&self, found: impl FnMut(Self::Action, i32));

    /// The first actions, free of chance, that may open the way for a blow in the same turn.
    fn setups(&self, _found: impl FnMut(Self::Action)) {}

    /// The `blows` that one of the `setups` leaves the mover, if its turn goes on.
    fn blows_after(&self, _setup: Self::Action, _found: impl FnMut(Self::Action, i32)) {}

    /// The position after an action that chance has no part in.
    fn after(&self, action: Self::Action) -> Self;

    /// The position if the mover gave up the rest of the turn.
    fn passed(&self) -> Self;

    fn is_gamble(&self, _action: Self::Action) -> bool {
        false
    }

    /// A gamble's equally likely outcomes, in an order that makes any first few a fair sample.
    fn outcomes(&self, _gamble: Self::Action) -> impl Iterator<Item = Self> {
        std::iter::empty()
    }

    /// Whether two of the mover's actions come to the same in either order.
    fn commute(&self, _one: Self::Action, _other: Self::Action) -> bool {
        false
    }

    /// A number below `SLOTS`, which must tell apart the actions that can commute.
    fn slot(action: Self::Action) -> usize;

    /// The position after an action, if that is certain and leaves the turn going on.
    fn midway(&self, first: Self::Action) -> Option<Self> {
        let next = (!self.is_gamble(first)).then(|| self.after(first));
        next.filter(|next| !next.starts_turn() && next.outcome().is_none())
    }
}

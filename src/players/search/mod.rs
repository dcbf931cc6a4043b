//! Iterative-deepening alpha-beta search for games whose turn is one or two actions. The Laser
//! Chess and LazerChess players call it, and chess shares its scores and transposition table.
//!
//! It searches a whole turn at a time, so the horizon never falls between a side's two actions.

mod alpha_beta;
mod chance;
mod evaluation_cache;
mod history;
mod quiescence;
mod root;
mod score;
mod transposition;
mod tuning;
mod turns;

pub use alpha_beta::{Interrupted, NodeResult};
pub use root::{Bias, Ranking, rank_turns};
pub use score::{WIN, Window, is_decisive, splitmix64};
pub use transposition::{Entry, TranspositionTable};
pub use tuning::Tuning;
pub use turns::Turn;

use crate::rules::Seat;
use crate::rules::board::Outcome;

/// Returns the static evaluation for the side to move, where 100 is an ordinary piece.
pub type Evaluate<'a, G> = &'a mut dyn FnMut(&G) -> i32;

/// A position as the search sees it. The default methods suit one-action turns without chance.
pub trait Game: Copy {
    type Action: Copy + Eq;

    const ACTIONS_A_TURN: i32 = 1;
    /// Every `action_index` is below this.
    const ACTION_INDICES: usize;
    const TUNING: Tuning;

    fn mover(&self) -> Seat;

    fn starts_turn(&self) -> bool;

    fn outcome(&self) -> Option<Outcome>;

    /// Returns the total value of a side's pieces.
    fn material(&self, seat: Seat) -> i32;

    /// Returns the mover's lead in material. The network learns what has to be added to it.
    fn material_lead(&self) -> i32 {
        self.material(self.mover()) - self.material(!self.mover())
    }

    /// Returns a hash of the whole position, for the transposition table and for repetitions.
    fn key(&self) -> u64;

    /// Generates the actions worth searching. `at_root` adds unlikely ones, too costly elsewhere.
    fn candidates(&self, at_root: bool, found: impl FnMut(Self::Action));

    fn is_legal(&self, action: Self::Action) -> bool;

    /// Generates the captures and shots that gain material, with the gain (`WIN` for the king).
    fn captures(&self, found: impl FnMut(Self::Action, i32));

    /// Returns whether one of the `captures` is likely to cost more than its `gain`.
    fn is_losing_capture(&self, _capture: Self::Action, _gain: i32) -> bool {
        false
    }

    /// Generates the first actions, without chance, that may allow a capture in the same turn.
    fn setups(&self, _found: impl FnMut(Self::Action)) {}

    /// Generates the `captures` that are possible after one of the `setups`, if the turn goes on.
    fn captures_after(&self, _setup: Self::Action, _found: impl FnMut(Self::Action, i32)) {}

    /// Returns the position after an action whose outcome does not depend on chance.
    fn after(&self, action: Self::Action) -> Self;

    /// Returns the position that would arise if the side to move gave up the rest of its turn.
    fn after_null_move(&self) -> Self;

    /// Returns whether an action has a random outcome, as a teleport does.
    fn is_chance(&self, _action: Self::Action) -> bool {
        false
    }

    /// Lists a chance action's equally likely outcomes. Any prefix of the list is a fair sample.
    fn outcomes(&self, _action: Self::Action) -> impl Iterator<Item = Self> {
        std::iter::empty()
    }

    /// Returns whether two actions of the side to move give the same position in either order.
    fn commute(&self, _one: Self::Action, _other: Self::Action) -> bool {
        false
    }

    /// Numbers the actions. Those that can commute must get distinct numbers, and any that share
    /// a number share their history.
    fn action_index(action: Self::Action) -> usize;

    /// Returns the position after `first`, unless that involves chance or ends the turn or game.
    fn mid_turn(&self, first: Self::Action) -> Option<Self> {
        let next = (Self::ACTIONS_A_TURN > 1 && !self.is_chance(first)).then(|| self.after(first));
        next.filter(|next| !next.starts_turn() && next.outcome().is_none())
    }
}

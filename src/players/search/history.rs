//! The history heuristic. `alpha_beta` records how well each action has done anywhere in the
//! search, and `turns` lists the ones that have done well earlier.

use std::marker::PhantomData;

use super::Game;

/// An entry comes ever nearer to this, or to its negative, as its action succeeds or fails.
const LIMIT: i32 = 1024;
/// A result counts for more the deeper it was searched, up to this depth.
const MAX_DEPTH: i32 = 32;
/// A result takes its entry a share of the way to the limit, which is its depth divided by one of
/// these. Failures are far more common, so each counts for less.
const SUCCESS_DIVISOR: i32 = 96;
const FAILURE_DIVISOR: i32 = 400;

pub struct History<G>(Vec<i32>, PhantomData<G>);

impl<G: Game> History<G> {
    pub fn new() -> Self {
        Self(vec![0; G::ACTION_INDICES], PhantomData)
    }

    pub fn reward(&mut self, action: G::Action, depth: i32) {
        let entry = &mut self.0[G::action_index(action)];
        *entry += (LIMIT - *entry) * depth.min(MAX_DEPTH) / SUCCESS_DIVISOR;
    }

    pub fn penalise(&mut self, action: G::Action, depth: i32) {
        let entry = &mut self.0[G::action_index(action)];
        *entry -= (LIMIT + *entry) * depth.min(MAX_DEPTH) / FAILURE_DIVISOR;
    }

    /// Returns what to add to an action's score when turns are put in order.
    pub fn bonus(&self, action: G::Action) -> i32 {
        self.0[G::action_index(action)] * G::TUNING.history_weight / LIMIT
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::players::network::Learnable;
    use crate::rules::lazerchess::{Position, SIZE};

    type Board = <Position as Learnable<SIZE>>::Board;

    #[test]
    fn history_favours_the_turns_that_have_succeeded() {
        let [good, bad, untried] = ["a7-a6", "b7-b6", "c7-c6"].map(|text| text.parse().unwrap());
        let mut history = History::<Board>::new();
        for _ in 0..1_000 {
            history.reward(good, 200);
            history.penalise(bad, 200);
        }
        let most = Board::TUNING.history_weight;
        assert!((most / 2..=most).contains(&history.bonus(good)));
        assert!((-most..=-most / 2).contains(&history.bonus(bad)));
        assert_eq!(history.bonus(untried), 0);
    }
}

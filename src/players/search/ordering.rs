//! Move ordering for `alpha_beta`, which is fast only when the best action is tried first.

use std::cmp::Reverse;

use super::quiescence::Tactic;
use super::{ACTION_INDICES, Game};

/// History scores stay below this, so killer moves and captures always sort ahead of them.
const TACTICAL: i32 = 1 << 20;
const KILLER_PLIES: usize = 16;

#[derive(Clone, Copy)]
pub struct ScoredAction<A> {
    pub action: A,
    priority: i32,
}

impl<A> ScoredAction<A> {
    pub const fn is_quiet(&self) -> bool {
        self.priority < TACTICAL
    }
}

/// The history heuristic and the killer moves, which record the actions that have proved good.
pub struct MoveOrdering<G: Game> {
    history: [[i32; ACTION_INDICES]; 2],
    /// The last two actions to prove best at each distance from the root.
    killers: [[Option<G::Action>; 2]; KILLER_PLIES],
}

impl<G: Game> MoveOrdering<G> {
    pub const fn new() -> Self {
        Self { history: [[0; ACTION_INDICES]; 2], killers: [[None; 2]; KILLER_PLIES] }
    }

    pub fn record_best(&mut self, game: &G, action: G::Action, turns: u8, ply: i32) {
        let history = &mut self.history[game.mover()][G::action_index(action)];
        *history = (*history + i32::from(turns).pow(2)).min(TACTICAL - 1);
        let killers = &mut self.killers[ply as usize % KILLER_PLIES];
        if killers[0] != Some(action) {
            *killers = [Some(action), killers[0]];
        }
    }

    /// Sorts the `wanted` actions: the hash move, tactics by gain, killers, then by history.
    pub fn ordered(
        &self,
        game: &G,
        hash_move: Option<G::Action>,
        tactics: &[Tactic<G::Action>],
        ply: i32,
        mut wanted: impl FnMut(G::Action) -> bool,
    ) -> Vec<ScoredAction<G::Action>> {
        let [killer, older_killer] = self.killers[ply as usize % KILLER_PLIES];
        let priority = |action| match tactics.iter().find(|tactic| tactic.first() == action) {
            _ if hash_move == Some(action) => i32::MAX,
            Some(tactic) => 2 * TACTICAL + tactic.gain,
            None if killer == Some(action) => TACTICAL + 1,
            None if older_killer == Some(action) => TACTICAL,
            None => self.history[game.mover()][G::action_index(action)],
        };
        let mut actions = Vec::with_capacity(96);
        game.candidates(false, |action| {
            if wanted(action) {
                actions.push(ScoredAction { action, priority: priority(action) });
            }
        });
        // The sort is stable so that a new compiler cannot change the choice between equals.
        actions.sort_by_key(|scored| Reverse(scored.priority));
        actions
    }
}

/// The place of each action in a list.
pub struct Ranks([Option<u16>; ACTION_INDICES]);

impl Ranks {
    pub fn of<G: Game>(actions: impl Iterator<Item = G::Action>) -> Self {
        let mut ranks = [None; ACTION_INDICES];
        for (action, rank) in actions.zip(0..) {
            ranks[G::action_index(action)] = Some(rank);
        }
        Self(ranks)
    }

    pub fn get<G: Game>(&self, action: G::Action) -> Option<usize> {
        self.0[G::action_index(action)].map(usize::from)
    }
}

/// A set of actions, with one bit for each `Game::action_index`.
#[derive(Default)]
pub struct ActionSet([u64; ACTION_INDICES / 64]);

impl ActionSet {
    pub const fn insert(&mut self, index: usize) {
        self.0[index / 64] |= 1 << (index % 64);
    }

    pub const fn contains(&self, index: usize) -> bool {
        self.0[index / 64] >> (index % 64) & 1 == 1
    }
}

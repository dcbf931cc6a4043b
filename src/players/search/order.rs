//! Move ordering: alpha-beta is quick only when the best action is tried first.

use std::cmp::Reverse;

use super::quiescence::Strike;
use super::{Game, SLOTS};

/// Merit stays below this, and anything known to be forceful ranks above it.
const FORCEFUL: i32 = 1 << 20;
const KILLERS: usize = 16;

#[derive(Clone, Copy)]
pub struct Ranked<A> {
    pub action: A,
    rank: i32,
}

impl<A> Ranked<A> {
    pub const fn is_quiet(&self) -> bool {
        self.rank < FORCEFUL
    }
}

/// What the search has learnt about which actions tend to be good.
pub struct Experience<G: Game> {
    merit: [[i32; SLOTS]; 2],
    /// The latest two actions to cause a cut-off, for each distance from the root.
    killers: [[Option<G::Action>; 2]; KILLERS],
}

impl<G: Game> Experience<G> {
    pub const fn new() -> Self {
        Self { merit: [[0; SLOTS]; 2], killers: [[None; 2]; KILLERS] }
    }

    pub fn reward(&mut self, game: &G, action: G::Action, turns: u8, ply: i32) {
        let merit = &mut self.merit[game.mover()][G::slot(action)];
        *merit = (*merit + i32::from(turns).pow(2)).min(FORCEFUL - 1);
        let killers = &mut self.killers[ply as usize % KILLERS];
        if killers[0] != Some(action) {
            *killers = [Some(action), killers[0]];
        }
    }

    /// The `wanted` actions: the remembered best, strikes by gain, killers, the rest by merit.
    pub fn ordered(
        &self,
        game: &G,
        remembered: Option<G::Action>,
        strikes: &[Strike<G::Action>],
        ply: i32,
        mut wanted: impl FnMut(G::Action) -> bool,
    ) -> Vec<Ranked<G::Action>> {
        let [killer, older_killer] = self.killers[ply as usize % KILLERS];
        let rank = |action| match strikes.iter().find(|strike| strike.first() == action) {
            _ if remembered == Some(action) => i32::MAX,
            Some(strike) => 2 * FORCEFUL + strike.gain,
            None if killer == Some(action) => FORCEFUL + 1,
            None if older_killer == Some(action) => FORCEFUL,
            None => self.merit[game.mover()][G::slot(action)],
        };
        let mut actions = Vec::with_capacity(96);
        game.candidates(false, |action| {
            if wanted(action) {
                actions.push(Ranked { action, rank: rank(action) });
            }
        });
        // A stable sort, so that a new compiler cannot change the choice between equals.
        actions.sort_by_key(|ranked| Reverse(ranked.rank));
        actions
    }
}

/// A set of actions, by `Game::slot`.
#[derive(Default)]
pub struct SlotSet([u64; SLOTS / 64]);

impl SlotSet {
    pub const fn insert(&mut self, slot: usize) {
        self.0[slot / 64] |= 1 << (slot % 64);
    }

    pub const fn contains(&self, slot: usize) -> bool {
        self.0[slot / 64] >> (slot % 64) & 1 == 1
    }
}

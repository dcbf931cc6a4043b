//! A random player and a greedy one, against which `prism-st match` measures the levels.

use rand::seq::{IndexedRandom, SliceRandom};

use super::{Searchable, WIN};
use crate::rules::board::Outcome;
use crate::rules::{GameRng, Seat};

/// The parts of a game that a player needs in order to move without searching.
pub trait Baseline: Searchable {
    fn legal_actions(&self) -> Vec<Self::Action>;

    /// Returns the position after a legal action, or `None` if it depends on chance.
    fn position_after(&self, action: Self::Action) -> Option<Self>;

    /// Returns the total value of a side's pieces, ignoring where they stand.
    fn material(&self, seat: Seat) -> i32;
}

/// Picks one of the legal actions, each with the same probability.
pub fn random<P: Baseline>(position: &P, dice: &mut GameRng) -> Option<P::Action> {
    position.legal_actions().choose(dice).copied()
}

/// Picks the action that can gain the most material in this turn, breaking ties at random.
pub fn greedy<P: Baseline>(position: &P, dice: &mut GameRng) -> Option<P::Action> {
    let mut actions = position.legal_actions();
    actions.shuffle(dice);
    actions.into_iter().max_by_key(|&action| best_balance(position, action))
}

fn best_balance<P: Baseline>(position: &P, action: P::Action) -> i32 {
    let seat = position.mover();
    // A teleport captures nothing, and its outcome is unknown, so the lookahead stops here.
    let Some(next) = position.position_after(action) else {
        return material_balance(position, seat);
    };
    let second_actions = if next.starts_turn() { Vec::new() } else { next.legal_actions() };
    let results = second_actions.into_iter().map(|second| best_balance(&next, second));
    results.max().unwrap_or_else(|| material_balance(&next, seat))
}

fn material_balance<P: Baseline>(position: &P, seat: Seat) -> i32 {
    match position.outcome() {
        Some(Outcome::Win(winner)) if winner == seat => WIN,
        Some(Outcome::Win(_)) => -WIN,
        Some(Outcome::Draw) => 0,
        None => position.material(seat) - position.material(!seat),
    }
}

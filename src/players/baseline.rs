//! Two simple players to measure the levels against.

use rand::seq::{IndexedRandom, SliceRandom};

use super::{Thinker, WIN};
use crate::rules::board::Outcome;
use crate::rules::{GameRng, Seat};

/// As much of a game as it takes to play without looking ahead.
pub trait Baseline: Thinker {
    fn choices(&self) -> Vec<Self::Action>;

    /// The position after a legal action, unless chance has a part in it.
    fn position_after(&self, action: Self::Action) -> Option<Self>;

    /// What a side's pieces are worth, wherever they stand.
    fn material(&self, seat: Seat) -> i32;
}

/// Any legal action, with equal chances.
pub fn random<P: Baseline>(position: &P, dice: &mut GameRng) -> Option<P::Action> {
    position.choices().choose(dice).copied()
}

/// An action on the way to the best material result of this turn; the dice decide between equals.
pub fn greedy<P: Baseline>(position: &P, dice: &mut GameRng) -> Option<P::Action> {
    let mut actions = position.choices();
    actions.shuffle(dice);
    actions.into_iter().max_by_key(|&action| best_result(position, action))
}

fn best_result<P: Baseline>(position: &P, action: P::Action) -> i32 {
    let seat = position.mover();
    // A teleport takes nothing, and what may follow it is not certain.
    let Some(next) = position.position_after(action) else { return balance(position, seat) };
    let seconds = if next.starts_turn() { Vec::new() } else { next.choices() };
    let results = seconds.into_iter().map(|second| best_result(&next, second));
    results.max().unwrap_or_else(|| balance(&next, seat))
}

fn balance<P: Baseline>(position: &P, seat: Seat) -> i32 {
    match position.outcome() {
        Some(Outcome::Win(winner)) if winner == seat => WIN,
        Some(Outcome::Win(_)) => -WIN,
        Some(Outcome::Draw) => 0,
        None => position.material(seat) - position.material(!seat),
    }
}

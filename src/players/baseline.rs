//! A random player and a greedy one, against which `prism-st match` measures the levels.

use rand::seq::{IndexedRandom, SliceRandom};

use super::{Searchable, WIN};
use crate::rules::board::Outcome;
use crate::rules::{GameRng, Seat};

#[derive(Clone, Copy, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Baseline {
    /// It picks one of the legal actions, each with the same probability.
    Random,
    /// It picks the action that can gain the most material in this turn, breaking ties at random.
    Greedy,
}

impl Baseline {
    pub fn choose<P: Searchable>(self, position: &P, rng: &mut GameRng) -> Option<P::Action> {
        let mut actions = position.actions();
        match self {
            Self::Random => actions.choose(rng).copied(),
            Self::Greedy => {
                actions.shuffle(rng);
                actions.into_iter().max_by_key(|&action| best_balance(position, action))
            }
        }
    }
}

fn best_balance<P: Searchable>(position: &P, action: P::Action) -> i32 {
    let seat = position.mover();
    // A teleport captures nothing, and its outcome is unknown, so the lookahead stops here.
    let Some(next) = position.predict(action) else {
        return material_balance(position, seat);
    };
    let second_actions = if next.starts_turn() { Vec::new() } else { next.actions() };
    let results = second_actions.into_iter().map(|second| best_balance(&next, second));
    results.max().unwrap_or_else(|| material_balance(&next, seat))
}

fn material_balance<P: Searchable>(position: &P, seat: Seat) -> i32 {
    match position.outcome() {
        Some(Outcome::Win(winner)) if winner == seat => WIN,
        Some(Outcome::Win(_)) => -WIN,
        Some(Outcome::Draw) => 0,
        None => position.material(seat) - position.material(!seat),
    }
}

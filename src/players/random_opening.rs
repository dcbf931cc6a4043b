//! Makes the varied starting positions that `prism-st match` uses when it has no openings file.

use rand::seq::SliceRandom;

use super::{Budget, Searchable, WIN};
use crate::rules::GameRng;

/// The length of an opening, counting the turns of both sides.
const OPENING_TURNS: usize = 4;
/// This is enough to notice a win in the current turn.
const SHALLOW_SEARCH: Budget = Budget::nodes(64);

/// Plays a few random turns that capture nothing and put neither king in danger.
pub fn random_opening<P: Searchable>(start: &P, rng: &mut GameRng) -> P {
    let mut position = start.clone();
    let mut turns = 0;
    while turns < OPENING_TURNS {
        let mut actions = position.actions();
        actions.shuffle(rng);
        actions.retain(|&action| !P::is_shot(position.roll(action, rng)));
        let quiet = (actions.into_iter().filter_map(|action| position.predict(action)))
            .find(|next| next.piece_count() == start.piece_count() && are_kings_safe(next));
        let Some(next) = quiet else { break };
        turns += usize::from(next.starts_turn());
        position = next;
    }
    position
}

fn are_kings_safe<P: Searchable>(position: &P) -> bool {
    let search = || position.search(&[], SHALLOW_SEARCH, 0, &|| false);
    position.king_threat().is_none() && search().is_some_and(|result| result.score < WIN / 2)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use rand::SeedableRng;

    use super::*;
    use crate::rules::board::BoardPosition;
    use crate::rules::laser_chess::tests::{START, position};

    #[test]
    fn random_openings_differ_and_leave_every_piece_on_the_board() {
        let start = position(START);
        let rng = &mut GameRng::seed_from_u64(1);
        let openings: HashSet<_> = (0..50).map(|_| random_opening(&start, rng)).collect();
        assert_eq!(openings.len(), 50);
        assert!(openings.iter().all(|at| at.piece_count() == 36 && at.starts_turn()));
    }
}

//! Where the games of a match start.

use std::path::Path;

use rand::seq::SliceRandom;

use super::contest::Contest;
use crate::cli::Failure;
use crate::host::files;
use crate::machine::text::{self, LineError};
use crate::players::{Budget, WIN};
use crate::rules::GameRng;

const SIZE_LIMIT: u64 = 16 << 20;
/// Both sides' together.
const RANDOM_TURNS: usize = 4;
/// Enough to notice a win in the turn.
const GLANCE: Budget = Budget::nodes(64);

/// The positions in a file, one a line, under the rules of `start`. Never empty.
pub fn read<P: Contest>(file: &Path, start: &P) -> Result<Vec<P>, Failure> {
    let bytes = files::read(file, SIZE_LIMIT).map_err(|error| Failure::in_file(file, error))?;
    let mut openings = Vec::new();
    for (number, line) in (1..).zip(text::decode(&bytes).lines()) {
        let wrong = |cause: String| Failure::in_file(file, LineError::new(number, cause));
        let opening = match line.split_once('#').map_or(line, |(kept, _)| kept).trim() {
            "" => continue,
            "start" => start.clone(),
            text => {
                P::parse(P::opening_in(text), start.options()).map_err(|e| wrong(e.to_string()))?
            }
        };
        if opening.outcome().is_some() {
            return Err(wrong(format!("the game is already over: {}", opening.ending())));
        }
        openings.push(opening);
    }
    if openings.is_empty() {
        return Err(Failure::in_file(file, "there is no position in the file"));
    }
    Ok(openings)
}

/// A few random turns from `start` that take nothing and put neither king in danger.
pub fn random<P: Contest>(start: &P, dice: &mut GameRng) -> P {
    let (mut position, mut turns) = (start.clone(), 0);
    while turns < RANDOM_TURNS {
        let mut actions = position.legal_actions();
        actions.shuffle(dice);
        actions.retain(|&action| !P::is_shot(position.roll(action, dice)));
        let mut outcomes = actions.into_iter().filter_map(|action| position.position_after(action));
        let calm = outcomes.find(|next| next.piece_count() == start.piece_count() && is_calm(next));
        let Some(next) = calm else { break };
        turns += usize::from(next.starts_turn());
        position = next;
    }
    position
}

fn is_calm<P: Contest>(position: &P) -> bool {
    let thought = || position.search(&[], GLANCE, 0, &|| false);
    position.king_threat().is_none() && thought().is_some_and(|thought| thought.score < WIN / 2)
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
        let (start, dice) = (position(START), &mut GameRng::seed_from_u64(1));
        let openings: HashSet<_> = (0..50).map(|_| random(&start, dice)).collect();
        assert_eq!(openings.len(), 50);
        assert!(openings.iter().all(|at| at.piece_count() == 36 && at.starts_turn()));
    }
}

//! Where the games of a match start.

use std::path::Path;

use rand::seq::IndexedRandom;

use crate::cli::Failure;
use crate::host::files;
use crate::machine::text::{self, LineError};
use crate::players::laser_chess::{king_threat, proof};
use crate::rules::Dice;
use crate::rules::board::BoardPosition;
use crate::rules::laser_chess::{Action, Position};

const SIZE_LIMIT: u64 = 16 << 20;
/// Two turns for each side.
const RANDOM_ACTIONS: usize = 8;

/// The positions in a file, one a line, under the rules of `start`. Never empty.
pub fn read(file: &Path, start: &Position) -> Result<Vec<Position>, Failure> {
    let bytes = files::read(file, SIZE_LIMIT).map_err(|error| Failure::in_file(file, error))?;
    let mut openings = Vec::new();
    for (number, line) in (1..).zip(text::decode(&bytes).lines()) {
        let wrong = |cause: String| Failure::in_file(file, LineError::new(number, cause));
        let opening = match line.split_once('#').map_or(line, |(kept, _)| kept).trim() {
            "" => continue,
            "start" => *start,
            text => Position::parse(text, start.options()).map_err(|e| wrong(e.to_string()))?,
        };
        if opening.verdict().is_some() {
            return Err(wrong("an opening needs both kings".into()));
        }
        openings.push(opening);
    }
    if openings.is_empty() {
        return Err(Failure::in_file(file, "there is no position in the file"));
    }
    Ok(openings)
}

/// A few random actions from `start` that take nothing and put neither king in danger.
pub fn random(start: &Position, dice: &mut Dice) -> Position {
    let mut position = *start;
    for _ in 0..RANDOM_ACTIONS {
        let choices: Vec<_> = (position.actions().into_iter())
            .filter(|&action| position.teleported_by(action).is_none())
            .filter(|action| !matches!(action, Action::Fire { .. }))
            .map(|action| position.after(action.into()))
            .filter(|next| next.piece_count() == start.piece_count() && is_calm(next))
            .collect();
        position = choices.choose(dice).copied().unwrap_or(position);
    }
    position
}

fn is_calm(position: &Position) -> bool {
    king_threat(position).is_none() && proof::winning_turn(position, 1, &|| false).is_none()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use rand::SeedableRng;

    use super::*;
    use crate::rules::laser_chess::tests::{START, position};

    #[test]
    fn random_openings_differ_and_leave_every_piece_on_the_board() {
        let (start, dice) = (position(START), &mut Dice::seed_from_u64(1));
        let openings: HashSet<_> = (0..50).map(|_| random(&start, dice)).collect();
        assert_eq!(openings.len(), 50);
        assert!(openings.iter().all(|at| at.piece_count() == 36 && at.starts_turn()));
    }
}

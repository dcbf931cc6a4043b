//! Mines puzzles from the ends of the computer's own games, and proves them.

mod collection;
mod theme;

use std::cell::Cell;
use std::collections::HashSet;

pub use collection::collect;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use theme::Theme;

use super::prover::{Prover, Stopped};
use super::{Board, proof, think};
use crate::players::Level;
use crate::players::search::Game;
use crate::rules::board::{BoardPosition, Verdict};
use crate::rules::laser::GREEN;
use crate::rules::laser_chess::{Kind, Piece, Play, Position, SIZE, Square};
use crate::rules::{Dice, Seat};

/// A game that takes more turns than this is abandoned.
const LONGEST_GAME: usize = 120;
/// The most pieces on the board of a win in 3. More would make the proof slow.
const SPARSE: u32 = 14;
/// Positions that one proof may visit: about a second, which is what a player will wait.
const PROOF_EFFORT: u32 = 1_500_000;
/// A position with more winning turns than this is no puzzle.
const MOST_SOLUTIONS: usize = 3;

/// Green, with both actions, wins in exactly `turns` turns against the best defence.
#[derive(Clone, Debug)]
pub struct Puzzle {
    pub start: Position,
    pub turns: u8,
    /// One first turn that wins.
    pub solution: Vec<Play>,
    /// How many first turns win, counting as one those that lead to the same board.
    solutions: usize,
    theme: Theme,
    /// The mirrors that the last shot of the main line meets.
    bounces: u32,
}

/// Plays one game with armies drawn from `start`, and returns the puzzles in its last turns.
pub fn mine(start: &Position, seed: u64) -> Vec<Puzzle> {
    let dice = &mut Dice::seed_from_u64(seed);
    let Some((winner, starts)) = play(thinned(start, dice), dice) else { return Vec::new() };
    let mut puzzles = Vec::new();
    for position in starts.iter().rev().filter(|position| position.mover() == winner) {
        let position = if winner == GREEN { *position } else { from_the_other_side(position) };
        let longest = if position.piece_count() <= SPARSE { 3 } else { 2 };
        let wins_in =
            |&turns: &u8| within_effort(|prover| prover.wins(&Board::new(&position), turns));
        // The win was not yet forced here, so it is unlikely to have been earlier.
        let Some(turns) = (1..=longest).find(|turns| wins_in(turns) != Some(false)) else { break };
        puzzles.extend(examine(position, turns));
    }
    puzzles
}

/// `start` less a random share of its pieces, so that boards come in every density.
fn thinned(start: &Position, dice: &mut Dice) -> Position {
    let share = dice.random_range(20..=120);
    let kept = all_pieces(start).filter(|(_, piece)| {
        matches!(piece.kind(), Kind::King | Kind::Laser) || dice.random_range(0..100) < share
    });
    Position::with_pieces(kept, start.options())
}

/// The winner of a game between two low levels, and the start of each of its turns.
fn play(mut position: Position, dice: &mut Dice) -> Option<(Seat, Vec<Position>)> {
    let levels = [*Level::ALL[..3].choose(dice)?, *Level::ALL[1..3].choose(dice)?];
    let mut starts = Vec::new();
    while position.verdict().is_none() && starts.len() < LONGEST_GAME {
        starts.extend(position.starts_turn().then_some(position));
        let budget = levels[position.mover()].budget();
        let thought = think(&position, &starts, budget, dice.random(), &|| false)?;
        position = position.after(position.roll(*thought.turn.first()?, dice));
    }
    match position.verdict()? {
        Verdict::Win(winner) => Some((winner, starts)),
        Verdict::Draw => None,
    }
}

fn all_pieces(position: &Position) -> impl Iterator<Item = (Square, Piece)> {
    Seat::BOTH.into_iter().flat_map(|seat| position.pieces(seat))
}

/// The board turned half round with the colours exchanged, and green to move.
fn from_the_other_side(position: &Position) -> Position {
    let turned = all_pieces(position).filter_map(|(square, piece)| {
        let square = Square::new(SIZE - 1 - square.column(), SIZE - 1 - square.row())?;
        let theirs = Piece::new(!piece.owner(), piece.kind());
        // Two rotations are half a turn, or a whole one for a mirror that is the same both ways.
        Some((square, theirs.faced(piece.facing()).unwrap_or(theirs).rotated().rotated()))
    });
    Position::with_pieces(turned, position.options())
}

/// What a new prover for green finds, unless that takes too long.
fn within_effort<T>(prove: impl FnOnce(&mut Prover) -> Result<T, Stopped>) -> Option<T> {
    let visits = Cell::new(0);
    prove(&mut Prover::new(GREEN, &|| visits.replace(visits.get() + 1) >= PROOF_EFFORT)).ok()
}

/// Makes a puzzle of a position with no win in fewer than `turns`, if it has few in that many.
fn examine(start: Position, turns: u8) -> Option<Puzzle> {
    let board = Board::new(&start);
    let (mut solutions, mut reached) = (Vec::new(), HashSet::new());
    for (plays, end) in proof::certain_endings(&board) {
        // Each has a prover to itself, as it will when a player tries it.
        if reached.insert(end.key()) && within_effort(|prover| prover.wins(&end, turns - 1))? {
            solutions.push(plays);
        }
        if solutions.len() > MOST_SOLUTIONS {
            return None;
        }
    }
    let solution = solutions.first()?.clone();
    let (theme, bounces) = theme::classify(&start, &main_line(start, &solution, turns)?)?;
    Some(Puzzle { start, turns, solution, solutions: solutions.len(), theme, bounces })
}

/// Each of green's plays against the most stubborn defence, with the position that it is made in.
fn main_line(start: Position, solution: &[Play], turns: u8) -> Option<Vec<(Position, Play)>> {
    let (mut position, mut line, mut turn) = (start, Vec::new(), solution.to_vec());
    for turns_left in (0..turns).rev() {
        for play in turn {
            line.push((position, play));
            position.play(play).ok()?;
        }
        if position.verdict().is_some() {
            return Some(line);
        }
        for play in proof::defend(&position, turns_left, &|| false).plays {
            position.play(play).ok()?;
        }
        let actions = proof::winning_turn(&position, turns_left, &|| false)?;
        turn = actions.into_iter().map(Play::from).collect();
    }
    None
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rules::laser_chess::tests::{START, any_position, position};
    use crate::testing::seeded;

    #[test]
    fn the_start_is_the_same_from_the_other_side() {
        assert_eq!(from_the_other_side(&position(START)), position(START));
    }

    proptest! {
        #![proptest_config(seeded(50))]

        #[test]
        fn shots_take_as_much_from_the_other_side(position in any_position()) {
            let tolls = |position: Position| -> Vec<_> {
                let lasers = Square::all().filter(|&square| {
                    position.piece_at(square).is_some_and(|piece| piece.kind() == Kind::Laser)
                });
                lasers.map(|laser| position.sweep(laser).victims.len()).collect()
            };
            let mut turned = tolls(from_the_other_side(&position));
            turned.reverse();
            prop_assert_eq!(turned, tolls(position));
        }
    }
}

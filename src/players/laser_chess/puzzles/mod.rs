//! Mines puzzles from the ends of the computer's own games, and proves them.

mod collection;
#[cfg(test)]
mod tests;
mod theme;

use std::cell::Cell;
use std::collections::HashSet;

pub use collection::collect;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use theme::Theme;

use super::prover::Prover;
use super::{Board, proof};
use crate::players::search::Game;
use crate::players::{Level, Thinker};
use crate::rules::board::{BoardPosition, Outcome};
use crate::rules::laser::{GREEN, LaserPosition};
use crate::rules::laser_chess::{Kind, Piece, Play, Position, SIZE, Square};
use crate::rules::{GameRng, Seat};

/// A game that takes more turns than this is abandoned.
const LONGEST_GAME: usize = 120;
/// The most pieces on the board of a win in 3. More would make the proof slow.
const SPARSE: u32 = 10;
/// Positions that judging every first turn may visit. A player waits for one of those proofs.
const PROOF_EFFORT: u32 = 1_000_000;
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
    let dice = &mut GameRng::seed_from_u64(seed);
    let Some((winner, starts)) = play(thinned(start, dice), dice) else { return Vec::new() };
    let last_turns = starts.iter().rev().filter(|position| position.mover() == winner);
    (1..=3)
        .zip(last_turns)
        .map(|(turns, &at)| (turns, if winner == GREEN { at } else { from_the_other_side(&at) }))
        .filter(|(turns, position)| *turns < 3 || position.piece_count() <= SPARSE)
        .filter_map(|(turns, position)| examine(position, turns))
        .collect()
}

/// `start` less a random share of its pieces, so that boards come in every density.
fn thinned(start: &Position, dice: &mut GameRng) -> Position {
    let share = dice.random_range(1..=10_u32).pow(2) + 10;
    let kept = all_pieces(start).filter(|(_, piece)| {
        matches!(piece.kind(), Kind::King | Kind::Laser) || dice.random_range(0..100) < share
    });
    Position::set_up(kept.collect(), GREEN, start.options())
}

/// The winner of a game between two low levels, and the start of each of its turns.
fn play(mut position: Position, dice: &mut GameRng) -> Option<(Seat, Vec<Position>)> {
    let levels = [*Level::ALL[..3].choose(dice)?, *Level::ALL[1..3].choose(dice)?];
    let mut starts = Vec::new();
    while position.outcome().is_none() && starts.len() < LONGEST_GAME {
        starts.extend(position.starts_turn().then_some(position));
        let budget = Position::budget(levels[position.mover()]);
        let thought = position.think(&starts, budget, dice.random(), &|| false)?;
        position = position.after(position.roll(*thought.turn.first()?, dice));
    }
    match position.outcome()? {
        Outcome::Win(winner) => Some((winner, starts)),
        Outcome::Draw => None,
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
        Some((square, theirs.with_facing(piece.facing()).unwrap_or(theirs).rotated().rotated()))
    });
    Position::set_up(turned.collect(), GREEN, position.options())
}

/// Makes a puzzle of a position whose shortest win takes `turns`, if it is quick to prove.
fn examine(start: Position, turns: u8) -> Option<Puzzle> {
    let visits = Cell::new(0);
    let exhausted = || visits.replace(visits.get() + 1) >= PROOF_EFFORT;
    let (board, mut prover) = (Board::new(&start), Prover::new(GREEN, &exhausted));
    if prover.wins(&board, turns - 1).ok()? {
        return None;
    }
    let (mut solutions, mut reached) = (Vec::new(), HashSet::new());
    for (plays, end) in proof::certain_endings(&board) {
        if reached.insert(end.key()) && prover.wins(&end, turns - 1).ok()? {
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
        if position.outcome().is_some() {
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

//! Finds and proves puzzles in the last turns of self-play games, for `prism-st mine`.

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
use crate::players::{Level, Searchable};
use crate::rules::board::{BoardPosition, Outcome};
use crate::rules::laser::{GREEN, LaserPosition};
use crate::rules::laser_chess::{Kind, Piece, Play, Position, SIZE, Square};
use crate::rules::{GameRng, Seat};

/// A game that takes more turns than this is abandoned.
const MAX_GAME_TURNS: usize = 120;
/// A win in 3 may have at most this many pieces, because more would make its proof slow.
const SPARSE_PIECES: u32 = 10;
/// A proof may visit at most this many positions, because a user will have to wait for it.
const MAX_PROOF_NODES: u32 = 1_000_000;
/// A position with more winning first turns than this is too easy to be a puzzle.
const MAX_SOLUTIONS: usize = 3;

/// A position in which green, starting its turn, wins in exactly `turns` against the best defence.
#[derive(Clone, Debug)]
pub struct Puzzle {
    pub start: Position,
    pub turns: u8,
    /// One of the first turns that win.
    pub solution: Vec<Play>,
    /// The number of first turns that win, counting as one those that lead to the same board.
    solutions: usize,
    theme: Theme,
    /// The number of mirrors that the last shot of the main line bounces off.
    bounces: u32,
}

/// Plays one game with armies drawn from `start`, and returns the puzzles in its last turns.
pub fn mine(start: &Position, seed: u64) -> Vec<Puzzle> {
    let dice = &mut GameRng::seed_from_u64(seed);
    let Some((winner, starts)) = self_play(remove_random_pieces(start, dice), dice) else {
        return Vec::new();
    };
    let last_turns = starts.iter().rev().filter(|position| position.mover() == winner);
    (1..=3)
        .zip(last_turns)
        .map(|(turns, &at)| (turns, if winner == GREEN { at } else { colour_flipped(&at) }))
        .filter(|(turns, position)| *turns < 3 || position.piece_count() <= SPARSE_PIECES)
        .filter_map(|(turns, position)| make_puzzle(position, turns))
        .collect()
}

/// Removes a random share of the pieces, so that puzzles range from crowded to sparse.
fn remove_random_pieces(start: &Position, dice: &mut GameRng) -> Position {
    let share = dice.random_range(1..=10_u32).pow(2) + 10;
    let kept = start.all_pieces().filter(|(_, piece)| {
        matches!(piece.kind(), Kind::King | Kind::Laser) || dice.random_range(0..100) < share
    });
    Position::set_up(kept.collect(), GREEN, start.options())
}

/// Plays a game between two low levels, and returns its winner and the start of each turn.
fn self_play(mut position: Position, dice: &mut GameRng) -> Option<(Seat, Vec<Position>)> {
    let levels = [*Level::ALL[..3].choose(dice)?, *Level::ALL[1..3].choose(dice)?];
    let mut starts = Vec::new();
    while position.outcome().is_none() && starts.len() < MAX_GAME_TURNS {
        if position.starts_turn() {
            starts.push(position);
        }
        let budget = Position::budget(levels[position.mover()]);
        let result = position.search(&starts, budget, dice.random(), &|| false)?;
        position = position.after(position.roll(*result.turn.first()?, dice));
    }
    match position.outcome()? {
        Outcome::Win(winner) => Some((winner, starts)),
        Outcome::Draw => None,
    }
}

/// Rotates the board by half a turn, swaps the colours and gives green the move.
fn colour_flipped(position: &Position) -> Position {
    let turned = position.all_pieces().filter_map(|(square, piece)| {
        let square = Square::new(SIZE - 1 - square.column(), SIZE - 1 - square.row())?;
        let theirs = Piece::new(!piece.owner(), piece.kind());
        // Two rotations are half a turn, or a whole one for a mirror that is the same both ways.
        Some((square, theirs.with_facing(piece.facing()).unwrap_or(theirs).rotated().rotated()))
    });
    Position::set_up(turned.collect(), GREEN, position.options())
}

/// Makes a puzzle of a position whose shortest win takes `turns`, if it is quick to prove.
fn make_puzzle(start: Position, turns: u8) -> Option<Puzzle> {
    let visits = Cell::new(0);
    let exhausted = || visits.replace(visits.get() + 1) >= MAX_PROOF_NODES;
    let board = Board::new(&start);
    let mut prover = Prover::new(GREEN, &exhausted);
    if prover.wins(&board, turns - 1).ok()? {
        return None;
    }
    let mut solutions = Vec::new();
    let mut reached = HashSet::new();
    for (plays, end) in proof::deterministic_turns(&board) {
        if reached.insert(end.key()) && prover.wins(&end, turns - 1).ok()? {
            solutions.push(plays);
        }
        if solutions.len() > MAX_SOLUTIONS {
            return None;
        }
    }
    let solution = solutions.first()?.clone();
    let (theme, bounces) = theme::classify(&start, &main_line(start, &solution, turns)?)?;
    Some(Puzzle { start, turns, solution, solutions: solutions.len(), theme, bounces })
}

/// Lists green's plays against the best defence, each with the position that it is made in.
fn main_line(start: Position, solution: &[Play], turns: u8) -> Option<Vec<(Position, Play)>> {
    let mut position = start;
    let mut line = Vec::new();
    let mut turn = solution.to_vec();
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

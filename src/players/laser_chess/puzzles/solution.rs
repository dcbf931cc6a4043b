//! Proves that a position has exactly one solution, for the miner and the tests of its puzzles.

use std::cell::Cell;

use super::Task;
use crate::players::laser_chess::prover::{Prover, ProverResult};
use crate::players::laser_chess::{Board, proof};
use crate::players::search::Game;
use crate::rules::board::BoardPosition;
use crate::rules::laser::{GREEN, RED};
use crate::rules::laser_chess::{Action, Play, Position};

/// A proof may visit at most this many positions, because a user will have to wait for it.
const MAX_PROOF_NODES: u32 = 1_000_000;

/// Returns the only turn that does green's task, apart from the order of its actions.
///
/// There is none if a shorter win exists, if a teleport would do, or if the proof is too long.
pub fn sole_solution(start: &Position, task: Task) -> Option<Vec<Play>> {
    let visits = Cell::new(0);
    let is_exhausted = || visits.replace(visits.get() + 1) >= MAX_PROOF_NODES;
    let board = Board::new(start);
    let solution = match task {
        Task::WinIn(turns) => sole_win(&board, turns, &mut Prover::new(GREEN, &is_exhausted)),
        Task::Defend => sole_defence(&board, &mut Prover::new(RED, &is_exhausted)),
    };
    solution.ok()?
}

fn sole_win(board: &Board, turns: u8, green: &mut Prover) -> ProverResult<Option<Vec<Play>>> {
    if green.wins(board, turns - 1)? || !green.wins(board, turns)? {
        return Ok(None);
    }
    let Some(solution) = sole_turn(board, |end| green.wins(end, turns - 1))? else {
        return Ok(None);
    };
    for (before, teleport) in teleports(board) {
        if green.wins_after(&before, teleport, turns)? {
            return Ok(None);
        }
    }
    Ok(Some(solution))
}

/// Not even a lucky teleport may save the king, and the defence must hold for a second turn.
fn sole_defence(board: &Board, red: &mut Prover) -> ProverResult<Option<Vec<Play>>> {
    if board.after_null_move().winning_turn().is_none() || board.winning_turn().is_some() {
        return Ok(None);
    }
    let Some(solution) = sole_turn(board, |end| Ok(!red.wins(end, 1)?))? else { return Ok(None) };
    for (before, teleport) in teleports(board) {
        if !red.wins_after(&before, teleport, 1)? {
            return Ok(None);
        }
    }
    let end = solution.iter().fold(*board, |board, &play| board.after_play(play));
    Ok((end.outcome().is_none() && !red.wins(&end, 2)?).then_some(solution))
}

/// Returns the turn without a teleport that `succeeds`, unless there are several or none.
fn sole_turn(
    board: &Board,
    mut succeeds: impl FnMut(&Board) -> ProverResult<bool>,
) -> ProverResult<Option<Vec<Play>>> {
    let mut found: Option<(Vec<Play>, Board)> = None;
    for (plays, end) in proof::deterministic_turns(board) {
        let is_known = found.as_ref().is_some_and(|(known, known_end)| {
            known_end.position == end.position && is_reordering(known, &plays)
        });
        if !is_known && succeeds(&end)? && found.replace((plays, end)).is_some() {
            return Ok(None);
        }
    }
    Ok(found.map(|(plays, _)| plays))
}

/// Compares two turns that end alike. A piece that also steps rotates on either of two squares.
fn is_reordering(one: &[Play], other: &[Play]) -> bool {
    one.len() == other.len()
        && one.iter().zip(other.iter().rev()).all(|pair| match (pair.0.action, pair.1.action) {
            (Action::Rotate { facing, .. }, Action::Rotate { facing: same, .. }) => facing == same,
            (action, same) => action == same,
        })
}

/// Lists the teleports with which the turn could begin or end, each with the board before it.
fn teleports(board: &Board) -> impl Iterator<Item = (Board, Action)> {
    let mid_turns = board.position.actions().into_iter().filter_map(|first| board.mid_turn(first));
    std::iter::once(*board).chain(mid_turns).flat_map(|before| {
        let actions = before.position.actions().into_iter();
        actions.filter(move |&action| before.is_chance(action)).map(move |action| (before, action))
    })
}

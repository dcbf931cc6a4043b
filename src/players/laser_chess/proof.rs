//! Proves or refutes forced wins against every defence and every outcome of a teleport. The puzzle
//! screens call it to check and answer the user's moves, and `puzzles` to verify what it mines.

use std::cmp::Reverse;

use super::prover::Prover;
use super::{Board, Turn};
use crate::players::search::{Game, Interrupted};
use crate::rules::Seat;
use crate::rules::board::{BoardPosition, Outcome};
use crate::rules::laser_chess::{Action, Play, Position};

/// No longer proof could finish, and the bound keeps the recursion shallow.
const MAX_PROOF_TURNS: u8 = 16;

/// Finds the rest of a turn that wins within `turns` of the mover's turns, including this one.
///
/// The turn begins a shortest win and ends at any teleport. A stopped search returns `None`.
pub fn winning_turn(
    position: &Position,
    turns: u8,
    stop: &dyn Fn() -> bool,
) -> Option<Vec<Action>> {
    let board = Board::new(position);
    let mut prover = Prover::new(position.mover(), stop);
    let mut lengths = 1..=turns.min(MAX_PROOF_TURNS);
    let win = lengths.find_map(|turns| prover.winning_turn(&board, turns).transpose())?;
    Some(win.ok()?.actions().collect())
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Defence {
    /// The rest of the defender's turn, which is empty if the game is over.
    pub plays: Vec<Play>,
    /// This is true if the attacker can no longer force a win in the turns that remain.
    pub refutes: bool,
}

/// Finds the mover's best defence against an attacker who must win in `turns` more turns.
///
/// If there is no refutation, it picks the turn that delays the loss longest. If the search is
/// stopped, the turn is legal but proves nothing.
pub fn defend(position: &Position, turns: u8, stop: &dyn Fn() -> bool) -> Defence {
    let board = Board::new(position);
    let defender = position.mover();
    if let Some(outcome) = position.outcome() {
        return Defence { plays: Vec::new(), refutes: outcome != Outcome::Win(!defender) };
    }
    let mut candidates = deterministic_turns(&board);
    let threat = board.after_null_move().winning_turn();
    candidates.sort_by_cached_key(|(plays, end)| {
        (Reverse(plausibility(end, defender, threat)), plays.len())
    });
    let mut prover = Prover::new(!defender, stop);
    // Even if the attacker has no turns left, prefer a defence that would survive one more.
    for survived in (0..=turns.clamp(1, MAX_PROOF_TURNS)).rev() {
        match surviving_turn(&mut prover, &board, &candidates, survived) {
            Ok(Some(plays)) => return Defence { plays, refutes: survived >= turns },
            Ok(None) => {}
            Err(Interrupted) => break,
        }
    }
    let likeliest = candidates.into_iter().next().map(|(plays, _)| plays);
    Defence { plays: likeliest.unwrap_or_else(|| any_legal_turn(board)), refutes: false }
}

/// Finds a turn that leaves no win in `turns`. One that needs no luck is preferred as clearer.
fn surviving_turn(
    prover: &mut Prover,
    board: &Board,
    deterministic: &[(Vec<Play>, Board)],
    turns: u8,
) -> Result<Option<Vec<Play>>, Interrupted> {
    for (plays, end) in deterministic {
        if !prover.wins(end, turns)? {
            return Ok(Some(plays.clone()));
        }
    }
    prover.escape(board, turns)
}

/// Lists every way to finish the turn without a teleport, with the board that results.
pub(super) fn deterministic_turns(board: &Board) -> Vec<(Vec<Play>, Board)> {
    let mut candidates = Vec::new();
    for action in board.position.actions() {
        match board.mid_turn(action) {
            Some(mid_turn) => candidates.extend(
                (deterministic_turns(&mid_turn).into_iter())
                    .map(|(rest, end)| ([vec![action.into()], rest].concat(), end)),
            ),
            None if board.is_chance(action) => {}
            None => candidates.push((vec![action.into()], board.after(action))),
        }
    }
    candidates
}

fn any_legal_turn(mut board: Board) -> Vec<Play> {
    let mut plays = Vec::new();
    while let Some(play) = board.all_plays().next() {
        plays.push(play);
        board = board.after_play(play);
        if board.starts_turn() {
            break;
        }
    }
    plays
}

/// Ranks defences that last equally long: by their result, by whether they meet the `threat`, and
/// by the pieces left. It uses no evaluation, since a puzzle's theme depends on the reply.
fn plausibility(end: &Board, defender: Seat, threat: Option<Turn>) -> (i8, bool, i32) {
    let result = match end.outcome() {
        Some(Outcome::Win(winner)) if winner == defender => 2,
        Some(Outcome::Win(_)) => -1,
        Some(Outcome::Draw) => 1,
        None => 0,
    };
    let count = |seat| end.position.occupied_by(seat).len() as i32;
    (result, threat.is_none() || end.winning_turn() != threat, count(defender) - count(!defender))
}

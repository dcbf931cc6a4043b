//! Two simple players to measure the levels against.

use rand::seq::{IndexedRandom, SliceRandom};

use super::{Board, evaluation};
use crate::players::WIN;
use crate::players::search::Game;
use crate::rules::board::Verdict;
use crate::rules::laser_chess::{Action, Position};
use crate::rules::{Dice, Seat};

/// Any legal action, with equal chances.
pub fn random(position: &Position, dice: &mut Dice) -> Option<Action> {
    position.actions().choose(dice).copied()
}

/// An action on the way to the best material result of this turn; the dice decide between equals.
pub fn greedy(position: &Position, dice: &mut Dice) -> Option<Action> {
    let (board, mut actions) = (Board::new(position), position.actions());
    actions.shuffle(dice);
    actions.into_iter().max_by_key(|&action| best_result(&board, action))
}

fn best_result(board: &Board, action: Action) -> i32 {
    let seat = board.mover();
    // A teleport takes nothing, and what may follow it is not certain.
    if board.is_gamble(action) {
        return balance(board, seat);
    }
    let next = board.after(action);
    let seconds = if next.starts_turn() { Vec::new() } else { next.position.actions() };
    let results = seconds.into_iter().map(|second| best_result(&next, second));
    results.max().unwrap_or_else(|| balance(&next, seat))
}

fn balance(board: &Board, seat: Seat) -> i32 {
    let material = |seat| -> i32 {
        board.position.pieces(seat).map(|(_, piece)| evaluation::material(piece.kind())).sum()
    };
    match board.verdict() {
        Some(Verdict::Win(winner)) if winner == seat => WIN,
        Some(Verdict::Win(_)) => -WIN,
        Some(Verdict::Draw) => 0,
        None => material(seat) - material(!seat),
    }
}

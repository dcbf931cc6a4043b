//! Checks exhaustively that a turn does not leave the king to be taken. The Laser Chess player
//! calls it because its search may run out of nodes before it finds the only defence.

use super::{Board, Turn};
use crate::players::search::Game;
use crate::rules::board::{BoardPosition, Outcome};
use crate::rules::laser_chess::Action;

/// Returns the best of the `ranked` turns that keeps the king safe, or else any turn that does.
pub fn first_safe(board: &Board, ranked: &[(Turn, i32)]) -> Option<(Turn, i32)> {
    let is_safe = |&(Turn { first, second }, _): &(Turn, i32)| match second {
        Some(second) => is_safe_action(&board.after(first), second),
        None => is_safe_action(board, first),
    };
    ranked.iter().copied().find(is_safe).or_else(|| {
        let first = safe_action(board)?;
        let second = board.mid_turn(first).and_then(|mid_turn| safe_action(&mid_turn));
        Some((Turn { first, second }, board.evaluate()))
    })
}

fn safe_action(board: &Board) -> Option<Action> {
    board.position.actions().into_iter().find(|&action| is_safe_action(board, action))
}

/// Returns whether the turn can be finished safely after every outcome of `action`.
fn is_safe_action(board: &Board, action: Action) -> bool {
    board.plays(action).map(|play| board.after_play(play)).all(|next| match next.outcome() {
        Some(outcome) => outcome != Outcome::Win(!board.mover()),
        None if next.mover() != board.mover() => next.winning_turn().is_none(),
        None => next.starts_turn() || safe_action(&next).is_some(),
    })
}

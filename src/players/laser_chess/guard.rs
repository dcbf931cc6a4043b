//! The last look before a turn is played: does it leave the king to be taken?
//!
//! The search may run out of nodes before it finds the one defence. This check is exhaustive.

use super::{Board, Turn};
use crate::players::search::Game;
use crate::rules::board::Outcome;
use crate::rules::laser_chess::Action;

/// The best of the `ranked` turns that is sure to keep the king, or else any turn that is.
pub fn first_safe(board: &Board, ranked: &[(Turn, i32)]) -> Option<(Turn, i32)> {
    let is_safe = |&(Turn { first, second }, _): &(Turn, i32)| match second {
        Some(second) => is_safe_action(&board.after(first), second),
        None => is_safe_action(board, first),
    };
    ranked.iter().copied().find(is_safe).or_else(|| {
        let first = safe_action(board)?;
        let second = board.midway(first).and_then(|midway| safe_action(&midway));
        Some((Turn { first, second }, board.evaluate()))
    })
}

fn safe_action(board: &Board) -> Option<Action> {
    board.position.actions().into_iter().find(|&action| is_safe_action(board, action))
}

/// Whether the turn can be finished safely after an action, however it turns out.
fn is_safe_action(board: &Board, action: Action) -> bool {
    board.plays(action).map(|play| board.played(play)).all(|next| match next.outcome() {
        Some(outcome) => outcome != Outcome::Win(!board.mover()),
        None if next.mover() != board.mover() => next.winning_turn().is_none(),
        None => next.starts_turn() || safe_action(&next).is_some(),
    })
}

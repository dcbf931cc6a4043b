//! The last look before a turn is played: does it leave the king to be taken?
//!
//! The search may run out of nodes before it finds the one defence. This check is exhaustive.

use super::{Board, Turn};
use crate::players::search::Game;
use crate::rules::Seat;
use crate::rules::board::Verdict;
use crate::rules::laser_chess::Action;

/// The best of the `ranked` turns that is sure to keep the king, or else any turn that is.
pub fn first_safe(
    board: &Board,
    ranked: &[(Turn, i32)],
    stop: &dyn Fn() -> bool,
) -> Option<(Turn, i32)> {
    let guard = Guard { seat: board.mover(), stop };
    let unranked = || {
        let turn = board.position.actions().into_iter().find_map(|first| {
            let second = guard.safe_action(&board.after_certain(first)?);
            second.map(|second| Turn { first, second: Some(second) })
        });
        Some((turn.or_else(|| guard.safe_action(board).map(Turn::of))?, board.evaluate()))
    };
    ranked.iter().copied().find(|&(turn, _)| guard.is_safe_turn(board, turn)).or_else(unranked)
}

impl Board {
    /// The board after a first action that is no teleport and leaves the turn going on.
    fn after_certain(&self, first: Action) -> Option<Self> {
        (!self.is_gamble(first)).then(|| self.after(first)).filter(|next| !next.starts_turn())
    }
}

struct Guard<'a> {
    seat: Seat,
    stop: &'a dyn Fn() -> bool,
}

impl Guard<'_> {
    fn is_safe_turn(&self, board: &Board, Turn { first, second }: Turn) -> bool {
        match second {
            Some(second) => self.is_safe_action(&board.after(first), second),
            None => self.is_safe_action(board, first),
        }
    }

    fn safe_action(&self, board: &Board) -> Option<Action> {
        board.position.actions().into_iter().find(|&action| self.is_safe_action(board, action))
    }

    fn is_safe_action(&self, board: &Board, action: Action) -> bool {
        board.plays(action).all(|play| !(self.stop)() && self.can_be_safe(&board.played(play)))
    }

    fn can_be_safe(&self, board: &Board) -> bool {
        match board.verdict() {
            Some(verdict) => verdict != Verdict::Win(!self.seat),
            None if board.starts_turn() => {
                board.mover() == self.seat || board.winning_turn().is_none()
            }
            None => self.safe_action(board).is_some(),
        }
    }
}

//! The LazerChess player, which adapts the shared `search`. Callers reach it through `Searchable`.

mod board;
mod evaluation;
mod tactics;
#[cfg(test)]
mod tests;

use board::Board;

use super::level::Lookahead;
use super::network::{Evaluator, Learnable, Network, Symmetry, Terms};
use super::search::{self, Bias, Game, Ranking};
use super::{Budget, Level, SearchResult, Searchable, WIN};
use crate::rules::Seat;
use crate::rules::board::{BoardPosition, since_last_loss};
use crate::rules::lazerchess::{Position, SIZE, Turn};

/// In a side's first turn, no more of the best turns than this are checked for a trap.
const MOST_TRAP_CHECKS: usize = 40;

impl Searchable for Position {
    const NODES_PER_TICK: u64 = 20_000;

    fn budget(level: Level) -> Budget {
        match level.number() {
            1 => Budget { nodes: 600, noise: 120, lookahead: Lookahead::OwnTurn },
            2 => Budget { nodes: 800, noise: 120, lookahead: Lookahead::Reply },
            3 => Budget { noise: 400, ..Budget::nodes(2_000) },
            4 => Budget { noise: 20, ..Budget::nodes(2_500) },
            5 => Budget::nodes(9_000),
            6 => Budget::nodes(50_000),
            7 => Budget::nodes(280_000),
            _ => Budget::nodes(2_600_000),
        }
    }

    fn search(
        &self,
        history: &[Self],
        budget: Budget,
        seed: u64,
        stop: &dyn Fn() -> bool,
    ) -> Option<SearchResult<Turn>> {
        self.search_with(&evaluation::NETWORK, history, budget, seed, stop)
    }

    fn king_threat(&self) -> Option<Vec<Turn>> {
        Board::new(self).after_null_move().winning_turn().map(|threat| vec![threat])
    }

    fn material(&self, seat: Seat) -> i32 {
        self.pieces(seat).map(|(_, piece)| evaluation::material(piece.kind())).sum()
    }
}

impl Learnable<SIZE> for Position {
    type Board = Board;

    const SYMMETRIES: &[Symmetry] = &[Symmetry::NONE, Symmetry::REFLECTION];
    const NETWORK_PERCENT: i32 = 100;

    #[inline]
    fn describe(board: &Board, seat: Seat, terms: &mut Terms) {
        evaluation::describe(board, seat, terms);
    }

    fn search_with(
        &self,
        network: &Network,
        history: &[Self],
        budget: Budget,
        seed: u64,
        stop: &dyn Fn() -> bool,
    ) -> Option<SearchResult<Turn>> {
        let board = Board::new(self);
        if board.outcome().is_some() {
            return None;
        }
        let checks_king = budget.lookahead == Lookahead::Full;
        if let Some(win) = checks_king.then(|| board.winning_turn()).flatten() {
            return Some(SearchResult { turn: vec![win], score: WIN - 1, depth: 1, nodes: 1 });
        }
        let keys =
            since_last_loss(self, history.iter().rev()).map(|earlier| Board::new(earlier).key());
        let budget = budget.with_opening_noise(history.len());
        let mut evaluator = Evaluator::<Self, SIZE>::new(network);
        let mut evaluate = |board: &Board| evaluator.evaluate(board) + evaluation::mop_up(board);
        let Ranking { turns, turns_ahead, nodes } = search::rank_turns(
            &board,
            keys.collect(),
            budget,
            Bias { seed, bonus: &|_| 0 },
            &mut evaluate,
            stop,
        );

        // The search may run out of nodes before it finds the only defence, so try every turn.
        let unsearched = evaluate(&board);
        let unranked = || self.actions().into_iter().map(|turn| (turn, unsearched));
        let ranked = || turns.iter().map(|&(turn, score)| (turn.first, score));
        let safe =
            || ranked().chain(unranked()).filter(|&(turn, _)| !checks_king || board.is_safe(turn));
        // The opening trap starts with a quiet turn, which a selective search can overlook.
        let fears_trap = checks_king && history.len() < 2;
        let is_sound = |turn| !fears_trap || stop() || !board.allows_unstoppable_threat(turn);
        let soundest = safe().take(MOST_TRAP_CHECKS).find(|&(turn, _)| is_sound(turn));
        let (turn, score) = soundest.or_else(|| safe().next()).or_else(|| ranked().next())?;
        let score = score.clamp(-WIN, WIN);
        Some(SearchResult { turn: vec![turn], score, depth: turns_ahead, nodes })
    }
}

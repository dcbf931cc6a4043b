//! The LazerChess player, which adapts the shared `search`. Callers reach it through `Searchable`.

mod board;
mod evaluation;
mod tactics;
#[cfg(test)]
mod tests;

use board::Board;

use super::level::Lookahead;
use super::search::{self, Bias, Game, Ranking};
use super::{Budget, Level, SearchResult, Searchable, WIN};
use crate::rules::Seat;
use crate::rules::board::{BoardPosition, since_last_loss};
use crate::rules::lazerchess::{Position, Turn};

impl Searchable for Position {
    const NODES_PER_TICK: u64 = 13_000;

    fn budget(level: Level) -> Budget {
        match level.number() {
            1 => Budget { nodes: 600, noise: 60, lookahead: Lookahead::OwnTurn },
            2 => Budget { nodes: 1_000, noise: 60, lookahead: Lookahead::Reply },
            3 => Budget { noise: 16, ..Budget::nodes(2_000) },
            4 => Budget::nodes(8_000),
            5 => Budget::nodes(30_000),
            6 => Budget::nodes(100_000),
            7 => Budget::nodes(400_000),
            _ => Budget::nodes(1_600_000),
        }
    }

    fn search(
        &self,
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
        let Ranking { turns, turns_ahead, nodes } =
            search::rank_turns(&board, keys.collect(), budget, Bias { seed, bonus: &|_| 0 }, stop);

        // The search may run out of nodes before it finds the only defence, so try every turn.
        let unranked = || self.actions().into_iter().map(|turn| (turn, board.evaluate()));
        let ranked = || turns.iter().map(|&(turn, score)| (turn.first, score));
        let safest =
            ranked().chain(unranked()).find(|&(turn, _)| !checks_king || board.is_safe(turn));
        let (turn, score) = safest.or_else(|| ranked().next())?;
        let score = score.clamp(-WIN, WIN);
        Some(SearchResult { turn: vec![turn], score, depth: turns_ahead, nodes })
    }

    fn king_threat(&self) -> Option<Vec<Turn>> {
        Board::new(self).after_null_move().winning_turn().map(|threat| vec![threat])
    }

    fn material(&self, seat: Seat) -> i32 {
        self.pieces(seat).map(|(_, piece)| evaluation::material(piece.kind())).sum()
    }
}

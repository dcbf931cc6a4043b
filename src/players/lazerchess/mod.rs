//! The computer's side of LazerChess.

mod board;
mod evaluation;
mod tactics;
#[cfg(test)]
mod tests;

use board::Board;

use super::baseline::Baseline;
use super::level::Sight;
use super::search::{self, Game, Ranking};
use super::{Budget, Level, Thinker, Thought, WIN};
use crate::rules::Seat;
use crate::rules::laser::LaserRules;
use crate::rules::lazerchess::{Position, Turn};

impl Thinker for Position {
    const NODES_PER_TICK: u64 = 13_000;

    fn budget(level: Level) -> Budget {
        match level.number() {
            1 => Budget { nodes: 600, whim: 60, sight: Sight::OwnTurn },
            2 => Budget { nodes: 1_000, whim: 60, sight: Sight::Reply },
            3 => Budget { whim: 16, ..Budget::nodes(2_000) },
            4 => Budget::nodes(8_000),
            5 => Budget::nodes(30_000),
            6 => Budget::nodes(100_000),
            7 => Budget::nodes(400_000),
            _ => Budget::nodes(1_600_000),
        }
    }

    fn think(
        &self,
        history: &[Self],
        budget: Budget,
        seed: u64,
        stop: &dyn Fn() -> bool,
    ) -> Option<Thought<Turn>> {
        let board = Board::new(self);
        if board.outcome().is_some() {
            return None;
        }
        let careful = budget.sight == Sight::Full;
        if let Some(win) = careful.then(|| board.winning_turn()).flatten() {
            return Some(Thought { turn: vec![win], score: WIN - 1, depth: 1, nodes: 1 });
        }
        let keys = search::since_last_loss(self, history).map(|earlier| Board::new(earlier).key());
        let Ranking { turns, turns_ahead, nodes } =
            search::rank(&board, keys.collect(), budget.varied_after(history.len()), seed, stop);

        // The search may run out of nodes before it finds the one defence.
        let unranked = || self.actions().into_iter().map(|turn| (turn, board.evaluate()));
        let ranked = || turns.iter().map(|&(turn, score)| (turn.first, score));
        let safest = ranked().chain(unranked()).find(|&(turn, _)| !careful || board.is_safe(turn));
        let (turn, score) = safest.or_else(|| ranked().next())?;
        Some(Thought { turn: vec![turn], score: score.clamp(-WIN, WIN), depth: turns_ahead, nodes })
    }

    fn king_threat(&self) -> Option<Vec<Turn>> {
        Board::new(self).passed().winning_turn().map(|threat| vec![threat])
    }
}

impl Baseline for Position {
    fn choices(&self) -> Vec<Turn> {
        self.actions()
    }

    fn position_after(&self, turn: Turn) -> Option<Self> {
        self.predict(turn)
    }

    fn material(&self, seat: Seat) -> i32 {
        self.pieces(seat).map(|(_, piece)| evaluation::material(piece.kind())).sum()
    }
}

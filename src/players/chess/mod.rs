//! The computer's side of chess. Only the move generator is borrowed, from `cozy_chess`.

mod engine;
mod evaluation;
mod exchange;
mod mate;
mod memory;
mod order;
mod quiescence;
#[cfg(test)]
mod tests;
mod tree;

pub use engine::{Engine, Limits, Progress};

use super::baseline::Baseline;
use super::level::Sight;
use super::{Budget, Level, Thinker, Thought};
use crate::rules::Seat;
use crate::rules::board::BoardPosition;
use crate::rules::chess::{Move, Position, Square};

impl Thinker for Position {
    const NODES_PER_TICK: u64 = 16_000;

    fn budget(level: Level) -> Budget {
        match level.number() {
            1 => Budget { nodes: 300, whim: 240, sight: Sight::OwnTurn },
            2 => Budget { nodes: 600, whim: 400, sight: Sight::Reply },
            3 => Budget { whim: 300, ..Budget::nodes(600) },
            4 => Budget { whim: 160, ..Budget::nodes(2_000) },
            5 => Budget { whim: 60, ..Budget::nodes(8_000) },
            6 => Budget::nodes(40_000),
            7 => Budget::nodes(250_000),
            _ => Budget::nodes(2_000_000),
        }
    }

    fn think(
        &self,
        history: &[Self],
        budget: Budget,
        seed: u64,
        stop: &dyn Fn() -> bool,
    ) -> Option<Thought<Move>> {
        if self.outcome().is_some() {
            return None;
        }
        let limits = Limits { seed, ..Limits::within(budget.varied_after(history.len())) };
        let Progress { mut line, score, depth, nodes } =
            Engine::for_nodes(budget.nodes).search(self, history, &limits, stop, |_| true)?;
        line.truncate(1);
        Some(Thought { turn: line, score, depth, nodes })
    }

    /// A mate in one. A check is not reported, since the board shows it.
    fn king_threat(&self) -> Option<Vec<Move>> {
        let passed = self.after_null_move().filter(|_| self.outcome().is_none())?;
        let mate = mate::Prover::new(self.options(), u64::MAX, &|| false)
            .key(passed.board(), 1)
            .ok()??;
        Some(vec![Move::from_cozy(passed.board(), mate)])
    }
}

impl Baseline for Position {
    fn choices(&self) -> Vec<Move> {
        self.moves()
    }

    fn position_after(&self, played: Move) -> Option<Self> {
        self.after(played).ok()
    }

    fn material(&self, seat: Seat) -> i32 {
        let pieces = Square::ALL.into_iter().filter_map(|square| self.piece_at(square));
        pieces.filter(|piece| piece.seat == seat).map(|piece| exchange::worth(piece.kind)).sum()
    }
}

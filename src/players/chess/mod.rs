//! The chess player, used through `Searchable` by the game and through `Engine` by `prism-st uci`.
//! The search and the evaluation are our own; move generation comes from `cozy_chess`.

mod alpha_beta;
mod engine;
mod evaluation;
mod exchange;
mod mate;
mod move_picker;
mod quiescence;
mod tables;
#[cfg(test)]
mod tests;

pub use engine::{Engine, Limits, SearchInfo};

use super::level::Lookahead;
use super::{Budget, EngineProtocol, Level, SearchResult, Searchable};
use crate::rules::Seat;
use crate::rules::board::BoardPosition;
use crate::rules::chess::{Move, Options, Position, Square};

/// No level plays a won ending with less than this, since a game that drags on is no fun to lose.
const FINISHING: Budget = Budget { noise: 20, ..Budget::nodes(2_000) };
/// An ending is won if the loser has at most this much material, and is this far behind.
const WON_ENDING: i32 = 500;

fn is_won_ending(position: &Position) -> bool {
    let [own, other] = [position.mover(), !position.mover()].map(|seat| position.material(seat));
    other <= WON_ENDING && own - other >= WON_ENDING
}

impl Searchable for Position {
    const NODES_PER_TICK: u64 = 16_000;
    const ACTIONS_AHEAD: u32 = 24;
    const PROTOCOL: EngineProtocol = EngineProtocol::Uci;

    fn budget(level: Level) -> Budget {
        match level.number() {
            1 => Budget { nodes: 300, noise: 240, lookahead: Lookahead::OwnTurn },
            2 => Budget { nodes: 600, noise: 400, lookahead: Lookahead::Reply },
            3 => Budget { noise: 300, ..Budget::nodes(600) },
            4 => Budget { noise: 160, ..Budget::nodes(2_000) },
            5 => Budget { noise: 60, ..Budget::nodes(8_000) },
            6 => Budget::nodes(40_000),
            7 => Budget::nodes(250_000),
            _ => Budget::nodes(2_000_000),
        }
    }

    fn search(
        &self,
        history: &[Self],
        budget: Budget,
        seed: u64,
        stop: &dyn Fn() -> bool,
    ) -> Option<SearchResult<Move>> {
        if self.outcome().is_some() {
            return None;
        }
        let is_too_weak = budget.noise > FINISHING.noise && budget.nodes <= FINISHING.nodes;
        let budget = if is_too_weak && is_won_ending(self) { FINISHING } else { budget };
        let limits =
            Limits { seed, ..Limits::from_budget(budget.with_opening_noise(history.len())) };
        let SearchInfo { mut line, score, depth, nodes } =
            Engine::for_nodes(budget.nodes).search(self, history, &limits, stop, |_| true)?;
        line.truncate(1);
        Some(SearchResult { turn: line, score, depth, nodes })
    }

    /// Reports a threatened mate in one. A check is not reported, since the board already shows it.
    fn king_threat(&self) -> Option<Vec<Move>> {
        let passed = self.after_null_move().filter(|_| self.outcome().is_none())?;
        let mate = mate::MateSolver::new(self.options(), u64::MAX, &|| false)
            .find_mate(passed.board(), 1)
            .ok()??;
        Some(vec![Move::from_cozy(passed.board(), mate)])
    }

    fn material(&self, seat: Seat) -> i32 {
        let pieces = Square::ALL.into_iter().filter_map(|square| self.piece_at(square));
        let own = pieces.filter(|piece| piece.seat == seat);
        own.map(|piece| exchange::piece_value(piece.kind)).sum()
    }

    fn protocol_start(&self) -> Self {
        Self::start(Options::default())
    }
}

//! The computer's side of Laser Chess.

mod board;
mod evaluation;
mod guard;
pub mod proof;
mod prover;
pub mod puzzles;
mod tactics;
#[cfg(test)]
mod tests;
mod weights;

use board::Board;
use evaluation::Zeal;

use super::baseline::Baseline;
use super::level::Sight;
use super::search::{self, Game, Ranking};
use super::{Budget, Level, Thinker, Thought, WIN};
use crate::rules::Seat;
use crate::rules::board::BoardPosition;
use crate::rules::laser::LaserRules;
use crate::rules::laser_chess::{Action, Position};

type Turn = search::Turn<Action>;

/// The second action chooses among dozens of turns, not thousands, so it needs fewer nodes.
const SECOND_ACTION_SHARE: u64 = 6;
/// Small budgets are not divided below this.
const SECOND_ACTION_NODES: u64 = 2_000;

impl Thinker for Position {
    const NODES_PER_TICK: u64 = 90_000;

    fn budget(level: Level) -> Budget {
        match level.number() {
            1 => Budget { nodes: 600, whim: 40, sight: Sight::OwnTurn },
            2 => Budget { nodes: 1_500, whim: 30, sight: Sight::Reply },
            3 => Budget { whim: 16, ..Budget::nodes(4_000) },
            4 => Budget::nodes(20_000),
            5 => Budget::nodes(80_000),
            6 => Budget::nodes(300_000),
            7 => Budget::nodes(1_200_000),
            _ => Budget::nodes(9_000_000),
        }
    }

    fn think(
        &self,
        history: &[Self],
        mut budget: Budget,
        seed: u64,
        stop: &dyn Fn() -> bool,
    ) -> Option<Thought<Action>> {
        let mut board = Board::new(self);
        let careful = budget.sight == Sight::Full;
        if let Some(win) = careful.then(|| board.winning_turn()).flatten() {
            let turn: Vec<_> = win.actions().collect();
            let depth = turn.len() as u8;
            return Some(Thought { turn, score: WIN - i32::from(depth), depth, nodes: 1 });
        }
        if !self.starts_turn() {
            budget = budget.at_most(SECOND_ACTION_NODES.max(budget.nodes / SECOND_ACTION_SHARE));
        }
        if self.starts_turn() {
            budget = budget.varied_after(history.len());
        }
        let since_last_loss: Vec<_> = search::since_last_loss(self, history)
            .map(|earlier| Board::new(earlier).key())
            .collect();
        board.zeal = Some(Zeal::of_mover(&board, since_last_loss.len()));
        let Ranking { turns, turns_ahead, nodes } =
            search::rank(&board, since_last_loss, budget, seed, stop);

        let safest = careful.then(|| guard::first_safe(&board, &turns)).flatten();
        let (turn, score) = (safest.or(turns.first().copied()))
            .or_else(|| Some((Turn::of(*self.actions().first()?), board.evaluate())))?;
        let depth = (2 * turns_ahead).saturating_sub(2 - self.actions_left());
        Some(Thought {
            turn: turn.actions().collect(),
            score: score.clamp(-WIN, WIN),
            depth,
            nodes,
        })
    }

    fn king_threat(&self) -> Option<Vec<Action>> {
        let passed = Board::new(self).passed();
        let threat = passed.winning_turn().filter(|_| passed.mover() != self.mover())?;
        Some(threat.actions().collect())
    }
}

impl Baseline for Position {
    fn choices(&self) -> Vec<Action> {
        self.actions()
    }

    fn position_after(&self, action: Action) -> Option<Self> {
        self.predict(action)
    }

    fn material(&self, seat: Seat) -> i32 {
        self.pieces(seat).map(|(_, piece)| evaluation::material(piece.kind())).sum()
    }
}

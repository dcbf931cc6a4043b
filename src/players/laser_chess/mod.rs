//! The Laser Chess player, which adapts the shared `search`. Callers reach it through `Searchable`.

mod aggression;
mod board;
mod dangers;
mod evaluation;
mod heuristics;
mod king_safety;
pub mod league;
pub mod proof;
mod prover;
pub mod puzzles;
mod tactics;
#[cfg(test)]
mod tests;

use aggression::Aggression;
use board::Board;

use super::level::Lookahead;
use super::network::{Evaluator, Learnable, Network, Symmetry, Terms};
use super::search::{self, Bias, Game, Ranking};
use super::{Budget, Level, SearchResult, Searchable, WIN};
use crate::rules::Seat;
use crate::rules::board::{BoardPosition, since_last_loss};
use crate::rules::laser_chess::{Action, Position, SIZE};

type Turn = search::Turn<Action>;

/// The second action chooses among dozens of turns, not thousands, so it needs fewer nodes.
const SECOND_ACTION_DIVISOR: u64 = 6;
/// Dividing the budget for the second action never takes it below this.
const SECOND_ACTION_MIN_NODES: u64 = 2_000;

impl Searchable for Position {
    const NODES_PER_TICK: u64 = 50_000;
    const ACTIONS_AHEAD: u32 = 80;

    fn budget(level: Level) -> Budget {
        match level.number() {
            1 => Budget { nodes: 400, noise: 120, lookahead: Lookahead::OwnTurn },
            2 => Budget { nodes: 800, noise: 400, lookahead: Lookahead::Reply },
            3 => Budget { noise: 450, ..Budget::nodes(1_000) },
            4 => Budget { noise: 110, ..Budget::nodes(1_200) },
            5 => Budget { noise: 8, ..Budget::nodes(5_000) },
            6 => Budget::nodes(50_000),
            7 => Budget::nodes(500_000),
            _ => Budget::nodes(6_500_000),
        }
    }

    fn search(
        &self,
        history: &[Self],
        budget: Budget,
        seed: u64,
        stop: &dyn Fn() -> bool,
    ) -> Option<SearchResult<Action>> {
        search_with_bonus(self, history, budget, seed, &|_| 0, stop)
    }

    fn king_threat(&self) -> Option<Vec<Action>> {
        let passed = Board::new(self).after_null_move();
        let threat = passed.winning_turn().filter(|_| passed.mover() != self.mover())?;
        Some(threat.actions().collect())
    }

    fn material(&self, seat: Seat) -> i32 {
        self.pieces(seat).map(|(_, piece)| evaluation::material(piece.kind())).sum()
    }
}

impl Learnable<SIZE> for Position {
    type Board = Board;

    const SYMMETRIES: &[Symmetry] = &Symmetry::ALL;
    const NETWORK_PERCENT: i32 = 55;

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
    ) -> Option<SearchResult<Action>> {
        choose_turn(self, network, history, budget, Bias { seed, bonus: &|_| 0 }, stop)
    }
}

/// Searches as `Searchable::search` does, but adds `bonus` to each turn's score when it chooses
/// between them. The bonus is not reported, and never outweighs a win or a loss.
fn search_with_bonus(
    position: &Position,
    history: &[Position],
    budget: Budget,
    seed: u64,
    bonus: &dyn Fn(Turn) -> i32,
    stop: &dyn Fn() -> bool,
) -> Option<SearchResult<Action>> {
    choose_turn(position, &evaluation::NETWORK, history, budget, Bias { seed, bonus }, stop)
}

fn choose_turn(
    position: &Position,
    network: &Network,
    history: &[Position],
    mut budget: Budget,
    bias: Bias<Action>,
    stop: &dyn Fn() -> bool,
) -> Option<SearchResult<Action>> {
    let board = Board::new(position);
    let checks_king = budget.lookahead == Lookahead::Full;
    if let Some(win) = checks_king.then(|| board.winning_turn()).flatten() {
        let turn: Vec<_> = win.actions().collect();
        let depth = turn.len() as u8;
        return Some(SearchResult { turn, score: WIN - i32::from(depth), depth, nodes: 1 });
    }
    budget = if position.starts_turn() {
        budget.with_opening_noise(history.len())
    } else {
        budget.at_most(SECOND_ACTION_MIN_NODES.max(budget.nodes / SECOND_ACTION_DIVISOR))
    };
    let keys: Vec<_> = since_last_loss(position, history.iter().rev())
        .map(|earlier| Board::new(earlier).key())
        .collect();
    let aggression = Aggression::of_mover(&board, keys.len());
    let mut evaluator = Evaluator::<Position, SIZE>::new(network);
    let mut evaluate = |board: &Board| evaluator.evaluate(board) + aggression.score(board);
    let Ranking { turns, turns_ahead, nodes } =
        search::rank_turns(&board, keys, budget, bias, &mut evaluate, stop);

    let safest = checks_king.then(|| king_safety::first_safe(&board, &turns)).flatten();
    let (turn, score) = (safest.or(turns.first().copied()))
        .or_else(|| Some((Turn::of(*position.actions().first()?), evaluate(&board))))?;
    let depth = (2 * turns_ahead).saturating_sub(2 - position.actions_left());
    let turn = turn.actions().collect();
    Some(SearchResult { turn, score: score.clamp(-WIN, WIN), depth, nodes })
}

//! The computer's side of Laser Chess.

pub mod baseline;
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

use super::level::Sight;
use super::search::{self, Game, Ranking};
use super::{Budget, WIN};
use crate::rules::board::{BoardPosition, QUIET_TURNS};
use crate::rules::laser_chess::{Action, Position};

type Turn = search::Turn<Action>;

/// The second action chooses among dozens of turns, not thousands, so it needs fewer nodes.
const SECOND_ACTION_SHARE: u64 = 6;
/// Small budgets are not divided below this.
const SECOND_ACTION_NODES: u64 = 2_000;
/// Turns, both sides' together, in which the seed has more say, so that games differ.
const OPENING_TURNS: usize = 4;
const OPENING_WHIM: u16 = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Thought {
    /// The planned rest of the turn, which is never empty. It stops at a teleport.
    pub turn: Vec<Action>,
    /// For the mover.
    pub score: i32,
    /// How many actions ahead the deepest finished pass looked.
    pub depth: u8,
    pub nodes: u64,
}

/// Chooses the mover's next action, unless the game is over.
///
/// `history` holds the start of each earlier turn, oldest first. In mid-turn it should end with
/// the start of this turn, so that the second action does not undo the first.
pub fn think(
    position: &Position,
    history: &[Position],
    mut budget: Budget,
    seed: u64,
    stop: &dyn Fn() -> bool,
) -> Option<Thought> {
    let mut board = Board::new(position);
    let careful = budget.sight == Sight::Full;
    if let Some(win) = careful.then(|| board.winning_turn()).flatten() {
        let turn: Vec<_> = win.actions().collect();
        let depth = turn.len() as u8;
        return Some(Thought { turn, score: WIN - i32::from(depth), depth, nodes: 1 });
    }
    if !position.starts_turn() {
        budget = budget.at_most(SECOND_ACTION_NODES.max(budget.nodes / SECOND_ACTION_SHARE));
    }
    if history.len() < OPENING_TURNS && position.starts_turn() {
        budget.whim = budget.whim.max(OPENING_WHIM);
    }
    let since_last_loss: Vec<_> = (history.iter().rev())
        .take_while(|earlier| earlier.piece_count() == position.piece_count())
        .take(QUIET_TURNS)
        .map(|earlier| Board::new(earlier).key())
        .collect();
    board.zeal = Some(Zeal::of_mover(&board, since_last_loss.len()));
    let Ranking { turns, turns_ahead, nodes } =
        search::rank(&board, since_last_loss, budget, seed, stop);

    let safest = careful.then(|| guard::first_safe(&board, &turns)).flatten();
    let (turn, score) = (safest.or(turns.first().copied()))
        .or_else(|| Some((Turn::of(*position.actions().first()?), board.evaluate())))?;
    let depth = (2 * turns_ahead).saturating_sub(2 - position.actions_left());
    Some(Thought { turn: turn.actions().collect(), score: score.clamp(-WIN, WIN), depth, nodes })
}

/// How the side that is not to move could be sure of taking the king, given a turn on this board.
pub fn king_threat(position: &Position) -> Option<Vec<Action>> {
    let passed = Board::new(position).passed();
    let threat = passed.winning_turn().filter(|_| passed.mover() != position.mover())?;
    Some(threat.actions().collect())
}

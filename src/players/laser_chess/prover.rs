//! The exhaustive search for forced wins that `proof` and `puzzles` are built on.
//!
//! It does no heuristic pruning, so its answers are proofs. Heuristics only order the moves.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::{Board, Turn};
use crate::players::search::{Game, Interrupted};
use crate::rules::Seat;
use crate::rules::board::{BoardPosition, Outcome};
use crate::rules::laser_chess::{Action, NEUTRAL, Play};

/// The cache is cleared when it holds this many results, which keeps it within about 32 MiB.
const MAX_CACHE_ENTRIES: usize = 900_000;

pub type ProverResult<T> = Result<T, Interrupted>;

pub struct Prover<'a> {
    attacker: Seat,
    stop: &'a dyn Fn() -> bool,
    cache: HashMap<(u64, u8), bool>,
    /// The value of `successes` when each action last worked. Recent successes are tried first.
    last_success: [[u64; Board::ACTION_INDICES]; 2],
    successes: u64,
}

impl<'a> Prover<'a> {
    pub fn new(attacker: Seat, stop: &'a dyn Fn() -> bool) -> Self {
        let last_success = [[0; Board::ACTION_INDICES]; 2];
        Self { attacker, stop, cache: HashMap::new(), last_success, successes: 0 }
    }

    /// Finds the rest of a turn by which the attacker, who is to move, wins in `turns`.
    pub fn winning_turn(&mut self, board: &Board, turns: u8) -> ProverResult<Option<Turn>> {
        if turns == 1 {
            return Ok(board.winning_turn());
        }
        let Some(first) = self.successful_action(board, turns)? else { return Ok(None) };
        let second = match board.mid_turn(first) {
            Some(mid_turn) => self.successful_action(&mid_turn, turns)?,
            None => None,
        };
        Ok(Some(Turn { first, second }))
    }

    /// Finds the rest of a turn, with any lucky landing, that avoids a loss in `turns`.
    pub fn escape(&mut self, board: &Board, turns: u8) -> ProverResult<Option<Vec<Play>>> {
        for play in board.all_plays() {
            let next = board.after_play(play);
            if self.wins(&next, turns)? {
                continue;
            }
            if next.starts_turn() || next.outcome().is_some() {
                return Ok(Some(vec![play]));
            }
            if let Some(rest) = self.escape(&next, turns)? {
                return Ok(Some([vec![play], rest].concat()));
            }
        }
        Ok(None)
    }

    /// Returns whether the attacker wins in `turns` of its turns, counting one in progress.
    pub fn wins(&mut self, board: &Board, turns: u8) -> ProverResult<bool> {
        if let Some(outcome) = board.outcome() {
            return Ok(outcome == Outcome::Win(self.attacker));
        }
        if turns == 0 {
            return Ok(false);
        }
        if (self.stop)() {
            return Err(Interrupted);
        }
        let attacking = board.mover() == self.attacker;
        if attacking && turns == 1 {
            return Ok(board.winning_turn().is_some());
        }
        // Most attacks threaten nothing, and the cheapest refutation is to change nothing.
        if !attacking && can_pass(board) && !self.wins(&board.after_null_move(), turns)? {
            return Ok(false);
        }
        if let Some(&wins) = self.cache.get(&(board.key(), turns)) {
            return Ok(wins);
        }
        let mover_succeeds =
            board.winning_turn().is_some() || self.successful_action(board, turns)?.is_some();
        if self.cache.len() >= MAX_CACHE_ENTRIES {
            self.cache.clear();
        }
        self.cache.insert((board.key(), turns), mover_succeeds == attacking);
        Ok(mover_succeeds == attacking)
    }

    /// Finds an action that wins if the attacker is to move, or escapes if the defender is.
    fn successful_action(&mut self, board: &Board, turns: u8) -> ProverResult<Option<Action>> {
        let mut has_failed = [false; Board::ACTION_INDICES];
        self.first_success(board, board.position.actions(), |prover, first| {
            let wins = match board.mid_turn(first) {
                Some(mid_turn) => {
                    // A pair of actions that has failed in one order would fail in the other.
                    let mut seconds = mid_turn.position.actions();
                    seconds.retain(|&second| {
                        !(has_failed[Board::action_index(second)] && board.commute(first, second))
                    });
                    let success = prover.first_success(&mid_turn, seconds, |prover, second| {
                        prover.wins_after(&mid_turn, second, turns)
                    })?;
                    success.is_some() == (board.mover() == prover.attacker)
                }
                None => prover.wins_after(board, first, turns)?,
            };
            has_failed[Board::action_index(first)] = true;
            Ok(wins)
        })
    }

    /// Tries the likeliest `actions` first, until `attacker_wins` gives what the mover wants.
    fn first_success(
        &mut self,
        board: &Board,
        mut actions: Vec<Action>,
        mut attacker_wins: impl FnMut(&mut Self, Action) -> ProverResult<bool>,
    ) -> ProverResult<Option<Action>> {
        let mover = board.mover();
        actions.sort_by_cached_key(|&action| {
            let last_success = self.last_success[mover][Board::action_index(action)];
            (board.is_chance(action), Reverse(last_success))
        });
        for action in actions {
            if attacker_wins(self, action)? == (mover == self.attacker) {
                self.successes += 1;
                self.last_success[mover][Board::action_index(action)] = self.successes;
                return Ok(Some(action));
            }
        }
        Ok(None)
    }

    /// Returns whether the attacker wins after every outcome of `action`, whichever side plays it.
    pub fn wins_after(&mut self, board: &Board, action: Action, turns: u8) -> ProverResult<bool> {
        for play in board.plays(action) {
            let next = board.after_play(play);
            let turn_spent = board.mover() == self.attacker && next.starts_turn();
            if !self.wins(&next, turns - u8::from(turn_spent))? {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

/// Returns whether the mover can spend its turn on a step to an empty square and a step back.
fn can_pass(board: &Board) -> bool {
    let position = &board.position;
    let empty_neighbours = position.occupied_by(board.mover()).adjacent() - position.occupied();
    board.starts_turn() && !empty_neighbours.without(NEUTRAL).is_empty()
}

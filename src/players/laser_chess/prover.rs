//! An exhaustive search for forced wins.
//!
//! Nothing here is pruned on a guess: what was learnt elsewhere only decides what is tried first.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::{Board, Turn};
use crate::players::search::{Game, SLOTS};
use crate::rules::Seat;
use crate::rules::board::Outcome;
use crate::rules::laser_chess::{Action, Play};

/// Remembered results are dropped at this many, which keeps them within about 32 MiB.
const MOST_REMEMBERED: usize = 900_000;

pub struct Stopped;

pub struct Prover<'a> {
    attacker: Seat,
    stop: &'a dyn Fn() -> bool,
    known: HashMap<(u64, u8), bool>,
    /// When each action last did its side's job, by the count of `successes`.
    last_success: [[u64; SLOTS]; 2],
    successes: u64,
}

impl<'a> Prover<'a> {
    pub fn new(attacker: Seat, stop: &'a dyn Fn() -> bool) -> Self {
        Self { attacker, stop, known: HashMap::new(), last_success: [[0; SLOTS]; 2], successes: 0 }
    }

    /// The rest of a turn by which the attacker, who is to move, wins in `turns`.
    pub fn winning_turn(&mut self, board: &Board, turns: u8) -> Result<Option<Turn>, Stopped> {
        if turns == 1 {
            return Ok(board.winning_turn());
        }
        let Some(first) = self.successful_action(board, turns)? else { return Ok(None) };
        let second = match board.midway(first) {
            Some(midway) => self.successful_action(&midway, turns)?,
            None => None,
        };
        Ok(Some(Turn { first, second }))
    }

    /// The rest of a turn, with its luck, by which the defender avoids a loss in `turns`.
    pub fn escape(&mut self, board: &Board, turns: u8) -> Result<Option<Vec<Play>>, Stopped> {
        for play in board.all_plays() {
            let next = board.played(play);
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

    /// Whether the attacker wins in `turns` of its turns, counting one that is in progress.
    pub fn wins(&mut self, board: &Board, turns: u8) -> Result<bool, Stopped> {
        if let Some(outcome) = board.outcome() {
            return Ok(outcome == Outcome::Win(self.attacker));
        }
        if turns == 0 {
            return Ok(false);
        }
        if (self.stop)() {
            return Err(Stopped);
        }
        let attacking = board.mover() == self.attacker;
        if attacking && turns == 1 {
            return Ok(board.winning_turn().is_some());
        }
        if let Some(&known) = self.known.get(&(board.key(), turns)) {
            return Ok(known);
        }
        let mover_succeeds =
            board.winning_turn().is_some() || self.successful_action(board, turns)?.is_some();
        if self.known.len() >= MOST_REMEMBERED {
            self.known.clear();
        }
        self.known.insert((board.key(), turns), mover_succeeds == attacking);
        Ok(mover_succeeds == attacking)
    }

    /// An action by which the attacker wins, or by which the defender escapes.
    fn successful_action(&mut self, board: &Board, turns: u8) -> Result<Option<Action>, Stopped> {
        let (mover, mut actions) = (board.mover(), board.position.actions());
        actions.sort_by_cached_key(|&action| {
            (board.is_gamble(action), Reverse(self.last_success[mover][Board::slot(action)]))
        });
        for action in actions {
            if self.wins_after(board, action, turns)? == (mover == self.attacker) {
                self.successes += 1;
                self.last_success[mover][Board::slot(action)] = self.successes;
                return Ok(Some(action));
            }
        }
        Ok(None)
    }

    /// Whoever teleports, the attacker has to win after every landing.
    pub fn wins_after(
        &mut self,
        board: &Board,
        action: Action,
        turns: u8,
    ) -> Result<bool, Stopped> {
        for play in board.plays(action) {
            let next = board.played(play);
            let turn_spent = board.mover() == self.attacker && next.starts_turn();
            if !self.wins(&next, turns - u8::from(turn_spent))? {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

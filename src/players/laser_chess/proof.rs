//! Exhaustive proofs of forced wins, against every defence and every outcome of a teleport.
//!
//! Nothing here is pruned on a guess: what was learnt elsewhere only decides what is tried first.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::{Board, Turn};
use crate::players::WIN;
use crate::players::search::{Game, SLOTS};
use crate::rules::Seat;
use crate::rules::board::{BoardPosition, Verdict};
use crate::rules::laser_chess::{Action, Play, Position};

/// Remembered results are dropped at this many, which keeps them within about 32 MiB.
const MOST_REMEMBERED: usize = 900_000;
/// No longer proof could finish, and the bound keeps the recursion shallow.
const LONGEST_PROOF: u8 = 16;

/// The rest of a turn that wins within `turns` of the mover's turns, this one included.
///
/// It belongs to a shortest win, and stops at a teleport. After a stop the answer is `None`.
pub fn winning_turn(
    position: &Position,
    turns: u8,
    stop: &dyn Fn() -> bool,
) -> Option<Vec<Action>> {
    let (board, mut prover) = (Board::new(position), Prover::new(position.mover(), stop));
    let mut lengths = 1..=turns.min(LONGEST_PROOF);
    let win = lengths.find_map(|turns| prover.winning_turn(&board, turns).transpose())?;
    Some(win.ok()?.actions().collect())
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Defence {
    /// The rest of the defender's turn; nothing if the game is over.
    pub plays: Vec<Play>,
    /// Whether the attacker is left without a forced win in time.
    pub refutes: bool,
}

/// The mover's best answer to an attacker who must win in `turns` more turns.
///
/// Failing a refutation, it is a turn that puts off the loss for longest. After a stop it is
/// legal but proves nothing.
pub fn defend(position: &Position, turns: u8, stop: &dyn Fn() -> bool) -> Defence {
    let (board, defender) = (Board::new(position), position.mover());
    if let Some(verdict) = position.verdict() {
        return Defence { plays: Vec::new(), refutes: verdict != Verdict::Win(!defender) };
    }
    let mut endings = endings(&board);
    // A refutation that needs no luck is the more convincing.
    endings.sort_by_cached_key(|(plays, end)| {
        let (score, lucky) = (appeal(end, defender), plays.iter().any(|p| p.landing.is_some()));
        (score == -WIN, lucky, Reverse(score), plays.len())
    });
    let mut prover = Prover::new(!defender, stop);
    // Outlasting one turn more than is asked makes for a sensible turn when none is asked.
    for outlasted in (0..=turns.clamp(1, LONGEST_PROOF)).rev() {
        for (plays, end) in &endings {
            match prover.wins(end, outlasted) {
                Ok(true) => {}
                Ok(false) => return Defence { plays: plays.clone(), refutes: outlasted >= turns },
                Err(Stopped) => return Defence { plays: plays.clone(), refutes: false },
            }
        }
    }
    let plays = endings.into_iter().next().map(|(plays, _)| plays).unwrap_or_default();
    Defence { plays, refutes: false }
}

/// Every way to finish the turn, with the board that it leaves.
fn endings(board: &Board) -> Vec<(Vec<Play>, Board)> {
    let mut found = Vec::new();
    for play in board.position.actions().into_iter().flat_map(|action| board.plays(action)) {
        let next = board.played(play);
        if next.starts_turn() || next.verdict().is_some() {
            found.push((vec![play], next));
        } else {
            let rests = endings(&next).into_iter();
            found.extend(rests.map(|(rest, end)| ([vec![play], rest].concat(), end)));
        }
    }
    found
}

fn appeal(board: &Board, seat: Seat) -> i32 {
    match board.verdict() {
        Some(Verdict::Win(winner)) if winner == seat => WIN,
        Some(Verdict::Win(_)) => -WIN,
        Some(Verdict::Draw) => 0,
        None if board.mover() == seat => board.evaluate(),
        None => -board.evaluate(),
    }
}

pub(super) struct Stopped;

pub(super) struct Prover<'a> {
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

    fn winning_turn(&mut self, board: &Board, turns: u8) -> Result<Option<Turn>, Stopped> {
        if turns == 1 {
            return Ok(board.winning_turn());
        }
        let Some(first) = self.successful_action(board, turns)? else { return Ok(None) };
        let midway = (!board.is_gamble(first)).then(|| board.after(first));
        let second = match midway.filter(|midway| !midway.starts_turn()) {
            Some(midway) => self.successful_action(&midway, turns)?,
            None => None,
        };
        Ok(Some(Turn { first, second }))
    }

    /// Whether the attacker wins in `turns` of its turns, counting one that is in progress.
    pub fn wins(&mut self, board: &Board, turns: u8) -> Result<bool, Stopped> {
        if let Some(verdict) = board.verdict() {
            return Ok(verdict == Verdict::Win(self.attacker));
        }
        if turns == 0 {
            return Ok(false);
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
        if (self.stop)() {
            return Err(Stopped);
        }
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

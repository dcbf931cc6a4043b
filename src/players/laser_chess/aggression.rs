//! A bonus for attacking, which the Laser Chess player adds to the evaluation for its own side.
//!
//! Two players with the same evaluation would each wait for the other to advance. This bonus makes
//! the computer advance, and it grows with every turn in which nothing is taken.

use super::{Board, heuristics};
use crate::players::search::Game;
use crate::rules::Seat;
use crate::rules::board::QUIET_TURNS;

/// The computer adds this for each of its own blocks and lasers, as even trades lead to draws.
const KEEP: i32 = 70;
/// The computer adds this for each step that one of its blocks is nearer to the enemy king.
const ADVANCE: i32 = 5;
/// Every time this many turns pass without a capture, a step towards the enemy king gains 1 for the
/// computer's king and 2 for a block or laser.
const RAMP_TURNS: i32 = 10;

pub struct Aggression {
    seat: Seat,
    quiet_turns: i32,
    /// The bonus at the root, which is subtracted so that an even game still scores about 0.
    at_root: i32,
}

impl Aggression {
    pub fn of_mover(board: &Board, quiet_turns: usize) -> Self {
        let quiet_turns = quiet_turns.min(QUIET_TURNS) as i32;
        let aggression = Self { seat: board.mover(), quiet_turns, at_root: 0 };
        Self { at_root: aggression.score(board), ..aggression }
    }

    /// Returns what the bonus is worth to the side to move.
    pub fn score(&self, board: &Board) -> i32 {
        let seat = self.seat;
        let (Some(king), Some(target)) = (board.position.king(seat), board.position.king(!seat))
        else {
            return 0;
        };
        let proximity = |square| heuristics::proximity(square, target);
        let mut bonus = -self.at_root;
        let mut approach = proximity(king);
        for attacker in (board.capturers(seat) | board.lasers(seat)).without(king).iter() {
            let is_block = !board.lasers(seat).contains(attacker);
            bonus += KEEP + ADVANCE * proximity(attacker) * i32::from(is_block);
            approach += 2 * proximity(attacker);
        }
        bonus += approach * self.quiet_turns / RAMP_TURNS;
        if board.mover() == seat { bonus } else { -bonus }
    }
}

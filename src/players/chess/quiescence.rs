//! Quiescence search. At its depth limit `alpha_beta` calls this to play out captures and check
//! evasions, so that no position is evaluated in the middle of an exchange.

use cozy_chess::Board;

use super::alpha_beta::{MAX_PLY, Search};
use super::exchange;
use super::move_picker::MovePicker;
use crate::players::WIN;
use crate::players::search::{Entry, NodeResult, Window, is_decisive};
use crate::rules::chess::{board_after, repetition_key};

/// Delta pruning assumes that a capture gains at most this much beyond the material it takes.
const DELTA_MARGIN: i32 = 150;

impl Search<'_> {
    pub fn quiescence(&mut self, board: &Board, ply: usize, window: Window) -> NodeResult {
        self.count_node()?;
        let key = repetition_key(board);
        if self.is_drawn(board, key) {
            return Ok(0);
        }
        let entry = self.tables.table.probe(key);
        let cutoff = entry.and_then(|entry| entry.cutoff_score(0, ply as i32, window));
        if let Some(score) = cutoff.filter(|_| window.is_null()) {
            return Ok(score);
        }
        if ply >= MAX_PLY {
            return Ok(self.evaluate(board));
        }
        let in_check = !board.checkers().is_empty();
        let eval = if in_check { ply as i32 - WIN } else { self.evaluate(board) };
        if eval >= window.beta {
            return Ok(eval);
        }

        let (mut best_score, mut best) = (eval, None);
        let mut picker = MovePicker::new(entry.and_then(|entry| entry.best), None, [None; 2]);
        loop {
            let avoids_mate = !is_decisive(best_score) || best_score > 0;
            if avoids_mate {
                picker.skip_quiet_moves();
            }
            let Some(mv) = picker.next(board, self.tables) else { break };
            if avoids_mate && picker.is_past_good_captures() {
                break;
            }
            let next = board_after(board, mv);
            let ceiling = eval + exchange::gain(board, mv) * 5 / 4 + DELTA_MARGIN;
            if !in_check && ceiling <= window.alpha && next.checkers().is_empty() {
                best_score = best_score.max(ceiling);
                continue;
            }
            self.path.push(key);
            let score = self.quiescence(&next, ply + 1, -window.raise_alpha(best_score));
            self.path.pop();
            let score = -score?;
            if score > window.alpha.max(best_score) {
                best = Some(mv);
            }
            best_score = best_score.max(score);
            if score >= window.beta {
                break;
            }
        }
        if entry.is_none_or(|entry| entry.depth() == 0) {
            self.tables.table.store(Entry::new(key, 0, ply as i32, window, best_score, best));
        }
        Ok(best_score)
    }
}

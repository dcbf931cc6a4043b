//! Past the horizon only captures and escapes from check are played, until the position is calm.

use cozy_chess::Board;

use super::exchange;
use super::order::Picker;
use super::tree::{DEEPEST_PLY, Search, after};
use crate::players::WIN;
use crate::players::search::{Entry, Searched, Window, is_decisive};
use crate::rules::chess::repetition_key;

/// What a capture may bring beyond the material that it gains.
const WINDFALL: i32 = 150;

impl Search<'_> {
    pub fn quiesce(&mut self, board: &Board, ply: usize, window: Window) -> Searched {
        self.count_node()?;
        let key = repetition_key(board);
        if self.is_drawn(board, key) {
            return Ok(0);
        }
        let entry = self.memory.table.get(key);
        let settled = entry.and_then(|entry| entry.settles(0, ply as i32, window));
        if let Some(score) = settled.filter(|_| window.is_narrow()) {
            return Ok(score);
        }
        if ply >= DEEPEST_PLY {
            return Ok(self.evaluate(board));
        }
        let in_check = !board.checkers().is_empty();
        let standing = if in_check { ply as i32 - WIN } else { self.evaluate(board) };
        if standing >= window.beta {
            return Ok(standing);
        }

        let (mut best_score, mut best) = (standing, None);
        let mut picker = Picker::new(entry.and_then(|entry| entry.best), None, [None; 2]);
        loop {
            let is_safe = !is_decisive(best_score) || best_score > 0;
            if is_safe {
                picker.skip_quiet_moves();
            }
            let Some(played) = picker.next(board, self.memory) else { break };
            if is_safe && picker.is_past_good_captures() {
                break;
            }
            let next = after(board, played);
            let hope = standing + exchange::gain(board, played) * 5 / 4 + WINDFALL;
            if !in_check && hope <= window.alpha && next.checkers().is_empty() {
                best_score = best_score.max(hope);
                continue;
            }
            self.line.push(key);
            let score = self.quiesce(&next, ply + 1, -window.raised(best_score));
            self.line.pop();
            let score = -score?;
            if score > window.alpha.max(best_score) {
                best = Some(played);
            }
            best_score = best_score.max(score);
            if score >= window.beta {
                break;
            }
        }
        if entry.is_none_or(|entry| entry.turns() == 0) {
            self.memory.table.put(Entry::new(key, 0, ply as i32, window, best_score, best));
        }
        Ok(best_score)
    }
}

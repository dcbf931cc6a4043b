//! Quiescence search. At its depth limit `alpha_beta` calls this to play out captures and shots, so
//! that no position is evaluated in the middle of an exchange.

use std::cmp::Reverse;

use super::Game;
use super::alpha_beta::{NodeResult, Search};
use super::score::{WIN, Window};
use super::turns::Turn;

/// A capture or shot, with the action that sets it up if it needs one.
#[derive(Clone, Copy)]
pub struct Tactic<A> {
    pub setup: Option<A>,
    capture: A,
    pub gain: i32,
}

impl<A: Copy> Tactic<A> {
    pub fn turn(&self) -> Turn<A> {
        Turn { first: self.setup.unwrap_or(self.capture), second: self.setup.map(|_| self.capture) }
    }
}

impl<G: Game> Search<'_, G> {
    /// Lists the ways to gain material in this turn, best first. It stops early on finding a win.
    pub fn tactics(&mut self, game: &G) -> Vec<Tactic<G::Action>> {
        let mut tactics = Vec::new();
        game.captures(|capture, gain| tactics.push(Tactic { setup: None, capture, gain }));
        let mut wins = tactics.iter().any(|tactic| tactic.gain == WIN);
        if game.starts_turn() {
            let direct = tactics.len();
            game.setups(|setup| {
                if wins {
                    return;
                }
                self.nodes += 1;
                game.captures_after(setup, |capture, gain| {
                    let as_good = |old: &Tactic<_>| old.capture == capture && old.gain >= gain;
                    if !tactics[..direct].iter().any(as_good) {
                        tactics.push(Tactic { setup: Some(setup), capture, gain });
                        wins |= gain == WIN;
                    }
                });
            });
        }
        tactics.sort_by_key(|tactic| Reverse(tactic.gain));
        tactics
    }

    /// Returns the winning score if the first of the sorted `tactics` takes the king.
    pub fn win_score(&self, tactics: &[Tactic<G::Action>], ply: i32) -> Option<i32> {
        let tactic = tactics.first().filter(|tactic| tactic.gain == WIN)?;
        Some(WIN - ply - 1 - i32::from(tactic.setup.is_some()))
    }

    /// Returns the score after at most `exchanges` more tactics have been played.
    pub fn quiescence(&mut self, game: &G, exchanges: u8, ply: i32, window: Window) -> NodeResult {
        let eval = self.evaluate(game);
        if eval >= window.beta || exchanges == 0 {
            return Ok(eval);
        }
        let tactics = self.tactics(game);
        if let Some(win) = self.win_score(&tactics, ply) {
            return Ok(win);
        }
        let mut best = eval;
        for Tactic { setup, capture, gain } in tactics {
            let window = window.raise_alpha(best);
            let ceiling = eval + gain + G::TUNING.delta_margin;
            if best >= window.beta {
                break;
            }
            if ceiling <= window.alpha {
                return Ok(best.max(ceiling));
            }
            if game.is_losing_capture(capture, gain) {
                continue;
            }
            self.count_node()?;
            let next = setup.map_or(*game, |setup| game.after(setup)).after(capture);
            let ply = ply + 1 + i32::from(setup.is_some());
            best = best.max(if next.mover() == game.mover() {
                self.quiescence(&next, exchanges - 1, ply, window)?
            } else {
                -self.quiescence(&next, exchanges - 1, ply, -window)?
            });
        }
        Ok(best)
    }
}

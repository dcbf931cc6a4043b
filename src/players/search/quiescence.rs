//! Past the horizon only captures and shots are played, until the position is calm.

use std::cmp::Reverse;

use super::Game;
use super::score::{WIN, Window};
use super::tree::{Search, Searched};

/// What a blow may bring beyond the material that it gains.
const WINDFALL: i32 = 60;

/// A blow, with the action that opens the way for it if it needs one.
#[derive(Clone, Copy)]
pub struct Strike<A> {
    setup: Option<A>,
    blow: A,
    pub gain: i32,
}

impl<A: Copy> Strike<A> {
    pub fn first(&self) -> A {
        self.setup.unwrap_or(self.blow)
    }
}

impl<G: Game> Search<'_, G> {
    /// Every way to gain material in the rest of the turn, richest first, or one to take the king.
    pub fn strikes(&mut self, game: &G) -> Vec<Strike<G::Action>> {
        let mut strikes = Vec::new();
        game.blows(|blow, gain| strikes.push(Strike { setup: None, blow, gain }));
        let mut wins = strikes.iter().any(|strike| strike.gain == WIN);
        if game.starts_turn() {
            let direct = strikes.len();
            game.setups(|setup| {
                if wins {
                    return;
                }
                self.nodes += 1;
                game.blows_after(setup, |blow, gain| {
                    if !strikes[..direct].iter().any(|old| old.blow == blow && old.gain >= gain) {
                        strikes.push(Strike { setup: Some(setup), blow, gain });
                        wins |= gain == WIN;
                    }
                });
            });
        }
        strikes.sort_by_key(|strike| Reverse(strike.gain));
        strikes
    }

    /// The score of the best of `strikes`, if it takes the king.
    pub fn winning(&self, strikes: &[Strike<G::Action>], ply: i32) -> Option<i32> {
        let strike = strikes.first().filter(|strike| strike.gain == WIN)?;
        Some(WIN - ply - 1 - i32::from(strike.setup.is_some()))
    }

    /// The score after at most `exchanges` more strikes.
    pub fn quiesce(&mut self, game: &G, exchanges: u8, ply: i32, window: Window) -> Searched {
        let standing = game.evaluate();
        if standing >= window.beta || exchanges == 0 {
            return Ok(standing);
        }
        let strikes = self.strikes(game);
        if let Some(win) = self.winning(&strikes, ply) {
            return Ok(win);
        }
        let mut best = standing;
        for Strike { setup, blow, gain } in strikes {
            let (window, hope) = (window.raised(best), standing + gain + WINDFALL);
            if best >= window.beta {
                break;
            }
            if hope <= window.alpha {
                return Ok(best.max(hope));
            }
            self.count_node()?;
            let next = setup.map_or(*game, |setup| game.after(setup)).after(blow);
            let ply = ply + 1 + i32::from(setup.is_some());
            best = best.max(if next.mover() == game.mover() {
                self.quiesce(&next, exchanges - 1, ply, window)?
            } else {
                -self.quiesce(&next, exchanges - 1, ply, -window)?
            });
        }
        Ok(best)
    }
}

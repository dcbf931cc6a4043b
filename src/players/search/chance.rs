//! Gambles, which are worth the mean of their outcomes. The search never sees the dice.

use super::Game;
use super::score::{Window, is_decisive};
use super::tree::{Horizon, Search, Searched};

/// What a king counts for in a mean. Its true score would drown everything else.
const KING_AT_STAKE: i32 = 2_500;
/// This many outcomes may dismiss a gamble, but never recommend one.
const GLANCE: usize = 2;
/// Outcomes averaged inside the tree. At the root, all are.
pub const SAMPLE: usize = 6;

impl<G: Game> Search<'_, G> {
    /// The worth of a gamble to the mover, from at most `outcomes` of its outcomes.
    pub fn gamble(
        &mut self,
        game: &G,
        gamble: G::Action,
        outcomes: usize,
        horizon: Horizon,
        alpha: i32,
    ) -> Searched {
        // With the game otherwise lost, even a slim chance is worth finding.
        let desperate = horizon.ply <= 1 && alpha < 0 && is_decisive(alpha);
        if !desperate {
            let mut best = Window::FULL.alpha;
            for outcome in game.outcomes(gamble).take(GLANCE) {
                best =
                    best.max(self.descend(game, &outcome, horizon, Window::above(alpha), None)?);
            }
            if best <= alpha {
                return Ok(best);
            }
        }
        let shallow = Horizon { turns: 1, ..horizon };
        let (mut total, mut count, mut best) = (0, 0, Window::FULL.alpha);
        for outcome in game.outcomes(gamble).take(outcomes) {
            let score = self.descend(game, &outcome, shallow, Window::FULL, None)?;
            total += score.clamp(-KING_AT_STAKE, KING_AT_STAKE);
            (count, best) = (count + 1, best.max(score));
            if !desperate && count % SAMPLE as i32 == 0 && total / count <= alpha {
                break;
            }
        }
        Ok(if best < -KING_AT_STAKE { best } else { total / count.max(1) })
    }
}

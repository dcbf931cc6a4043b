//! Scores chance actions (teleports) for `root` and `alpha_beta` as the mean of their outcomes, as
//! expectimax does. The search never sees the real dice.

use super::Game;
use super::alpha_beta::{Node, NodeResult, ONE_TURN, Search};
use super::score::{Window, is_decisive};

/// A win or loss counts as this much in a mean, since its true score would swamp the rest.
const KING_VALUE: i32 = 2_500;
/// This many outcomes are probed first. They can rule an action out but never recommend it.
const PROBE_SIZE: usize = 2;
/// Below the root only this many outcomes are averaged. At the root all of them are.
pub const SAMPLE_SIZE: usize = 6;

impl<G: Game> Search<'_, G> {
    /// Scores a chance action for the side to move, from at most `max_outcomes` of its outcomes.
    pub fn chance_score(
        &mut self,
        game: &G,
        action: G::Action,
        max_outcomes: usize,
        node: Node,
    ) -> NodeResult {
        let alpha = node.window.alpha;
        let probe = Node { window: Window::null(alpha), ..node };
        // If the game is otherwise lost, even a slim chance is worth finding.
        let desperate = node.ply <= 1 && alpha < 0 && is_decisive(alpha);
        if !desperate {
            let mut best = Window::FULL.alpha;
            for outcome in game.outcomes(action).take(PROBE_SIZE) {
                best = best.max(self.recurse(game, &outcome, probe)?);
            }
            if best <= alpha {
                return Ok(best);
            }
        }
        let shallow = Node { depth: ONE_TURN, window: Window::FULL, ..probe };
        let mut total = 0;
        let mut count = 0;
        let mut best = Window::FULL.alpha;
        for outcome in game.outcomes(action).take(max_outcomes) {
            let score = self.recurse(game, &outcome, shallow)?;
            total += score.clamp(-KING_VALUE, KING_VALUE);
            count += 1;
            best = best.max(score);
            if !desperate && count % SAMPLE_SIZE as i32 == 0 && total / count <= alpha {
                break;
            }
        }
        Ok(if best < -KING_VALUE { best } else { total / count.max(1) })
    }
}

//! The root of the search, which the laser games' players enter through `rank_turns`. It lists
//! whole turns once and then sorts them by iterative deepening.

use std::cmp::Reverse;

use super::alpha_beta::{Interrupted, Node, ONE_TURN, Search, reduction};
use super::score::{Window, is_decisive, splitmix64};
use super::turns::{ListedTurn, Selection, Turn};
use super::{Evaluate, Game};
use crate::players::level::{Budget, Lookahead};

const MAX_DEPTH: i32 = 16 * ONE_TURN;
/// Each iteration is this much deeper than the last.
const DEPTH_STEP: usize = ONE_TURN as usize / 2;
/// The breadth of the root's list is the budget divided by this, and at least `LEAST_BREADTH`.
const NODES_PER_BREADTH: u64 = 32;
const LEAST_BREADTH: u64 = 16;
/// This is subtracted from the score of a turn whose second action undoes its first.
const UNDO_PENALTY: i32 = 50;

pub struct Ranking<A> {
    /// The turns and their scores, best first. Only the first score is exact; the rest are bounds.
    pub turns: Vec<(Turn<A>, i32)>,
    /// The depth, in turns, to which the last iteration that finished searched its best line.
    pub turns_ahead: u8,
    pub nodes: u64,
}

struct RootMove<A> {
    turn: Turn<A>,
    score: i32,
    /// The noise, bonus and penalty, which are added to the score when root moves are compared.
    bias: i32,
    /// The depth that the score comes from. A turn that does no better than its static evaluation
    /// would gain nothing from a search of one turn, so that is where this starts.
    depth: i32,
}

impl<A> RootMove<A> {
    const fn biased_score(&self) -> i32 {
        if is_decisive(self.score) { self.score } else { self.score + self.bias }
    }
}

/// What sways the choice between turns without being part of their scores.
#[derive(Clone, Copy)]
pub struct Bias<'a, A> {
    /// The seed of the budget's noise.
    pub seed: u64,
    pub bonus: &'a dyn Fn(Turn<A>) -> i32,
}

/// Ranks the turns of the side to move. `history` holds the keys of the starts of earlier turns.
pub fn rank_turns<G: Game>(
    game: &G,
    mut history: Vec<u64>,
    budget: Budget,
    bias: Bias<G::Action>,
    evaluate: Evaluate<G>,
    stop: &dyn Fn() -> bool,
) -> Ranking<G::Action> {
    history.push(game.key());
    let mut search = Search::new(game.mover(), history.clone(), budget, evaluate, stop);
    let root_bias = |turn, end: Option<&G>| {
        let Some(end) = end else { return (bias.bonus)(turn) };
        let noise = splitmix64(bias.seed ^ end.key()) % (u64::from(budget.noise) + 1);
        let undoes_itself = end.starts_turn() && history.contains(&end.after_null_move().key());
        (bias.bonus)(turn) + noise as i32 - if undoes_itself { UNDO_PENALTY } else { 0 }
    };
    let breadth = (budget.nodes / NODES_PER_BREADTH).clamp(LEAST_BREADTH, u32::MAX.into()) as usize;
    let selection =
        Selection { breadth, node_limit: budget.nodes / 2, root_bias: Some(&root_bias) };
    let mut moves = search.root_moves(game, &selection);
    let max_depth = if budget.lookahead == Lookahead::Full { MAX_DEPTH } else { ONE_TURN };
    let mut turns_ahead = 0;
    for depth in (ONE_TURN..=max_depth).step_by(DEPTH_STEP) {
        if search.search_root(game, &mut moves, depth).is_err() {
            break;
        }
        turns_ahead = (depth as u8).div_ceil(ONE_TURN as u8);
        if moves.first().is_none_or(|best| is_decisive(best.score)) {
            break;
        }
    }
    let turns = moves.into_iter().map(|root| (root.turn, root.score)).collect();
    Ranking { turns, turns_ahead, nodes: search.nodes }
}

impl<G: Game> Search<'_, G> {
    fn root_moves(&mut self, game: &G, selection: &Selection<G>) -> Vec<RootMove<G::Action>> {
        let is_blind = self.budget.lookahead == Lookahead::OwnTurn;
        let tactics = if is_blind { Vec::new() } else { self.tactics(game) };
        let mut turns = self.list_turns(game, &tactics, selection);
        // A chance action can use up a small budget with its many outcomes, so the certain turns
        // come before all but those that have a bonus. The first is played if the search is
        // interrupted, so it is never a gamble.
        turns.sort_by_key(ListedTurn::is_unwanted_gamble);
        if let Some(certain) = turns.iter().position(|listed| !listed.is_chance) {
            turns[..=certain].rotate_right(1);
        }
        let root_move =
            |ListedTurn { turn, score, bias, .. }| RootMove { turn, score, bias, depth: ONE_TURN };
        turns.into_iter().map(root_move).collect()
    }

    /// Does one iteration. It leaves the best move first even if it is interrupted.
    fn search_root(
        &mut self,
        game: &G,
        moves: &mut [RootMove<G::Action>],
        depth: i32,
    ) -> Result<(), Interrupted> {
        for rank in 0..moves.len() {
            let to_beat = if rank == 0 { Window::FULL.alpha } else { moves[0].biased_score() };
            let root = &mut moves[rank];
            let alpha = if is_decisive(to_beat) { to_beat } else { to_beat - root.bias };
            let reduced = depth - reduction::<G>(rank);
            if root.score <= alpha && reduced <= root.depth {
                continue;
            }
            let node = Node { depth, ply: 0, window: Window::FULL.raise_alpha(alpha) };
            root.score = self.search_turn(game, root.turn, node, rank, usize::MAX)?;
            root.depth = if root.score > alpha { depth } else { reduced.max(ONE_TURN) };
            if root.score > alpha {
                moves[..=rank].rotate_right(1);
            }
        }
        if let [_best, rest @ ..] = moves {
            rest.sort_by_key(|root| Reverse(root.biased_score()));
        }
        Ok(())
    }
}

//! The root of the search, which the laser games' players enter through `rank_turns`. It lists
//! whole turns once and then sorts them by iterative deepening.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::alpha_beta::{Interrupted, MoveClass, Node, Search};
use super::ordering::Ranks;
use super::score::{Window, is_decisive, splitmix64};
use super::{Evaluate, Game};
use crate::players::level::{Budget, Lookahead};

const MAX_DEPTH: u8 = 16;
/// Turns after this many get a late move reduction, and a full search only if they beat alpha.
const FULL_DEPTH_MOVES: usize = 24;
/// Two independent actions are tried together only if the product of their ranks, counted from 1,
/// is at most the budget divided by this.
const NODES_PER_BREADTH: u64 = 8;
/// This is subtracted from the score of a turn whose second action undoes its first.
const UNDO_PENALTY: i32 = 50;

/// The rest of a turn. It stops at a chance action, since what follows depends on the outcome.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn<A> {
    pub first: A,
    pub second: Option<A>,
}

impl<A> Turn<A> {
    pub const fn of(first: A) -> Self {
        Self { first, second: None }
    }

    pub fn actions(self) -> impl Iterator<Item = A> {
        std::iter::once(self.first).chain(self.second)
    }
}

pub struct Ranking<A> {
    /// The turns and their scores, best first. Only the first score is exact; the rest are bounds.
    pub turns: Vec<(Turn<A>, i32)>,
    /// The depth, in turns, of the deepest iteration that finished.
    pub turns_ahead: u8,
    pub nodes: u64,
}

struct RootMove<A> {
    turn: Turn<A>,
    score: i32,
    /// The noise, bonus and penalty, which are added to the score when root moves are compared.
    bias: i32,
    is_chance: bool,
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
    let mut search = Search::new(game.mover(), history, budget, evaluate, stop);
    let mut moves = search.root_moves(game, bias);
    let max_depth = if budget.lookahead == Lookahead::Full { MAX_DEPTH } else { 1 };
    let mut turns_ahead = 0;
    while turns_ahead < max_depth && search.search_root(game, &mut moves, turns_ahead + 1).is_ok() {
        turns_ahead += 1;
        if moves.first().is_none_or(|best| is_decisive(best.score)) {
            break;
        }
    }
    let turns = moves.into_iter().map(|root| (root.turn, root.score)).collect();
    Ranking { turns, turns_ahead, nodes: search.nodes }
}

impl<G: Game> Search<'_, G> {
    /// Lists as many distinct turns as half of the budget pays for, sorted by static evaluation.
    fn root_moves(&mut self, game: &G, bias: Bias<G::Action>) -> Vec<RootMove<G::Action>> {
        let mut firsts = Vec::new();
        game.candidates(true, |first| {
            firsts.push(self.root_move(game, game, Turn::of(first), bias))
        });
        let tactics =
            if self.budget.lookahead == Lookahead::OwnTurn { vec![] } else { self.tactics(game) };
        firsts.sort_by_cached_key(|root| {
            let tactic = tactics.iter().find(|tactic| tactic.first() == root.turn.first);
            Reverse((tactic.map(|tactic| tactic.gain), root.biased_score()))
        });

        let ranks = Ranks::of::<G>(firsts.iter().map(|root| root.turn.first));
        let breadth = (self.budget.nodes / NODES_PER_BREADTH) as usize;
        let mut moves = Vec::new();
        let mut reached = HashSet::new();
        for (rank, root) in firsts.into_iter().enumerate() {
            let first = root.turn.first;
            let partners = rank..breadth / (rank + 1);
            match game.mid_turn(first) {
                None => moves.push(root),
                Some(_) if self.nodes > self.budget.nodes / 2 && !reached.is_empty() => {}
                Some(mid_turn) => mid_turn.candidates(false, |second| {
                    if ranks.get::<G>(second).is_some_and(|rank| !partners.contains(&rank))
                        && game.commute(first, second)
                    {
                        return;
                    }
                    if mid_turn.is_chance(second) || reached.insert(mid_turn.after(second).key()) {
                        let turn = Turn { first, second: Some(second) };
                        moves.push(self.root_move(game, &mid_turn, turn, bias));
                    }
                }),
            }
        }
        moves.sort_by_key(|root| Reverse(root.biased_score()));
        // The first turn is played if the search is interrupted, so it must not be a blind gamble.
        if let Some(certain) = moves.iter().position(|root| !root.is_chance) {
            moves[..=certain].rotate_right(1);
        }
        moves
    }

    /// Scores a turn by static evaluation. Its last action is played in the position `before`.
    fn root_move(
        &mut self,
        game: &G,
        before: &G,
        turn: Turn<G::Action>,
        bias: Bias<G::Action>,
    ) -> RootMove<G::Action> {
        self.nodes += 1;
        let last = turn.second.unwrap_or(turn.first);
        let bonus = (bias.bonus)(turn);
        if before.is_chance(last) {
            // A chance action is costly to score, so it sorts last unless it has a bonus.
            let score = if bonus > 0 { (self.evaluate)(before) } else { Window::FULL.alpha };
            return RootMove { turn, score, bias: bonus, is_chance: true };
        }
        let end = before.after(last);
        let score = self.terminal_score(&end, game.mover(), 1, true);
        let score = score.unwrap_or_else(|| {
            // A first action is judged as if it ended the turn, since the evaluation knows best
            // the positions between turns.
            -(self.evaluate)(&if end.starts_turn() { end } else { end.after_null_move() })
        });
        let noise = splitmix64(bias.seed ^ end.key()) % (u64::from(self.budget.noise) + 1);
        let undoes_itself = end.starts_turn() && self.path.contains(&end.after_null_move().key());
        let penalty = if undoes_itself { UNDO_PENALTY } else { 0 };
        RootMove { turn, score, bias: noise as i32 + bonus - penalty, is_chance: false }
    }

    /// Searches every root move `turns` deep. It leaves the best one first even if interrupted.
    fn search_root(
        &mut self,
        game: &G,
        moves: &mut [RootMove<G::Action>],
        turns: u8,
    ) -> Result<(), Interrupted> {
        for index in 0..moves.len() {
            let to_beat = if index == 0 { Window::FULL.alpha } else { moves[0].biased_score() };
            let root = &mut moves[index];
            let alpha = if is_decisive(to_beat) { to_beat } else { to_beat - root.bias };
            let (before, last, ply) = match root.turn {
                Turn { first, second: Some(second) } => (game.after(first), second, 1),
                Turn { first, second: None } => (*game, first, 0),
            };
            let window = Window::FULL.raise_alpha(alpha);
            let node = Node { turns, ply, window, first_action: None };
            root.score = if before.is_chance(last) {
                self.chance_score(&before, last, usize::MAX, node)?
            } else {
                let class = MoveClass::of(index, index >= FULL_DEPTH_MOVES);
                self.pv_search(&before, &before.after(last), node, class)?
            };
            if root.score > alpha {
                moves[..=index].rotate_right(1);
            }
        }
        if let [_best, rest @ ..] = moves {
            rest.sort_by_key(|root| Reverse(root.biased_score()));
        }
        Ok(())
    }
}

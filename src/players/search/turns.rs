//! Lists the turns that are worth searching in a position, with the most promising first. `root`
//! and `alpha_beta` both choose among these.
//!
//! A turn of two actions has far too many outcomes to evaluate them all. So each action is ranked
//! alone, and two independent actions are paired only if their ranks are good enough.

use std::cmp::Reverse;

use super::Game;
use super::alpha_beta::Search;
use super::quiescence::Tactic;
use crate::players::level::Lookahead;

/// In the ordering, taking or losing the king counts as this much.
const KING_GAIN: i32 = 2_000;
/// A gamble is judged by one outcome less this, since it is costly to search and is seldom best.
const CHANCE_PENALTY: i32 = 200;

/// The rest of a turn. It stops at a chance action, since what follows depends on the outcome.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn<A> {
    pub first: A,
    pub second: Option<A>,
}

impl<A: Copy> Turn<A> {
    pub const fn of(first: A) -> Self {
        Self { first, second: None }
    }

    pub fn actions(self) -> impl Iterator<Item = A> {
        std::iter::once(self.first).chain(self.second)
    }

    /// Whether a turn from another position is a whole, legal turn here, and involves no chance.
    pub(super) fn fits<G: Game<Action = A>>(self, game: &G) -> bool {
        let is_certain = |game: &G, action| game.is_legal(action) && !game.is_chance(action);
        is_certain(game, self.first)
            && match (game.mid_turn(self.first), self.second) {
                (Some(mid_turn), Some(second)) => is_certain(&mid_turn, second),
                (mid_turn, second) => mid_turn.is_none() && second.is_none(),
            }
    }
}

#[derive(Clone, Copy)]
pub struct ListedTurn<A> {
    pub turn: Turn<A>,
    /// The static evaluation after the turn, for the side that plays it. A chance action is judged
    /// by one of its outcomes.
    pub score: i32,
    /// What is added to the score when turns are compared at the root.
    pub bias: i32,
    pub is_chance: bool,
    /// What is added to the score only to put turns in order. It is the first action's history,
    /// less what the opponent's threat still gains after the turn.
    priority: i32,
    key: u64,
}

impl<A> ListedTurn<A> {
    /// Whether it depends on chance, and has no bonus that asks for it.
    pub const fn is_unwanted_gamble(&self) -> bool {
        self.is_chance && self.bias <= 0
    }

    const fn promise(&self) -> i32 {
        self.score + self.bias + self.priority
    }
}

/// Gives a turn's bias. It is also given the position after the turn, unless chance decides that.
pub type RootBias<'a, G> = &'a dyn Fn(Turn<<G as Game>::Action>, Option<&G>) -> i32;

/// Says which turns to list.
pub struct Selection<'a, G: Game> {
    /// Only this many first actions are used. Two independent actions are paired only if the
    /// product of their ranks, counted from 1, is no more than this.
    pub breadth: usize,
    /// No more first actions are paired once the search has used this many nodes.
    pub node_limit: u64,
    /// The root has this. It has more candidates, and lists every turn of a single action.
    pub root_bias: Option<RootBias<'a, G>>,
}

/// Returns what the side to move gains by a capture at once, or by carrying out an earlier threat.
fn remaining_gain<G: Game>(game: &G, threat: Tactic<G::Action>) -> i32 {
    let mut best = 0;
    let mut found = |_, gain: i32| best = best.max(gain);
    game.captures(&mut found);
    if let Some(setup) = threat.setup
        && game.is_legal(setup)
        && !game.is_chance(setup)
    {
        game.captures_after(setup, found);
    }
    best.min(KING_GAIN)
}

impl<G: Game> Search<'_, G> {
    /// Lists distinct turns, given the `tactics` of the side to move.
    pub fn list_turns(
        &mut self,
        game: &G,
        tactics: &[Tactic<G::Action>],
        selection: &Selection<G>,
    ) -> Vec<ListedTurn<G::Action>> {
        let is_root = selection.root_bias.is_some();
        let threat = self.threat(game);
        let mut firsts = Vec::with_capacity(96);
        game.candidates(is_root, |first| {
            firsts.push(self.judge(game, Turn::of(first), threat, selection));
        });
        let prepared_gain = |first| {
            let prepared = tactics.iter().find(|tactic| tactic.setup == Some(first));
            prepared.map_or(0, |tactic| tactic.gain.min(KING_GAIN))
        };
        firsts.sort_by_cached_key(|it| Reverse(it.promise() + prepared_gain(it.turn.first)));

        let mut ranks = vec![None; G::ACTION_INDICES];
        for (first, rank) in firsts.iter().zip(0_u16..) {
            ranks[G::action_index(first.turn.first)] = Some(rank);
        }
        firsts.truncate(if is_root { usize::MAX } else { selection.breadth });
        let mut turns = Vec::with_capacity(128);
        for (rank, listed) in firsts.into_iter().enumerate() {
            let first = listed.turn.first;
            let partners = rank..selection.breadth / (rank + 1);
            let is_spent = rank >= selection.breadth || self.nodes > selection.node_limit;
            match game.mid_turn(first) {
                None => turns.push(listed),
                Some(_) if is_spent && turns.iter().any(|it| !it.is_chance) => {}
                Some(mid_turn) => mid_turn.candidates(false, |second| {
                    let rank = ranks[G::action_index(second)];
                    if rank.is_none_or(|rank| partners.contains(&rank.into()))
                        || !game.commute(first, second)
                    {
                        let turn = Turn { first, second: Some(second) };
                        turns.push(self.judge(&mid_turn, turn, threat, selection));
                    }
                }),
            }
        }
        turns.sort_by_key(|listed| (Reverse(listed.promise()), listed.key));
        turns.dedup_by_key(|listed| listed.key);
        turns
    }

    /// Finds the opponent's best tactic if the side to move were to pass. Few pairs of actions are
    /// listed, so the ones that answer it must rank high. With one action a turn, it costs more to
    /// look than it saves.
    fn threat(&mut self, game: &G) -> Option<Tactic<G::Action>> {
        let looks = G::ACTIONS_A_TURN > 1 && self.budget.lookahead != Lookahead::OwnTurn;
        looks.then(|| self.tactics(&game.after_null_move()))?.first().copied()
    }

    /// Scores a turn by static evaluation. Its last action is played in the position `before`.
    fn judge(
        &mut self,
        before: &G,
        turn: Turn<G::Action>,
        threat: Option<Tactic<G::Action>>,
        selection: &Selection<G>,
    ) -> ListedTurn<G::Action> {
        self.nodes += 1;
        let last = turn.second.unwrap_or(turn.first);
        let is_chance = before.is_chance(last);
        let end = match is_chance {
            true => before.outcomes(last).next().unwrap_or(*before),
            false => before.after(last),
        };
        let bias = selection.root_bias.map_or(0, |bias| bias(turn, (!is_chance).then_some(&end)));
        let listed = ListedTurn { turn, score: 0, bias, is_chance, priority: 0, key: end.key() };
        let is_root = selection.root_bias.is_some();
        if let Some(score) = self.terminal_score(&end, before.mover(), 1, is_root) {
            return ListedTurn { score, ..listed };
        }
        // A first action is judged as if it ended the turn, since the evaluation knows best the
        // positions between turns.
        let end = if end.starts_turn() { end } else { end.after_null_move() };
        let danger = threat.map_or(0, |threat| remaining_gain(&end, threat));
        let priority = self.history.bonus(turn.first) - danger;
        let penalty = if listed.is_unwanted_gamble() { CHANCE_PENALTY } else { 0 };
        ListedTurn { score: -self.evaluate(&end) - penalty, priority, ..listed }
    }
}

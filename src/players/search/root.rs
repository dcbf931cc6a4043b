//! The root, where whole turns are listed once and then ranked ever more deeply.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::Game;
use super::score::{Window, is_decisive, scramble};
use super::tree::{Horizon, Interrupted, Prospect, Search};
use crate::players::level::{Budget, Sight};

const DEEPEST: u8 = 16;
/// Turns after this many are searched less deep, unless they surprise.
const FRONT_RUNNERS: usize = 24;
/// Taken off a turn whose second action undoes its first.
const IDLENESS: i32 = 50;

/// The rest of a turn. It stops at a gamble, since what follows depends on the outcome.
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
    /// Best first, each with its score. Only the first score is more than a bound.
    pub turns: Vec<(Turn<A>, i32)>,
    /// How many turns ahead the deepest finished pass looked.
    pub turns_ahead: u8,
    pub nodes: u64,
}

struct Plan<A> {
    turn: Turn<A>,
    score: i32,
    /// Added to the score when plans are compared.
    bias: i32,
}

impl<A> Plan<A> {
    const fn appeal(&self) -> i32 {
        if is_decisive(self.score) { self.score } else { self.score + self.bias }
    }
}

/// Ranks the mover's turns. `history` has the keys of the starts of earlier turns.
pub fn rank<G: Game>(
    game: &G,
    mut history: Vec<u64>,
    budget: Budget,
    seed: u64,
    stop: &dyn Fn() -> bool,
) -> Ranking<G::Action> {
    history.push(game.key());
    let mut search = Search::new(game.mover(), history, budget, stop);
    let mut plans = search.plans(game, seed);
    let deepest = if budget.sight == Sight::Full { DEEPEST } else { 1 };
    let mut turns_ahead = 0;
    while turns_ahead < deepest && search.deepen(game, &mut plans, turns_ahead + 1).is_ok() {
        turns_ahead += 1;
        if plans.first().is_none_or(|best| is_decisive(best.score)) {
            break;
        }
    }
    let turns = plans.into_iter().map(|plan| (plan.turn, plan.score)).collect();
    Ranking { turns, turns_ahead, nodes: search.nodes }
}

impl<G: Game> Search<'_, G> {
    /// The distinct turns, by first impression: as many as half of the budget pays for.
    fn plans(&mut self, game: &G, seed: u64) -> Vec<Plan<G::Action>> {
        let mut firsts = Vec::new();
        game.candidates(true, |first| firsts.push(self.plan(game, game, Turn::of(first), seed)));
        let strikes = if self.budget.sight == Sight::OwnTurn { vec![] } else { self.strikes(game) };
        firsts.sort_by_cached_key(|plan| {
            let strike = strikes.iter().find(|strike| strike.first() == plan.turn.first);
            Reverse((strike.map(|strike| strike.gain), plan.appeal()))
        });

        let (mut plans, mut reached) = (Vec::new(), HashSet::new());
        for plan in firsts {
            let first = plan.turn.first;
            match game.midway(first) {
                None => plans.push(plan),
                Some(_) if self.nodes > self.budget.nodes / 2 && !reached.is_empty() => {}
                Some(midway) => midway.candidates(false, |second| {
                    if midway.is_gamble(second) || reached.insert(midway.after(second).key()) {
                        let turn = Turn { first, second: Some(second) };
                        plans.push(self.plan(game, &midway, turn, seed));
                    }
                }),
            }
        }
        plans.sort_by_key(|plan| Reverse(plan.appeal()));
        plans
    }

    /// A turn whose last action is played in `before`, scored without looking ahead.
    fn plan(&mut self, game: &G, before: &G, turn: Turn<G::Action>, seed: u64) -> Plan<G::Action> {
        self.nodes += 1;
        let last = turn.second.unwrap_or(turn.first);
        if before.is_gamble(last) {
            // Last in line, since a gamble is dear to judge and must not be chosen unjudged.
            return Plan { turn, score: Window::FULL.alpha, bias: 0 };
        }
        let end = before.after(last);
        let score = self.ending(&end, game.mover(), 1, true).unwrap_or_else(|| {
            if end.mover() == game.mover() { end.evaluate() } else { -end.evaluate() }
        });
        let whim = scramble(seed ^ end.key()) % (u64::from(self.budget.whim) + 1);
        let idle = end.starts_turn() && self.line.contains(&end.passed().key());
        Plan { turn, score, bias: whim as i32 - if idle { IDLENESS } else { 0 } }
    }

    /// Searches every plan `turns` deep. Even if interrupted, it leaves the best one first.
    fn deepen(
        &mut self,
        game: &G,
        plans: &mut [Plan<G::Action>],
        turns: u8,
    ) -> Result<(), Interrupted> {
        for index in 0..plans.len() {
            let to_beat = if index == 0 { Window::FULL.alpha } else { plans[0].appeal() };
            let plan = &mut plans[index];
            let alpha = if is_decisive(to_beat) { to_beat } else { to_beat - plan.bias };
            let (before, last, ply) = match plan.turn {
                Turn { first, second: Some(second) } => (game.after(first), second, 1),
                Turn { first, second: None } => (*game, first, 0),
            };
            let horizon = Horizon { turns, ply };
            plan.score = if before.is_gamble(last) {
                self.gamble(&before, last, usize::MAX, horizon, alpha)?
            } else {
                let prospect = Prospect::of(index, index >= FRONT_RUNNERS);
                let window = Window::FULL.raised(alpha);
                self.scout(&before, &before.after(last), horizon, window, prospect, None)?
            };
            if plan.score > alpha {
                plans[..=index].rotate_right(1);
            }
        }
        if let [_best, rest @ ..] = plans {
            rest.sort_by_key(|plan| Reverse(plan.appeal()));
        }
        Ok(())
    }
}

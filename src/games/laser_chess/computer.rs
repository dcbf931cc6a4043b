//! The computer at the table: it thinks on another thread, watches its clock, and answers offers.

use super::Game;
use super::puppet::{self, Puppet};
use crate::games::Context;
use crate::machine::{Pending, Services};
use crate::players::laser_chess::{Thought, think};
use crate::players::{Budget, NODES_PER_TICK};
use crate::rules::Seat;
use crate::rules::board::{BoardPosition, QUIET_TURNS};
use crate::rules::laser_chess::{Play, Position};
use crate::session::Live;
use crate::session::board::{BoardSession, Command};

/// A search small enough to run within a tick, when there is no time for another thread.
const SNAP: u64 = 4_000;
/// A game clock is shared out as if this many actions were still to come.
const ACTIONS_TO_COME: u32 = 40;

/// The input of a search.
pub struct Problem {
    position: Position,
    history: Vec<Position>,
}

impl Problem {
    pub fn of(session: &BoardSession<Position>) -> Self {
        let position = *session.position();
        let earlier = session.turn_starts().skip(position.starts_turn().into());
        let mut history: Vec<_> = earlier.take(QUIET_TURNS).copied().collect();
        history.reverse();
        Self { position, history }
    }

    pub fn without_history(position: Position) -> Self {
        Self { position, history: Vec::new() }
    }

    pub fn submit(
        self,
        budget: Budget,
        seed: u64,
        services: &mut Services,
    ) -> Pending<Option<Thought>> {
        services.work(move |stop| {
            let thought = think(&self.position, &self.history, budget, seed, stop);
            let ticks = thought.as_ref().map_or(0, |thought| thought.nodes / NODES_PER_TICK);
            (thought, ticks as u32)
        })
    }

    fn snap(&self, budget: Budget, seed: u64) -> Option<Thought> {
        think(&self.position, &self.history, budget.at_most(SNAP), seed, &|| false)
    }
}

pub struct Computer {
    seed: u64,
    task: Option<Task>,
}

/// The work on one action.
struct Task {
    position: Position,
    /// The tick by which it must be played, in a timed game.
    deadline: Option<u32>,
    stage: Stage,
}

enum Stage {
    Thinking(Pending<Option<Thought>>),
    Acting(Puppet),
}

/// How many ticks the mover can spare for its next action.
fn allowance(session: &BoardSession<Position>) -> Option<u32> {
    let (clocks, position) = (session.clocks()?, session.position());
    let shares =
        if clocks.per_turn { u32::from(position.actions_left()) + 1 } else { ACTIONS_TO_COME };
    Some(clocks.left[position.mover()] / shares)
}

impl Computer {
    pub fn new(seed: u64) -> Self {
        Self { seed, task: None }
    }

    pub fn is_thinking(&self) -> bool {
        matches!(self.task, Some(Task { stage: Stage::Thinking(_), .. }))
    }

    /// Whether the computer in `seat` would take a draw: it does when it is not ahead.
    pub fn would_draw(&self, game: &Game, seat: Seat) -> bool {
        let thought = Problem::of(&game.session).snap(Budget::nodes(SNAP), self.seed);
        let sign = if game.session.position().mover() == seat { 1 } else { -1 };
        thought.is_none_or(|thought| sign * thought.score <= 0)
    }

    pub fn tick(&mut self, live: &mut Live<Game>, cx: &mut Context) {
        puppet::release_trigger(live);
        // Commands come before the clock runs, so a computer that is out of time can play on for
        // nothing, and never loses by it.
        while self.work(live, cx) {}
    }

    /// Does a tick's work, and returns whether that finished an action.
    fn work(&mut self, live: &mut Live<Game>, cx: &mut Context) -> bool {
        let Game { session, players, .. } = live.scene();
        let (position, seat) = (*session.position(), session.position().mover());
        let Some(level) = session.awaits().and_then(|seat| players[seat].who.level()) else {
            self.task = None;
            return false;
        };
        self.task.take_if(|task| task.position != position);
        let task = self.task.get_or_insert_with(|| {
            let allowance = allowance(session);
            // Half of the time is left for the hand.
            let nodes = allowance.map_or(u64::MAX, |ticks| u64::from(ticks / 2) * NODES_PER_TICK);
            let budget = level.budget().at_most(nodes.max(SNAP));
            let pending = Problem::of(session).submit(budget, self.seed, &mut cx.services);
            let deadline = allowance.map(|ticks| session.tick() + ticks);
            Task { position, deadline, stage: Stage::Thinking(pending) }
        });
        let hurry = task.deadline.is_some_and(|deadline| session.tick() >= deadline);

        if let Stage::Thinking(pending) = &task.stage {
            let snap = || Problem::of(session).snap(level.budget(), self.seed);
            let Some(thought) = pending.take().or_else(|| hurry.then(snap)).flatten() else {
                return false;
            };
            if thought.score <= 0 && session.claimable().is_some() {
                return live.command(seat, Command::<Play>::ClaimDraw).is_ok();
            }
            let Some(&action) = thought.turn.first() else { return false };
            task.stage =
                Stage::Acting(Puppet::new(position.roll(action, &mut cx.dice), live.scene()));
        }
        let Stage::Acting(puppet) = &mut task.stage else { return false };
        let played = puppet.tick(hurry, live, &mut cx.services);
        self.task.take_if(|_| played);
        played && *live.scene().session.position() != position
    }
}

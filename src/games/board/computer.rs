//! The computer at the table: it thinks on another thread, watches its clock, and answers offers.

use super::puppet::{self, MoveAnimator};
use super::{BoardGame, Game, GameAuthority};
use crate::games::Context;
use crate::machine::{Pending, Services};
use crate::players::{Budget, SearchResult};
use crate::rules::Seat;
use crate::rules::board::{BoardPosition, QUIET_TURNS};
use crate::session::board::{BoardSession, Command};

/// A search small enough to run within a tick, when there is no time for another thread.
const SNAP: u64 = 4_000;
/// A game clock is shared out as if this many actions were still to come.
const ACTIONS_TO_COME: u32 = 40;

/// A search that is under way. It finds nothing in a game that is over.
pub type Search<P> = Pending<Option<SearchResult<<P as BoardPosition>::Action>>>;

/// The input of a search.
pub struct Problem<P> {
    position: P,
    history: Vec<P>,
}

impl<P: BoardGame> Problem<P> {
    pub fn of(session: &BoardSession<P>) -> Self {
        let position = session.position().clone();
        let earlier = session.turn_starts().skip(position.starts_turn().into());
        let mut history: Vec<_> = earlier.take(QUIET_TURNS).cloned().collect();
        history.reverse();
        Self { position, history }
    }

    pub fn without_history(position: P) -> Self {
        Self { position, history: Vec::new() }
    }

    pub fn submit(self, budget: Budget, seed: u64, services: &mut Services) -> Search<P> {
        services.work(move |stop| {
            let thought = self.position.search(&self.history, budget, seed, stop);
            let ticks = thought.as_ref().map_or(0, |thought| thought.nodes / P::NODES_PER_TICK);
            (thought, ticks as u32)
        })
    }

    fn snap(&self, budget: Budget, seed: u64) -> Option<SearchResult<P::Action>> {
        self.position.search(&self.history, budget.at_most(SNAP), seed, &|| false)
    }
}

pub struct Computer<P: BoardGame> {
    seed: u64,
    task: Option<Task<P>>,
}

/// The work on one action.
struct Task<P: BoardGame> {
    position: P,
    /// The tick by which it must be played, in a timed game.
    deadline: Option<u32>,
    stage: Stage<P>,
}

enum Stage<P: BoardGame> {
    Thinking(Search<P>),
    Acting(MoveAnimator<P>),
}

/// How many ticks the mover can spare for its next action.
fn allowance<P: BoardGame>(session: &BoardSession<P>) -> Option<u32> {
    let (clocks, position) = (session.clocks()?, session.position());
    let shares =
        if clocks.per_turn { u32::from(position.actions_left()) + 1 } else { ACTIONS_TO_COME };
    Some(clocks.left[position.mover()] / shares)
}

impl<P: BoardGame> Computer<P> {
    pub fn new(seed: u64) -> Self {
        Self { seed, task: None }
    }

    pub fn is_acting(&self) -> bool {
        matches!(self.task, Some(Task { stage: Stage::Acting(_), .. }))
    }

    /// Whether the computer in `seat` would take a draw: it does when it is not ahead.
    pub fn would_draw(&self, game: &Game<P>, seat: Seat) -> bool {
        let thought = Problem::of(&game.session).snap(Budget::nodes(SNAP), self.seed);
        let sign = if game.session.position().mover() == seat { 1 } else { -1 };
        thought.is_none_or(|thought| sign * thought.score <= 0)
    }

    pub fn tick(&mut self, authority: &mut GameAuthority<P>, cx: &mut Context) {
        puppet::release_trigger(authority);
        // Commands come before the clock runs, so a computer that is out of time can play on for
        // nothing, and never loses by it.
        while !authority.is_halted() && !authority.is_in_suspense() && self.work(authority, cx) {}
    }

    /// Does a tick's work, and returns whether that finished an action.
    fn work(&mut self, authority: &mut GameAuthority<P>, cx: &mut Context) -> bool {
        let game = authority.game();
        let (session, position) = (&game.session, game.session.position().clone());
        let seat = position.mover();
        let mover = session.awaits().filter(|&seat| game.is_computer(seat));
        let Some(budget) = mover.and_then(|seat| game.players[seat].who.level()).map(P::budget)
        else {
            self.task = None;
            return false;
        };
        self.task.take_if(|task| task.position != position);
        let task = self.task.get_or_insert_with(|| {
            let allowance = allowance(session);
            // Half of the time is left for the hand.
            let nodes =
                allowance.map_or(u64::MAX, |ticks| u64::from(ticks / 2) * P::NODES_PER_TICK);
            let budget = budget.at_most(nodes.max(SNAP));
            let pending = Problem::of(session).submit(budget, self.seed, &mut cx.services);
            let deadline = allowance.map(|ticks| session.tick() + ticks);
            Task { position: position.clone(), deadline, stage: Stage::Thinking(pending) }
        });
        let hurry = task.deadline.is_some_and(|deadline| session.tick() >= deadline);

        if let Stage::Thinking(pending) = &task.stage {
            let snap = || Problem::of(session).snap(budget, self.seed);
            let Some(thought) = pending.take().or_else(|| hurry.then(snap)).flatten() else {
                return false;
            };
            if thought.score <= 0 && session.claimable().is_some() {
                self.task = None;
                let _ = authority.command(seat, Command::ClaimDraw);
                return false;
            }
            let Some(&action) = thought.turn.first() else { return false };
            task.stage =
                Stage::Acting(MoveAnimator::new(position.roll(action, &mut cx.dice), game));
        }
        let Stage::Acting(puppet) = &mut task.stage else { return false };
        let played = puppet.tick(hurry, authority, &mut cx.services);
        self.task.take_if(|_| played);
        played && *authority.game().session.position() != position
    }
}

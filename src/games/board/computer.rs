//! Plays the computer's side of a game. It searches in the background, watches its clock, and
//! answers offers. The game controller ticks it.

use super::league::Opponent;
use super::move_animator::{self, MoveAnimator};
use super::search::{Plan, Search, history_of};
use super::{BoardGame, BoardSimulation, GameAuthority};
use crate::app::Context;
use crate::players::Budget;
use crate::rules::Seat;
use crate::session::board::{BoardSession, Command};

/// A search of this many nodes runs within a tick, for when there is no time for a background job.
const QUICK_NODES: u64 = 4_000;
/// A game clock is shared out as if this many actions were still to come.
const ACTIONS_TO_COME: u32 = 40;

pub struct ComputerPlayer<P: BoardGame> {
    seed: u64,
    task: Option<Task<P>>,
}

/// The work on one action.
struct Task<P: BoardGame> {
    position: P,
    /// The tick by which the action must be played, in a timed game.
    deadline: Option<u32>,
    phase: Phase<P>,
}

enum Phase<P: BoardGame> {
    Searching(Search<P>),
    Moving(MoveAnimator<P>),
}

/// How many ticks the side to move can spare for its next action.
fn time_allowance<P: BoardGame>(session: &BoardSession<P>) -> Option<u32> {
    let clocks = session.clocks()?;
    let position = session.position();
    let shares =
        if clocks.per_turn { u32::from(position.actions_left()) + 1 } else { ACTIONS_TO_COME };
    Some(clocks.left[position.mover()] / shares)
}

fn quick_search<P: BoardGame>(
    session: &BoardSession<P>,
    budget: Budget,
    seed: u64,
) -> Option<Plan<P::Action>> {
    let budget = budget.at_most(QUICK_NODES);
    let found = session.position().search(&history_of(session), budget, seed, &|| false)?;
    Some(Plan { turn: found.turn, score: found.score })
}

impl<P: BoardGame> ComputerPlayer<P> {
    pub fn new(seed: u64) -> Self {
        Self { seed, task: None }
    }

    pub fn is_moving(&self) -> bool {
        matches!(self.task, Some(Task { phase: Phase::Moving(_), .. }))
    }

    /// The computer in `seat` accepts a draw whenever it is not ahead.
    pub fn would_accept_draw(&self, game: &BoardSimulation<P>, seat: Seat) -> bool {
        let plan = quick_search(&game.session, Budget::nodes(QUICK_NODES), self.seed);
        let sign = if game.session.position().mover() == seat { 1 } else { -1 };
        plan.is_none_or(|plan| sign * plan.score <= 0)
    }

    pub fn tick(&mut self, authority: &mut GameAuthority<P>, cx: &mut Context) {
        move_animator::release_trigger(authority);
        // Commands come before the clock runs, so a computer that is nearly out of time can finish
        // its turn within this tick, and never loses on time.
        while !authority.is_halted() && !authority.awaits_host() && self.work(authority, cx) {}
    }

    /// Does a tick's work, and returns whether that finished an action.
    fn work(&mut self, authority: &mut GameAuthority<P>, cx: &mut Context) -> bool {
        let game = authority.game();
        let session = &game.session;
        let position = session.position().clone();
        let mover = session.side_to_act().filter(|&seat| game.is_computer(seat));
        let Some(budget) =
            mover.and_then(|seat| game.setup.players[seat].kind.level()).map(P::budget)
        else {
            self.task = None;
            return false;
        };
        let opponent = Opponent::playing_as::<P>(&game.setup.players[position.mover()]);
        let budget = opponent.map_or(budget, |opponent| opponent.budget);
        self.task.take_if(|task| task.position != position);
        let task = self.task.get_or_insert_with(|| {
            let allowance = time_allowance(session);
            // Half of the time is left for moving the cursor and the piece.
            let nodes =
                allowance.map_or(u64::MAX, |ticks| u64::from(ticks / 2) * P::NODES_PER_TICK);
            let budget = budget.at_most(nodes.max(QUICK_NODES));
            let search =
                Search::start_as(opponent, &position, &history_of(session), budget, self.seed, cx);
            let deadline = allowance.map(|ticks| session.tick() + ticks);
            Task { position: position.clone(), deadline, phase: Phase::Searching(search) }
        });
        let is_late = task.deadline.is_some_and(|deadline| session.tick() >= deadline);
        if let Phase::Searching(search) = &task.phase {
            let plan = match search.take(cx) {
                Some(Some(plan)) => Some(plan),
                None if !is_late => None,
                _ => quick_search(session, budget, self.seed),
            };
            let Some(Plan { turn, score }) = plan else { return false };
            if score <= 0 && session.claimable_draw().is_some() {
                self.task = None;
                // If the claim is refused, the computer searches again on the next tick.
                let _ = authority.command(position.mover(), Command::ClaimDraw);
                return false;
            }
            let Some(&action) = turn.first() else { return false };
            task.phase = Phase::Moving(MoveAnimator::new(position.roll(action, cx.rng()), game));
        }
        let Phase::Moving(animator) = &mut task.phase else { return false };
        let has_played = animator.tick(is_late, authority, cx);
        self.task.take_if(|_| has_played);
        has_played && *authority.game().session.position() != position
    }
}

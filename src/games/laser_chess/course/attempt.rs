//! One try at a lesson or a puzzle: the board, the player's controls and the defender's replies.
//! The course screen and Puzzle Rush each play one at a time.

use std::collections::VecDeque;

use super::goal::GoalStatus;
use super::{Challenge, DefenceJob, view};
use crate::app::{Context, LiveGame, PendingJob, UiAction};
use crate::games::board::move_animator::{self, MoveAnimator};
use crate::games::board::{
    Aid, GameAuthority, PieceAction, PieceControls, PlayerAids, ScreenEvent, new_game,
};
use crate::games::laser_chess::Game;
use crate::machine::sound::SoundEffect;
use crate::rules::board::BoardPosition;
use crate::rules::laser_chess::{Play, Position};
use crate::session::UserError;

/// `A` is the action type of the screen.
pub struct Attempt<A> {
    pub challenge: Challenge,
    authority: GameAuthority<Position>,
    pub controls: PieceControls<Position, A>,
    pub aids: PlayerAids<Position>,
    pub stage: Stage,
    /// How many ticks ago the challenge was solved or failed.
    pub finished_ticks: u32,
}

pub enum Stage {
    Trying,
    Searching(PendingJob<DefenceJob>),
    Replying { plays: VecDeque<Play>, animator: Option<MoveAnimator<Position>>, refutes: bool },
    Solved,
    Failed(&'static str),
}

impl<A: UiAction + From<PieceAction>> Attempt<A> {
    pub fn new(rom: &str, title: &str, challenge: &Challenge) -> Self {
        let setup = challenge.setup();
        let replay = new_game::replay(rom, title, Default::default(), &setup);
        let mut controls = PieceControls::new();
        controls.layout = view::layout(challenge.start.mover());
        Self {
            challenge: challenge.clone(),
            authority: GameAuthority::local(LiveGame::new(Game::new(title, &setup), &replay)),
            controls,
            aids: PlayerAids::new(challenge.text.is_some()),
            stage: Stage::Trying,
            finished_ticks: 0,
        }
    }

    pub fn game(&self) -> &Game {
        self.authority.game()
    }

    pub fn is_finished(&self) -> bool {
        matches!(self.stage, Stage::Solved | Stage::Failed(_))
    }

    /// A stick's second button opens the screen's menu whenever it has no piece to put back.
    pub fn cancel_opens_menu(&self, cx: &Context) -> bool {
        (self.game().held().is_none() || self.is_finished()) && cx.prompts().has_two_buttons()
    }

    /// Acts on an input, or returns an action for the screen, unless either must wait for a beam.
    pub fn dispatch(&mut self, event: ScreenEvent<A>, cx: &mut Context) -> Option<A> {
        self.aids.follow(self.authority.game(), cx);
        self.controls.checks_friendly_fire = self.aids.is_on(Aid::FriendlyFireCheck, cx);
        match self.controls.defer(event, &self.authority)? {
            ScreenEvent::Action(action) => return Some(action),
            ScreenEvent::Input(_) if self.is_finished() => {}
            ScreenEvent::Input(input) => self.controls.handle(input, &mut self.authority, cx),
        }
        None
    }

    pub fn next_deferred(&mut self) -> Option<ScreenEvent<A>> {
        self.controls.next_deferred(&self.authority)
    }

    pub fn perform(&mut self, action: PieceAction, cx: &mut Context) {
        if !self.is_finished() {
            self.controls.perform(action, &mut self.authority, cx);
        }
    }

    pub fn give_up(&mut self, cx: &mut Context) {
        if !self.is_finished() {
            self.controls.empty_hand(&mut self.authority, cx);
            cx.play(SoundEffect::Refuse);
            self.stage = Stage::Failed("You passed this one by.");
        }
    }

    pub fn show_hint(&mut self, cx: &mut Context) {
        if self.is_finished() {
            return;
        }
        self.controls.empty_hand(&mut self.authority, cx);
        let Challenge { start, text, solution, .. } = &self.challenge;
        if self.game().session.position() == start {
            // A puzzle gives away its first action only.
            let shown = solution.iter().take(if text.is_some() { 2 } else { 1 });
            self.aids.show_hint(shown.map(|play| play.action).collect());
        } else {
            let why = "hints are for the first position: Retry goes back to it";
            self.controls.status_line.refuse(why, cx);
        }
    }

    /// In a `hurry`, the defender plays without moving its cursor from square to square.
    pub fn tick(&mut self, hurry: bool, cx: &mut Context) {
        self.controls.tick(&mut self.authority, cx);
        move_animator::release_trigger(&mut self.authority);
        self.authority.end_tick(cx);
        if self.game().session.shot().is_none()
            && let Err(why) = self.advance_stage(hurry, cx)
        {
            self.controls.status_line.refuse(why, cx);
            self.stage = Stage::Failed("The computer could not answer.");
        }
        if self.is_finished() {
            self.controls.forget_deferred();
            self.finished_ticks = self.finished_ticks.saturating_add(1);
        }
        self.aids.follow(self.authority.game(), cx);
    }

    fn check_goal(&self, cx: &mut Context) -> Stage {
        let session = &self.authority.game().session;
        let challenge = &self.challenge;
        match challenge.status(session) {
            GoalStatus::PlayerToAct => Stage::Trying,
            GoalStatus::DefenderToReply(turns_left) => {
                let position = session.position().exact_notation();
                Stage::Searching(cx.run_job(&DefenceJob { position, turns_left }))
            }
            GoalStatus::Solved => {
                cx.profile_mut().progress.record(&challenge.progress_key(), &challenge.title);
                if session.ending().is_none() {
                    cx.play(SoundEffect::Solved);
                }
                Stage::Solved
            }
            GoalStatus::Failed(why) => Stage::Failed(why),
        }
    }

    /// Does one tick's work on the stage, and goes on to the next stage if it is over.
    fn advance_stage(&mut self, hurry: bool, cx: &mut Context) -> Result<(), UserError> {
        match &mut self.stage {
            Stage::Trying => self.stage = self.check_goal(cx),
            Stage::Searching(job) => {
                let Some((plays, refutes)) = job.take().transpose()? else { return Ok(()) };
                let plays = plays.iter().map(|play| play.parse()).collect::<Result<_, _>>()?;
                self.stage = Stage::Replying { plays, animator: None, refutes };
            }
            Stage::Replying { plays, animator, refutes } => {
                if animator.is_some() {
                    animator.take_if(|animator| animator.tick(hurry, &mut self.authority, cx));
                } else if let Some(play) = plays.pop_front() {
                    *animator = Some(MoveAnimator::new(play, self.authority.game()));
                } else if *refutes && self.authority.game().session.ending().is_none() {
                    cx.play(SoundEffect::Refuse);
                    self.stage = Stage::Failed("After that answer there is no win in time.");
                } else {
                    self.stage = Stage::Trying;
                }
            }
            Stage::Solved | Stage::Failed(_) => {}
        }
        Ok(())
    }
}

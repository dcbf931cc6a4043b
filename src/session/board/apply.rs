//! What each command does to a board session.

use thiserror::Error;

use super::{BoardEvent, BoardSession, Command, EndReason, Offer, Ply, Shot};
use crate::rules::Seat;
use crate::rules::board::{BoardPosition, Outcome};
use crate::session::UserError;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum CommandError {
    #[error("the game is over")]
    Over,
    #[error("the game is paused")]
    Paused,
    #[error("the game is not paused")]
    NotPaused,
    #[error("it is the other side's turn")]
    OutOfTurn,
    #[error("the beam is still on")]
    Firing,
    #[error("no beam is being held")]
    NotFiring,
    #[error("nothing has been offered")]
    NoOffer,
    #[error("a claim needs a third repetition, or 100 turns with no piece lost")]
    NoClaim,
    #[error("there are no take-backs in a timed game")]
    Timed,
    #[error("there is nothing to take back")]
    NothingPlayed,
}

impl<P: BoardPosition> BoardSession<P> {
    /// Carries out a command, or changes nothing.
    pub fn apply(&mut self, seat: Seat, command: Command<P::Move>) -> Result<(), UserError> {
        self.allows(seat, command)?;
        match command {
            Command::Move(played) => self.play(played)?,
            Command::Release => {
                self.shot = self.shot.take().map(|shot| Shot { held: false, ..shot })
            }
            Command::Pause | Command::Resume => self.paused = command == Command::Pause,
            Command::Resign => self.end(Outcome::Win(!seat), EndReason::Resignation),
            Command::ClaimWin => self.award_to(seat),
            // When each side has claimed the win, neither claim stands.
            Command::Offer(Offer::Win) if self.claimant() == Some(!seat) => self.offer = None,
            Command::Offer(offer) => self.offer = Some((seat, offer)),
            Command::Decline => self.offer = None,
            Command::Join => {}
            Command::Accept => match self.offer.take() {
                Some((by, Offer::TakeBack)) => self.take_back(by),
                Some((by, Offer::Win)) => self.award_to(by),
                _ => self.end(Outcome::Draw, EndReason::Agreement),
            },
            Command::ClaimDraw => {
                let claim = self.claimable_draw().ok_or(CommandError::NoClaim)?;
                self.end(Outcome::Draw, EndReason::Claimed(claim));
            }
        }
        Ok(())
    }

    /// Plays a move with no event, so that it can be shown before a host has agreed to it.
    pub fn predict(&mut self, seat: Seat, played: P::Move) -> Result<(), UserError> {
        let events = self.events.clone();
        self.apply(seat, Command::Move(played))?;
        self.events = events;
        Ok(())
    }

    /// Whether the session allows a command now. A move must also satisfy the position.
    pub fn allows(&self, seat: Seat, command: Command<P::Move>) -> Result<(), CommandError> {
        let unless = |fault: bool, refused| if fault { Err(refused) } else { Ok(()) };
        match command {
            Command::Pause | Command::Resume if self.position.mover() != seat => {
                Err(CommandError::OutOfTurn)
            }
            Command::Resume => unless(!self.paused, CommandError::NotPaused),
            Command::ClaimWin | Command::Offer(Offer::Win) => {
                unless(self.ending.is_some(), CommandError::Over)
            }
            Command::Join => unless(self.ending.is_some(), CommandError::Over),
            _ if self.paused => Err(CommandError::Paused),
            Command::Release => {
                let holder = self.shot.as_ref().filter(|shot| shot.held).map(Shot::seat);
                unless(holder != Some(seat), CommandError::NotFiring)
            }
            Command::Accept | Command::Decline => {
                unless(self.offer.is_none_or(|(by, _)| by == seat), CommandError::NoOffer)
            }
            Command::Offer(Offer::TakeBack) => {
                unless(self.clocks.is_some(), CommandError::Timed)?;
                let mut plies = self.history.newest_first();
                unless(!plies.any(|ply| ply.before.mover() == seat), CommandError::NothingPlayed)
            }
            _ if self.ending.is_some() => Err(CommandError::Over),
            Command::Pause => Ok(()),
            _ if self.shot.is_some() => Err(CommandError::Firing),
            Command::Move(_) => unless(self.position.mover() != seat, CommandError::OutOfTurn),
            Command::ClaimDraw => unless(self.claimable_draw().is_none(), CommandError::NoClaim),
            Command::Resign | Command::Offer(Offer::Draw) => Ok(()),
        }
    }

    fn play(&mut self, played: P::Move) -> Result<(), P::Illegal> {
        let before = self.position.clone();
        self.position.play(played)?;
        self.absences[before.mover()] = 0;
        self.history.push(Ply { before: before.clone(), played: Some(played), tick: self.tick });
        self.turn_may_have_changed();
        self.ending = self.position.outcome().map(Self::decided).or_else(|| self.automatic_draw());
        if P::is_shot(played) {
            self.shot = Some(Shot { before, played, fired_at: self.tick, held: true });
        } else {
            self.finish_move(before, played);
        }
        Ok(())
    }

    fn award_to(&mut self, seat: Seat) {
        self.paused = false;
        self.shot = None;
        self.end(Outcome::Win(seat), EndReason::Abandonment);
    }

    fn take_back(&mut self, seat: Seat) {
        if let Some(earlier) = self.history.before_turn_of(seat) {
            (self.history, self.position) = earlier;
            self.ending = None;
            self.shot = None;
            self.events.clear();
            self.push_event(BoardEvent::TookBack);
        }
    }
}

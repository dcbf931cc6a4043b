//! What each command does to a board session.

use thiserror::Error;

use super::{BoardSession, Cause, Command, Event, Offer, Ply, Shot};
use crate::rules::Seat;
use crate::rules::board::{BoardPosition, Outcome};
use crate::session::UserError;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum Refused {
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
    pub fn obey(&mut self, seat: Seat, command: Command<P::Move>) -> Result<(), UserError> {
        self.allows(seat, command)?;
        match command {
            Command::Move(played) => self.play(played)?,
            Command::Release => {
                self.shot = self.shot.take().map(|shot| Shot { held: false, ..shot })
            }
            Command::Pause | Command::Resume => self.paused = command == Command::Pause,
            Command::Resign => self.end(Outcome::Win(!seat), Cause::Resignation),
            Command::ClaimWin => {
                (self.paused, self.shot) = (false, None);
                self.end(Outcome::Win(seat), Cause::Abandonment);
            }
            Command::Offer(offer) => self.offer = Some((seat, offer)),
            Command::Decline => self.offer = None,
            Command::Accept => match self.offer.take() {
                Some((by, Offer::TakeBack)) => self.take_back(by),
                _ => self.end(Outcome::Draw, Cause::Agreement),
            },
            Command::ClaimDraw => {
                let claim = self.claimable().ok_or(Refused::NoClaim)?;
                self.end(Outcome::Draw, Cause::Claimed(claim));
            }
        }
        Ok(())
    }

    /// Plays a move with no event, so that it can be shown before a host has agreed to it.
    pub fn presume(&mut self, seat: Seat, played: P::Move) -> Result<(), UserError> {
        let events = self.events.clone();
        self.obey(seat, Command::Move(played))?;
        self.events = events;
        Ok(())
    }

    /// Whether the session allows a command now. A move must also satisfy the position.
    pub fn allows(&self, seat: Seat, command: Command<P::Move>) -> Result<(), Refused> {
        let unless = |fault: bool, refused| if fault { Err(refused) } else { Ok(()) };
        match command {
            Command::Pause | Command::Resume if self.position.mover() != seat => {
                Err(Refused::OutOfTurn)
            }
            Command::Resume => unless(!self.paused, Refused::NotPaused),
            Command::ClaimWin => unless(self.ending.is_some(), Refused::Over),
            _ if self.paused => Err(Refused::Paused),
            Command::Release => {
                let holder = self.shot.as_ref().filter(|shot| shot.held).map(Shot::seat);
                unless(holder != Some(seat), Refused::NotFiring)
            }
            Command::Accept | Command::Decline => {
                unless(self.offer.is_none_or(|(by, _)| by == seat), Refused::NoOffer)
            }
            Command::Offer(Offer::TakeBack) => {
                unless(self.clocks.is_some(), Refused::Timed)?;
                let mut plies = self.history.newest_first();
                unless(!plies.any(|ply| ply.before.mover() == seat), Refused::NothingPlayed)
            }
            _ if self.ending.is_some() => Err(Refused::Over),
            Command::Pause => Ok(()),
            _ if self.shot.is_some() => Err(Refused::Firing),
            Command::Move(_) => unless(self.position.mover() != seat, Refused::OutOfTurn),
            Command::ClaimDraw => unless(self.claimable().is_none(), Refused::NoClaim),
            Command::Resign | Command::Offer(Offer::Draw) => Ok(()),
        }
    }

    fn play(&mut self, played: P::Move) -> Result<(), P::Illegal> {
        let before = self.position.clone();
        self.position.play(played)?;
        self.absences[before.mover()] = 0;
        self.history.push(Ply { before: before.clone(), played: Some(played), tick: self.tick });
        self.turn_may_have_changed();
        self.ending = self.position.outcome().map(Self::decided).or_else(|| self.drawn_by_itself());
        if P::is_shot(played) {
            self.shot = Some(Shot { before, played, fired_at: self.tick, held: true });
        } else {
            self.settle(before, played);
        }
        Ok(())
    }

    fn take_back(&mut self, seat: Seat) {
        if let Some(earlier) = self.history.before_turn_of(seat) {
            (self.history, self.position) = earlier;
            (self.ending, self.shot) = (None, None);
            self.events.clear();
            self.announce(Event::TookBack);
        }
    }
}

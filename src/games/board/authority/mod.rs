//! The one way by which commands reach a game, whether it is run here or by a host.

mod following;
mod hosting;
#[cfg(test)]
mod tests;

use following::Following;
use hosting::Hosting;

use super::{BoardGame, Game, Hand};
use crate::games::Context;
use crate::machine::{Services, TICKS_PER_SECOND};
use crate::net::{GameStart, Guest, Host, Invitation};
use crate::replay::Replay;
use crate::rules::{GameRng, Seat};
use crate::session::board::{Command, Offer};
use crate::session::{Recorder, UserError};

/// How long a player must be kept waiting before adjourning or claiming the game.
const PATIENCE: u32 = 60 * TICKS_PER_SECOND;

pub struct GameAuthority<P: BoardGame> {
    live: Recorder<Game<P>>,
    link: Option<Link<P>>,
    /// For how many ticks the player here has been kept waiting by silence or a pause.
    waited: u32,
}

enum Link<P: BoardGame> {
    Hosting(Box<Hosting>),
    Following(Box<Following<P>>),
}

/// How a game over the network stands.
pub struct Standing {
    /// The seat that is played here, unless this machine is watching.
    pub seat: Option<Seat>,
    pub presence: Presence,
    /// The ticks left until the game may be claimed, while the player here is kept waiting.
    pub patience: Option<u32>,
    pub rematch: [bool; 2],
    pub watchers: u8,
}

/// Whether both players are connected.
#[derive(PartialEq, Eq)]
pub enum Presence {
    Awaited,
    Present,
    Lost,
    /// The link will not be tried again, for this reason.
    Ended(String),
}

/// Something from the other end that the player here should notice.
pub enum News {
    Refused(String),
    /// This seat has turned an offer down.
    Declined(Seat),
    Attention,
}

impl News {
    fn of<M>(seat: Seat, command: &Command<M>) -> Option<Self> {
        match command {
            Command::Decline => Some(Self::Declined(seat)),
            Command::Offer(_) | Command::Pause | Command::Resume => Some(Self::Attention),
            _ => None,
        }
    }
}

/// What is allowed in a game over the network, where one that is over stays over.
fn allows_afar<P: BoardGame>(
    game: &Game<P>,
    seat: Seat,
    command: Command<P::Move>,
) -> Result<(), UserError> {
    if command == Command::Offer(Offer::TakeBack) && game.session.ending().is_some() {
        return Err("the game is over".into());
    }
    game.allows(seat, command)
}

impl<P: BoardGame> GameAuthority<P> {
    pub fn local(live: Recorder<Game<P>>) -> Self {
        Self { live, link: None, waited: 0 }
    }

    /// Runs a game from the end of its replay, once a guest has come for the other seat.
    pub fn hosting(host: Host, replay: &Replay) -> Result<Self, UserError> {
        let (hosting, live) = Hosting::new(host, replay)?;
        Ok(Self { live, link: Some(Link::Hosting(hosting.into())), waited: 0 })
    }

    pub fn following(
        guest: Guest,
        opening: GameStart,
        cx: &mut Context,
    ) -> Result<Self, UserError> {
        let (following, live) = Following::new(guest, opening, cx)?;
        Ok(Self { live, link: Some(Link::Following(following.into())), waited: 0 })
    }

    /// The game as it is recorded.
    pub fn live(&self) -> &Recorder<Game<P>> {
        &self.live
    }

    /// The game as the player here sees it, which may be a little ahead of the host's.
    pub fn game(&self) -> &Game<P> {
        match &self.link {
            Some(Link::Following(following)) => &following.foreseen,
            _ => self.live.scene(),
        }
    }

    pub fn standing(&self) -> Option<Standing> {
        let standing = match self.link.as_ref()? {
            Link::Hosting(hosting) => hosting.standing(),
            Link::Following(following) => following.standing(),
        };
        let session = &self.game().session;
        let is_kept_waiting = match standing.presence {
            Presence::Awaited => false,
            Presence::Present => {
                session.is_paused() && standing.seat != Some(session.position().mover())
            }
            Presence::Lost | Presence::Ended(_) => {
                session.allows(Seat::First, Command::ClaimWin).is_ok()
            }
        };
        let patience =
            standing.seat.filter(|_| is_kept_waiting).map(|_| PATIENCE.saturating_sub(self.waited));
        Some(Standing { patience, ..standing })
    }

    pub fn invitation(&self) -> Option<Invitation> {
        let Some(Link::Hosting(hosting)) = &self.link else { return None };
        Some(hosting.host.invitation())
    }

    /// Whether the game stands still for want of a player.
    pub fn is_halted(&self) -> bool {
        self.standing().is_some_and(|standing| standing.presence != Presence::Present)
    }

    pub fn has_requests(&self) -> bool {
        matches!(&self.link, Some(Link::Following(following)) if following.has_requests())
    }

    /// Whether an action has been asked for whose outcome only the host can give.
    pub fn is_in_suspense(&self) -> bool {
        matches!(&self.link, Some(Link::Following(following)) if following.is_in_suspense)
    }

    /// The position, if it is this seat's to act on.
    pub fn position_for(&self, seat: Seat) -> Result<&P, UserError> {
        let Game { session, players, .. } = self.game();
        match session.awaits() {
            _ if session.ending().is_some() => Err("the game is over".into()),
            _ if self.is_halted() => Err("the other player is not connected".into()),
            _ if session.is_paused() => Err("the game is paused".into()),
            Some(mover) if mover == seat => Ok(session.position()),
            _ => Err(format!("it is {}'s turn", players[!seat].name).into()),
        }
    }

    pub fn allows(&self, seat: Seat, command: Command<P::Move>) -> Result<(), UserError> {
        match &self.link {
            None => self.game().allows(seat, command),
            Some(_) if self.game().remote[seat] => {
                Err("that is for the other player to say".into())
            }
            Some(_) if self.is_halted() => Err("the other player is not connected".into()),
            Some(_) => allows_afar(self.game(), seat, command),
        }
    }

    pub fn act(
        &mut self,
        seat: Seat,
        action: P::Action,
        dice: &mut GameRng,
    ) -> Result<(), UserError> {
        let played = self.position_for(seat)?.roll(action, dice);
        self.command(seat, Command::Move(played))
    }

    pub fn command(&mut self, seat: Seat, command: Command<P::Move>) -> Result<(), UserError> {
        self.allows(seat, command)?;
        match &mut self.link {
            Some(Link::Following(following)) => following.request(command, self.live.scene()),
            _ => self.live.command(seat, command),
        }
    }

    pub fn gesture(&mut self, seat: Seat, hand: Hand<P::Square>) {
        match &mut self.link {
            Some(Link::Following(following)) => following.gesture(hand),
            _ => self.live.gesture(seat, hand),
        }
    }

    pub fn may_claim(&self) -> bool {
        self.standing().is_some_and(|standing| standing.patience == Some(0))
    }

    fn seat_with_a_claim(&self) -> Result<Seat, UserError> {
        let seat = self.standing().and_then(|standing| standing.seat).filter(|_| self.may_claim());
        Ok(seat.ok_or("that takes a minute of silence, or of the other player's pause")?)
    }

    pub fn claim_win(&mut self) -> Result<(), UserError> {
        let seat = self.seat_with_a_claim()?;
        if !self.is_halted() {
            return self.command(seat, Command::ClaimWin);
        }
        // With no host to ask, a guest ends its own copy of the game.
        self.link.take_if(|link| matches!(link, Link::Following(_)));
        self.live.command(seat, Command::<P::Move>::ClaimWin)
    }

    /// Ends the link, and leaves a game that can be played or hosted from here.
    pub fn adjourn(&mut self) -> Result<(), UserError> {
        self.seat_with_a_claim()?;
        (self.link, self.live.scene_mut().remote) = (None, [false; 2]);
        Ok(())
    }

    pub fn renew_codes(&mut self, cx: &mut Context) {
        if let Some(Link::Hosting(hosting)) = &mut self.link {
            hosting.renew_codes(self.live.header(), cx);
        }
    }

    pub fn wish_for_rematch(&mut self) -> Result<(), UserError> {
        let seat = self.standing().and_then(|standing| standing.seat);
        seat.ok_or("a rematch is for the players to agree")?;
        self.game().session.ending().ok_or("a rematch waits for the end of this game")?;
        match &mut self.link {
            Some(Link::Hosting(hosting)) => hosting.wish_for_rematch(),
            Some(Link::Following(following)) => following.wish_for_rematch(),
            None => {}
        }
        Ok(())
    }

    /// Ends a tick.
    pub fn advance(&mut self, cx: &mut Context) -> Option<News> {
        let is_kept_waiting = self.standing().is_some_and(|standing| standing.patience.is_some());
        self.waited = if is_kept_waiting { self.waited.saturating_add(1) } else { 0 };
        match &mut self.link {
            Some(Link::Hosting(hosting)) => hosting.advance(&mut self.live, cx),
            Some(Link::Following(following)) => following.advance(&mut self.live, cx),
            None => {
                self.live.advance(&mut cx.services);
                None
            }
        }
    }

    pub fn close(&mut self, services: &mut Services) {
        match self.link.take() {
            Some(Link::Hosting(mut hosting)) => hosting.hang_up(&mut self.live),
            Some(Link::Following(mut following)) => following.hang_up(),
            None => {}
        }
        self.live.stop_recording(services);
    }
}

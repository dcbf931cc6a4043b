//! Decides which commands reach a game. The game may be run on this machine alone, run here for a
//! guest, or run by a host, and the controller above need not care which.

mod guest_link;
mod host_link;
#[cfg(test)]
mod tests;

use guest_link::GuestLink;
use host_link::{HostLink, hosted_game};
use rand::SeedableRng;

use super::{BoardGame, BoardSimulation, Hand, LiveBoard};
use crate::app::Context;
use crate::machine::TICKS_PER_SECOND;
use crate::net::{ClientMessage, GameStart, Guest, Host, Invitation};
use crate::replay::{BoardSetup, Header, Replay};
use crate::rules::{GameRng, Seat};
use crate::session::UserError;
use crate::session::board::{Command, Offer};

/// How long a player must be kept waiting before adjourning or claiming the game.
const CLAIM_WAIT: u32 = 60 * TICKS_PER_SECOND;

pub struct GameAuthority<P: BoardGame> {
    live: LiveBoard<P>,
    link: Option<Link<P>>,
    /// For how many ticks the player here has been kept waiting by silence or a pause.
    waited: u32,
}

enum Link<P: BoardGame> {
    Host(Box<HostLink>),
    Guest(Box<GuestLink<P>>),
}

/// The state of a game over the network, as the player here should see it.
pub struct LinkStatus {
    /// The seat that is played here, unless this machine is watching.
    pub seat: Option<Seat>,
    pub state: LinkState,
    /// The ticks left until the game may be claimed, while the player here is kept waiting.
    pub ticks_until_claim: Option<u32>,
    pub rematch: [bool; 2],
    pub watchers: u8,
}

/// Whether both players are connected.
#[derive(PartialEq, Eq)]
pub enum LinkState {
    AwaitingGuest,
    Connected,
    Lost,
    /// The link will not be tried again, for this reason.
    Ended(String),
}

/// Something from the other end that the player here should notice.
pub enum LinkEvent {
    Refused(String),
    /// This seat has turned an offer down.
    Declined(Seat),
    Attention,
}

impl LinkEvent {
    fn of<M>(seat: Seat, command: &Command<M>) -> Option<Self> {
        match command {
            Command::Decline => Some(Self::Declined(seat)),
            Command::Offer(_) | Command::Pause | Command::Resume => Some(Self::Attention),
            _ => None,
        }
    }
}

/// The name under which the keyring knows a game, which is when it began and who plays it.
pub fn keyring_name<P: BoardGame>(header: &Header) -> String {
    let names =
        header.game.decode().map(|setup: BoardSetup<P>| setup.players.map(|player| player.name));
    format!("{} {}", header.date, names.unwrap_or_default().join(" v "))
}

/// Over the network there are two more rules than usual: a game that is over stays over, and each
/// seat keeps its player.
fn allows_over_network<P: BoardGame>(
    game: &BoardSimulation<P>,
    seat: Seat,
    command: Command<P::Move>,
) -> Result<(), UserError> {
    if command == Command::Offer(Offer::TakeBack) && game.session.ending().is_some() {
        return Err("the game is over".into());
    }
    if command == Command::Join {
        return Err("nobody can take a seat over in a network game".into());
    }
    game.allows(seat, command)
}

impl<P: BoardGame> GameAuthority<P> {
    pub fn local(live: LiveBoard<P>) -> Self {
        Self { live, link: None, waited: 0 }
    }

    /// Runs a game from the end of its replay, once a guest has come for the other seat.
    pub fn hosting(host: Host, replay: &Replay) -> Result<Self, UserError> {
        let live = hosted_game(replay, host.keys.seat)?;
        Ok(Self { live, link: Some(Link::Host(HostLink::new(host).into())), waited: 0 })
    }

    pub fn following(guest: Guest, start: GameStart, cx: &mut Context) -> Result<Self, UserError> {
        let (link, live) = GuestLink::new(guest, start, cx)?;
        Ok(Self { live, link: Some(Link::Guest(link.into())), waited: 0 })
    }

    /// The game as it is recorded.
    pub fn live(&self) -> &LiveBoard<P> {
        &self.live
    }

    /// The game as the player here sees it, which may be a little ahead of the host's.
    pub fn game(&self) -> &BoardSimulation<P> {
        match &self.link {
            Some(Link::Guest(link)) => &link.predicted,
            _ => self.live.game(),
        }
    }

    pub fn is_networked(&self) -> bool {
        self.link.is_some()
    }

    pub fn link_status(&self) -> Option<LinkStatus> {
        let status = match self.link.as_ref()? {
            Link::Host(link) => link.link_status(),
            Link::Guest(link) => link.link_status(),
        };
        let session = &self.game().session;
        let is_kept_waiting = match status.state {
            LinkState::AwaitingGuest => false,
            LinkState::Connected => {
                session.is_paused() && status.seat != Some(session.position().mover())
            }
            LinkState::Lost | LinkState::Ended(_) => {
                session.allows(Seat::First, Command::ClaimWin).is_ok()
            }
        };
        let may_claim_later = is_kept_waiting && status.seat.is_some();
        let ticks_until_claim = may_claim_later.then(|| CLAIM_WAIT.saturating_sub(self.waited));
        Some(LinkStatus { ticks_until_claim, ..status })
    }

    pub fn invitation(&self) -> Option<Invitation> {
        let Some(Link::Host(link)) = &self.link else { return None };
        Some(link.host.invitation())
    }

    /// Whether the game is stopped because a player is not connected.
    pub fn is_halted(&self) -> bool {
        self.link_status().is_some_and(|status| status.state != LinkState::Connected)
    }

    pub fn has_requests(&self) -> bool {
        matches!(&self.link, Some(Link::Guest(link)) if !link.requests.is_empty())
    }

    /// Whether an action has been asked for whose outcome only the host can give.
    pub fn awaits_host(&self) -> bool {
        matches!(&self.link, Some(Link::Guest(link)) if link.awaits_host)
    }

    /// The position, if this seat may act on it.
    pub fn position_for(&self, seat: Seat) -> Result<&P, UserError> {
        let BoardSimulation { session, setup, .. } = self.game();
        match session.side_to_act() {
            _ if session.ending().is_some() => Err("the game is over".into()),
            _ if self.is_halted() => Err("the other player is not connected".into()),
            _ if session.is_paused() => Err("the game is paused".into()),
            Some(mover) if mover == seat => Ok(session.position()),
            _ => Err(format!("it is {}'s turn", setup.players[!seat].name).into()),
        }
    }

    pub fn allows(&self, seat: Seat, command: Command<P::Move>) -> Result<(), UserError> {
        match &self.link {
            None if command == Command::Offer(Offer::TakeBack)
                && self.live.header().by_link.is_some() =>
            {
                Err("there are no take-backs in a game by link".into())
            }
            None => self.game().allows(seat, command),
            Some(_) if self.game().remote[seat] => {
                Err("that is for the other player to say".into())
            }
            Some(_) if self.is_halted() => Err("the other player is not connected".into()),
            Some(_) => allows_over_network(self.game(), seat, command),
        }
    }

    pub fn act(
        &mut self,
        seat: Seat,
        action: P::Action,
        rng: &mut GameRng,
    ) -> Result<(), UserError> {
        let mut fixed = self.live.header().by_link.map(|_| self.rng_of_game_so_far());
        let played = self.position_for(seat)?.roll(action, fixed.as_mut().unwrap_or(rng));
        self.command(seat, Command::Move(played))
    }

    /// In a game by link, opening the same link again must not give a teleport another outcome.
    fn rng_of_game_so_far(&self) -> GameRng {
        let plies = self.game().session.history().newest_first();
        let moves = plies.filter_map(|ply| Some(format!("{} ", ply.played?)));
        let text = String::from_iter(moves) + &self.live.header().date.to_string();
        GameRng::seed_from_u64(crc32fast::hash(text.as_bytes()).into())
    }

    pub fn command(&mut self, seat: Seat, command: Command<P::Move>) -> Result<(), UserError> {
        self.allows(seat, command)?;
        match &mut self.link {
            Some(Link::Guest(link)) => link.request(command, self.live.game()),
            _ => self.live.command(seat, command),
        }
    }

    pub fn gesture(&mut self, seat: Seat, hand: Hand<P::Square>) {
        match &mut self.link {
            Some(Link::Guest(link)) => link.gesture(hand),
            _ => self.live.gesture(seat, hand),
        }
    }

    pub fn may_claim(&self) -> bool {
        self.link_status().is_some_and(|status| status.ticks_until_claim == Some(0))
    }

    fn seat_with_a_claim(&self) -> Result<Seat, UserError> {
        let seat = self.link_status().and_then(|status| status.seat).filter(|_| self.may_claim());
        Ok(seat.ok_or("that takes a minute of silence, or of the other player's pause")?)
    }

    pub fn claim_win(&mut self) -> Result<(), UserError> {
        let seat = self.seat_with_a_claim()?;
        if !self.is_halted() {
            return self.command(seat, Command::ClaimWin);
        }
        // The other player may be doing the same, so this is only a claim until they meet again.
        self.live.command(seat, Command::<P::Move>::Offer(Offer::Win))?;
        if let Some(Link::Guest(link)) = &mut self.link {
            link.claim_on_reconnecting();
        }
        Ok(())
    }

    /// Ends the link, and leaves a game that can be played or hosted from here.
    pub fn adjourn(&mut self) -> Result<(), UserError> {
        self.seat_with_a_claim()?;
        self.link = None;
        self.live.game_mut().remote = [false; 2];
        Ok(())
    }

    pub fn renew_codes(&mut self, cx: &mut Context) {
        if let Some(Link::Host(link)) = &mut self.link {
            link.renew_codes::<P>(self.live.header(), cx);
        }
    }

    pub fn request_rematch(&mut self) -> Result<(), UserError> {
        let seat = self.link_status().and_then(|status| status.seat);
        seat.ok_or("a rematch is for the players to agree")?;
        self.game().session.ending().ok_or("a rematch waits for the end of this game")?;
        match &mut self.link {
            Some(Link::Host(link)) => link.request_rematch(),
            Some(Link::Guest(link)) => link.guest.send(&ClientMessage::Rematch),
            None => {}
        }
        Ok(())
    }

    pub fn end_tick(&mut self, cx: &mut Context) -> Option<LinkEvent> {
        let is_kept_waiting =
            self.link_status().is_some_and(|status| status.ticks_until_claim.is_some());
        self.waited = if is_kept_waiting { self.waited.saturating_add(1) } else { 0 };
        let was_halted = self.is_halted();
        let event = self.tick_link(cx);
        // A player with no link cannot resume, so that time must not count as their pause.
        if self.is_halted() != was_halted {
            self.waited = 0;
        }
        event
    }

    fn tick_link(&mut self, cx: &mut Context) -> Option<LinkEvent> {
        match &mut self.link {
            Some(Link::Host(link)) => link.end_tick(&mut self.live, cx),
            Some(Link::Guest(link)) => link.end_tick(&mut self.live, cx),
            None => {
                self.live.end_tick(cx);
                None
            }
        }
    }

    pub fn close(&mut self) {
        match self.link.take() {
            Some(Link::Host(mut link)) => link.close(&mut self.live),
            Some(Link::Guest(mut link)) => link.guest.flush(),
            None => {}
        }
        self.live.stop_recording();
    }
}

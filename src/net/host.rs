//! The hosting end: it hears the guest who plays, and tells everyone the game.

use std::net::SocketAddr;

use super::HostKeys;
use super::door::{Acceptor, Room};
use super::line::{Connection, ConnectionError, PATIENCE};
use super::protocol::{Attendance, ClientMessage, Hello, JoinRequest, ServerMessage};
use crate::machine::Listener;
use crate::replay::{Entry, Header};

const BEAT_EVERY: u32 = 4;
/// No more of a game is queued for a guest while this many bytes wait.
const MOST_BACKLOG: usize = 32 << 10;
/// A guest may say so much at once and so much a tick, in bytes; a command counts for more.
const ALLOWANCE: usize = 96 << 10;
const ALLOWANCE_A_TICK: usize = 160;
const COMMAND_SURCHARGE: usize = 300;

pub struct Host {
    pub keys: HostKeys,
    door: Acceptor,
    player: Option<Peer>,
    watchers: Vec<Peer>,
    epoch: u32,
    clock: u32,
}

/// What a guest needs in order to come in.
pub struct Invitation {
    pub address: SocketAddr,
    pub code: String,
    pub watch_code: String,
}

#[derive(Debug, PartialEq, Eq)]
pub enum HostEvent {
    /// The guest has taken the seat, or taken it again.
    Seated(JoinRequest),
    ClientMessage(ClientMessage),
    /// Someone could not come in, for a reason that the host may want to know.
    Mismatch(String),
}

/// A game as far as it may be told.
#[derive(Clone, Copy)]
pub struct Broadcast<'a> {
    /// `None` until the game has both its players.
    pub header: Option<&'a Header>,
    pub entries: &'a [Entry],
    pub tick: u32,
    pub rematch: [bool; 2],
}

struct Peer {
    line: Connection,
    /// How many entries it has been sent, once it has been sent the header.
    sent: Option<usize>,
    allowance: usize,
}

impl Peer {
    /// A connection that fails still yields the pleas that came before its fault.
    fn listen(&mut self, mut heard: impl FnMut(ClientMessage)) -> Result<(), ConnectionError> {
        self.allowance = ALLOWANCE.min(self.allowance + ALLOWANCE_A_TICK);
        self.line.listen(PATIENCE);
        while let Some((plea, length)) = self.line.receive()? {
            let surcharge =
                if matches!(plea, ClientMessage::Command(_)) { COMMAND_SURCHARGE } else { 0 };
            self.allowance =
                self.allowance.checked_sub(length + surcharge).ok_or(ConnectionError::Flood)?;
            heard(plea);
        }
        Ok(())
    }

    fn tell(
        &mut self,
        start: impl Fn(&Header) -> ServerMessage,
        game: Broadcast,
        beat: Option<&ServerMessage>,
    ) {
        if let Some(header) = game.header {
            let sent = self.sent.get_or_insert_with(|| {
                self.line.send(&start(header));
                0
            });
            while let Some(entry) = game.entries.get(*sent)
                && self.line.backlog() < MOST_BACKLOG
            {
                self.line.send(&ServerMessage::Entry(entry.to_string()));
                *sent += 1;
            }
        }
        if self.line.backlog() < MOST_BACKLOG {
            beat.into_iter().for_each(|beat| self.line.send(beat));
        }
        self.line.flush();
    }
}

impl Host {
    pub fn new(port: Box<dyn Listener>, keys: HostKeys) -> Self {
        let (door, epoch) = (Acceptor::new(port), rand::random());
        Self { keys, door, player: None, watchers: Vec::new(), epoch, clock: 0 }
    }

    pub fn invitation(&self) -> Invitation {
        let HostKeys { code, watch_code, .. } = self.keys.clone();
        Invitation { address: self.door.port.address(), code, watch_code }
    }

    pub fn is_seated(&self) -> bool {
        self.player.is_some()
    }

    pub fn watchers(&self) -> u8 {
        self.watchers.len() as u8
    }

    /// Has everyone sent the game from its header on.
    pub fn start_over(&mut self) {
        self.epoch = self.epoch.wrapping_add(1);
        self.player.iter_mut().chain(&mut self.watchers).for_each(|peer| peer.sent = None);
    }

    /// Takes in what a tick has brought. A connection that misbehaves is dropped.
    pub fn listen(&mut self) -> Vec<HostEvent> {
        let mut heard = Vec::new();
        self.player.take_if(|peer| {
            peer.listen(|plea| heard.push(HostEvent::ClientMessage(plea))).is_err()
        });
        self.watchers.retain_mut(|peer| peer.listen(drop).is_ok());

        let room = Room { is_seat_in_use: self.is_seated(), watchers: self.watchers.len() };
        if let Some((line, Hello { caller, ticket, bookmark })) = self.door.tick(&self.keys, room) {
            let sent = bookmark.filter(|mark| mark.epoch == self.epoch).map(|mark| mark.entries);
            let peer = Peer { line, sent, allowance: ALLOWANCE };
            if caller.watch {
                self.watchers.push(peer);
            } else {
                (self.player, self.keys.ticket) = (Some(peer), Some(ticket));
                heard.push(HostEvent::Seated(caller));
            }
        }
        heard.extend(self.door.mismatch.take().map(|fault| HostEvent::Mismatch(fault.to_string())));
        heard
    }

    /// Tells the guest who plays why its last command was not played.
    pub fn decline(&mut self, why: String) {
        let listening = self.player.iter_mut().filter(|peer| peer.line.backlog() < MOST_BACKLOG);
        listening.for_each(|peer| peer.line.send(&ServerMessage::Declined(why.clone())));
    }

    /// Whether this tick's telling will include how far the game has got.
    pub fn beats(&self) -> bool {
        self.clock.is_multiple_of(BEAT_EVERY)
    }

    pub fn tell(&mut self, game: Broadcast) {
        let attendance = Attendance {
            seated: self.is_seated(),
            watchers: self.watchers(),
            rematch: game.rematch,
        };
        let beat = self.beats().then_some(ServerMessage::Beat { tick: game.tick, attendance });
        self.clock = self.clock.wrapping_add(1);
        let (epoch, guest_seat) = (self.epoch, !self.keys.seat);
        let players = self.player.iter_mut().map(|peer| (peer, Some(guest_seat)));
        for (peer, seat) in players.chain(self.watchers.iter_mut().map(|peer| (peer, None))) {
            let start = |header: &Header| ServerMessage::Start {
                epoch,
                seat,
                header: header.clone().into(),
            };
            peer.tell(start, game, beat.as_ref());
        }
    }

    /// Tells the rest of the game, and reads what is left, since closing a socket with anything
    /// unread in it may destroy what was last sent.
    pub fn hang_up(&mut self, game: Broadcast) {
        self.clock = 0;
        self.tell(game);
        self.player.iter_mut().chain(&mut self.watchers).for_each(|peer| _ = peer.listen(drop));
    }
}

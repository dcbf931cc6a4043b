//! The hosting end of a network game. It receives the requests of the guest who plays, and sends
//! the game to that guest and to the spectators.

use std::net::SocketAddr;

use super::HostKeys;
use super::acceptor::{Acceptor, Occupancy};
use super::connection::{Connection, SILENCE_LIMIT};
use super::frames::UNREAD_LIMIT;
use super::protocol::{
    Attendance, ClientMessage, ConnectionError, Hello, JoinRequest, ServerMessage,
};
use crate::machine::{Listener, TICKS_PER_SECOND};
use crate::replay::{Entry, Header};

const HEARTBEAT_EVERY: u32 = 4;
/// No more of a game is queued for a guest while this many bytes wait.
const MAX_BACKLOG: usize = 32 << 10;
/// A guest may send this many bytes at once, and earns more with each tick. A command costs extra,
/// because it is recorded.
const ALLOWANCE: usize = 96 << 10;
const ALLOWANCE_A_TICK: usize = 200;
const COMMAND_SURCHARGE: usize = 300;

pub struct Host {
    pub keys: HostKeys,
    acceptor: Acceptor,
    player: Option<Peer>,
    watchers: Vec<Peer>,
    epoch: u32,
    clock: u32,
}

/// What a guest needs in order to come in.
pub struct Invitation {
    /// The address that is most likely to work comes first.
    pub addresses: Vec<SocketAddr>,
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

/// As much of a game as may be sent.
#[derive(Clone, Copy)]
pub struct Broadcast<'a> {
    /// There is no header until the game has both its players.
    pub header: Option<&'a Header>,
    pub entries: &'a [Entry],
    pub tick: u32,
    pub rematch: [bool; 2],
}

struct Peer {
    connection: Connection,
    /// How many entries it has been sent, once it has been sent the header.
    sent: Option<usize>,
    allowance: usize,
    /// The number of the ping that it has yet to answer.
    ping: Option<u32>,
    ticks_since_ping: u32,
}

impl Peer {
    /// A connection that fails still yields the messages that came before the failure.
    fn poll(&mut self, mut on_message: impl FnMut(ClientMessage)) -> Result<(), ConnectionError> {
        self.allowance = ALLOWANCE.min(self.allowance + ALLOWANCE_A_TICK);
        self.connection.frames.poll(SILENCE_LIMIT);
        while let Some((message, length)) = self.connection.receive()? {
            let surcharge =
                if matches!(message, ClientMessage::Command(_)) { COMMAND_SURCHARGE } else { 0 };
            self.allowance =
                self.allowance.checked_sub(length + surcharge).ok_or(ConnectionError::Flood)?;
            match message {
                ClientMessage::Pong(number) => self.ping = self.ping.filter(|&sent| sent != number),
                message => on_message(message),
            }
        }
        self.check_that_it_reads()
    }

    /// The system's buffers can hold an hour of a game, so they do not show who has stopped reading.
    fn check_that_it_reads(&mut self) -> Result<(), ConnectionError> {
        self.ticks_since_ping += 1;
        if self.ping.is_none() && self.ticks_since_ping >= TICKS_PER_SECOND / 2 {
            self.connection.send(&ServerMessage::Ping(*self.ping.insert(rand::random())));
            self.ticks_since_ping = 0;
        }
        if self.ticks_since_ping < UNREAD_LIMIT { Ok(()) } else { Err(ConnectionError::Slow) }
    }

    fn broadcast(
        &mut self,
        start: impl Fn(&Header) -> ServerMessage,
        game: Broadcast,
        heartbeat: Option<&ServerMessage>,
    ) {
        if let Some(header) = game.header {
            let sent = self.sent.get_or_insert_with(|| {
                self.connection.send(&start(header));
                0
            });
            while let Some(entry) = game.entries.get(*sent)
                && self.connection.frames.backlog() < MAX_BACKLOG
            {
                self.connection.send(&ServerMessage::Entry(entry.to_string()));
                *sent += 1;
            }
        }
        if let Some(heartbeat) =
            heartbeat.filter(|_| self.connection.frames.backlog() < MAX_BACKLOG)
        {
            self.connection.send(heartbeat);
        }
        self.connection.frames.flush();
    }
}

impl Host {
    pub fn new(listener: Box<dyn Listener>, keys: HostKeys) -> Self {
        let acceptor = Acceptor::new(listener);
        let epoch = rand::random();
        Self { keys, acceptor, player: None, watchers: Vec::new(), epoch, clock: 0 }
    }

    pub fn invitation(&self) -> Invitation {
        let HostKeys { code, watch_code, .. } = self.keys.clone();
        Invitation { addresses: self.acceptor.listener.addresses(), code, watch_code }
    }

    /// Frees the seat, and makes the old codes void.
    pub fn renew_keys(&mut self) {
        self.keys = HostKeys::new(self.keys.seat);
        self.acceptor.drop_pending();
    }

    pub fn is_seated(&self) -> bool {
        self.player.is_some()
    }

    pub fn watchers(&self) -> u8 {
        self.watchers.len() as u8
    }

    /// Starts sending everyone the game again, from its header on.
    pub fn start_over(&mut self) {
        self.epoch = self.epoch.wrapping_add(1);
        for peer in self.player.iter_mut().chain(&mut self.watchers) {
            peer.sent = None;
        }
    }

    /// Takes in what a tick has brought. A connection that misbehaves is dropped.
    pub fn poll(&mut self) -> Vec<HostEvent> {
        let mut events = Vec::new();
        self.player.take_if(|peer| {
            peer.poll(|message| events.push(HostEvent::ClientMessage(message))).is_err()
        });
        self.watchers.retain_mut(|peer| peer.poll(drop).is_ok());

        let occupancy =
            Occupancy { is_seat_in_use: self.is_seated(), watchers: self.watchers.len() };
        if let Some((connection, Hello { request, ticket, resume_point })) =
            self.acceptor.tick(&self.keys, occupancy)
        {
            let sent =
                resume_point.filter(|point| point.epoch == self.epoch).map(|point| point.entries);
            let peer =
                Peer { connection, sent, allowance: ALLOWANCE, ping: None, ticks_since_ping: 0 };
            if request.watch {
                self.watchers.push(peer);
            } else {
                self.player = Some(peer);
                self.keys.ticket = Some(ticket);
                events.push(HostEvent::Seated(request));
            }
        }
        events.extend(
            self.acceptor.mismatch.take().map(|error| HostEvent::Mismatch(error.to_string())),
        );
        events
    }

    /// Tells the guest who plays why its last command was not played.
    pub fn decline(&mut self, why: String) {
        if let Some(peer) =
            self.player.as_mut().filter(|peer| peer.connection.frames.backlog() < MAX_BACKLOG)
        {
            peer.connection.send(&ServerMessage::Declined(why));
        }
    }

    /// Whether this tick's broadcast will include how far the game has got.
    pub fn sends_heartbeat(&self) -> bool {
        self.clock.is_multiple_of(HEARTBEAT_EVERY)
    }

    pub fn broadcast(&mut self, game: Broadcast) {
        let attendance = Attendance {
            seated: self.is_seated(),
            watchers: self.watchers(),
            rematch: game.rematch,
        };
        let heartbeat = self
            .sends_heartbeat()
            .then_some(ServerMessage::Heartbeat { tick: game.tick, attendance });
        self.clock = self.clock.wrapping_add(1);
        let epoch = self.epoch;
        let guest_seat = !self.keys.seat;
        let players = self.player.iter_mut().map(|peer| (peer, Some(guest_seat)));
        for (peer, seat) in players.chain(self.watchers.iter_mut().map(|peer| (peer, None))) {
            let start = |header: &Header| ServerMessage::Start {
                epoch,
                seat,
                header: header.clone().into(),
            };
            peer.broadcast(start, game, heartbeat.as_ref());
        }
    }

    /// Sends the rest of the game, and reads what is left, since closing a socket with anything
    /// unread in it may destroy what was last sent.
    pub fn close(&mut self, game: Broadcast) {
        self.clock = 0;
        self.broadcast(game);
        self.player.iter_mut().chain(&mut self.watchers).for_each(|peer| _ = peer.poll(drop));
    }
}

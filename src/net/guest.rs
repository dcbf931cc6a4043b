//! The joining end of a network game. It connects, reconnects, and collects the game that the host
//! sends.

use std::collections::VecDeque;
use std::fmt::Display;
use std::ops::ControlFlow;

use super::acceptor::HANDSHAKE_TIMEOUT;
use super::connection::{Connection, SILENCE_LIMIT};
use super::handshake::GuestHandshake;
use super::protocol::{
    Attendance, ClientMessage, ConnectionError, Hello, JoinRequest, Rejection, ResumePoint,
    ServerMessage,
};
use super::sanitise;
use crate::machine::{Pending, Request, Services, Socket, TICKS_PER_SECOND};
use crate::replay::{Entry, Header, Record, SIZE_LIMIT, TICK_LIMIT};
use crate::rules::Seat;

const HEARTBEAT_EVERY: u32 = TICKS_PER_SECOND / 4;
const RETRY_DELAY: u32 = TICKS_PER_SECOND / 2;
/// A host that has never answered is given up on after this many tries.
const FIRST_TRIES: u32 = 6;
/// Anyone on the way can forge a refusal, so it takes this many in a row to end a game.
const REFUSALS_BELIEVED: u32 = 3;
const MAX_NAME_LENGTH: usize = 64;
const MAX_ENTRY_LENGTH: usize = 64;
const MAX_ENTRIES: usize = SIZE_LIMIT as usize / MAX_ENTRY_LENGTH;
const MAX_REASON_LENGTH: usize = 100;

/// A game that the host has begun to send.
pub struct GameStart {
    /// A spectator has no seat.
    pub seat: Option<Seat>,
    pub header: Header,
}

enum GuestState {
    Waiting(u32),
    Connecting(Pending<Box<dyn Socket>>),
    Handshaking(GuestHandshake),
    /// The guest is being sent the game. The flag says whether it has caught up.
    Admitted(Connection, bool),
    Failed(String),
}

pub struct Guest {
    pub address: String,
    /// These three hold what the host has sent, until the game takes it.
    pub start: Option<GameStart>,
    pub entries: VecDeque<Entry>,
    pub declined: Option<String>,
    /// The tick that the game is known to have reached.
    pub host_tick: u32,
    pub attendance: Attendance,
    hello: Hello,
    state: GuestState,
    /// This counts down only until the host first lets this guest in.
    tries_left: Option<u32>,
    refusals: u32,
    clock: u32,
}

impl Guest {
    pub fn new(address: String, request: JoinRequest, ticket: String) -> Self {
        let request = JoinRequest { name: sanitise(&request.name, MAX_NAME_LENGTH), ..request };
        Self {
            address,
            start: None,
            entries: VecDeque::new(),
            declined: None,
            host_tick: 0,
            attendance: Attendance::default(),
            hello: Hello { request, ticket, resume_point: None },
            state: GuestState::Waiting(0),
            tries_left: Some(FIRST_TRIES),
            refusals: 0,
            clock: 0,
        }
    }

    /// Whether the link works and the whole game so far has come over it.
    pub fn is_up(&self) -> bool {
        matches!(self.state, GuestState::Admitted(_, true))
    }

    /// Why there will be no more tries.
    pub fn failure(&self) -> Option<&str> {
        if let GuestState::Failed(why) = &self.state { Some(why) } else { None }
    }

    /// Has the host send its whole game at the next connection, because the copy here has changed.
    pub fn start_over(&mut self) {
        self.hello.resume_point = None;
        self.entries.clear();
        if self.failure().is_none() {
            self.state = GuestState::Waiting(0);
        }
    }

    pub fn give_up(&mut self, why: impl Display) {
        self.state = GuestState::Failed(sanitise(&why.to_string(), 2 * MAX_REASON_LENGTH));
        self.entries.clear();
    }

    pub fn send(&mut self, message: &ClientMessage) {
        if let GuestState::Admitted(connection, _) = &mut self.state {
            connection.send(message);
        }
    }

    pub fn flush(&mut self) {
        match &mut self.state {
            GuestState::Handshaking(handshake) => handshake.frames.flush(),
            GuestState::Admitted(connection, _) => connection.frames.flush(),
            GuestState::Waiting(_) | GuestState::Connecting(_) | GuestState::Failed(_) => {}
        }
    }

    /// Takes in what a tick has brought.
    pub fn poll(&mut self, services: &mut Services) {
        use ConnectionError::*;
        self.clock = self.clock.wrapping_add(1);
        if self.clock.is_multiple_of(HEARTBEAT_EVERY) {
            self.send(&ClientMessage::Heartbeat);
        }
        let Err(error) = self.advance(services).and_then(|()| self.receive_all()) else { return };
        let was_admitted = self.tries_left.is_none();
        let may_retry = match error {
            Closed | Slow | Altered | Busy => true,
            Silent => was_admitted,
            WrongCode | OlderPeer | NewerPeer | UnknownProtocol => {
                self.refusals += 1;
                was_admitted && self.refusals < REFUSALS_BELIEVED
            }
            Flood | TooLong | Malformed => false,
        };
        if may_retry { self.try_again(error) } else { self.give_up(error) }
    }

    fn advance(&mut self, services: &mut Services) -> Result<(), ConnectionError> {
        self.state = match std::mem::replace(&mut self.state, GuestState::Waiting(0)) {
            GuestState::Waiting(0) => GuestState::Connecting(
                services.ask(|reply| Request::Connect(self.address.clone(), reply)),
            ),
            GuestState::Waiting(ticks) => GuestState::Waiting(ticks - 1),
            GuestState::Connecting(connecting) => match connecting.take() {
                Some(Ok(socket)) => {
                    GuestState::Handshaking(GuestHandshake::new(socket, &self.hello.request.code))
                }
                Some(Err(error)) => {
                    self.try_again(error);
                    return Ok(());
                }
                None => GuestState::Connecting(connecting),
            },
            GuestState::Handshaking(mut handshake) => {
                // The host's own time limit passes first, so that it can say why.
                handshake.frames.poll(HANDSHAKE_TIMEOUT + SILENCE_LIMIT);
                match handshake.advance(&self.hello)? {
                    ControlFlow::Continue(handshake) => GuestState::Handshaking(handshake),
                    ControlFlow::Break(connection) => GuestState::Admitted(connection, false),
                }
            }
            GuestState::Admitted(mut connection, has_caught_up) => {
                connection.frames.poll(SILENCE_LIMIT);
                GuestState::Admitted(connection, has_caught_up)
            }
            failed @ GuestState::Failed(_) => failed,
        };
        Ok(())
    }

    fn try_again(&mut self, why: impl Display) {
        self.tries_left = self.tries_left.map(|tries| tries.saturating_sub(1));
        if self.tries_left == Some(0) {
            self.give_up(why)
        } else {
            self.state = GuestState::Waiting(RETRY_DELAY)
        }
    }

    fn receive_all(&mut self) -> Result<(), ConnectionError> {
        while let GuestState::Admitted(connection, _) = &mut self.state
            && let Some((message, _)) = connection.receive()?
        {
            self.receive(message)?;
        }
        Ok(())
    }

    fn receive(&mut self, message: ServerMessage) -> Result<(), ConnectionError> {
        let mut has_caught_up = self.is_up();
        match message {
            ServerMessage::Rejection(rejection @ (Rejection::SeatInUse | Rejection::NoRoom))
                if self.tries_left.is_none() =>
            {
                self.try_again(rejection);
            }
            ServerMessage::Rejection(rejection) => self.give_up(rejection),
            ServerMessage::Start { epoch, seat, header } => {
                let seat = seat.filter(|_| !self.hello.request.watch);
                self.start = Some(GameStart { seat, header: *header });
                self.hello.resume_point = Some(ResumePoint { epoch, entries: 0 });
                self.host_tick = 0;
                self.entries.clear();
                has_caught_up = false;
            }
            ServerMessage::Entry(text) => self.collect(&text).ok_or(ConnectionError::Malformed)?,
            ServerMessage::Heartbeat { tick, attendance } => {
                self.host_tick = self.host_tick.max(tick.min(TICK_LIMIT));
                self.attendance = attendance;
                has_caught_up = true;
            }
            ServerMessage::Declined(why) => self.declined = Some(sanitise(&why, MAX_REASON_LENGTH)),
            ServerMessage::Ping(number) => self.send(&ClientMessage::Pong(number)),
        }
        if let GuestState::Admitted(_, is_up) = &mut self.state {
            *is_up = has_caught_up;
            self.tries_left = None;
            self.refusals = 0;
        }
        Ok(())
    }

    /// Accepts an entry only if it could come next in a replay file.
    fn collect(&mut self, text: &str) -> Option<()> {
        let point = self.hello.resume_point.as_mut().filter(|point| point.entries < MAX_ENTRIES)?;
        let entry = Entry::parse(0, text).filter(|entry| {
            sanitise(text, MAX_ENTRY_LENGTH) == text
                && (self.host_tick..=TICK_LIMIT).contains(&entry.tick)
                && !matches!(entry.record, Record::End(_))
        })?;
        point.entries += 1;
        self.host_tick = entry.tick;
        self.entries.push_back(entry);
        Some(())
    }
}

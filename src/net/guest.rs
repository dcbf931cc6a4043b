//! The joining end of a network game. It connects, reconnects, and collects the game that the host
//! sends.

use std::collections::VecDeque;
use std::fmt::Display;

use super::acceptor::HELLO_TIMEOUT;
use super::connection::{Connection, ConnectionError, SILENCE_LIMIT};
use super::protocol::{
    Attendance, ClientMessage, Hello, JoinRequest, Rejection, ResumePoint, ServerMessage,
};
use super::sanitise;
use crate::machine::{Pending, Request, Services, Socket, TICKS_PER_SECOND};
use crate::replay::{Entry, Header, Record, SIZE_LIMIT, TICK_LIMIT};
use crate::rules::Seat;

const HEARTBEAT_EVERY: u32 = TICKS_PER_SECOND / 4;
const RETRY_DELAY: u32 = TICKS_PER_SECOND / 2;
/// A host that has never answered is given up on after this many tries.
const FIRST_TRIES: u32 = 6;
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
    /// The guest has said hello, and nothing has come back.
    AwaitingReply(Connection),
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
    clock: u32,
}

impl Guest {
    pub fn new(address: String, request: JoinRequest, ticket: String) -> Self {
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
        if let GuestState::AwaitingReply(connection) | GuestState::Admitted(connection, _) =
            &mut self.state
        {
            connection.flush();
        }
    }

    /// Takes in what a tick has brought.
    pub fn poll(&mut self, services: &mut Services) {
        self.clock = self.clock.wrapping_add(1);
        if self.clock.is_multiple_of(HEARTBEAT_EVERY) {
            self.send(&ClientMessage::Heartbeat);
        }
        match &mut self.state {
            GuestState::Waiting(0) => {
                self.state = GuestState::Connecting(
                    services.ask(|reply| Request::Connect(self.address.clone(), reply)),
                )
            }
            GuestState::Waiting(ticks) => *ticks -= 1,
            GuestState::Connecting(connecting) => match connecting.take() {
                Some(Ok(socket)) => {
                    let mut connection = Connection::new(socket);
                    connection.send(&ClientMessage::Hello(self.hello.clone()));
                    self.state = GuestState::AwaitingReply(connection);
                }
                Some(Err(error)) => self.try_again(error),
                None => {}
            },
            GuestState::AwaitingReply(connection) => connection.poll(HELLO_TIMEOUT),
            GuestState::Admitted(connection, _) => connection.poll(SILENCE_LIMIT),
            GuestState::Failed(_) => {}
        }
        match self.receive_all() {
            Err(error @ (ConnectionError::Closed | ConnectionError::Slow)) => self.try_again(error),
            Err(error @ ConnectionError::Silent) if self.tries_left.is_none() => {
                self.try_again(error)
            }
            Err(error) => self.give_up(error),
            Ok(()) => {}
        }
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
        while let GuestState::AwaitingReply(connection) | GuestState::Admitted(connection, _) =
            &mut self.state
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
        }
        self.state = match std::mem::replace(&mut self.state, GuestState::Waiting(RETRY_DELAY)) {
            GuestState::AwaitingReply(connection) | GuestState::Admitted(connection, _) => {
                self.tries_left = None;
                GuestState::Admitted(connection, has_caught_up)
            }
            state => state,
        };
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

//! The joining end: it dials, redials, and collects the game that the host tells.

use std::collections::VecDeque;
use std::fmt::Display;
use std::io;

use super::door::LONGEST_WAIT;
use super::line::{Connection, ConnectionError, PATIENCE};
use super::protocol::{
    Attendance, Bookmark, ClientMessage, Hello, JoinRequest, Rejection, ServerMessage,
};
use super::{Keyring, sanitise};
use crate::machine::{Pending, Services, Socket, TICKS_PER_SECOND};
use crate::replay::{Entry, Header, Record, SIZE_LIMIT, TICK_LIMIT};
use crate::rules::Seat;

const BEAT_EVERY: u32 = TICKS_PER_SECOND / 4;
const REST: u32 = TICKS_PER_SECOND / 2;
/// A host that has never answered is given up on after this many tries.
const FIRST_TRIES: u32 = 6;
const LONGEST_ENTRY: usize = 64;
const MOST_ENTRIES: usize = SIZE_LIMIT as usize / LONGEST_ENTRY;
const LONGEST_REASON: usize = 100;

/// A game that the host has begun to tell.
pub struct GameStart {
    /// `None` for a spectator.
    pub seat: Option<Seat>,
    pub header: Header,
}

enum Stage {
    Resting(u32),
    Dialling(Pending<io::Result<Box<dyn Socket>>>),
    /// Has said hello, and nothing has come back.
    Knocking(Connection),
    /// Is being told the game, and has or has not caught up with it.
    Admitted(Connection, bool),
    Over(String),
}

pub struct Guest {
    pub address: String,
    /// What has been told, and is there to be taken.
    pub opening: Option<GameStart>,
    pub entries: VecDeque<Entry>,
    pub declined: Option<String>,
    /// The tick that the game is known to have reached.
    pub horizon: u32,
    pub attendance: Attendance,
    hello: Hello,
    stage: Stage,
    /// Counts down only until the host first lets this guest in.
    tries_left: Option<u32>,
    clock: u32,
}

impl Guest {
    pub fn new(
        address: String,
        caller: JoinRequest,
        keyring: &mut Keyring,
        services: &mut Services,
    ) -> Self {
        let ticket = keyring.ticket(&caller.code, services);
        Self {
            address,
            opening: None,
            entries: VecDeque::new(),
            declined: None,
            horizon: 0,
            attendance: Attendance::default(),
            hello: Hello { caller, ticket, bookmark: None },
            stage: Stage::Resting(0),
            tries_left: Some(FIRST_TRIES),
            clock: 0,
        }
    }

    /// Whether the link works and the whole game so far has come over it.
    pub fn is_up(&self) -> bool {
        matches!(self.stage, Stage::Admitted(_, true))
    }

    /// Why there will be no more tries.
    pub fn failure(&self) -> Option<&str> {
        if let Stage::Over(why) = &self.stage { Some(why) } else { None }
    }

    pub fn give_up(&mut self, why: impl Display) {
        self.stage = Stage::Over(sanitise(&why.to_string(), 2 * LONGEST_REASON));
        self.entries.clear();
    }

    pub fn send(&mut self, plea: &ClientMessage) {
        if let Stage::Admitted(line, _) = &mut self.stage {
            line.send(plea);
        }
    }

    pub fn flush(&mut self) {
        if let Stage::Knocking(line) | Stage::Admitted(line, _) = &mut self.stage {
            line.flush();
        }
    }

    /// Takes in what a tick has brought.
    pub fn listen(&mut self, services: &mut Services) {
        self.clock = self.clock.wrapping_add(1);
        if self.clock.is_multiple_of(BEAT_EVERY) {
            self.send(&ClientMessage::Beat);
        }
        match &mut self.stage {
            Stage::Resting(0) => self.stage = Stage::Dialling(services.dial(self.address.clone())),
            Stage::Resting(ticks) => *ticks -= 1,
            Stage::Dialling(dialling) => match dialling.take() {
                Some(Ok(wire)) => {
                    let mut line = Connection::new(wire);
                    line.send(&ClientMessage::Hello(self.hello.clone()));
                    self.stage = Stage::Knocking(line);
                }
                Some(Err(error)) => self.try_again(error),
                None => {}
            },
            Stage::Knocking(line) => line.listen(LONGEST_WAIT),
            Stage::Admitted(line, _) => line.listen(PATIENCE),
            Stage::Over(_) => {}
        }
        match self.hear_all() {
            Err(fault @ (ConnectionError::Closed | ConnectionError::Slow)) => self.try_again(fault),
            Err(fault @ ConnectionError::Silent) if self.tries_left.is_none() => {
                self.try_again(fault)
            }
            Err(fault) => self.give_up(fault),
            Ok(()) => {}
        }
    }

    fn try_again(&mut self, why: impl Display) {
        self.tries_left = self.tries_left.map(|tries| tries.saturating_sub(1));
        if self.tries_left == Some(0) {
            self.give_up(why)
        } else {
            self.stage = Stage::Resting(REST)
        }
    }

    fn hear_all(&mut self) -> Result<(), ConnectionError> {
        while let Stage::Knocking(line) | Stage::Admitted(line, _) = &mut self.stage
            && let Some((word, _)) = line.receive()?
        {
            self.hear(word)?;
        }
        Ok(())
    }

    fn hear(&mut self, word: ServerMessage) -> Result<(), ConnectionError> {
        let mut has_caught_up = self.is_up();
        match word {
            ServerMessage::Rejection(rebuff @ (Rejection::SeatInUse | Rejection::NoRoom))
                if self.tries_left.is_none() =>
            {
                self.try_again(rebuff);
            }
            ServerMessage::Rejection(rebuff) => self.give_up(rebuff),
            ServerMessage::Start { epoch, seat, header } => {
                let seat = seat.filter(|_| !self.hello.caller.watch);
                self.opening = Some(GameStart { seat, header: *header });
                self.hello.bookmark = Some(Bookmark { epoch, entries: 0 });
                (self.horizon, self.entries, has_caught_up) = (0, VecDeque::new(), false);
            }
            ServerMessage::Entry(text) => self.collect(&text).ok_or(ConnectionError::Garbled)?,
            ServerMessage::Beat { tick, attendance } => {
                self.horizon = self.horizon.max(tick.min(TICK_LIMIT));
                (self.attendance, has_caught_up) = (attendance, true);
            }
            ServerMessage::Declined(why) => self.declined = Some(sanitise(&why, LONGEST_REASON)),
        }
        self.stage = match std::mem::replace(&mut self.stage, Stage::Resting(REST)) {
            Stage::Knocking(line) | Stage::Admitted(line, _) => {
                self.tries_left = None;
                Stage::Admitted(line, has_caught_up)
            }
            stage => stage,
        };
        Ok(())
    }

    /// Takes an entry that could stand next in a replay file, and no other.
    fn collect(&mut self, text: &str) -> Option<()> {
        let mark = self.hello.bookmark.as_mut().filter(|mark| mark.entries < MOST_ENTRIES)?;
        let entry = Entry::parse(0, text).filter(|entry| {
            sanitise(text, LONGEST_ENTRY) == text
                && (self.horizon..=TICK_LIMIT).contains(&entry.tick)
                && !matches!(entry.record, Record::End(_))
        })?;
        (mark.entries, self.horizon) = (mark.entries + 1, entry.tick);
        self.entries.push_back(entry);
        Some(())
    }
}

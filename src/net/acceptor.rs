//! Holds a host's new connections until each has given a code, and decides who may come in.

use std::collections::VecDeque;

use super::HostKeys;
use super::connection::{Connection, ConnectionError, SILENCE_LIMIT};
use super::keys::normalise_code;
use super::protocol::{ClientMessage, Hello, Rejection, ServerMessage};
use crate::machine::{Listener, TICKS_PER_SECOND};

const MAX_PENDING: usize = 64;
const ARRIVALS_A_TICK: usize = 8;
pub const HELLO_TIMEOUT: u32 = 10 * TICKS_PER_SECOND;
/// After a wrong code, nobody's code is looked at for this long.
const PENALTY: u32 = TICKS_PER_SECOND;
const MAX_SPECTATORS: usize = 16;

struct PendingClient {
    connection: Connection,
    hello: Option<Hello>,
    waited: u32,
}

/// Who is connected to the host already.
#[derive(Clone, Copy)]
pub struct Occupancy {
    pub is_seat_in_use: bool,
    pub watchers: usize,
}

pub struct Acceptor {
    pub listener: Box<dyn Listener>,
    pending: VecDeque<PendingClient>,
    /// How many more ticks the last wrong code costs.
    penalty: u32,
    /// What was wrong with the last client whose protocol had another version.
    pub mismatch: Option<ConnectionError>,
}

impl PendingClient {
    fn poll(&mut self) -> Result<(), ConnectionError> {
        self.waited += 1;
        self.connection.flush();
        self.connection.poll(HELLO_TIMEOUT);
        match self.connection.receive()? {
            _ if self.waited > HELLO_TIMEOUT => return Err(ConnectionError::Silent),
            Some((ClientMessage::Hello(hello), _)) if self.hello.is_none() => {
                self.hello = Some(hello)
            }
            Some(_) => return Err(ConnectionError::Malformed),
            None => {}
        }
        Ok(())
    }

    /// Returns `None` while the client has to wait for a decision.
    fn admission(
        &self,
        keys: &HostKeys,
        occupancy: Occupancy,
        may_guess: bool,
    ) -> Option<Result<(), Rejection>> {
        let Hello { request, ticket, .. } = self.hello.as_ref()?;
        let (code, holds_seat) =
            (normalise_code(&request.code), keys.ticket.as_ref() == Some(ticket));
        Some(match request.watch {
            _ if !may_guess && !holds_seat => return None,
            _ if code != keys.code && code != keys.watch_code => Err(Rejection::WrongCode),
            true if occupancy.watchers >= MAX_SPECTATORS => Err(Rejection::NoRoom),
            true => Ok(()),
            false if code != keys.code => Err(Rejection::OnlyToWatch),
            false if keys.ticket.is_some() && !holds_seat => Err(Rejection::NotYourSeat),
            // The same player's old connection may be dead, and not known to be yet.
            false if occupancy.is_seat_in_use && self.waited <= SILENCE_LIMIT + PENALTY => {
                return None;
            }
            false if occupancy.is_seat_in_use => Err(Rejection::SeatInUse),
            false => Ok(()),
        })
    }
}

impl Acceptor {
    pub fn new(listener: Box<dyn Listener>) -> Self {
        Self { listener, pending: VecDeque::new(), penalty: 0, mismatch: None }
    }

    /// Does a tick's work, and returns someone who may come in.
    pub fn tick(&mut self, keys: &HostKeys, occupancy: Occupancy) -> Option<(Connection, Hello)> {
        self.penalty = self.penalty.saturating_sub(1);
        self.take_arrivals();
        self.pending.retain_mut(|client| match client.poll() {
            Err(error @ ConnectionError::Version(_)) => {
                self.mismatch = Some(error);
                false
            }
            outcome => outcome.is_ok(),
        });
        let (index, admission) = self.pending.iter().enumerate().find_map(|(index, client)| {
            Some((index, client.admission(keys, occupancy, self.penalty == 0)?))
        })?;
        let PendingClient { mut connection, hello, .. } = self.pending.remove(index)?;
        let Err(rejection) = admission else { return Some((connection, hello?)) };
        if rejection == Rejection::WrongCode {
            self.penalty = PENALTY;
        }
        connection.send(&ServerMessage::Rejection(rejection));
        connection.flush();
        None
    }

    /// When too many are waiting, the one that has been silent longest is dropped, so that idle
    /// connections cannot keep anyone out.
    fn take_arrivals(&mut self) {
        for socket in std::iter::from_fn(|| self.listener.accept()).take(ARRIVALS_A_TICK) {
            if self.pending.len() == MAX_PENDING {
                let idler = self.pending.iter().position(|client| client.hello.is_none());
                self.pending.remove(idler.unwrap_or_default());
            }
            self.pending.push_back(PendingClient {
                connection: Connection::new(socket),
                hello: None,
                waited: 0,
            });
        }
    }
}

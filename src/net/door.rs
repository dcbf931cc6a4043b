//! Where connections wait until they have shown a code.

use std::collections::VecDeque;

use super::HostKeys;
use super::keys::tidy;
use super::line::{Connection, ConnectionError, PATIENCE};
use super::protocol::{ClientMessage, Hello, Rejection, ServerMessage};
use crate::machine::{Listener, TICKS_PER_SECOND};

const MOST_STRANGERS: usize = 64;
const ARRIVALS_A_TICK: usize = 8;
pub const LONGEST_WAIT: u32 = 10 * TICKS_PER_SECOND;
/// After a wrong code, nobody's code is looked at for this long.
const PENALTY: u32 = TICKS_PER_SECOND;
const MOST_WATCHERS: usize = 16;

struct PendingClient {
    line: Connection,
    hello: Option<Hello>,
    waited: u32,
}

/// Who is in already.
#[derive(Clone, Copy)]
pub struct Room {
    pub is_seat_in_use: bool,
    pub watchers: usize,
}

pub struct Acceptor {
    pub port: Box<dyn Listener>,
    strangers: VecDeque<PendingClient>,
    /// How many more ticks the last wrong code costs.
    penalty: u32,
    /// What was wrong with the last caller whose protocol had another version.
    pub mismatch: Option<ConnectionError>,
}

impl PendingClient {
    fn listen(&mut self) -> Result<(), ConnectionError> {
        self.waited += 1;
        self.line.flush();
        self.line.listen(LONGEST_WAIT);
        match self.line.receive()? {
            _ if self.waited > LONGEST_WAIT => return Err(ConnectionError::Silent),
            Some((ClientMessage::Hello(hello), _)) if self.hello.is_none() => {
                self.hello = Some(hello)
            }
            Some(_) => return Err(ConnectionError::Garbled),
            None => {}
        }
        Ok(())
    }

    /// `None` while the stranger has to wait.
    fn verdict(
        &self,
        keys: &HostKeys,
        room: Room,
        may_guess: bool,
    ) -> Option<Result<(), Rejection>> {
        let Hello { caller, ticket, .. } = self.hello.as_ref()?;
        let (code, holds_seat) = (tidy(&caller.code), keys.ticket.as_ref() == Some(ticket));
        Some(match caller.watch {
            _ if !may_guess && !holds_seat => return None,
            _ if code != keys.code && code != keys.watch_code => Err(Rejection::WrongCode),
            true if room.watchers >= MOST_WATCHERS => Err(Rejection::NoRoom),
            true => Ok(()),
            false if code != keys.code => Err(Rejection::OnlyToWatch),
            false if keys.ticket.is_some() && !holds_seat => Err(Rejection::NotYourSeat),
            // The same player's old connection may be dead, and not known to be yet.
            false if room.is_seat_in_use && self.waited <= PATIENCE + PENALTY => return None,
            false if room.is_seat_in_use => Err(Rejection::SeatInUse),
            false => Ok(()),
        })
    }
}

impl Acceptor {
    pub fn new(port: Box<dyn Listener>) -> Self {
        Self { port, strangers: VecDeque::new(), penalty: 0, mismatch: None }
    }

    /// Does a tick's work, and returns someone who may come in.
    pub fn tick(&mut self, keys: &HostKeys, room: Room) -> Option<(Connection, Hello)> {
        self.penalty = self.penalty.saturating_sub(1);
        self.take_arrivals();
        self.strangers.retain_mut(|stranger| match stranger.listen() {
            Err(fault @ ConnectionError::Version(_)) => {
                self.mismatch = Some(fault);
                false
            }
            outcome => outcome.is_ok(),
        });
        let (index, verdict) =
            self.strangers.iter().enumerate().find_map(|(index, stranger)| {
                Some((index, stranger.verdict(keys, room, self.penalty == 0)?))
            })?;
        let PendingClient { mut line, hello, .. } = self.strangers.remove(index)?;
        let Err(rebuff) = verdict else { return Some((line, hello?)) };
        if rebuff == Rejection::WrongCode {
            self.penalty = PENALTY;
        }
        line.send(&ServerMessage::Rejection(rebuff));
        line.flush();
        None
    }

    /// A full porch loses whoever has said nothing for longest, so idlers cannot keep anyone out.
    fn take_arrivals(&mut self) {
        for wire in std::iter::from_fn(|| self.port.accept()).take(ARRIVALS_A_TICK) {
            if self.strangers.len() == MOST_STRANGERS {
                let idler = self.strangers.iter().position(|stranger| stranger.hello.is_none());
                self.strangers.remove(idler.unwrap_or_default());
            }
            self.strangers.push_back(PendingClient {
                line: Connection::new(wire),
                hello: None,
                waited: 0,
            });
        }
    }
}

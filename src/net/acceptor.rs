//! Holds a host's new connections through their handshakes, and decides who may come in. It
//! answers wrong codes slowly, so that a code cannot be guessed.

use std::cmp::Reverse;
use std::collections::VecDeque;
use std::net::IpAddr;

use super::connection::{Connection, SILENCE_LIMIT};
use super::handshake::HostHandshake;
use super::keys::{CodeKind, HostKeys};
use super::protocol::{ConnectionError, Hello, Rejection, ServerMessage};
use crate::machine::{Listener, TICKS_PER_SECOND};

const MAX_PENDING: usize = 64;
const ARRIVALS_A_TICK: usize = 8;
/// A key exchange takes about a millisecond, so a crowd must not be served in one tick.
const HANDSHAKE_STEPS_A_TICK: usize = 4;
pub const HANDSHAKE_TIMEOUT: u32 = 10 * TICKS_PER_SECOND;
/// After a wrong code, nobody is answered for this long, except the guest who has the seat.
const PENALTY: u32 = TICKS_PER_SECOND;
const WRONG_CODES_REMEMBERED: usize = 64;
const MAX_SPECTATORS: usize = 16;

struct PendingClient {
    handshake: HostHandshake,
    address: IpAddr,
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
    pending: Vec<PendingClient>,
    /// How many more ticks the last wrong code costs.
    penalty: u32,
    /// Where the latest wrong codes came from.
    guessers: VecDeque<IpAddr>,
    /// What was wrong with the last client whose protocol had another version.
    pub mismatch: Option<ConnectionError>,
}

impl PendingClient {
    /// The ticket is far too long to guess, so its holder need not wait among those who may be.
    fn holds_seat(&self, keys: &HostKeys) -> bool {
        self.handshake.applicant().is_some_and(|applicant| {
            applicant.code == CodeKind::Play
                && !applicant.hello.request.watch
                && keys.ticket.as_ref() == Some(&applicant.hello.ticket)
        })
    }
}

fn rejection(
    code: CodeKind,
    hello: &Hello,
    keys: &HostKeys,
    occupancy: Occupancy,
) -> Option<Rejection> {
    if hello.request.watch {
        (occupancy.watchers >= MAX_SPECTATORS).then_some(Rejection::NoRoom)
    } else if code == CodeKind::Watch {
        Some(Rejection::OnlyToWatch)
    } else if keys.ticket.as_ref().is_some_and(|ticket| *ticket != hello.ticket) {
        Some(Rejection::NotYourSeat)
    } else {
        occupancy.is_seat_in_use.then_some(Rejection::SeatInUse)
    }
}

impl Acceptor {
    pub fn new(listener: Box<dyn Listener>) -> Self {
        Self {
            listener,
            pending: Vec::new(),
            penalty: 0,
            guessers: VecDeque::new(),
            mismatch: None,
        }
    }

    /// Drops the handshakes that are under way, which were begun with codes that are now void.
    pub fn drop_pending(&mut self) {
        self.pending.clear();
    }

    /// Does a tick's work, and returns someone who may come in.
    pub fn tick(&mut self, keys: &HostKeys, occupancy: Occupancy) -> Option<(Connection, Hello)> {
        self.penalty = self.penalty.saturating_sub(1);
        self.take_arrivals();
        self.advance_handshakes(keys);
        let client = self.pending.remove(self.next_to_answer(keys, occupancy)?);
        let Ok((mut connection, code, hello)) = client.handshake.answer() else {
            self.penalty = PENALTY;
            self.guessers.push_front(client.address);
            self.guessers.truncate(WRONG_CODES_REMEMBERED);
            return None;
        };
        let Some(rejection) = rejection(code, &hello, keys, occupancy) else {
            return Some((connection, hello));
        };
        connection.send(&ServerMessage::Rejection(rejection));
        connection.frames.flush();
        None
    }

    fn advance_handshakes(&mut self, keys: &HostKeys) {
        let mut steps = 0;
        self.pending.retain_mut(|PendingClient { handshake, waited, .. }| {
            *waited += 1;
            handshake.frames.poll(HANDSHAKE_TIMEOUT);
            if *waited >= HANDSHAKE_TIMEOUT {
                handshake.turn_away();
                return false;
            }
            let outcome =
                if steps < HANDSHAKE_STEPS_A_TICK { handshake.advance(keys) } else { Ok(false) };
            handshake.frames.flush();
            match outcome {
                Ok(false) => {}
                Err(error @ (ConnectionError::OlderPeer | ConnectionError::NewerPeer)) => {
                    self.mismatch = Some(error)
                }
                Ok(true) | Err(_) => steps += 1,
            }
            outcome.is_ok()
        });
    }

    /// The choice must not depend on whose code is right, or the wait itself would tell. It goes to
    /// the address with the fewest wrong codes, and otherwise by lot, so that no timing wins it.
    fn next_to_answer(&self, keys: &HostKeys, occupancy: Occupancy) -> Option<usize> {
        let waiting =
            self.pending.iter().enumerate().filter(|(_, client)| client.handshake.awaits_answer());
        let (holders, others): (Vec<_>, Vec<_>) =
            waiting.partition(|(_, client)| client.holds_seat(keys));
        // The same player's old connection may be dead, and not yet known to be.
        let holder = holders.into_iter().find(|(_, client)| {
            !occupancy.is_seat_in_use || client.waited > SILENCE_LIMIT + TICKS_PER_SECOND
        });
        let wrong_codes = |client: &PendingClient| {
            self.guessers.iter().filter(|&&from| from == client.address).count()
        };
        let other = others
            .into_iter()
            .filter(|_| self.penalty == 0)
            .min_by_key(|(_, client)| (wrong_codes(client), rand::random::<u32>()));
        holder.or(other).map(|(index, _)| index)
    }

    /// When too many are waiting, the address that has the most connections loses one, and an idle
    /// one if it can, so that nobody can keep others out by holding connections open.
    fn take_arrivals(&mut self) {
        for (socket, address) in std::iter::from_fn(|| self.listener.accept()).take(ARRIVALS_A_TICK)
        {
            let crowd =
                |address| self.pending.iter().filter(|other| other.address == address).count();
            let rank = |(_, client): &(usize, &PendingClient)| {
                (Reverse(crowd(client.address)), client.handshake.awaits_answer())
            };
            if self.pending.len() == MAX_PENDING
                && let Some((index, _)) = self.pending.iter().enumerate().min_by_key(rank)
            {
                self.pending.remove(index).handshake.turn_away();
            }
            self.pending.push(PendingClient {
                handshake: HostHandshake::new(socket),
                address,
                waited: 0,
            });
        }
    }
}

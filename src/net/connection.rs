//! Sends and receives messages over a socket, with limits on what the other end can make this one
//! do. Both the host and the guest use it.

use std::collections::VecDeque;
use std::io::ErrorKind;

use serde::Serialize;
use serde::de::DeserializeOwned;
use thiserror::Error;

use super::protocol::{GREETING, VERSION};
use crate::machine::{Socket, TICKS_PER_SECOND};

pub const MAX_LINE_LENGTH: usize = 64 << 10;
/// The most bytes read in a tick.
const READ_PER_TICK: usize = 16 << 10;
/// Both ends send many times a second, so this much silence means a lost link.
pub const SILENCE_LIMIT: u32 = 3 * TICKS_PER_SECOND;
const UNREAD_LIMIT: u32 = 10 * TICKS_PER_SECOND;
/// No more is read while this many lines wait.
const MAX_WAITING_LINES: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum ConnectionError {
    #[error("the connection was closed")]
    Closed,
    #[error("the other end does not answer")]
    Silent,
    #[error("the other end is too slow")]
    Slow,
    #[error("the other end sends too much")]
    Flood,
    #[error("a line was longer than the limit of 64 KiB")]
    TooLong,
    #[error("the other end does not speak Prism ST's protocol")]
    Malformed,
    #[error(
        "the other end speaks version {0} of the protocol and this one speaks version {VERSION}: \
         update the older Prism ST"
    )]
    Version(u32),
}

pub struct Connection {
    socket: Box<dyn Socket>,
    lines: VecDeque<Vec<u8>>,
    partial: Vec<u8>,
    outbox: Vec<u8>,
    is_greeted: bool,
    /// An error is reported only once the lines that came before it have been read.
    error: Option<ConnectionError>,
    silent_for: u32,
    unread_for: u32,
}

impl Connection {
    pub fn new(socket: Box<dyn Socket>) -> Self {
        Self {
            socket,
            lines: VecDeque::new(),
            partial: Vec::new(),
            outbox: format!("{GREETING} {VERSION}\n").into(),
            is_greeted: false,
            error: None,
            silent_for: 0,
            unread_for: 0,
        }
    }

    pub fn send(&mut self, message: &impl Serialize) {
        // No message has a part that JSON cannot hold.
        let _ = serde_json::to_writer(&mut self.outbox, message);
        self.outbox.push(b'\n');
    }

    /// How many bytes the other end has yet to take.
    pub fn backlog(&self) -> usize {
        self.outbox.len()
    }

    /// Writes as much as the socket will take. A broken socket is noticed when it is next read.
    pub fn flush(&mut self) {
        if !self.outbox.is_empty() {
            let taken = self.socket.write(&self.outbox).unwrap_or_default();
            self.outbox.drain(..taken);
            self.unread_for = if self.outbox.is_empty() { 0 } else { self.unread_for + 1 };
        }
    }

    /// Reads what has come in, once a tick. `silence_limit` is how many ticks may pass between lines.
    pub fn poll(&mut self, silence_limit: u32) {
        self.silent_for += 1;
        if self.error.is_none() && self.lines.len() < MAX_WAITING_LINES {
            self.error = self.read().err();
        }
        let silent = (self.silent_for > silence_limit).then_some(ConnectionError::Silent);
        let slow = (self.unread_for > UNREAD_LIMIT).then_some(ConnectionError::Slow);
        self.error = self.error.or(silent).or(slow);
    }

    fn read(&mut self) -> Result<(), ConnectionError> {
        let mut buffer = [0; READ_PER_TICK];
        let length = match self.socket.read(&mut buffer) {
            Err(error)
                if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted) =>
            {
                0
            }
            Ok(0) | Err(_) => return Err(ConnectionError::Closed),
            Ok(length) => length,
        };
        for piece in buffer[..length].split_inclusive(|&byte| byte == b'\n') {
            self.partial.extend(piece);
            if self.partial.len() > MAX_LINE_LENGTH {
                return Err(ConnectionError::TooLong);
            } else if piece.ends_with(b"\n") {
                self.lines.push_back(std::mem::take(&mut self.partial));
                self.silent_for = 0;
            }
        }
        Ok(())
    }

    /// The next message, with its length in bytes.
    pub fn receive<T: DeserializeOwned>(&mut self) -> Result<Option<(T, usize)>, ConnectionError> {
        let Some(line) = self.lines.pop_front() else { return self.error.map_or(Ok(None), Err) };
        if std::mem::replace(&mut self.is_greeted, true) {
            let message = serde_json::from_slice(&line).or(Err(ConnectionError::Malformed))?;
            return Ok(Some((message, line.len())));
        }
        let greeting = String::from_utf8_lossy(&line);
        match greeting.strip_prefix(GREETING).and_then(|version| version.trim().parse().ok()) {
            Some(VERSION) => self.receive(),
            Some(other) => Err(ConnectionError::Version(other)),
            None => Err(ConnectionError::Malformed),
        }
    }
}

//! Messages over a wire, with limits on what the other end can make this one do.

use std::collections::VecDeque;
use std::io::ErrorKind;

use serde::Serialize;
use serde::de::DeserializeOwned;
use thiserror::Error;

use super::protocol::{GREETING, VERSION};
use crate::machine::{Socket, TICKS_PER_SECOND};

pub const LONGEST: usize = 64 << 10;
/// The most bytes read in a tick.
const GULP: usize = 16 << 10;
/// Both ends speak many times a second, so this much silence is a lost link.
pub const PATIENCE: u32 = 3 * TICKS_PER_SECOND;
const UNREAD_PATIENCE: u32 = 10 * TICKS_PER_SECOND;
/// No more is read while this many lines wait.
const MOST_WAITING: usize = 4;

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
    Garbled,
    #[error(
        "the other end speaks version {0} of the protocol and this one speaks version {VERSION}: \
         update the older Prism ST"
    )]
    Version(u32),
}

pub struct Connection {
    wire: Box<dyn Socket>,
    lines: VecDeque<Vec<u8>>,
    partial: Vec<u8>,
    outbox: Vec<u8>,
    is_greeted: bool,
    /// Reported once the lines that came before it have been read.
    fault: Option<ConnectionError>,
    silent_for: u32,
    unread_for: u32,
}

impl Connection {
    pub fn new(wire: Box<dyn Socket>) -> Self {
        Self {
            wire,
            lines: VecDeque::new(),
            partial: Vec::new(),
            outbox: format!("{GREETING} {VERSION}\n").into(),
            is_greeted: false,
            fault: None,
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

    /// Writes as much as the wire will take. A wire that is broken shows when it is read.
    pub fn flush(&mut self) {
        if !self.outbox.is_empty() {
            let taken = self.wire.write(&self.outbox).unwrap_or_default();
            self.outbox.drain(..taken);
            self.unread_for = if self.outbox.is_empty() { 0 } else { self.unread_for + 1 };
        }
    }

    /// Reads what has come in, once a tick. `patience` is how many ticks may pass between lines.
    pub fn listen(&mut self, patience: u32) {
        self.silent_for += 1;
        if self.fault.is_none() && self.lines.len() < MOST_WAITING {
            self.fault = self.read().err();
        }
        let silent = (self.silent_for > patience).then_some(ConnectionError::Silent);
        let slow = (self.unread_for > UNREAD_PATIENCE).then_some(ConnectionError::Slow);
        self.fault = self.fault.or(silent).or(slow);
    }

    fn read(&mut self) -> Result<(), ConnectionError> {
        let mut gulp = [0; GULP];
        let length = match self.wire.read(&mut gulp) {
            Err(error)
                if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted) =>
            {
                0
            }
            Ok(0) | Err(_) => return Err(ConnectionError::Closed),
            Ok(length) => length,
        };
        for piece in gulp[..length].split_inclusive(|&byte| byte == b'\n') {
            self.partial.extend(piece);
            if self.partial.len() > LONGEST {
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
        let Some(line) = self.lines.pop_front() else { return self.fault.map_or(Ok(None), Err) };
        if std::mem::replace(&mut self.is_greeted, true) {
            let message = serde_json::from_slice(&line).or(Err(ConnectionError::Garbled))?;
            return Ok(Some((message, line.len())));
        }
        let greeting = String::from_utf8_lossy(&line);
        match greeting.strip_prefix(GREETING).and_then(|version| version.trim().parse().ok()) {
            Some(VERSION) => self.receive(),
            Some(other) => Err(ConnectionError::Version(other)),
            None => Err(ConnectionError::Garbled),
        }
    }
}

//! Cuts a socket's bytes into frames, with limits on what the other end can make this one do. The
//! handshake and the encrypted connection both travel in frames.
//!
//! Each end first sends one line of text with its version. After that, each frame is its length in
//! two bytes, most significant first, and then its contents.

use std::io::ErrorKind;

use super::protocol::{ConnectionError, GREETING, VERSION};
use crate::machine::{Socket, TICKS_PER_SECOND};

pub const MAX_FRAME_LENGTH: usize = u16::MAX as usize;
const MAX_GREETING_LENGTH: usize = 32;
const READ_PER_TICK: usize = 16 << 10;
pub const UNREAD_LIMIT: u32 = 10 * TICKS_PER_SECOND;

pub struct FrameStream {
    socket: Box<dyn Socket>,
    inbox: Vec<u8>,
    outbox: Vec<u8>,
    is_greeted: bool,
    /// An error is reported only once the frames that came before it have been read.
    error: Option<ConnectionError>,
    silent_for: u32,
    unread_for: u32,
}

impl FrameStream {
    pub fn new(socket: Box<dyn Socket>) -> Self {
        Self {
            socket,
            inbox: Vec::new(),
            outbox: format!("{GREETING} {VERSION}\n").into(),
            is_greeted: false,
            error: None,
            silent_for: 0,
            unread_for: 0,
        }
    }

    pub fn send(&mut self, frame: &[u8]) {
        match u16::try_from(frame.len()) {
            Ok(length) => self.outbox.extend(length.to_be_bytes().iter().chain(frame)),
            Err(_) => self.fail(ConnectionError::TooLong),
        }
    }

    /// Ends the connection, unless it has already ended for another reason.
    pub fn fail(&mut self, error: ConnectionError) {
        self.error.get_or_insert(error);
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

    /// Reads what has come in, once a tick. At most `silence_limit` ticks may pass between frames.
    pub fn poll(&mut self, silence_limit: u32) {
        self.silent_for += 1;
        if self.error.is_none() && self.inbox.len() < 2 * MAX_FRAME_LENGTH {
            let mut buffer = [0; READ_PER_TICK];
            match self.socket.read(&mut buffer).map_err(|error| error.kind()) {
                Err(ErrorKind::WouldBlock | ErrorKind::Interrupted) => {}
                Ok(0) | Err(_) => self.fail(ConnectionError::Closed),
                Ok(length) => self.inbox.extend(&buffer[..length]),
            }
        }
        if self.silent_for > silence_limit {
            self.fail(ConnectionError::Silent);
        } else if self.unread_for > UNREAD_LIMIT {
            self.fail(ConnectionError::Slow);
        }
    }

    pub fn receive(&mut self) -> Result<Option<Vec<u8>>, ConnectionError> {
        if !self.is_greeted {
            self.read_greeting()?;
        }
        let frame = self.inbox.split_first_chunk().filter(|_| self.is_greeted).and_then(
            |(&length, rest)| Some(rest.get(..u16::from_be_bytes(length).into())?.to_vec()),
        );
        let Some(frame) = frame else { return self.error.map_or(Ok(None), Err) };
        self.inbox.drain(..size_of::<u16>() + frame.len());
        self.silent_for = 0;
        Ok(Some(frame))
    }

    fn read_greeting(&mut self) -> Result<(), ConnectionError> {
        let end = self.inbox.iter().take(MAX_GREETING_LENGTH).position(|&byte| byte == b'\n');
        let line: Vec<_> = match end {
            Some(end) => self.inbox.drain(..=end).collect(),
            None if self.inbox.len() < MAX_GREETING_LENGTH => return Ok(()),
            None => return Err(ConnectionError::UnknownProtocol),
        };
        let line = String::from_utf8_lossy(&line);
        match line.strip_prefix(GREETING).and_then(|version| version.trim().parse().ok()) {
            Some(VERSION) => self.is_greeted = true,
            Some(..VERSION) => return Err(ConnectionError::OlderPeer),
            Some(_) => return Err(ConnectionError::NewerPeer),
            None => return Err(ConnectionError::UnknownProtocol),
        }
        Ok(())
    }
}

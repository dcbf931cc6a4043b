//! Sends and receives encrypted messages, once the handshake has agreed on a key. Both the host and
//! the guest use it.

use serde::Serialize;
use serde::de::DeserializeOwned;
use snow::TransportState;

use super::frames::FrameStream;
use super::protocol::ConnectionError;
use crate::machine::TICKS_PER_SECOND;

/// Both ends send many times a second, so this much silence means a lost link.
pub const SILENCE_LIMIT: u32 = 3 * TICKS_PER_SECOND;
/// Messages are padded to a multiple of this, so that a length does not give a move away.
const PADDING: usize = 48;
/// Encryption adds a tag of this many bytes, by which any change is detected.
const TAG_LENGTH: usize = 16;

pub struct Connection {
    pub(super) frames: FrameStream,
    cipher: TransportState,
}

/// A message as JSON, with spaces after it as padding.
pub fn encode(message: &impl Serialize) -> Result<Vec<u8>, ConnectionError> {
    let mut json = serde_json::to_vec(message).or(Err(ConnectionError::Malformed))?;
    json.resize(json.len().next_multiple_of(PADDING), b' ');
    Ok(json)
}

impl Connection {
    pub fn new(frames: FrameStream, cipher: TransportState) -> Self {
        Self { frames, cipher }
    }

    /// A failure ends the connection, and is reported by [`Self::receive`].
    pub fn send(&mut self, message: &impl Serialize) {
        match encode(message) {
            Ok(json) => self.send_bytes(&json),
            Err(error) => self.frames.fail(error),
        }
    }

    pub fn send_bytes(&mut self, plain: &[u8]) {
        let mut frame = vec![0; plain.len() + TAG_LENGTH];
        match self.cipher.write_message(plain, &mut frame) {
            Ok(length) => self.frames.send(&frame[..length]),
            Err(_) => self.frames.fail(ConnectionError::TooLong),
        }
    }

    /// The next message, with its length in bytes. Frames are numbered as they are encrypted, so
    /// one that has been repeated, dropped or moved fails just as one that has been changed does.
    pub fn receive<T: DeserializeOwned>(&mut self) -> Result<Option<(T, usize)>, ConnectionError> {
        let Some(frame) = self.frames.receive()? else { return Ok(None) };
        let mut plain = vec![0; frame.len()];
        let length =
            self.cipher.read_message(&frame, &mut plain).or(Err(ConnectionError::Altered))?;
        let message =
            serde_json::from_slice(&plain[..length]).or(Err(ConnectionError::Malformed))?;
        Ok(Some((message, length)))
    }
}

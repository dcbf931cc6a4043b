//! Turns a short code into an encrypted connection. The guest and the acceptor each run one side.
//!
//! SPAKE2 gives both ends the same strong key only if they have the same code, and gives an
//! eavesdropper nothing to test guesses against. That key then starts a Noise session. A game has
//! two codes and the guest does not know which it holds, so each frame has a half for each.

use std::ops::ControlFlow;

use snow::HandshakeState;
use spake2::{Ed25519Group, Identity, Password, Spake2};

use super::connection::{self, Connection};
use super::frames::{FrameStream, MAX_FRAME_LENGTH};
use super::keys::{CodeKind, HostKeys, normalise_code};
use super::protocol::{ConnectionError, GREETING, Hello, VERSION};
use crate::machine::Socket;

const NOISE_PATTERN: &str = "Noise_NNpsk0_25519_ChaChaPoly_SHA256";
/// The host's last frame starts with the index of the code that matched, or else with one of these.
const WRONG_CODE: u8 = 2;
const BUSY: u8 = 3;

type KeyExchange = Spake2<Ed25519Group>;
type StartFunction = fn(&Password, &Identity, &Identity) -> (KeyExchange, Vec<u8>);

impl From<snow::Error> for ConnectionError {
    fn from(_: snow::Error) -> Self {
        Self::Altered
    }
}

fn halves(frame: &[u8]) -> [&[u8]; 2] {
    frame.split_at(frame.len() / 2).into()
}

/// Starts a key exchange for each kind of code, and sends this end's part of both.
fn start_exchanges(
    codes: [&str; 2],
    start: StartFunction,
    frames: &mut FrameStream,
) -> [KeyExchange; 2] {
    let [(play, first), (watch, second)] =
        [(codes[0], "play"), (codes[1], "watch")].map(|(code, purpose)| {
            start(
                &Password::new(code),
                &Identity::new(b"guest"),
                &Identity::new(purpose.as_bytes()),
            )
        });
    frames.send(&[first, second].concat());
    [play, watch]
}

/// Ends both key exchanges with the other end's frame, and starts a Noise session from each key.
fn start_sessions(
    [play, watch]: [KeyExchange; 2],
    frame: &[u8],
    is_guest: bool,
) -> Result<[HandshakeState; 2], ConnectionError> {
    let prologue = format!("{GREETING} {VERSION}");
    let start = |exchange: KeyExchange, half| -> Result<_, ConnectionError> {
        let key = exchange.finish(half).ok().and_then(|key| key.try_into().ok());
        let key: [u8; 32] = key.ok_or(ConnectionError::Altered)?;
        let builder = snow::Builder::new(NOISE_PATTERN.parse()?)
            .psk(0, &key)?
            .prologue(prologue.as_bytes())?;
        Ok(if is_guest { builder.build_initiator() } else { builder.build_responder() }?)
    };
    let [first, second] = halves(frame);
    Ok([start(play, first)?, start(watch, second)?])
}

fn write(session: &mut HandshakeState, payload: &[u8]) -> Result<Vec<u8>, ConnectionError> {
    let mut message = vec![0; MAX_FRAME_LENGTH / 2];
    let length = session.write_message(payload, &mut message).or(Err(ConnectionError::TooLong))?;
    message.truncate(length);
    Ok(message)
}

fn read(session: &mut HandshakeState, message: &[u8]) -> Result<Vec<u8>, snow::Error> {
    let mut payload = vec![0; message.len()];
    let length = session.read_message(message, &mut payload)?;
    payload.truncate(length);
    Ok(payload)
}

pub struct GuestHandshake {
    pub frames: FrameStream,
    step: GuestStep,
}

enum GuestStep {
    AwaitingKeys(Box<[KeyExchange; 2]>),
    AwaitingAnswer(Box<[HandshakeState; 2]>),
}

impl GuestHandshake {
    pub fn new(socket: Box<dyn Socket>, code: &str) -> Self {
        let mut frames = FrameStream::new(socket);
        let exchanges = start_exchanges([&normalise_code(code); 2], Spake2::start_a, &mut frames);
        Self { frames, step: GuestStep::AwaitingKeys(exchanges.into()) }
    }

    /// Answers the host's next frame, if that has come. The last one yields the connection.
    pub fn advance(self, hello: &Hello) -> Result<ControlFlow<Connection, Self>, ConnectionError> {
        let Self { mut frames, step } = self;
        let Some(frame) = frames.receive()? else {
            return Ok(ControlFlow::Continue(Self { frames, step }));
        };
        match step {
            GuestStep::AwaitingKeys(exchanges) => {
                let [mut play, mut watch] = start_sessions(*exchanges, &frame, true)?;
                let hello = connection::encode(hello)?;
                frames.send(&[write(&mut play, &hello)?, write(&mut watch, &hello)?].concat());
                let step = GuestStep::AwaitingAnswer([play, watch].into());
                Ok(ControlFlow::Continue(Self { frames, step }))
            }
            GuestStep::AwaitingAnswer(sessions) => {
                let (index, answer) = match frame.split_first() {
                    Some((&WRONG_CODE, _)) => return Err(ConnectionError::WrongCode),
                    Some((&BUSY, _)) => return Err(ConnectionError::Busy),
                    other => other.ok_or(ConnectionError::Altered)?,
                };
                let session = (*sessions).into_iter().nth((*index).into());
                let mut session = session.ok_or(ConnectionError::Altered)?;
                read(&mut session, answer)?;
                Ok(ControlFlow::Break(Connection::new(frames, session.into_transport_mode()?)))
            }
        }
    }
}

pub struct HostHandshake {
    pub frames: FrameStream,
    step: HostStep,
}

enum HostStep {
    AwaitingKeys,
    AwaitingHello(Box<[HandshakeState; 2]>),
    /// The guest has shown which code it has, or that it has neither, and has not been told.
    Deciding(Option<Box<Applicant>>),
}

/// A guest who has proved that it knows one of the codes.
pub struct Applicant {
    pub code: CodeKind,
    pub hello: Hello,
    session: HandshakeState,
}

impl HostHandshake {
    pub fn new(socket: Box<dyn Socket>) -> Self {
        Self { frames: FrameStream::new(socket), step: HostStep::AwaitingKeys }
    }

    /// Takes the guest's next frame, and returns whether there was one. Nothing that is sent here
    /// tells the guest whether its code is right.
    pub fn advance(&mut self, keys: &HostKeys) -> Result<bool, ConnectionError> {
        let Some(frame) = self.frames.receive()? else { return Ok(false) };
        self.step = match std::mem::replace(&mut self.step, HostStep::AwaitingKeys) {
            HostStep::AwaitingKeys => {
                let exchanges = start_exchanges(
                    [&keys.code, &keys.watch_code],
                    Spake2::start_b,
                    &mut self.frames,
                );
                HostStep::AwaitingHello(start_sessions(exchanges, &frame, false)?.into())
            }
            HostStep::AwaitingHello(sessions) => {
                let kinds = [CodeKind::Play, CodeKind::Watch];
                // The code for watching is tried first, or a spectator could put guesses in the other
                // half at no cost.
                let mut attempts = kinds.into_iter().zip(*sessions).zip(halves(&frame)).rev();
                HostStep::Deciding(attempts.find_map(|((code, mut session), half)| {
                    let hello = serde_json::from_slice(&read(&mut session, half).ok()?).ok()?;
                    Some(Applicant { code, hello, session }.into())
                }))
            }
            HostStep::Deciding(_) => return Err(ConnectionError::Malformed),
        };
        Ok(true)
    }

    pub fn awaits_answer(&self) -> bool {
        matches!(self.step, HostStep::Deciding(_))
    }

    pub fn applicant(&self) -> Option<&Applicant> {
        if let HostStep::Deciding(applicant) = &self.step { applicant.as_deref() } else { None }
    }

    /// Tells the guest whether its code is right, and returns the connection if it is.
    pub fn answer(mut self) -> Result<(Connection, CodeKind, Hello), ConnectionError> {
        let HostStep::Deciding(Some(applicant)) = self.step else {
            self.frames.send(&[WRONG_CODE]);
            self.frames.flush();
            return Err(ConnectionError::WrongCode);
        };
        let Applicant { code, hello, mut session } = *applicant;
        self.frames.send(&[vec![code as u8], write(&mut session, &[])?].concat());
        Ok((Connection::new(self.frames, session.into_transport_mode()?), code, hello))
    }

    /// Tells a guest who is waiting for an answer to try again later.
    pub fn turn_away(&mut self) {
        if self.awaits_answer() {
            self.frames.send(&[BUSY]);
            self.frames.flush();
        }
    }
}

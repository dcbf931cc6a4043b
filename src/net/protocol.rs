//! The messages that a host and a guest exchange, and the ways in which that can fail.

use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::replay::{Header, PlayerKind, Portrait};
use crate::rules::Seat;

/// Each end's first line is this and then its version.
pub const GREETING: &str = "prism-st network";
pub const VERSION: u32 = 2;

/// A message from a guest to the host.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ClientMessage {
    /// A command in its notation. A teleport's outcome is the host's to roll.
    Command(String),
    Gesture(String),
    Rematch,
    /// This says only that the guest is still there.
    Heartbeat,
    /// The answer to a ping, with the same number.
    Pong(u32),
}

/// What a guest says about itself in the handshake.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Hello {
    #[serde(flatten)]
    pub request: JoinRequest,
    /// The guest's own secret, which ties the seat to whoever first took it.
    pub ticket: String,
    pub resume_point: Option<ResumePoint>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct JoinRequest {
    /// The code itself is never sent.
    #[serde(skip)]
    pub code: String,
    pub watch: bool,
    pub name: String,
    pub kind: PlayerKind,
    pub portrait: Option<Portrait>,
}

/// How much of a game a guest has been sent, so that it can carry on after reconnecting.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ResumePoint {
    /// This changes whenever the host starts a game or takes one up again.
    pub epoch: u32,
    pub entries: usize,
}

/// A message from the host to a guest.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ServerMessage {
    Rejection(Rejection),
    /// A game begins. `seat` is the guest's, unless the guest is a spectator.
    Start {
        epoch: u32,
        seat: Option<Seat>,
        header: Box<Header>,
    },
    /// The replay's next line.
    Entry(String),
    /// Every entry before `tick` has been sent.
    Heartbeat {
        tick: u32,
        attendance: Attendance,
    },
    /// Why the guest's last command was not played.
    Declined(String),
    /// A random number, which only a guest that is still reading can send back.
    Ping(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rejection {
    #[error("that code is only for watching")]
    OnlyToWatch,
    #[error("the seat belongs to another player")]
    NotYourSeat,
    #[error("the seat is in use")]
    SeatInUse,
    #[error("16 people are watching already")]
    NoRoom,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attendance {
    /// Whether the guest who plays is connected.
    pub seated: bool,
    pub watchers: u8,
    /// Which seats have asked for a rematch.
    pub rematch: [bool; 2],
}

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
    #[error("a message was longer than the limit of 64 KiB")]
    TooLong,
    #[error("a message was changed on its way")]
    Altered,
    #[error("the other end sent a message that makes no sense")]
    Malformed,
    #[error("the other end does not speak Prism ST's protocol")]
    UnknownProtocol,
    #[error("the other player has an older Prism ST, and you both need the new release")]
    OlderPeer,
    #[error("the other player has a newer Prism ST, and you both need that release")]
    NewerPeer,
    #[error("the code is wrong")]
    WrongCode,
    #[error("someone is flooding the host with wrong codes, so try again later")]
    Busy,
}

/// Cuts a peer's text to a length, and removes anything that could control a terminal.
pub fn sanitise(text: &str, max_length: usize) -> String {
    text.chars().filter(|character| !character.is_control()).take(max_length).collect()
}

//! What the two ends say to each other, a line of JSON at a time.

use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::replay::{Header, PlayerKind};
use crate::rules::Seat;

/// Each end's first line is this and then its version.
pub const GREETING: &str = "prism-st network";
pub const VERSION: u32 = 1;

/// From a guest to the host.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ClientMessage {
    Hello(Hello),
    /// A command in its notation. A teleport's outcome is the host's to roll.
    Command(String),
    Gesture(String),
    Rematch,
    /// Says only that the guest is there.
    Beat,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hello {
    pub caller: JoinRequest,
    /// The guest's own secret, which ties the seat to whoever first took it.
    pub ticket: String,
    pub bookmark: Option<Bookmark>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct JoinRequest {
    pub code: String,
    pub watch: bool,
    pub name: String,
    pub who: PlayerKind,
}

/// How much of a game a guest has been sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bookmark {
    /// Changes whenever the host starts a game or takes one up again.
    pub epoch: u32,
    pub entries: usize,
}

/// From the host to a guest.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ServerMessage {
    #[serde(rename = "rebuff")]
    Rejection(Rejection),
    /// `seat` is the guest's, unless it is watching.
    Start { epoch: u32, seat: Option<Seat>, header: Box<Header> },
    /// The replay's next line.
    Entry(String),
    /// Every entry before `tick` has been sent.
    Beat { tick: u32, attendance: Attendance },
    /// Why the guest's last command was not played.
    Declined(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rejection {
    #[error("the code is wrong")]
    WrongCode,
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

/// A peer's text, cut to a length and with nothing in it that could steer a terminal.
pub fn sanitise(text: &str, longest: usize) -> String {
    text.chars().filter(|character| !character.is_control()).take(longest).collect()
}

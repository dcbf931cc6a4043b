//! The messages that a host and a guest exchange, each of which is one line of JSON.

use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;
use thiserror::Error;

use crate::replay::{Header, PlayerKind};
use crate::rules::Seat;

/// Each end's first line is this and then its version.
pub const GREETING: &str = "prism-st network";
pub const VERSION: u32 = 1;

/// A message from a guest to the host.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ClientMessage {
    Hello(Hello),
    /// A command in its notation. A teleport's outcome is the host's to roll.
    Command(String),
    Gesture(String),
    Rematch,
    /// This says only that the guest is still there.
    #[serde(rename = "beat")]
    Heartbeat,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hello {
    #[serde(rename = "caller")]
    pub request: JoinRequest,
    /// The guest's own secret, which ties the seat to whoever first took it.
    pub ticket: String,
    #[serde(rename = "bookmark")]
    pub resume_point: Option<ResumePoint>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct JoinRequest {
    pub code: String,
    pub watch: bool,
    pub name: String,
    #[serde(rename = "who")]
    pub kind: PlayerKind,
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
    #[serde(rename = "rebuff")]
    Rejection(Rejection),
    /// A game begins. `seat` is the guest's, unless the guest is a spectator.
    Start {
        epoch: u32,
        seat: Option<Seat>,
        #[serde(deserialize_with = "header_without_nulls")]
        header: Box<Header>,
    },
    /// The replay's next line.
    Entry(String),
    /// Every entry before `tick` has been sent.
    #[serde(rename = "beat")]
    Heartbeat { tick: u32, attendance: Attendance },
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

/// JSON may give a missing value as null, which the TOML table in a header cannot hold.
fn header_without_nulls<'de, D: Deserializer<'de>>(json: D) -> Result<Box<Header>, D::Error> {
    fn remove_nulls(value: &mut Value) {
        if let Value::Object(fields) = value {
            fields.retain(|_, field| !field.is_null());
            fields.values_mut().for_each(remove_nulls);
        }
    }
    let mut header = Value::deserialize(json)?;
    remove_nulls(&mut header);
    Box::deserialize(header).map_err(serde::de::Error::custom)
}

/// Cuts a peer's text to a length, and removes anything that could control a terminal.
pub fn sanitise(text: &str, max_length: usize) -> String {
    text.chars().filter(|character| !character.is_control()).take(max_length).collect()
}

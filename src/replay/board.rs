//! How a board game was set up: its position, its clock and its players. This is the table in the
//! header of any board game's replay.

use std::fmt;
use std::num::NonZeroU16;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::check_revision;
use crate::machine::TICKS_PER_SECOND;
use crate::players::Level;
use crate::rules::board::BoardPosition;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "StoredSetup<P::Options>", into = "StoredSetup<P::Options>", bound = "")]
pub struct BoardSetup<P: BoardPosition> {
    /// The revision of the rules that the game began under, which it keeps when it is carried on.
    pub revision: u32,
    pub start: P,
    /// A game that has no lasers has no beam time.
    pub beam: Option<BeamTime>,
    pub time: TimeLimit,
    pub players: [Player; 2],
}

#[derive(Serialize, Deserialize)]
struct StoredSetup<O> {
    revision: u32,
    start: String,
    time: TimeLimit,
    options: O,
    beam: Option<BeamTime>,
    players: [Player; 2],
}

impl<P: BoardPosition> From<BoardSetup<P>> for StoredSetup<P::Options> {
    fn from(BoardSetup { revision, start, beam, time, players }: BoardSetup<P>) -> Self {
        let options = start.options();
        Self { revision, start: start.to_string(), time, options, beam, players }
    }
}

impl<P: BoardPosition> TryFrom<StoredSetup<P::Options>> for BoardSetup<P> {
    type Error = String;

    fn try_from(stored: StoredSetup<P::Options>) -> Result<Self, String> {
        let StoredSetup { revision, start, time, options, beam, players } = stored;
        check_revision(revision, P::REVISION)?;
        let start = P::parse(&start, options).map_err(|error| format!("start: {error}"))?;
        Ok(Self { revision, start, beam, time, players })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub name: String,
    #[serde(rename = "who")]
    pub kind: PlayerKind,
    /// A player who has not chosen a face gets the usual one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub portrait: Option<Portrait>,
    /// The key of the league opponent that a computer plays as.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub opponent: Option<String>,
}

/// These are in the order of the rows of `assets/portraits.png`.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::VariantArray,
)]
#[serde(rename_all = "lowercase")]
pub enum Portrait {
    Pilot,
    Captain,
    Master,
    Punk,
    Mystic,
    Cat,
    Robot,
    Android,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum PlayerKind {
    #[default]
    Human,
    Computer(Level),
}

impl PlayerKind {
    pub fn level(self) -> Option<Level> {
        match self {
            Self::Human => None,
            Self::Computer(level) => Some(level),
        }
    }
}

impl fmt::Display for PlayerKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Human => f.write_str("human"),
            Self::Computer(level) => level.fmt(f),
        }
    }
}

impl FromStr for PlayerKind {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text {
            "human" => Ok(Self::Human),
            _ => text.parse().map(Self::Computer).or(Err("a player is human, or level1 to level8")),
        }
    }
}

impl TryFrom<String> for PlayerKind {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<PlayerKind> for String {
    fn from(kind: PlayerKind) -> Self {
        kind.to_string()
    }
}

/// How many ticks a laser's shot lasts if the trigger is let go at once, and if it is held.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct BeamTime {
    pub shortest: u16,
    pub longest: u16,
}

impl Default for BeamTime {
    fn default() -> Self {
        Self { shortest: 30, longest: 300 }
    }
}

/// How long each side of a board game may think.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum TimeLimit {
    #[default]
    Off,
    SecondsPerTurn(NonZeroU16),
    SecondsPerGame(NonZeroU16),
}

impl TimeLimit {
    /// How many ticks a full clock holds.
    pub fn ticks(self) -> Option<u32> {
        match self {
            Self::Off => None,
            Self::SecondsPerTurn(seconds) | Self::SecondsPerGame(seconds) => {
                Some(u32::from(seconds.get()) * TICKS_PER_SECOND)
            }
        }
    }
}

//! What a replay says before its first tick: all that is needed to set the game up again.

use std::fmt;
use std::num::NonZeroU16;
use std::str::FromStr;

use jiff::civil::DateTime;
use serde::{Deserialize, Serialize};

use crate::machine::TICKS_PER_SECOND;
use crate::players::Level;
use crate::rom::{BeamTime, LaserChess};
use crate::rules::laser_chess::{Options, Position, REVISION};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Header {
    pub rom: String,
    pub title: String,
    pub date: DateTime,
    pub game: Game,
}

/// Which rules, and their set-up.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Game {
    LaserChess(LaserChessSetup),
}

impl Game {
    pub fn players(&self) -> &[Player] {
        match self {
            Self::LaserChess(setup) => &setup.players,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Written", into = "Written")]
pub struct LaserChessSetup {
    pub rom: LaserChess,
    pub time: TimeLimit,
    pub players: [Player; 2],
}

#[derive(Serialize, Deserialize)]
struct Written {
    revision: u32,
    start: String,
    time: TimeLimit,
    options: Options,
    beam: BeamTime,
    players: [Player; 2],
}

impl From<LaserChessSetup> for Written {
    fn from(
        LaserChessSetup { rom: LaserChess { start, beam }, time, players }: LaserChessSetup,
    ) -> Self {
        let options = start.options();
        Self { revision: REVISION, start: start.to_string(), time, options, beam, players }
    }
}

impl TryFrom<Written> for LaserChessSetup {
    type Error = String;

    fn try_from(
        Written { revision, start, time, options, beam, players }: Written,
    ) -> Result<Self, String> {
        if revision > REVISION {
            return Err(format!("revision {revision} of the rules is newer than this Prism ST"));
        }
        let start = Position::parse(&start, options).map_err(|error| format!("start: {error}"))?;
        Ok(Self { rom: LaserChess { start, beam }, time, players })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub name: String,
    pub who: Who,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Who {
    #[default]
    Human,
    Computer(Level),
}

impl Who {
    pub fn level(self) -> Option<Level> {
        match self {
            Self::Human => None,
            Self::Computer(level) => Some(level),
        }
    }
}

impl fmt::Display for Who {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Human => f.write_str("human"),
            Self::Computer(level) => level.fmt(f),
        }
    }
}

impl FromStr for Who {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text {
            "human" => Ok(Self::Human),
            _ => text.parse().map(Self::Computer).or(Err("a player is human, or level1 to level8")),
        }
    }
}

impl TryFrom<String> for Who {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<Who> for String {
    fn from(who: Who) -> Self {
        who.to_string()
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
    /// What a full clock holds.
    pub fn ticks(self) -> Option<u32> {
        match self {
            Self::Off => None,
            Self::SecondsPerTurn(seconds) | Self::SecondsPerGame(seconds) => {
                Some(u32::from(seconds.get()) * TICKS_PER_SECOND)
            }
        }
    }
}

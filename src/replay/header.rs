//! What a replay says before its first tick: all that is needed to set the game up again.

use std::fmt;
use std::num::NonZeroU16;
use std::str::FromStr;

use jiff::civil::DateTime;
use serde::{Deserialize, Serialize};

use crate::machine::TICKS_PER_SECOND;
use crate::players::Level;
use crate::rom::{BeamTime, LaserChess, Look};
use crate::rules::blocks;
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
    FallingBlocks(BlocksSetup),
}

impl Game {
    /// Who plays, for a list of replays.
    pub fn billing(&self) -> String {
        match self {
            Self::LaserChess(LaserChessSetup { players: [green, red], .. }) => {
                format!("{} v {}", green.name, red.name)
            }
            Self::FallingBlocks(setup) => format!("From level {}", setup.start.level),
        }
    }
}

/// The revision of some rules, which refuses to be read if it is later than `NEWEST`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u32")]
pub struct Revision<const NEWEST: u32>(u32);

impl<const NEWEST: u32> Default for Revision<NEWEST> {
    fn default() -> Self {
        Self(NEWEST)
    }
}

impl<const NEWEST: u32> TryFrom<u32> for Revision<NEWEST> {
    type Error = String;

    fn try_from(revision: u32) -> Result<Self, String> {
        let newer = || format!("revision {revision} of the rules is newer than this Prism ST");
        (revision <= NEWEST).then_some(Self(revision)).ok_or_else(newer)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct BlocksSetup {
    pub revision: Revision<{ blocks::REVISION }>,
    pub look: Look,
    /// Tells this game from all others, so that it ranks once. A game that may not rank has none.
    pub serial: Option<u32>,
    /// Whether the player could have known the pieces to come.
    pub chosen_seed: bool,
    /// Whether the bot has the second seat.
    pub bot_partner: bool,
    pub start: blocks::Start,
    pub pit: blocks::Rules,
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
    revision: Revision<REVISION>,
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
        Self {
            revision: Revision::default(),
            start: start.to_string(),
            time,
            options,
            beam,
            players,
        }
    }
}

impl TryFrom<Written> for LaserChessSetup {
    type Error = String;

    fn try_from(
        Written { start, time, options, beam, players, .. }: Written,
    ) -> Result<Self, String> {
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

//! What a replay says before its first tick: all that is needed to set the game up again.

use jiff::civil::DateTime;
use serde::{Deserialize, Serialize};

use super::{BoardSetup, Player};
use crate::rom::Look;
use crate::rules::{blocks, chess, laser_chess, lazerchess};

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
    LaserChess(BoardSetup<laser_chess::Position>),
    Lazerchess(BoardSetup<lazerchess::Position>),
    Chess(BoardSetup<chess::Position>),
    FallingBlocks(BlocksSetup),
}

impl Game {
    /// The players of a board game.
    pub fn players(&self) -> Option<&[Player; 2]> {
        match self {
            Self::LaserChess(BoardSetup { players, .. })
            | Self::Lazerchess(BoardSetup { players, .. })
            | Self::Chess(BoardSetup { players, .. }) => Some(players),
            Self::FallingBlocks(_) => None,
        }
    }

    pub fn players_mut(&mut self) -> Option<&mut [Player; 2]> {
        match self {
            Self::LaserChess(BoardSetup { players, .. })
            | Self::Lazerchess(BoardSetup { players, .. })
            | Self::Chess(BoardSetup { players, .. }) => Some(players),
            Self::FallingBlocks(_) => None,
        }
    }

    /// Who plays, for a list of replays.
    pub fn billing(&self) -> String {
        match (self, self.players()) {
            (Self::FallingBlocks(setup), _) => format!("From level {}", setup.start.level),
            (_, Some([first, second])) => format!("{} v {}", first.name, second.name),
            (_, None) => String::new(),
        }
    }
}

pub(super) fn known_revision(revision: u32, newest: u32) -> Result<u32, String> {
    let newer = || format!("revision {revision} of the rules is newer than this Prism ST");
    (revision <= newest).then_some(revision).ok_or_else(newer)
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
        known_revision(revision, NEWEST).map(Self)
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

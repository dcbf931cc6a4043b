//! The format of `scores/league.json`, and the changes that a running copy makes to it. Making a
//! change twice has the same effect as making it once, so a write can always be tried again.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::profile::shared_file::{Condition, newer_json_format};
use crate::replay::Portrait;

const FORMAT: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Identity {
    pub id: u32,
    pub name: String,
    pub portrait: Portrait,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum GameResult {
    /// The game has no other result. Every game begins as this, and it counts as a loss.
    Abandoned,
    Won,
    Drawn,
    Lost,
    /// The player took help, so the game does not count.
    Unrated,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameRecord {
    pub id: u32,
    pub date: Date,
    pub opponent: String,
    /// The opponent's rating on that day, so that a later version does not rewrite the past.
    pub rating: u16,
    pub result: GameResult,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct StoredPlayer {
    #[serde(flatten)]
    pub identity: Identity,
    /// The oldest is first.
    pub games: Vec<GameRecord>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Stored {
    format: u32,
    /// The id of the person who was chosen last.
    pub current: Option<u32>,
    pub players: Vec<StoredPlayer>,
}

/// Each number is a person's id.
#[derive(Clone)]
pub enum Change {
    Identity(Identity),
    Choose(u32),
    Remove(u32),
    Game(u32, GameRecord),
}

impl Default for Stored {
    fn default() -> Self {
        Self { format: FORMAT, current: None, players: Vec::new() }
    }
}

impl Stored {
    pub fn parse(file: Option<&[u8]>) -> Result<Self, String> {
        let Some(file) = file else { return Ok(Self::default()) };
        match newer_json_format(file, FORMAT) {
            Some(reason) => Err(reason),
            None => serde_json::from_slice(file).map_err(|error| error.to_string()),
        }
    }

    pub fn condition(file: &[u8]) -> Condition {
        match Self::parse(Some(file)) {
            Ok(_) => Condition::Sound,
            Err(_) if newer_json_format(file, FORMAT).is_some() => Condition::Foreign,
            Err(_) => Condition::Damaged,
        }
    }

    pub fn to_text(&self) -> Result<String, String> {
        serde_json::to_string(self).map_err(|error| error.to_string())
    }

    fn player(&mut self, id: u32) -> Option<&mut StoredPlayer> {
        self.players.iter_mut().find(|player| player.identity.id == id)
    }

    pub fn apply(&mut self, change: &Change) {
        match change.clone() {
            Change::Identity(identity) => match self.player(identity.id) {
                Some(player) => player.identity = identity,
                None => self.players.push(StoredPlayer { identity, games: Vec::new() }),
            },
            Change::Choose(id) => self.current = Some(id),
            Change::Remove(id) => self.players.retain(|player| player.identity.id != id),
            Change::Game(id, record) => {
                // A person who has been removed takes their games with them.
                let Some(StoredPlayer { games, .. }) = self.player(id) else { return };
                let is_same =
                    |game: &&mut GameRecord| (game.id, game.date) == (record.id, record.date);
                match games.iter_mut().rfind(is_same) {
                    Some(game) if game.result == GameResult::Abandoned => *game = record,
                    Some(_) => {}
                    None => games.push(record),
                }
            }
        }
    }
}

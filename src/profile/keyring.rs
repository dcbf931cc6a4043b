//! The secrets of every network game that this machine has hosted or joined, kept so that a game
//! can go on after either program has been restarted.

use serde::{Deserialize, Serialize};

use super::files::Files;
use super::log::{Log, LogKind};
use super::storage::Storage;
use crate::machine::{Folder, Location};
use crate::net::{self, HostKeys};
use crate::rules::Seat;

/// A line of the file. The number in each name is the version of its format.
#[derive(Serialize, Deserialize)]
enum KeyRecord {
    #[serde(rename = "hosted-1")]
    Hosted { game: String, keys: HostKeys },
    #[serde(rename = "joined-1")]
    Joined { code: String, ticket: String },
    /// The side that this machine played as a guest, in case it later hosts the same game.
    #[serde(rename = "seated-1")]
    Seated { game: String, seat: Seat },
}

/// A game is identified by a text that says when it began and who plays it.
pub struct Keyring {
    records: Vec<KeyRecord>,
    log: Log,
}

impl Keyring {
    pub(super) fn new(storage: &Storage) -> Self {
        let file = Location::new(Folder::Saves, "network-keys.txt");
        Self { records: Vec::new(), log: Log::new(storage, file, LogKind::Private) }
    }

    /// A line that cannot be understood is skipped, so that the other games keep their keys.
    pub(super) async fn load(&mut self, files: &Files) {
        let text = self.log.load(files).await;
        self.records = text.lines().filter_map(|line| serde_json::from_str(line).ok()).collect();
    }

    fn add(&mut self, record: KeyRecord) {
        match serde_json::to_string(&record) {
            Ok(line) => self.log.append_if_allowed(line),
            Err(why) => self.log.storage.files.warn(format!("A network key is not kept: {why}")),
        }
        self.records.push(record);
    }

    /// The keys that a game was last hosted with.
    pub fn host_keys(&self, game: &str) -> Option<HostKeys> {
        self.records.iter().rev().find_map(|record| match record {
            KeyRecord::Hosted { game: name, keys } if name == game => Some(keys.clone()),
            _ => None,
        })
    }

    pub fn keep_host_keys(&mut self, game: &str, keys: &HostKeys) {
        if self.host_keys(game).as_ref() != Some(keys) {
            self.add(KeyRecord::Hosted { game: game.into(), keys: keys.clone() });
        }
    }

    /// The side that this machine played in a game as a guest.
    pub fn seat(&self, game: &str) -> Option<Seat> {
        self.records.iter().rev().find_map(|record| match record {
            KeyRecord::Seated { game: name, seat } if name == game => Some(*seat),
            _ => None,
        })
    }

    pub fn keep_seat(&mut self, game: &str, seat: Seat) {
        if self.seat(game) != Some(seat) {
            self.add(KeyRecord::Seated { game: game.into(), seat });
        }
    }

    /// The ticket with which this machine joins the game that has `code`. It is always the same.
    pub fn ticket(&mut self, code: &str) -> String {
        let code = net::normalise_code(code);
        let known = self.records.iter().find_map(|record| match record {
            KeyRecord::Joined { code: old, ticket } if *old == code => Some(ticket.clone()),
            _ => None,
        });
        known.unwrap_or_else(|| {
            let ticket = net::new_ticket();
            self.add(KeyRecord::Joined { code, ticket: ticket.clone() });
            ticket
        })
    }
}

//! Which lessons and puzzles have been solved, and how far each block game has been played.
//!
//! The first word of a line names its format. Lines that start otherwise are left alone, and
//! nothing is stored for a kiosk's guests.

mod daily;

use std::collections::{HashMap, HashSet};

use daily::DailyProgress;

use super::files::Files;
use super::log::{Log, LogKind};
use super::storage::Storage;
use crate::machine::{Folder, Location};

const SOLVED: &str = "solved-2";
/// The key in these lines stands for a challenge's position alone.
const SOLVED_POSITION: &str = "solved-1";
const REACHED: &str = "reached-1";

pub struct Progress {
    pub daily: DailyProgress,
    /// The quoted titles that have been solved under each key.
    solved: HashMap<String, HashSet<String>>,
    log: Log,
}

impl Progress {
    pub(super) fn new(storage: &Storage) -> Self {
        let log = Log::new(storage, Location::new(Folder::Scores, "progress.txt"), LogKind::Plain);
        Self { daily: DailyProgress::new(storage), solved: HashMap::new(), log }
    }

    pub(super) async fn load(&mut self, files: &Files) {
        for line in self.log.load(files).await.lines() {
            if let [SOLVED | SOLVED_POSITION, key, ..] =
                line.split_whitespace().take(4).collect::<Vec<_>>()[..]
            {
                let title = line.find('"').map_or("", |start| line[start..].trim_end());
                self.solved.entry(key.into()).or_default().insert(title.into());
            }
        }
        self.daily.load(files).await;
    }

    pub(super) fn forget(&mut self) {
        self.solved.clear();
        self.daily.forget();
    }

    pub fn has_solved(&self, key: &str) -> bool {
        self.solved.contains_key(key)
    }

    pub fn has_solved_titled(&self, key: &str, title: &str) -> bool {
        self.solved.get(key).is_some_and(|titles| titles.contains(&format!("{title:?}")))
    }

    /// `key` is one word that stands for the task. The title tells challenges with one key apart.
    pub fn record(&mut self, key: &str, title: &str) {
        if self.solved.entry(key.into()).or_default().insert(format!("{title:?}")) {
            self.log.append_if_allowed(format!("{SOLVED} {key} {title:?}"));
        }
    }
}

/// Remembers how far each game has gone, so that one resumed from an earlier point cannot score.
pub struct Ledger {
    /// The furthest tick of each game, by its serial.
    reached: HashMap<u32, u32>,
    log: Log,
}

impl Ledger {
    /// The tick that is noted for a game that is over.
    pub const FINISHED: u32 = u32::MAX;

    pub(super) fn new(storage: &Storage) -> Self {
        let log = Log::new(storage, Location::new(Folder::Scores, "ledger.txt"), LogKind::Plain);
        Self { reached: HashMap::new(), log }
    }

    pub(super) async fn load(&mut self, files: &Files) {
        for line in self.log.load(files).await.lines() {
            if let [REACHED, serial, tick] = line.split_whitespace().take(4).collect::<Vec<_>>()[..]
                && let (Ok(serial), Ok(tick)) = (serial.parse(), tick.parse())
            {
                self.advance(serial, tick);
            }
        }
    }

    pub(super) fn forget(&mut self) {
        self.reached.clear();
    }

    /// Whether no game has been played yet.
    pub fn is_empty(&self) -> bool {
        self.reached.is_empty()
    }

    pub fn has_gone_past(&self, serial: u32, tick: u32) -> bool {
        self.reached.get(&serial).is_some_and(|&reached| reached > tick)
    }

    /// Does what [`Self::note`] does, but in memory only, so it can be called on every tick.
    pub fn advance(&mut self, serial: u32, tick: u32) {
        let reached = self.reached.entry(serial).or_default();
        *reached = tick.max(*reached);
    }

    pub fn note(&mut self, serial: u32, tick: u32) {
        self.advance(serial, tick);
        self.log.append_if_allowed(format!("{REACHED} {serial} {tick}"));
    }
}

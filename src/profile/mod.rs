//! Everything that a user keeps: settings, scores, play counts, progress, ratings, network keys
//! and recorded games.
//!
//! Screens reach it through their context. It does no I/O itself: [`Storage`] turns each change
//! into file requests, which the host collects and may answer at any later time.

mod files;
mod keyring;
mod league;
mod log;
mod plays;
mod progress;
mod recordings;
mod scores;
mod settings;
mod shared_file;
mod storage;
mod tasks;
#[cfg(test)]
mod tests;

use std::path::PathBuf;

pub use files::{StorageNotice, Written};
pub use keyring::Keyring;
pub use league::{Career, GameRecord, GameResult, Identity, League, RatedGame};
use log::{Log, LogKind};
pub use plays::{PlayCounts, PlayTimer, Plays, Tally};
pub use progress::{Ledger, Progress};
pub use recordings::{RecordingFile, Recordings, deleted};
pub use scores::{Ranking, Score, ScoreTable, Scores};
use settings::SettingsFile;
pub use settings::{
    GameSettings, KioskSettings, Pin, QuietHours, SaveState, Settings, SettingsSource,
    SettingsTable, Volume,
};
pub use storage::{Access, IfExists, Storage};

use crate::machine::{Folder, Location, Pending};

const KIOSK_LOG_LINES: usize = 200;
const KIOSK_LOG_LINE_LENGTH: usize = 300;

pub struct Profile {
    pub storage: Storage,
    pub settings: Settings,
    pub scores: Scores,
    pub plays: Plays,
    pub ledger: Ledger,
    pub progress: Progress,
    pub league: League,
    pub keyring: Keyring,
    pub recordings: Recordings,
    /// The settings file as it was loaded, for reporting the names in it that mean nothing.
    pub settings_source: SettingsSource,
    settings_file: SettingsFile,
    kiosk_log: Log,
}

impl Profile {
    /// A profile that has read nothing. `tables` lists every game's part of the settings file.
    pub fn empty(storage: Storage, tables: Vec<SettingsTable>) -> Self {
        let kiosk_log = Location::new(Folder::Logs, "kiosk.log");
        Self {
            settings: Settings::default(),
            scores: Scores::new(storage.clone()),
            plays: Plays::new(&storage),
            ledger: Ledger::new(&storage),
            progress: Progress::new(&storage),
            league: League::new(&storage),
            keyring: Keyring::new(&storage),
            recordings: Recordings::new(storage.clone()),
            settings_source: SettingsSource::default(),
            settings_file: SettingsFile::new(tables),
            kiosk_log: Log::new(&storage, kiosk_log, LogKind::Capped(KIOSK_LOG_LINES)),
            storage,
        }
    }

    /// Reads the stored files, and gives a notice for each one that cannot be used. It fails only
    /// if `record_to`, the file that `--record` names, must not be written to.
    pub fn load(
        storage: Storage,
        tables: Vec<SettingsTable>,
        record_to: Option<PathBuf>,
    ) -> Pending<Self> {
        let mut profile = Self::empty(storage.clone(), tables);
        storage.run(async move |files| {
            if let Some(path) = record_to {
                profile.recordings.record_to(path, files).await?;
            }
            profile.progress.load(files).await;
            profile.league.load(files).await;
            profile.keyring.load(files).await;
            profile.ledger.load(files).await;
            (profile.settings, profile.settings_source) = profile.settings_file.load(files).await;
            Ok(profile)
        })
    }

    /// Takes in the host's replies and retries failed writes. Call it on every tick.
    pub fn tick(&mut self) {
        self.storage.tick();
        self.scores.tick();
    }

    /// Writes the settings that have changed. A kiosk guest's choices are never stored.
    pub fn store_settings(&mut self) {
        if self.storage.access() == Access::Full {
            self.settings_file.store(&self.settings, &self.storage);
        }
    }

    pub fn settings_save_state(&self) -> SaveState {
        self.settings_file.save_state(&self.settings)
    }

    /// Keeps the changes that have been made to the settings so far from ever being written.
    pub fn treat_settings_as_stored(&mut self) {
        self.settings_file.known.clone_from(&self.settings);
    }

    /// Adds a line to the kiosk's log, whoever is at the machine.
    pub fn append_to_kiosk_log(&self, line: &str) {
        let line = line.replace(char::is_control, " ");
        self.kiosk_log.append(line.chars().take(KIOSK_LOG_LINE_LENGTH).collect());
    }

    /// Forgets what a kiosk's guest has solved and played, so that the next one starts afresh.
    pub fn forget_visit(&mut self) {
        self.progress.forget();
        self.ledger.forget();
    }
}

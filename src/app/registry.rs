//! Finds the game that a ROM, a replay, a file or a job belongs to. The desktop, the host and the
//! command line reach games only through this.

use std::sync::Arc;

use super::summary::SummaryJob;
use super::thumbnail::ThumbnailJob;
use super::{GameEntry, Importer, JobRunner, ReplayRules, Rom, SettingSlider, ShouldStop};
use crate::machine::text::LineError;
use crate::machine::{Job, JobOutput, Location};
use crate::profile::SettingsTable;
use crate::replay::{Header, Replay};
use crate::rom::RomFile;
use crate::session::{Playhead, ReplayPlayer, Simulation, UserError};

pub struct Registry {
    entries: Vec<GameEntry>,
    /// The jobs that belong to no one game.
    shared_jobs: [JobRunner; 2],
    /// The ROMs that have an icon on the desk, in their order there.
    pub games: &'static [&'static str],
    /// The ROMs that a kiosk offers unless its settings name others. The first is also the ROM
    /// that opens when the command line names none.
    pub main_roms: &'static [&'static str],
}

/// Says that no game has these rules, and lists those that there are.
fn unknown_rules<'a>(rules: &str, known: impl Iterator<Item = &'a str>) -> String {
    format!("no rules are called {rules:?}; there are {}", Vec::from_iter(known).join(", "))
}

impl Registry {
    pub fn new(
        entries: Vec<GameEntry>,
        games: &'static [&'static str],
        main_roms: &'static [&'static str],
    ) -> Self {
        let shared_jobs = [JobRunner::of::<SummaryJob>(), JobRunner::of::<ThumbnailJob>()];
        Self { entries, games, shared_jobs, main_roms }
    }

    pub fn parse_rom(&self, name: &str, text: &str) -> Result<Rom, LineError> {
        let file = RomFile::parse(text)?;
        let rules = file.rules.get_ref();
        let formats = || self.entries.iter().flat_map(|game| &game.rom_formats);
        let format = formats().find(|format| format.rules == rules).ok_or_else(|| {
            file.error_at(&file.rules, unknown_rules(rules, formats().map(|format| format.rules)))
        })?;
        Ok(Rom { name: name.into(), contents: (format.decode)(&file)?, title: file.title })
    }

    /// The name and the text of every ROM that ships with the program.
    pub fn built_in_texts(&self) -> impl Iterator<Item = (&'static str, &'static str)> {
        self.entries.iter().flat_map(|game| game.built_in_roms).copied()
    }

    pub fn is_built_in(&self, rom: &str) -> bool {
        self.built_in_texts().any(|(name, _)| name == rom)
    }

    /// A test makes sure that every one of them can be read.
    pub fn built_in_roms(&self) -> impl Iterator<Item = Rom> {
        self.built_in_texts().filter_map(|(name, text)| self.parse_rom(name, text).ok())
    }

    pub fn built_in_rom(&self, name: &str) -> Option<Rom> {
        let (_, text) = self.built_in_texts().find(|&(own, _)| own == name)?;
        self.parse_rom(name, text).ok()
    }

    /// The rules that a replay's header names.
    pub fn rules(&self, header: &Header) -> Result<&dyn ReplayRules, LineError> {
        let name = header.game.rules();
        let all = || self.entries.iter().map(|game| &*game.replays);
        all()
            .find(|rules| rules.name() == name)
            .ok_or_else(|| header.game.error(unknown_rules(name, all().map(|rules| rules.name()))))
    }

    /// Plays a replay to its end, checking every command and checksum, and returns its game.
    pub fn verify(&self, replay: &Replay) -> Result<Box<dyn Simulation>, LineError> {
        let mut game = self.rules(&replay.header)?.simulation(&replay.header)?;
        Playhead::play_through(replay, &mut *game)?;
        Ok(game)
    }

    pub fn replay_player(&self, replay: Arc<Replay>) -> Result<ReplayPlayer, LineError> {
        let game = self.rules(&replay.header)?.simulation(&replay.header)?;
        ReplayPlayer::new(replay, game)
    }

    /// Whether a file has the extension of any game's saves.
    pub fn is_saved_game(&self, file: &Location) -> bool {
        self.entries.iter().any(|game| file.has_extension(game.replays.save_format().extension))
    }

    pub fn importer(&self, extension: &str) -> Option<&Importer> {
        let mut importers = self.entries.iter().flat_map(|game| &game.importers);
        importers.find(|importer| importer.extension.eq_ignore_ascii_case(extension))
    }

    pub fn settings_tables(&self) -> Vec<SettingsTable> {
        self.entries.iter().map(|game| game.settings).collect()
    }

    pub fn sliders(&self) -> impl Iterator<Item = &SettingSlider> {
        self.entries.iter().flat_map(|game| &game.sliders)
    }

    /// The host calls this, on whichever thread it likes.
    pub fn run_job(&self, job: &Job, stop: ShouldStop) -> Result<JobOutput, UserError> {
        let mut runners = self.entries.iter().flat_map(|game| &game.jobs).chain(&self.shared_jobs);
        let runner = runners.find(|runner| runner.kind == job.kind);
        let runner = runner.ok_or_else(|| format!("no job is called {:?}", job.kind))?;
        (runner.run)(&job.input, self, stop)
    }
}

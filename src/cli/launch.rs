//! Sets the machine up as the options ask, for every command that runs it.

use std::path::Path;

use jiff::civil::DateTime;

use super::failure::{Failure, naming};
use super::game_file::GameFile;
use super::options::Options;
use super::{palettes, roms};
use crate::app::{Rom, startup};
use crate::desktop::{Desktop, Launch};
use crate::games::REGISTRY;
use crate::host::native::disk_store::DiskStore;
use crate::host::native::document;
use crate::host::native::home::Home;
use crate::host::native::platform::{NativePlatform, Timing};
use crate::host::native::{clock, notice};
use crate::host::portable::document::{Document, name_of};
use crate::host::portable::memory_store::FIXED_DATE;
use crate::host::portable::runner::Runner;
use crate::machine::Location;
use crate::profile::Storage;
use crate::rules::Seat;

/// What the machine opens first.
#[derive(Clone, Copy)]
pub enum Target<'a> {
    /// A ROM's name, or the path of a ROM or a replay.
    Play(Option<&'a Path>),
    Watch(&'a Path),
}

/// What a target turns out to be, given the other options.
pub enum Content<'a> {
    Rom(Rom),
    Game(Box<GameFile<'a>>),
}

pub struct Launcher<'a> {
    options: &'a Options,
    home: Home,
    now: DateTime,
    /// This applies unless `--seed` is given.
    seed: u64,
    serial: u32,
}

impl<'a> Launcher<'a> {
    pub fn new(options: &'a Options) -> Self {
        let now = clock::local_time();
        Self { options, home: Home::of_user(), now, seed: rand::random(), serial: rand::random() }
    }

    /// A script has no home unless it is given one, and then every run of it is the same.
    pub fn for_script(options: &'a Options) -> Self {
        match DiskStore::from_environment() {
            Some(disk) => Self { home: Home::on_disk(disk), seed: 0, ..Self::new(options) },
            None => Self { options, home: Home::in_memory(), now: FIXED_DATE, seed: 0, serial: 0 },
        }
    }

    pub fn find(&mut self, target: Target<'a>) -> Result<Content<'a>, Failure> {
        let name = match target {
            Target::Play(Some(name)) => name,
            Target::Play(None) => Path::new(REGISTRY.main_roms.first().unwrap_or(&"")),
            Target::Watch(path) => {
                return Ok(Content::Game(GameFile::read(path, self.now)?.into()));
            }
        };
        let mut game = match (roms::find(name, &mut self.home)?, &self.options.load) {
            (Document::Rom(rom), None) => return self.with_position(rom).map(Content::Rom),
            (Document::Rom(_), Some(path)) => GameFile::read(path, self.now)?,
            (Document::Replay(_) | Document::Collection(_), Some(_)) => {
                return Err(Failure::Usage("give a replay or --load, not both".into()));
            }
            (document, _) => GameFile::new(name, document, self.now)?,
        };
        for seat in Seat::BOTH {
            if let Some(kind) = self.options.launch_options().players[seat] {
                if kind.level().is_some() {
                    game.replay.forget_join(seat);
                }
                let header = &mut game.replay.header;
                let rules = REGISTRY.rules(header);
                let seated = rules.and_then(|rules| rules.reseat(header, seat, Some(kind), None));
                seated.map_err(naming(game.path))?;
            }
        }
        Ok(Content::Game(game.into()))
    }

    fn with_position(&self, rom: Rom) -> Result<Rom, Failure> {
        let Some(position) = &self.options.position else { return Ok(rom) };
        let contents = rom.contents.with_position(position);
        let contents = contents.map_err(|error| Failure::Usage(format!("--position: {error}")))?;
        Ok(Rom { contents, ..rom })
    }

    /// Loads the user's files, and returns a desktop with nothing open on it.
    pub fn load_desktop(&mut self) -> Result<Desktop, Failure> {
        let options = self.options;
        let palette = options.palette.as_deref().map(|name| palettes::find(name, &mut self.home));
        let palette = palette.transpose()?;
        if let Some(file) = options.record.as_deref().filter(|file| !can_be_a_file(file)) {
            return Err(Failure::in_file(file, "this is not a file in a folder that exists"));
        }

        let storage = Storage::default();
        let seed = options.seed.unwrap_or(self.seed);
        let record_to = options.record.clone();
        let loading = startup::load_context(&REGISTRY, &storage, seed, self.serial, record_to);
        let (mut cx, errors) = self.home.block_on(&storage, loading).map_err(Failure::new)?;
        for error in errors {
            notice(error);
        }
        cx.services().now = self.now;
        cx.state_mut().set(options.launch_options());
        cx.state_mut().set(options.blocks.to_game_options(options.seed.is_some(), options.start));
        if let Some(file) = &options.wallpaper {
            let name = name_of(file);
            cx.settings_mut().wallpaper.clone_from(&name);
            cx.library_mut().wallpapers.insert(name, palettes::read_picture(file)?);
        }
        let mut desktop = Desktop::new(cx);
        if let Some(palette) = palette {
            desktop.open(Launch::Palette(palette)).map_err(Failure::new)?;
        }
        Ok(desktop)
    }

    pub fn into_runner(self, desktop: Desktop, timing: Timing) -> Runner<NativePlatform> {
        Runner { desktop, platform: NativePlatform::new(&REGISTRY, self.home, timing) }
    }

    /// Returns the machine with the target open on it.
    pub fn launch(
        mut self,
        target: Target<'a>,
        timing: Timing,
    ) -> Result<Runner<NativePlatform>, Failure> {
        let content = self.find(target)?;
        let mut desktop = self.load_desktop()?;
        match content {
            Content::Rom(rom) => self.open_rom(rom, target, &mut desktop)?,
            Content::Game(game) => self.open_game(*game, target, &mut desktop)?,
        }
        Ok(self.into_runner(desktop, timing))
    }

    fn open_rom(&mut self, rom: Rom, target: Target, desktop: &mut Desktop) -> Result<(), Failure> {
        let is_named = matches!(target, Target::Play(Some(_))) || self.options.position.is_some();
        if self.options.kiosk {
            desktop.become_kiosk(is_named.then_some(&rom));
            if !self.options.start {
                return Ok(());
            }
            desktop.admit_guest();
        }
        let is_link =
            matches!(target, Target::Play(Some(name)) if document::as_link(name).is_some());
        if self.options.start || is_link {
            return desktop.open(Launch::Start(rom)).map_err(Failure::new);
        }
        let profile = desktop.context().profile();
        let latest = self.home.block_on(&profile.storage, profile.recordings.latest());
        let latest = latest.inspect_err(|error| notice(error)).unwrap_or_default();
        desktop.open(Launch::Title { rom: is_named.then_some(rom), latest }).map_err(Failure::new)
    }

    fn open_game(
        &self,
        game: GameFile,
        target: Target,
        desktop: &mut Desktop,
    ) -> Result<(), Failure> {
        if self.options.kiosk {
            return Err(Failure::Usage("a kiosk takes a ROM, and no recorded game".into()));
        }
        let GameFile { path, replay, importer, has_more_games } = game;
        let is_replay_file = importer.is_none() && document::as_link(path).is_none();
        let file = is_replay_file.then(|| Location::external(path.into()));
        let launch = match (target, importer) {
            _ if self.options.load.is_some() => Launch::Resume(replay),
            (Target::Play(_), Some(importer)) if has_more_games && !self.options.start => {
                let file = Location::external(path.into());
                Launch::Dialog((importer.list_games)(&name_of(path), file))
            }
            (Target::Watch(_), _) | (_, Some(_)) => Launch::Watch(replay, file),
            (Target::Play(_), None) => Launch::ResumeOrWatch(replay, file),
        };
        desktop.open(launch).map_err(naming(path))
    }
}

fn can_be_a_file(path: &Path) -> bool {
    !path.is_dir()
        && std::path::absolute(path).is_ok_and(|path| path.parent().is_some_and(Path::is_dir))
}

//! The options for playing, with or without a window, and the machine that they set up.

use std::num::NonZeroU16;
use std::path::{Path, PathBuf};

use clap::builder::{RangedI64ValueParser, TypedValueParser};
use jiff::civil::DateTime;

use super::recording::Recording;
use super::{Failure, blocks, palettes, roms};
use crate::desktop::Desktop;
use crate::games::{self, Context, LaunchOptions};
use crate::host::document::{self, Document};
use crate::host::home::{self, Home};
use crate::host::window::{self, Preference};
use crate::host::{Server, boot, export};
use crate::replay::{PlayerKind, TimeLimit};
use crate::rom::{self, Contents, Rom};
use crate::rules::chess::Position;

#[derive(clap::Args)]
pub struct Options {
    /// Skip the title screen and the set-up; a side that is not named is human
    #[arg(long)]
    start: bool,
    /// Who plays green, or White: human, or level1 to level8
    #[arg(long, visible_alias = "white", value_name = "WHO")]
    green: Option<PlayerKind>,
    /// Who plays red, or Black
    #[arg(long, visible_alias = "black", value_name = "WHO")]
    red: Option<PlayerKind>,
    /// The time for each turn
    #[arg(long, value_name = "SECONDS", value_parser = seconds(), conflicts_with_all = ["game_time", "load"])]
    turn_time: Option<NonZeroU16>,
    /// Each side's time for the whole game
    #[arg(long, value_name = "SECONDS", value_parser = seconds(), conflicts_with = "load")]
    game_time: Option<NonZeroU16>,
    /// Start from this position
    #[arg(long, value_name = "TEXT", conflicts_with = "load")]
    position: Option<String>,
    /// Carry on a saved game, a replay or a PGN game
    #[arg(long, value_name = "FILE")]
    load: Option<PathBuf>,
    /// Write the game to this file as well, as it is played
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Make teleports and the computer's choices repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// A palette's name, or a .gpl, .hex, .pal, .txt, .png, .pi1, .pc1 or .neo file
    #[arg(long, value_name = "NAME|FILE")]
    palette: Option<PathBuf>,
    /// Paper the desktop with a Degas or NEOchrome picture
    #[arg(long, value_name = "FILE")]
    wallpaper: Option<PathBuf>,
    /// Open the window at N times 320x200
    #[arg(long, value_name = "N", value_parser = scale())]
    scale: Option<u8>,
    /// Run unattended: an attract loop, a game picker, and no way out for guests
    #[arg(long, conflicts_with = "load")]
    pub kiosk: bool,
    /// Fill the monitor
    #[arg(long)]
    fullscreen: bool,
    /// Leave the sound card alone
    #[arg(long)]
    mute: bool,
    /// What draws the window
    #[arg(long, value_enum, default_value_t)]
    renderer: Preference,
    #[command(flatten, next_help_heading = "Falling blocks")]
    blocks: blocks::Options,
}

fn seconds() -> impl TypedValueParser<Value = NonZeroU16> {
    clap::value_parser!(u16).range(1..).try_map(NonZeroU16::try_from)
}

pub fn scale() -> RangedI64ValueParser<u8> {
    (1..=i64::from(export::LARGEST_SCALE)).into()
}

/// What the machine runs on.
pub struct Surroundings {
    pub home: Box<dyn Home>,
    pub now: DateTime,
    /// For when `--seed` is not given.
    pub seed: u64,
    /// Where the games' serials start, which must differ from run to run of one home.
    pub serial: u32,
}

impl Surroundings {
    pub fn usual() -> Self {
        Self { home: home::usual(), now: boot::now(), seed: rand::random(), serial: rand::random() }
    }
}

/// What the machine opens first.
#[derive(Clone, Copy)]
pub enum Opening<'a> {
    /// A ROM, by name or path, or a replay.
    Play(Option<&'a Path>),
    Watch(&'a Path),
}

impl Options {
    pub fn window(&self) -> window::Options {
        let Self { scale, fullscreen, mute, renderer, .. } = *self;
        window::Options { scale, fullscreen, mute, renderer }
    }

    pub fn wishes(&self) -> LaunchOptions {
        let time = self
            .turn_time
            .map(TimeLimit::SecondsPerTurn)
            .or(self.game_time.map(TimeLimit::SecondsPerGame));
        LaunchOptions {
            players: [self.green, self.red],
            time,
            blocks: self.blocks.wishes(self.seed.is_some()),
        }
    }

    fn with_position(&self, mut rom: Rom) -> Result<Rom, Failure> {
        let usage = |cause: &dyn std::fmt::Display| Failure::Usage(format!("--position: {cause}"));
        match (&self.position, &mut rom.contents) {
            (None, _) => {}
            (Some(text), Contents::LaserChess(game)) => {
                game.start_from(text).map_err(|error| usage(&error))?;
            }
            (Some(text), Contents::Lazerchess(game)) => {
                game.start_from(text).map_err(|error| usage(&error))?;
            }
            (Some(text), Contents::Chess(game)) => {
                game.start =
                    Position::parse(text, game.start.options()).map_err(|error| usage(&error))?;
            }
            (Some(_), _) => return Err(usage(&"only a board game starts from a position")),
        }
        Ok(rom)
    }

    /// The ROM that is asked for, and any game of it that is to be carried on or watched.
    pub fn subject<'a>(
        &'a self,
        opening: Opening<'a>,
        Surroundings { home, now, .. }: &Surroundings,
    ) -> Result<(Rom, Option<Recording<'a>>), Failure> {
        let headline = Path::new(rom::HEADLINE);
        let name = if let Opening::Play(Some(name)) = opening { name } else { headline };
        let (rom, mut recording) =
            match (roms::find(name, &**home)?, opening, self.load.as_deref()) {
                (Document::Rom(rom), Opening::Watch(file), _)
                | (Document::Rom(rom), _, Some(file)) => (rom, Recording::read(file, *now)?),
                (Document::Rom(rom), ..) => return Ok((self.with_position(rom)?, None)),
                (Document::Replay(_) | Document::Pgn(_), _, Some(_)) => {
                    return Err(Failure::Usage("give a replay or --load, not both".into()));
                }
                (document, ..) => {
                    let rom = Rom::built_in(rom::HEADLINE);
                    (
                        rom.ok_or_else(|| Failure::new("a built-in ROM is damaged"))?,
                        Recording::of(name, document, *now)?,
                    )
                }
            };
        if matches!(opening, Opening::Play(_)) {
            games::reseat(&mut recording.replay, self.wishes().players);
        }
        Ok((rom, Some(recording)))
    }

    /// The machine, with nothing open on it.
    pub fn switch_on(
        &self,
        Surroundings { home, now, seed, serial }: &Surroundings,
    ) -> Result<Desktop, Failure> {
        let (home, now, seed, serial) = (&**home, *now, *seed, *serial);
        let palette = self.palette.as_deref().map(|name| palettes::find(name, home)).transpose()?;
        if let Some(file) = self.record.as_deref().filter(|file| !can_be_a_file(file)) {
            return Err(Failure::in_file(file, "this is not a file in a folder that exists"));
        }

        let mut cx = Context::new(self.seed.unwrap_or(seed));
        (cx.services.now, cx.wishes, cx.serial) = (now, self.wishes(), serial);
        boot::furnish(&mut cx, home);
        if let Some(file) = &self.wallpaper {
            cx.settings.wallpaper = document::name_of(file);
            cx.wallpapers.insert(document::name_of(file), palettes::picture(file)?);
        }
        let mut desktop = Desktop::new(cx);
        palette.into_iter().for_each(|palette| desktop.use_palette(palette));
        Ok(desktop)
    }

    pub fn server(&self, surroundings: Surroundings) -> Server {
        Server::new(surroundings.home, self.record.clone())
    }

    pub fn boot(
        &self,
        opening: Opening,
        surroundings: Surroundings,
    ) -> Result<(Desktop, Server), Failure> {
        let is_named = matches!(opening, Opening::Play(Some(_))) || self.position.is_some();
        let (rom, recording) = self.subject(opening, &surroundings)?;
        let mut desktop = self.switch_on(&surroundings)?;
        match recording {
            Some(_) if self.kiosk => {
                return Err(Failure::Usage("a kiosk takes a ROM, and no recorded game".into()));
            }
            None if self.kiosk => {
                desktop.become_kiosk(is_named.then_some(&rom));
                if self.start {
                    desktop.welcome();
                    desktop.start(&rom);
                }
            }
            Some(Recording { file, replay, pgn }) => {
                let plays_on = self.load.is_some();
                match (opening, pgn) {
                    _ if plays_on => desktop.load(&replay),
                    (Opening::Play(_), Some((source, true))) if !self.start => {
                        desktop.list_games(&document::name_of(file), source);
                        Ok(())
                    }
                    (Opening::Watch(_), _) | (_, Some(_)) => desktop.watch(replay),
                    (Opening::Play(_), None) => desktop.open(replay),
                }
                .map_err(|error| Failure::in_file(file, error))?;
            }
            None if self.start => desktop.start(&rom),
            None => {
                desktop.greet(is_named.then_some(&rom), boot::latest_games(&*surroundings.home))
            }
        }
        Ok((desktop, self.server(surroundings)))
    }
}

fn can_be_a_file(path: &Path) -> bool {
    !path.is_dir()
        && std::path::absolute(path).is_ok_and(|path| path.parent().is_some_and(Path::is_dir))
}

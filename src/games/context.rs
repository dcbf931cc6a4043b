//! What every program is handed.

use std::collections::BTreeMap;

use rand::SeedableRng;
use serde::Serialize;

use super::scores::Scores;
use super::{Cast, Family, Program, Progress, Settings, Switch, Verb};
use crate::machine::{
    ExportFormat, FrameSource, Input, Palette, Picture, Point, Request, Services,
};
use crate::net::Keyring;
use crate::replay::{Header, PlayerKind, Replay, TimeLimit};
use crate::rom::Rom;
use crate::rules::GameRng;
use crate::rules::blocks::{Difficulty, Start, StartLevel};

pub struct Context {
    pub services: Services,
    pub settings: Settings,
    pub progress: Progress,
    pub wishes: LaunchOptions,
    pub audience: Audience,
    /// The built-in ones and the user's.
    pub roms: Vec<Rom>,
    pub palettes: Vec<Palette>,
    pub palette: Palette,
    /// By name.
    pub wallpapers: BTreeMap<String, Picture>,
    /// Rolls teleports and seeds the computer. A take-back does not rewind it.
    pub dice: GameRng,
    pub scores: Scores,
    pub keyring: Keyring,
    /// The serial of the last game that was given one.
    pub serial: u32,
    /// How the last game of Tetrix started, for "Same Game".
    pub last_tetrix: Option<Start>,
    /// The unfinished games that can be gone back to.
    pub waiting: Vec<WaitingGame>,
    /// Where on the screen the pane of the running window has its corner.
    pub pane_origin: Point,
    pub menu_is_open: bool,
    /// Whether a dialog has paused the screen under it.
    pub covered: bool,
    pub orders: Vec<Order>,
}

/// Who is at the machine.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Audience {
    #[default]
    Owner,
    /// A kiosk is running its attract loop.
    Nobody,
    /// A kiosk's, who may only play.
    Guest,
    Operator,
}

/// What the command line asks of new games.
#[derive(Clone, Copy, Debug, Default)]
pub struct LaunchOptions {
    pub players: [Option<PlayerKind>; 2],
    pub time: Option<TimeLimit>,
    pub blocks: BlocksWishes,
}

/// Tetrix's flags, and their kin for all falling-block games.
#[derive(Clone, Copy, Debug, Default)]
pub struct BlocksWishes {
    pub level: StartLevel,
    pub difficulty: Difficulty,
    pub cast: Cast,
    pub chosen_seed: bool,
    pub workbench: bool,
    pub no_title: bool,
    /// These three outweigh the settings until they are switched in play.
    pub silent: bool,
    pub next: bool,
    pub distribution: bool,
}

/// Something unfinished that can be gone back to.
pub struct WaitingGame {
    pub rom: String,
    pub title: String,
    /// `None` for anything but a whole board game.
    pub family: Option<Family>,
    /// Whether a player on another machine is still at it.
    pub is_contested: bool,
}

impl WaitingGame {
    pub fn of(Header { rom, title, game, .. }: &Header) -> Self {
        Self { family: Family::of_replay(game), ..Self::other(rom, title) }
    }

    /// Something of a ROM's that is no whole game.
    pub fn other(rom: &str, title: &str) -> Self {
        Self { rom: rom.into(), title: title.into(), family: None, is_contested: false }
    }

    /// A ROM has room for one game here, one over the network, and one set-up in the editor.
    pub fn displaces(&self, other: &Self) -> bool {
        (&self.rom, self.family, self.is_contested)
            == (&other.rom, other.family, other.is_contested)
    }
}

/// What a program asks of the desktop.
pub enum Order {
    /// Puts a program on top.
    Open(Box<dyn Program>),
    /// Clears the screen down to the desktop, leaving a game there waiting, and opens a program.
    Start(Box<dyn Program>),
    /// Closes the program on top.
    Close,
    Watch(Box<Replay>),
    Do(Verb),
    /// Takes an input again, for whatever is on top by then.
    Pass(Input),
}

impl Context {
    /// A machine with nothing but what is built in.
    pub fn new(seed: u64) -> Self {
        Self {
            services: Services::default(),
            settings: Settings::default(),
            progress: Progress::default(),
            wishes: LaunchOptions::default(),
            audience: Audience::default(),
            roms: Rom::built_in_names().filter_map(Rom::built_in).collect(),
            palettes: Palette::built_in().collect(),
            palette: Palette::default(),
            wallpapers: BTreeMap::new(),
            dice: GameRng::seed_from_u64(seed),
            scores: Scores::default(),
            keyring: Keyring::default(),
            serial: 0,
            last_tetrix: None,
            waiting: Vec::new(),
            pane_origin: Point::default(),
            menu_is_open: false,
            covered: false,
            orders: Vec::new(),
        }
    }

    /// Whether the machine is a kiosk, which offers no files, editors or network.
    pub fn is_kiosk(&self) -> bool {
        self.audience != Audience::Owner
    }

    pub fn next_serial(&mut self) -> u32 {
        self.serial = self.serial.wrapping_add(1);
        self.serial
    }

    pub fn is_on(&self, switch: Switch) -> bool {
        let (settings, wishes) = (&self.settings.blocks, self.wishes.blocks);
        match switch {
            Switch::Sound => settings.tetrix_sound && !wishes.silent,
            Switch::Next => settings.next_piece || wishes.next,
            Switch::Distribution => settings.distribution || wishes.distribution,
            Switch::Shadow => settings.landing_shadow,
            Switch::SoftDrop => settings.soft_drop,
        }
    }

    pub fn turn(&mut self, switch: Switch, on: bool) {
        let (settings, wishes) = (&mut self.settings.blocks, &mut self.wishes.blocks);
        match switch {
            Switch::Sound => (settings.tetrix_sound, wishes.silent) = (on, false),
            Switch::Next => (settings.next_piece, wishes.next) = (on, false),
            Switch::Distribution => (settings.distribution, wishes.distribution) = (on, false),
            Switch::Shadow => settings.landing_shadow = on,
            Switch::SoftDrop => settings.soft_drop = on,
        }
    }

    /// Adds a ROM, in place of any that has its name, and returns its index.
    pub fn add_rom(&mut self, rom: Rom) -> usize {
        let index =
            self.roms.iter().position(|known| known.name == rom.name).unwrap_or(self.roms.len());
        self.roms.splice(index..self.roms.len().min(index + 1), [rom]);
        index
    }

    /// Adds a palette, in place of any that has its name.
    pub fn add_palette(&mut self, palette: Palette) {
        match self.palettes.iter_mut().find(|known| known.name == palette.name) {
            Some(known) => *known = palette,
            None => self.palettes.push(palette),
        }
    }

    /// What to call the place that leaving a game leads to.
    pub fn way_out(&self) -> &'static str {
        if self.is_kiosk() { "Other games" } else { "Desktop" }
    }

    /// Whether whoever is at the machine may ask for a verb.
    pub fn offers(&self, verb: Verb) -> bool {
        verb.is_for_guests() || matches!(self.audience, Audience::Owner | Audience::Operator)
    }

    /// Uses one of the palettes, from now on.
    pub fn choose_palette(&mut self, index: usize) {
        if let Some(palette) = self.palettes.get(index) {
            (self.palette, self.settings.palette) = (palette.clone(), palette.name.clone());
        }
    }

    pub fn wallpaper(&self) -> Option<&Picture> {
        self.wallpapers.get(&self.settings.wallpaper)
    }

    pub fn open(&mut self, program: impl Program + 'static) {
        self.orders.push(Order::Open(Box::new(program)));
    }

    pub fn start(&mut self, program: impl Program + 'static) {
        self.orders.push(Order::Start(Box::new(program)));
    }

    /// Starts a game that is already under way.
    pub fn take_up(&mut self, game: Box<dyn Program>) {
        self.orders.extend([Order::Start(game), Order::Do(Verb::Hold)]);
    }

    pub fn close(&mut self) {
        self.orders.push(Order::Close);
    }

    /// Has the host render a film into the exports folder, under the date and `name`.
    pub fn export(&mut self, name: &str, medium: ExportFormat, film: impl FrameSource + 'static) {
        let (stem, scale) = (self.services.dated(name), self.settings.export_scale.get());
        self.services.request(Request::Export { stem, medium, scale, film: Box::new(film) });
    }

    pub fn perform(&mut self, verb: Verb) {
        self.orders.push(Order::Do(verb));
    }
}

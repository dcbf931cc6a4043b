//! What every program is handed.

use rand::SeedableRng;

use super::{Program, Progress, Settings, Verb};
use crate::machine::{Film, Medium, Palette, Request, Services};
use crate::replay::{TimeLimit, Who};
use crate::rom::Rom;
use crate::rules::Dice;

pub struct Context {
    pub services: Services,
    pub settings: Settings,
    pub progress: Progress,
    pub wishes: Wishes,
    /// The built-in ones and the user's.
    pub roms: Vec<Rom>,
    pub palettes: Vec<Palette>,
    pub palette: Palette,
    /// Rolls teleports and seeds the computer. A take-back does not rewind it.
    pub dice: Dice,
    /// Whether there is an unfinished game to go back to.
    pub can_continue: bool,
    /// Whether a dialog has paused the screen under it.
    pub covered: bool,
    pub orders: Vec<Order>,
}

/// What the command line asks of new games.
#[derive(Clone, Copy, Debug, Default)]
pub struct Wishes {
    pub players: [Option<Who>; 2],
    pub time: Option<TimeLimit>,
}

/// What a program asks of the desktop.
pub enum Order {
    /// Puts a program on top.
    Open(Box<dyn Program>),
    /// Closes everything but the title screen, and then opens a program.
    Start(Box<dyn Program>),
    /// Closes the program on top.
    Close,
    Do(Verb),
}

impl Context {
    /// A machine with nothing but what is built in.
    pub fn new(seed: u64) -> Self {
        Self {
            services: Services::default(),
            settings: Settings::default(),
            progress: Progress::default(),
            wishes: Wishes::default(),
            roms: Rom::built_in_names().filter_map(Rom::built_in).collect(),
            palettes: Palette::built_in().collect(),
            palette: Palette::default(),
            dice: Dice::seed_from_u64(seed),
            can_continue: false,
            covered: false,
            orders: Vec::new(),
        }
    }

    /// Adds a ROM, in place of any that has its name.
    pub fn add_rom(&mut self, rom: Rom) {
        match self.roms.iter_mut().find(|known| known.name == rom.name) {
            Some(known) => *known = rom,
            None => self.roms.push(rom),
        }
    }

    /// Adds a palette, in place of any that has its name.
    pub fn add_palette(&mut self, palette: Palette) {
        match self.palettes.iter_mut().find(|known| known.name == palette.name) {
            Some(known) => *known = palette,
            None => self.palettes.push(palette),
        }
    }

    pub fn open(&mut self, program: impl Program + 'static) {
        self.orders.push(Order::Open(Box::new(program)));
    }

    pub fn start(&mut self, program: impl Program + 'static) {
        self.orders.push(Order::Start(Box::new(program)));
    }

    pub fn close(&mut self) {
        self.orders.push(Order::Close);
    }

    /// Has the host render a film into the exports folder, under the date and `name`.
    pub fn export(&mut self, name: &str, medium: Medium, film: impl Film + 'static) {
        let (stem, scale) = (self.services.dated(name), self.settings.export_scale.get());
        self.services.request(Request::Export { stem, medium, scale, film: Box::new(film) });
    }

    pub fn perform(&mut self, verb: Verb) {
        self.orders.push(Order::Do(verb));
    }
}

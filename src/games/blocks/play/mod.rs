//! A falling-block game being played: on Tetrix's own screen, or in a window.

mod controls;
mod display;
mod menus;
mod ranking;

pub use display::help;
use rand::RngExt;
use ranking::Ranking;

use super::keys::Repeater;
use super::{Front, Well, view};
use crate::games::{Context, Layer, Order, Program, Signal, Switch, Verb};
use crate::machine::controls::InputMode;
use crate::machine::sound::Tune;
use crate::machine::text::LineError;
use crate::machine::{Canvas, Place};
use crate::players::blocks::Bot;
use crate::replay::{self, BlocksSetup, Header, Replay};
use crate::rom::{Blocks, Contents, Look, Rom};
use crate::rules::Seat;
use crate::rules::blocks::{Difficulty, Start, StartLevel, Stones};
use crate::session::{Playhead, Recorder, Simulation, StateReport};
use crate::ui::{Menu, Pane};

/// Who plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Cast {
    #[default]
    People,
    /// The bot has the second seat, if there is one.
    BotPartner,
    Demo,
}

/// How a new game is to start.
#[derive(Clone, Copy)]
pub struct Deal {
    pub cast: Cast,
    /// A seed of the player's choosing is marked beside the score.
    pub seed: Option<u64>,
    pub level: StartLevel,
    pub difficulty: Difficulty,
}

impl Deal {
    /// As the command line asks.
    pub fn wished(cast: Cast, cx: &Context) -> Self {
        Self {
            cast,
            seed: None,
            level: cx.wishes.blocks.level,
            difficulty: cx.wishes.blocks.difficulty,
        }
    }
}

pub struct Play {
    live: Recorder<Well>,
    setup: BlocksSetup,
    cast: Cast,
    windowed: bool,
    repeater: Repeater,
    bots: Vec<(Seat, Bot)>,
    ranking: Ranking,
    /// Whether an open menu is keeping the game waiting.
    held_up: bool,
}

impl Play {
    pub fn new(rom: &Rom, game: Blocks, deal: Deal, cx: &mut Context) -> Self {
        let Deal { cast, seed, level, difficulty } = deal;
        let start = Start {
            seed: seed.unwrap_or_else(|| cx.dice.random::<u32>().into()),
            level,
            difficulty: if game.look == Look::Tetrix { difficulty } else { Default::default() },
            preview: cx.is_on(Switch::Next),
        };
        let setup = BlocksSetup {
            revision: Default::default(),
            look: game.look,
            serial: (cast != Cast::Demo).then(|| cx.next_serial()),
            chosen_seed: seed.is_some() || cx.wishes.blocks.chosen_seed,
            bot_partner: cast == Cast::BotPartner && game.rules.seats().count() == 2,
            start,
            pit: game.rules,
        };
        let game = replay::Game::FallingBlocks(setup.clone());
        let header =
            Header { rom: rom.name.clone(), title: rom.title.clone(), date: cx.services.now, game };
        Self::seated(Well::new(&rom.title, &setup), &Replay::new(header), setup, cast, None, cx)
    }

    pub fn resume(
        replay: &Replay,
        setup: &BlocksSetup,
        replaces: Option<Place>,
        cx: &mut Context,
    ) -> Result<Self, LineError> {
        let mut well = Well::new(&replay.header.title, setup);
        Playhead::play_through(replay, &mut well)?;
        let (mut replay, mut setup) = (replay.clone(), setup.clone());
        setup.serial = setup.serial.filter(|&serial| {
            !well.game.is_over() && !cx.scores.ledger.has_gone_past(serial, replay.ticks())
        });
        replay.header.game = replay::Game::FallingBlocks(setup.clone());
        let cast = if setup.bot_partner { Cast::BotPartner } else { Cast::People };
        Ok(Self::seated(well, &replay, setup, cast, replaces, cx))
    }

    fn seated(
        well: Well,
        replay: &Replay,
        setup: BlocksSetup,
        cast: Cast,
        replaces: Option<Place>,
        cx: &mut Context,
    ) -> Self {
        let mut live = Recorder::new(well, replay);
        if cast != Cast::Demo {
            live.record(replaces, &mut cx.services);
            cx.last_tetrix = (setup.look == Look::Tetrix).then_some(setup.start).or(cx.last_tetrix);
        }
        let is_bot =
            |&seat: &Seat| cast == Cast::Demo || (setup.bot_partner && seat == Seat::Second);
        Self {
            windowed: setup.look == Look::MagicStones || cx.wishes.blocks.workbench,
            bots: setup.pit.seats().filter(is_bot).map(|seat| (seat, Bot::new(seat))).collect(),
            ranking: Ranking::new(&replay.header.rom, &setup, cx),
            repeater: Repeater::default(),
            held_up: false,
            live,
            setup,
            cast,
        }
    }

    fn well(&self) -> &Well {
        self.live.scene()
    }

    fn has_two_people(&self) -> bool {
        self.setup.pit.seats().count() == 2 && self.bots.is_empty()
    }

    fn is_tetrix(&self) -> bool {
        self.setup.look == Look::Tetrix
    }

    /// The ROM as this game has it, which may no longer be as the machine has it.
    fn own_rom(&self) -> (Rom, Blocks) {
        let (Header { rom, title, .. }, game) =
            (self.live.header(), Blocks { look: self.setup.look, rules: self.setup.pit });
        (Rom { name: rom.clone(), title: title.clone(), contents: Contents::Blocks(game) }, game)
    }

    /// Makes way for the next game: at once in Magic Stones, and by its set-up in Tetrix.
    fn start_afresh(&self, cx: &mut Context) {
        let (rom, game) = self.own_rom();
        if self.is_tetrix() {
            // An unfinished game waits, in case no other is started.
            cx.orders.extend(self.windowed.then_some(Order::Do(Verb::CloseWindow)));
            let front = Front::for_another_game(&rom, game, cx);
            cx.start(front);
        } else {
            cx.close();
            let play = Self::new(&rom, game, Deal::wished(self.cast, cx), cx);
            cx.start(play);
        }
    }
}

impl Program for Play {
    fn layer(&self) -> Layer {
        if self.windowed { Layer::Window } else { Layer::Screen(view::scheme(self.setup.look)) }
    }

    fn pane(&self, cx: &Context) -> Option<Pane> {
        Some(self.own_pane(cx))
    }

    fn input_mode(&self) -> InputMode {
        // Until then the drop button may still be hammered, and must not turn into Escape.
        if self.well().game.is_paused() || self.is_ranked_and_done() {
            return InputMode::Menus;
        }
        InputMode::Blocks { two_people: self.has_two_people() }
    }

    fn is_magic_stones(&self) -> bool {
        !self.is_tetrix()
    }

    fn handle(&mut self, signal: Signal, cx: &mut Context) {
        match signal {
            Signal::Input(input) => self.input(input, cx),
            Signal::Verb(verb) => self.obey(verb, cx),
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.held_up = cx.menu_is_open;
        if self.held_up {
            return;
        }
        let mut commands = self.repeater.tick(&cx.services.devices, &cx.settings.blocks);
        let game = &self.live.scene().game;
        commands
            .extend(self.bots.iter_mut().filter_map(|(seat, bot)| Some((*seat, bot.next(game)?))));
        // What a pause or the end of the game refuses is simply not played.
        commands.into_iter().for_each(|(seat, command)| _ = self.live.command(seat, command));
        self.live.muted = self.is_tetrix() && !cx.is_on(Switch::Sound);
        self.live.advance(&mut cx.services);
        self.rank(cx);
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        self.display(canvas, cx);
    }

    fn menus(&self, cx: &Context) -> Vec<Menu<Verb>> {
        self.own_menus(cx)
    }

    fn tune(&self) -> Option<Tune> {
        let (game, rules) = (&self.well().game, self.setup.pit);
        let tune = match (self.setup.look, rules.stones, rules.seats().count()) {
            (Look::Tetrix, ..) => Tune::Tetrix,
            (_, Stones::Columns, _) => Tune::Columns,
            (_, _, 2) => Tune::Bitris,
            _ => Tune::Tetris,
        };
        (!game.is_paused() && !game.is_over() && !self.live.muted).then_some(tune)
    }

    fn rom(&self) -> Option<&str> {
        Some(&self.live.header().rom)
    }

    fn report(&self) -> Option<StateReport> {
        let report = self.well().report();
        Some(StateReport {
            paused: report.paused || (self.held_up && report.is_playing()),
            ..report
        })
    }

    fn is_under_way(&self) -> bool {
        self.cast != Cast::Demo && !self.well().game.is_over()
    }

    fn replay(&self) -> Option<Replay> {
        (self.cast != Cast::Demo).then(|| self.live.replay())
    }

    fn close(&mut self, cx: &mut Context) {
        if let Some(serial) = self.setup.serial.filter(|_| !self.well().game.is_over()) {
            cx.scores.ledger.note(serial, self.live.tick(), &mut cx.services);
        }
        self.live.stop_recording(&mut cx.services);
    }
}

//! The screen on which a falling-block game is played. Tetrix has a screen of its own or a window,
//! and the games of Magic Stones have windows, except in a kiosk.

mod actions;
mod controls;
mod display;
mod high_score;
mod partner;
mod pause_menu;
mod preview;
mod prompts;

use std::rc::Rc;

use actions::PlayAction;
use controls::AutoRepeat;
use high_score::Rank;
use preview::Preview;
use rand::RngExt;

use super::view::Layout;
use super::{
    BlocksOptions, BlocksRom, BlocksSettings, BlocksSetup, BlocksSimulation, Players, RULES,
};
use crate::app::{
    Context, Interruption, Layer, Lifecycle, LiveGame, Program, Rom, RomContents, Status,
    UnfinishedGame,
};
use crate::machine::input::Device;
use crate::machine::text::LineError;
use crate::machine::{Canvas, Input, InputMode, Location, Rect, Role};
use crate::players::blocks::Bot;
use crate::replay::{GameTable, Header, Replay};
use crate::rules::Seat;
use crate::rules::blocks::{Command, Difficulty, Game, REVISION, Start};
use crate::session::{Playhead, Simulation, StateReport};
use crate::ui::{Menu, Pane};

/// How the last game of Tetrix started, which the title offers again. It is session state.
#[derive(Clone, Default)]
pub struct LastTetrixStart(pub Option<Start>);

pub struct PlayScreen {
    live: LiveGame<BlocksSimulation>,
    players: Players,
    is_windowed: bool,
    /// Whether its window has been opened to the full screen.
    is_full_screen: bool,
    auto_repeat: AutoRepeat,
    bots: Vec<(Seat, Bot)>,
    rank: Rank,
    is_under_menu: bool,
    preview: Preview,
    /// The choice that is lit in a pad's pause menu.
    pause_choice: usize,
    /// What the person beside a bot is playing with, once that is known.
    first_device: Option<Device>,
}

impl PlayScreen {
    /// Begins a new game. A `seed` of the player's choosing is marked beside the score.
    pub fn start(
        rom: &Rom,
        game: BlocksRom,
        options: BlocksOptions,
        seed: Option<u64>,
        cx: &mut Context,
    ) -> Self {
        let preview = Preview::for_new_game(options, cx);
        let start = Start {
            seed: seed.unwrap_or_else(|| cx.rng().random::<u32>().into()),
            level: options.level,
            difficulty: if game.is_tetrix() { options.difficulty } else { Difficulty::default() },
            preview: preview.is_shown(),
        };
        let setup = BlocksSetup {
            revision: REVISION,
            skin: game.skin,
            serial: (options.players != Players::Demo).then(|| cx.next_serial()),
            chosen_seed: seed.is_some() || options.chosen_seed,
            bot_partner: options.players == Players::BotPartner && game.is_for_two(),
            start,
            pit: game.rules,
        };
        let game = GameTable::encode(RULES, &setup);
        let header = Header::new(&rom.name, &rom.title, cx.now(), game);
        let sim = BlocksSimulation::new(&rom.title, setup);
        Self { preview, ..Self::new(sim, &Replay::new(header), options.players, None, cx) }
    }

    /// Opens the game's window, if it has one, to the full screen.
    pub fn full_screen(self) -> Self {
        Self { is_full_screen: true, ..self }
    }

    pub fn resume(
        replay: &Replay,
        replaces: Option<Location>,
        cx: &mut Context,
    ) -> Result<Self, LineError> {
        let mut sim = BlocksSimulation::new(&replay.header.title, replay.header.game.decode()?);
        Playhead::play_through(replay, &mut sim)?;
        let is_stale = |serial| cx.profile().ledger.has_gone_past(serial, replay.ticks());
        sim.setup.serial = sim.setup.serial.filter(|&serial| !sim.is_over() && !is_stale(serial));
        let mut replay = replay.clone();
        replay.header.game = GameTable::encode(RULES, &sim.setup);
        let players = if sim.has_bot_partner() { Players::BotPartner } else { Players::People };
        Ok(Self::new(sim, &replay, players, replaces, cx))
    }

    fn new(
        sim: BlocksSimulation,
        replay: &Replay,
        players: Players,
        replaces: Option<Location>,
        cx: &mut Context,
    ) -> Self {
        let setup = sim.setup;
        let is_tetrix = sim.rom().is_tetrix();
        let is_demo = players == Players::Demo;
        let has_bot_partner = sim.has_bot_partner();
        let mut live = LiveGame::new(sim, replay);
        if !is_demo {
            live.start_recording(replaces, cx);
            if is_tetrix {
                cx.state_mut().set(LastTetrixStart(Some(setup.start)));
            }
        }
        let is_bot = |&seat: &Seat| is_demo || (has_bot_partner && seat == Seat::Second);
        let wants_window = !is_tetrix || cx.state().get::<BlocksOptions>().workbench;
        let device = cx.devices().controllers().current();
        Self {
            live,
            players,
            is_windowed: wants_window && !cx.is_kiosk(),
            is_full_screen: false,
            auto_repeat: AutoRepeat::default(),
            bots: setup.pit.seats().filter(is_bot).map(|seat| (seat, Bot::new(seat))).collect(),
            rank: Rank::new(&replay.header.rom, setup, cx),
            is_under_menu: false,
            preview: Preview::Chosen(setup.start.preview),
            pause_choice: 0,
            // A game may be started from the keyboard and then played with a pad.
            first_device: (device != Device::Keyboard).then_some(device),
        }
    }

    fn sim(&self) -> &BlocksSimulation {
        self.live.game()
    }

    fn game(&self) -> &Game {
        &self.sim().game
    }

    fn is_tetrix(&self) -> bool {
        self.sim().rom().is_tetrix()
    }

    fn is_demo(&self) -> bool {
        self.players == Players::Demo
    }

    fn rom(&self) -> Rom {
        let Header { rom, title, .. } = self.live.header();
        Rom { name: rom.clone(), title: title.clone(), contents: Rc::new(self.sim().rom()) }
    }
}

impl Program for PlayScreen {
    type Action = PlayAction;

    fn layer(&self) -> Layer {
        if self.is_windowed { Layer::Window } else { Layer::Screen(self.sim().scheme()) }
    }

    fn pane(&self, cx: &Context) -> Option<Pane> {
        let Rect { width, height, .. } = Layout::in_window(self.sim().rom()).area;
        let title = format!("{}{}", self.sim().title, if self.is_demo() { " demo" } else { "" });
        let count = format!("{} {}", self.sim().rom().score_unit(), self.game().lines());
        let info = format!("Score {}  {}  {count}", self.game().score(), self.rank_text(cx));
        Some(Pane { title, info, width, height, background: Role::Background, focus: None })
    }

    fn toggle_full_screen(&mut self) -> bool {
        self.is_full_screen ^= true;
        true
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        if !self.admit_partner(input, cx) && !self.use_pause_menu(input, cx) {
            self.take_input(input, cx);
        }
    }

    fn menus(&self, cx: &Context) -> Vec<Menu<PlayAction>> {
        vec![self.game_menu(cx)]
    }

    fn perform(&mut self, action: PlayAction, cx: &mut Context) {
        self.perform_action(action, cx);
    }

    fn tick(&mut self, cx: &mut Context) {
        self.is_under_menu = cx.is_menu_open();
        if self.is_under_menu {
            return;
        }
        let settings = BlocksSettings::in_effect(cx);
        let mut commands = self.auto_repeat.tick(cx.devices(), &settings);
        commands.extend(self.auto_repeat.take_early(&self.live.game().game));
        for (seat, bot) in &mut self.bots {
            commands.extend(bot.next(&self.live.game().game).map(|command| (*seat, command)));
        }
        for (seat, command) in commands {
            self.try_command(seat, command);
        }
        self.live.is_muted = self.is_tetrix() && !settings.tetrix_sound;
        self.live.end_tick(cx);
        if self.sim().effects.is_in_danger && self.status().tune.is_some() {
            cx.services().sequencer.hurry();
        }
        self.update_rank(cx);
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        self.draw_game(canvas, cx);
    }

    fn notify(&mut self, event: Lifecycle, cx: &mut Context) {
        match event {
            Lifecycle::Launched => {}
            Lifecycle::TimeUp => _ = self.try_command(Seat::First, Command::Stop),
            Lifecycle::Resumed => self.set_paused(true, cx),
            Lifecycle::Closed => {
                if let Some(serial) = self.sim().setup.serial.filter(|_| !self.game().is_over()) {
                    cx.profile_mut().ledger.note(serial, self.live.tick());
                }
                self.live.stop_recording();
            }
        }
    }

    fn status(&self) -> Status<'_> {
        let (rom, game, header) = (self.sim().rom(), self.game(), self.live.header());
        let tune = rom.tune();
        // Just after the end, a pad's drop button may still be hammered, and must not be Cancel.
        let input_mode = if game.is_paused() || self.offers_new_game() {
            InputMode::Menus
        } else {
            rom.input_mode(self.bots.is_empty())
        };
        Status {
            rom: Some(&header.rom),
            input_mode,
            hides_menu_bar: self.fills_screen(),
            is_at_rest: self.sim().is_idle(),
            tune: (!game.is_paused() && !game.is_over() && !self.live.is_muted).then_some(tune),
            unfinished: (!self.is_demo() && !game.is_over()).then(|| UnfinishedGame::of(header)),
            group: rom.info().group,
            interruption: game.is_over().then_some(Interruption::End),
            ..Status::default()
        }
    }

    fn report(&self) -> Option<StateReport> {
        let mut report = self.sim().report();
        report.paused |= self.is_under_menu && report.is_playing();
        Some(report)
    }
}

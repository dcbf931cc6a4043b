//! Carries out the desktop's own verbs, and what programs ask of it.

use super::Desktop;
use super::browser::Browser;
use super::panel::ControlPanel;
use super::reader::Reader;
use super::viewer::Viewer;
use crate::games::{self, Layer, Order, Program, Question, Selector, Signal, Verb, scores};
use crate::machine::controls::InputMode;
use crate::machine::sound::SoundEffect;
use crate::machine::{ExportFormat, Request, Screen};
use crate::rom::{self, Contents, Rom};

const ABOUT: &str = concat!(
    "Prism ST ",
    env!("CARGO_PKG_VERSION"),
    ": a 1987 home computer, with games in ROM.\n\n",
    "The games follow Mike Duppong's and Eric Tucker's Laser Chess, David Kujawski's LazerChess, Hugh Satow's chess program, David Corbin's Tetrix and Emanuel Möcklin's Magic Stones. ",
    "The code, pictures and music here are new, and under the MIT licence.",
);

impl Desktop {
    pub(super) fn obey(&mut self, verb: Verb) {
        let cx = &mut self.cx;
        match verb {
            _ if !cx.offers(verb) => cx.services.play(SoundEffect::Refuse),
            Verb::Attract => self.end_visit(),
            Verb::ToDesktop if cx.is_kiosk() => self.close_all(),
            Verb::ControlPanel => cx.open(ControlPanel::default()),
            Verb::About => cx.open(Question::alert("About Prism ST", ABOUT)),
            Verb::ToDesktop => {
                let left = self.screen().rom().map(String::from);
                self.select_icon(left.as_deref());
                self.leave_game();
                self.desk.show_icons();
            }
            Verb::Launch(rom) => self.launch(rom),
            Verb::Front(rom) => self.open_front(rom),
            Verb::Continue(game) => self.continue_game(game),
            Verb::OpenMenu => {
                let menus = self.menus();
                self.menu_bar.drop_down(1, &menus);
            }
            Verb::ShowScores => {
                let keeps_scores = |rom: &&Rom| matches!(rom.contents, Contents::Blocks(_));
                match cx.roms.iter().find(keeps_scores).cloned() {
                    Some(rom) => scores::show(&rom, cx),
                    None => cx.services.tell("None of these games keeps scores."),
                }
            }
            Verb::ShowHelp => cx.start(Reader::default()),
            Verb::CloseWindow => {
                if let Some(program) = self.desk.take_top(&mut self.cx) {
                    self.shelve(program);
                }
            }
            Verb::EndMagicStones => {
                self.clear();
                self.desk.close_magic_stones(&mut self.cx);
            }
            Verb::Load => Browser::of_saves(cx),
            Verb::Replays => Browser::of_replays(cx),
            Verb::Save | Verb::Review => {
                // A block game that ran on would leave its save behind, and that would not rank.
                if self.screen().is_under_way() {
                    self.signal(Signal::Verb(Verb::Hold));
                }
                let Some(replay) = self.screen().replay() else {
                    return self.signal(Signal::Verb(verb));
                };
                let cx = &mut self.cx;
                if verb == Verb::Save {
                    Selector::save_game(&replay, cx);
                } else if let Ok(viewer) = Viewer::new(replay, cx) {
                    cx.open(viewer.reviewing());
                }
            }
            Verb::Screenshot | Verb::DegasScreenshot => {
                let medium =
                    if verb == Verb::Screenshot { ExportFormat::Png } else { ExportFormat::Pi1 };
                let mut screen = Screen::default();
                self.draw_with(false, &mut screen);
                self.cx.services.play(SoundEffect::Shutter);
                self.cx.export("screen", medium, screen);
            }
            Verb::Fullscreen => cx.services.request(Request::ToggleFullscreen),
            Verb::Palette(index) => cx.choose_palette(index),
            Verb::ToggleSound => cx.settings.sound ^= true,
            Verb::ToggleMusic => cx.settings.music ^= true,
            Verb::Quit => cx.services.request(Request::Quit),
            _ => self.signal(Signal::Verb(verb)),
        }
    }

    /// Carries out the orders given so far, and any that they lead to.
    pub(super) fn settle(&mut self) {
        while let Some(order) = self.next_order() {
            match order {
                Order::Open(program) => self.stack.push(program),
                Order::Start(program) => self.start_program(program),
                Order::Close => self.close_top(),
                Order::Watch(_) if !self.cx.offers(Verb::Replays) => {}
                Order::Watch(replay) => match Viewer::new(*replay, &mut self.cx) {
                    Ok(viewer) => self.cx.open(viewer),
                    Err(error) => {
                        Question::alert("Cannot open it", error.to_string()).ask(&mut self.cx)
                    }
                },
                Order::Do(verb) => self.obey(verb),
                Order::Pass(input) => self.input(input),
            }
        }
        self.cx.menu_is_open = self.menu_bar.is_open();
        self.cx.covered = self.dialogs().iter().any(|program| program.layer() == Layer::Dialog);
    }

    fn next_order(&mut self) -> Option<Order> {
        if self.cx.orders.is_empty() { self.kiosk_home() } else { Some(self.cx.orders.remove(0)) }
    }

    fn select_icon(&mut self, rom: Option<&str>) {
        if let Some(index) = self.cx.roms.iter().position(|known| Some(&*known.name) == rom) {
            self.desk.select(index);
        }
    }

    fn launch(&mut self, index: usize) {
        let Some(rom) = self.cx.roms.get(index) else { return };
        let waiting = self.cx.waiting.iter().rposition(|game| game.rom == rom.name);
        let is_in_window = self.desk.raise_game(rom);
        self.cx.perform(if is_in_window {
            Verb::Hold
        } else {
            waiting.map_or(Verb::Front(index), Verb::Continue)
        });
    }

    fn open_front(&mut self, index: usize) {
        self.kiosk.iter_mut().for_each(|kiosk| kiosk.chosen = index);
        let Some(rom) = self.cx.roms.get(index).cloned() else { return };
        self.leave_game();
        // Magic Stones has one menu, however often it is asked for.
        if rom.name != rom::MAGIC_STONES || !self.desk.raise(&rom.name) {
            let front = games::front(&rom, &mut self.cx);
            self.cx.orders.extend([Order::Start(front), Order::Do(Verb::Greet)]);
        }
    }

    fn start_program(&mut self, program: Box<dyn Program>) {
        self.leave_game();
        // Magic Stones is also an accessory, and Enter should lead back from it.
        self.select_icon(program.rom().filter(|_| !program.is_magic_stones()));
        if let Some(listing) = program.unfinished() {
            self.forget_waiting(|other| listing.displaces(other));
        }
        let services = &mut self.cx.services;
        services.adapter.free_seats();
        if services.adapter.has_pad()
            && program.input_mode() == (InputMode::Blocks { two_people: true })
        {
            services.tell("Press a button on each pad to join.");
        }
        if program.layer() == Layer::Window {
            return self.desk.open(program, &mut self.cx);
        }
        self.stack.push(program);
    }

    fn close_top(&mut self) {
        if let Some(mut program) = self.stack.pop().or_else(|| self.desk.take_top(&mut self.cx)) {
            program.close(&mut self.cx);
        }
    }

    pub(super) fn clear(&mut self) {
        (0..self.stack.len()).for_each(|_| self.close_top());
    }

    /// Clears the screen down to the desk. What was on top is the latest to wait.
    fn leave_game(&mut self) {
        std::mem::take(&mut self.stack).into_iter().for_each(|program| self.shelve(program));
    }
}

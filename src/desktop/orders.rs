//! Carries out the desktop's own verbs, and what programs ask of it.

use super::Desktop;
use super::browser::Browser;
use super::reader::Reader;
use super::save::Save;
use super::viewer::Viewer;
use crate::games::scores::ScoreWindow;
use crate::games::{self, Layer, Order, Program, Question, Signal, Verb};
use crate::machine::sound::Effect;
use crate::machine::{Medium, Request, Screen};
use crate::rom::{self, Contents};

const ABOUT: &str = concat!(
    "Prism ST ",
    env!("CARGO_PKG_VERSION"),
    ": a 1987 home computer, with games in ROM.\n\n",
    "The games follow Mike Duppong's and Eric Tucker's Laser Chess, David Corbin's Tetrix and Emanuel Möcklin's Magic Stones. ",
    "The code, pictures and music here are new, and under the MIT licence.",
);

impl Desktop {
    pub(super) fn obey(&mut self, verb: Verb) {
        let cx = &mut self.cx;
        match verb {
            Verb::About => cx.open(Question::alert("About Prism ST", ABOUT)),
            Verb::ToDesktop => {
                let left = self.screen().rom();
                if let Some(rom) = self.cx.roms.iter().position(|rom| Some(&*rom.name) == left) {
                    self.desk.select(rom);
                }
                self.leave_game();
                self.desk.show_icons();
            }
            Verb::Launch(rom) => {
                let name = cx.roms.get(rom).map(|rom| &rom.name);
                let waiting = cx.waiting.iter().position(|game| Some(&game.rom) == name);
                cx.perform(waiting.map_or(Verb::Front(rom), Verb::Continue));
            }
            Verb::Front(rom) => self.open_front(rom),
            Verb::Continue(game) => self.continue_game(game),
            Verb::OpenMenu => {
                let menus = self.menus();
                self.menu_bar.drop_down(1, &menus);
            }
            Verb::ShowScores => {
                if let Some(rom) =
                    cx.roms.iter().find(|rom| matches!(rom.contents, Contents::Blocks(_))).cloned()
                {
                    let window = ScoreWindow::new(&rom, cx);
                    cx.start(window);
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
                let Some(replay) = self.screen().replay() else {
                    return self.signal(Signal::Verb(verb));
                };
                let cx = &mut self.cx;
                if verb == Verb::Save {
                    Save::open(&replay, cx);
                } else if let Ok(viewer) = Viewer::new(replay, cx) {
                    cx.open(viewer.reviewing());
                }
            }
            Verb::Screenshot => {
                let mut screen = Screen::default();
                self.draw_with(None, &mut screen);
                self.cx.services.play(Effect::Shutter);
                self.cx.export("screen", Medium::Png, screen);
            }
            Verb::Fullscreen => cx.services.request(Request::ToggleFullscreen),
            Verb::Palette(index) => {
                if let Some(palette) = cx.palettes.get(index) {
                    (cx.palette, cx.settings.palette) = (palette.clone(), palette.name.clone());
                }
            }
            Verb::ToggleSound => cx.settings.sound ^= true,
            Verb::ToggleMusic => cx.settings.music ^= true,
            Verb::Quit => cx.services.request(Request::Quit),
            _ => self.signal(Signal::Verb(verb)),
        }
    }

    /// Carries out the orders given so far, and any that they lead to.
    pub(super) fn settle(&mut self) {
        while !self.cx.orders.is_empty() {
            match self.cx.orders.remove(0) {
                Order::Open(program) => self.stack.push(program),
                Order::Start(program) => self.start_program(program),
                Order::Close => self.close_top(),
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

    fn open_front(&mut self, index: usize) {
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
        if program.layer() == Layer::Window {
            return self.desk.open(program, &mut self.cx);
        }
        // A lesson or a title leaves a waiting game waiting; another game of its ROM does not.
        if program.replay().is_some() {
            self.forget_waiting(|rom| Some(rom) == program.rom());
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

    /// Clears the screen down to the desk.
    fn leave_game(&mut self) {
        while let Some(program) = self.stack.pop() {
            self.shelve(program);
        }
    }
}

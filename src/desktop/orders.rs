//! Carries out the desktop's own verbs, and what programs ask of it.

use super::browser::Browser;
use super::save::Save;
use super::viewer::Viewer;
use super::{Desktop, Waiting};
use crate::games::{self, Layer, Order, Question, Signal, Verb};
use crate::machine::sound::Effect;
use crate::machine::{Medium, Request, Screen};

const ABOUT: &str = concat!(
    "Prism ST ",
    env!("CARGO_PKG_VERSION"),
    ": a 1987 home computer, with games in ROM.\n\n",
    "Laser Chess was invented by Mike Duppong in 1987. These rules follow Eric Tucker's version. ",
    "The code, pictures and music here are new, and under the MIT licence.",
);

impl Desktop {
    pub(super) fn obey(&mut self, verb: Verb) {
        let cx = &mut self.cx;
        match verb {
            Verb::About => cx.open(Question::alert("About Prism ST", ABOUT)),
            Verb::ToTitle => self.leave_game(),
            Verb::Continue => self.continue_game(),
            Verb::Load => Browser::of_saves(cx),
            Verb::Replays => Browser::of_replays(cx),
            Verb::Save | Verb::Review => {
                let Some(replay) = self.stack.last().and_then(|top| top.replay()) else {
                    return self.signal(Signal::Verb(verb));
                };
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
                Order::Start(program) => {
                    self.leave_game();
                    // A lesson leaves a waiting game waiting; another game does not.
                    if program.replay().is_some() {
                        self.forget_waiting();
                    }
                    self.stack.push(program);
                }
                Order::Close => self.close_top(),
                Order::Do(verb) => self.obey(verb),
            }
        }
        self.cx.can_continue = self.waiting.is_some();
        self.cx.covered =
            self.stack[self.screen()..].iter().any(|program| program.layer() == Layer::Dialog);
    }

    fn close_top(&mut self) {
        if self.stack.len() > 1
            && let Some(mut program) = self.stack.pop()
        {
            program.close(&mut self.cx);
        }
    }

    pub(super) fn clear(&mut self) {
        (1..self.stack.len()).for_each(|_| self.close_top());
    }

    pub(super) fn forget_waiting(&mut self) {
        if let Some(Waiting::Open(mut program)) = self.waiting.take() {
            program.close(&mut self.cx);
        }
    }

    /// Goes to the title screen, and leaves an unfinished game waiting.
    fn leave_game(&mut self) {
        let unfinished = self.stack.iter().position(|program| {
            program.report().is_some_and(|report| report.is_playing()) && program.replay().is_some()
        });
        if let Some(index) = unfinished {
            self.forget_waiting();
            self.waiting = Some(Waiting::Open(self.stack.remove(index)));
        }
        self.clear();
    }

    fn continue_game(&mut self) {
        let program = match self.waiting.take() {
            Some(Waiting::Open(program)) => Some(program),
            Some(Waiting::Recorded(place, replay)) => {
                games::resume(&replay, Some(place), &mut self.cx).ok()
            }
            None => None,
        };
        self.cx.orders.extend(program.map(Order::Start));
    }
}

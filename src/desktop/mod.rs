//! The whole machine as the host sees it: events and ticks go in; pictures, sound and requests
//! come out. It keeps the desk, the programs that lie over it, and the menu bar.

mod boot;
mod browser;
mod desk;
mod menus;
mod opening;
mod orders;
mod preview;
mod reader;
mod save;
#[cfg(test)]
mod tests;
mod viewer;
mod waiting;

use desk::Desk;
use serde::Serialize;
use waiting::Waiting;

use crate::games::{Context, Layer, Program, Settings, Signal};
use crate::machine::sound::{Effect, Registers};
use crate::machine::{Event, Input, Request, Screen, Services};
use crate::session::Report;
use crate::ui::{MenuBar, Toast};

pub struct Desktop {
    cx: Context,
    desk: Desk,
    /// What lies over the desk. Input goes to the last.
    stack: Vec<Box<dyn Program>>,
    /// The same games, in the same order, as the context lists.
    waiting: Vec<Waiting>,
    menu_bar: MenuBar,
    toast: Option<Toast>,
    /// What the settings file holds, unless it is faulty and must be left as it is.
    stored_settings: Option<Settings>,
    tick: u64,
}

/// What a script's `state` prints.
#[derive(Serialize)]
pub struct State<'a> {
    tick: u64,
    rom: Option<&'a str>,
    #[serde(flatten)]
    game: Option<Report>,
}

impl Desktop {
    pub fn new(cx: Context, may_store_settings: bool) -> Self {
        Self {
            stored_settings: may_store_settings.then(|| cx.settings.clone()),
            cx,
            desk: Desk::default(),
            stack: Vec::new(),
            waiting: Vec::new(),
            menu_bar: MenuBar::default(),
            toast: None,
            tick: 0,
        }
    }

    pub fn services(&mut self) -> &mut Services {
        &mut self.cx.services
    }

    /// The programs that lie over the one that fills the screen.
    fn dialogs(&self) -> &[Box<dyn Program>] {
        let screen =
            self.stack.iter().rposition(|program| matches!(program.layer(), Layer::Screen(_)));
        &self.stack[screen.map_or(0, |index| index + 1)..]
    }

    fn has_dialog(&self) -> bool {
        !self.dialogs().is_empty()
    }

    /// The program that fills the screen.
    fn screen(&self) -> &dyn Program {
        self.stack.iter().rev().nth(self.dialogs().len()).map_or(&self.desk, |program| &**program)
    }

    /// Every program from the top down, with the context to run them in.
    fn top_down(&mut self) -> (impl Iterator<Item = &mut dyn Program>, &mut Context) {
        let over_desk =
            self.stack.iter_mut().rev().map(|program| &mut **program as &mut dyn Program);
        (over_desk.chain([&mut self.desk as &mut dyn Program]), &mut self.cx)
    }

    pub fn event(&mut self, event: Event) {
        if let Event::Notice(notice) = event {
            self.cx.services.notice = Some(notice);
        } else if let Some(input) = self.cx.services.devices.feed(&event) {
            self.input(input);
        }
    }

    fn input(&mut self, input: Input) {
        if let Some(verb) = self.shortcut(input) {
            self.menu_bar = MenuBar::default();
            self.obey(verb);
        } else if input == Input::FocusLost {
            let in_view = self.dialogs().len() + 1;
            let (programs, cx) = self.top_down();
            programs.take(in_view).for_each(|program| program.handle(Signal::Input(input), cx));
        } else if !self.has_dialog() && self.menu_bar.wants(input) {
            if let Some(verb) = self.menu_bar.input(input, &self.menus()) {
                self.cx.services.play(Effect::Click);
                self.obey(verb);
            }
        } else {
            self.signal(Signal::Input(input));
        }
        self.settle();
    }

    fn signal(&mut self, signal: Signal) {
        let (programs, cx) = self.top_down();
        programs.take(1).for_each(|top| top.handle(signal, cx));
    }

    /// Runs one tick, and returns its sound.
    pub fn tick(&mut self) -> Registers {
        if let Some(repeat) = self.cx.services.devices.tick() {
            self.input(repeat);
        }
        self.cx.scores.tick(&mut self.cx.services);
        let (programs, cx) = self.top_down();
        for program in programs {
            program.tick(cx);
            if program.layer() != Layer::Question {
                break;
            }
        }
        self.settle();
        self.store_settings();
        self.toast.take_if(Toast::tick);
        self.toast = self.cx.services.notice.take().map(Toast::new).or(self.toast.take());
        self.tick += 1;

        let Settings { sound, music, .. } = self.cx.settings;
        let tune = self.screen().tune().filter(|_| music);
        self.cx.services.sequencer.set_tune(tune);
        Some(self.cx.services.sequencer.tick()).filter(|_| sound).unwrap_or_default()
    }

    fn store_settings(&mut self) {
        if let Some(stored) =
            self.stored_settings.as_mut().filter(|stored| **stored != self.cx.settings)
        {
            stored.clone_from(&self.cx.settings);
            let text = toml::to_string(stored).unwrap_or_default();
            self.cx.services.request(Request::Store(Settings::place(), text.into()));
        }
    }

    pub fn draw(&self, screen: &mut Screen) {
        self.draw_with(self.toast.as_ref(), screen);
    }

    fn draw_with(&self, toast: Option<&Toast>, screen: &mut Screen) {
        let (base, dialogs) = (self.screen(), self.dialogs());
        let Layer::Screen(scheme) = base.layer() else { return };
        let canvas = &mut screen.begin(&self.cx.palette, scheme);
        base.draw(canvas, &self.cx);
        self.menu_bar.draw(canvas, &self.menus());
        dialogs.iter().for_each(|dialog| dialog.draw(canvas, &self.cx));
        toast.into_iter().for_each(|toast| toast.draw(canvas));
    }

    pub fn state(&self) -> State<'_> {
        let program = self.screen();
        let held_up = |report: &Report| report.paused || (self.cx.covered && report.is_playing());
        let game = program.report().map(|report| Report { paused: held_up(&report), ..report });
        State { tick: self.tick, rom: program.rom(), game }
    }

    /// Ends every recording. The host must serve the requests that this leaves.
    pub fn shut_down(&mut self) {
        self.clear();
        self.desk.close(&mut self.cx);
        self.forget_waiting(|_| true);
        self.store_settings();
    }
}

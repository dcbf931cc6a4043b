//! The whole machine as the host sees it: events and ticks go in; pictures, sound and requests
//! come out. It keeps the stack of open programs and the menu bar above them.

mod browser;
mod menus;
mod opening;
mod orders;
mod preview;
mod save;
mod viewer;

use serde::Serialize;

use crate::games::{self, Context, Layer, Program, Settings, Signal, Verb};
use crate::machine::sound::{Effect, Registers};
use crate::machine::{Event, Input, Place, Request, Screen, Services};
use crate::replay::Replay;
use crate::rom::Rom;
use crate::session::Report;
use crate::ui::{MenuBar, Toast};

pub struct Desktop {
    cx: Context,
    /// From the title screen up. Input goes to the last.
    stack: Vec<Box<dyn Program>>,
    waiting: Option<Waiting>,
    menu_bar: MenuBar,
    toast: Option<Toast>,
    /// What the settings file holds, unless it is faulty and must be left as it is.
    stored_settings: Option<Settings>,
    tick: u64,
}

/// The game that "Continue" goes back to.
enum Waiting {
    Open(Box<dyn Program>),
    Recorded(Place, Box<Replay>),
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
    /// A machine that shows the title screen of `rom`.
    pub fn new(cx: Context, rom: &Rom, may_store_settings: bool) -> Self {
        Self {
            stored_settings: may_store_settings.then(|| cx.settings.clone()),
            cx,
            stack: vec![games::title(rom)],
            waiting: None,
            menu_bar: MenuBar::default(),
            toast: None,
            tick: 0,
        }
    }

    pub fn services(&mut self) -> &mut Services {
        &mut self.cx.services
    }

    /// The index of the topmost program that fills the screen.
    fn screen(&self) -> usize {
        let fills = |program: &dyn Program| matches!(program.layer(), Layer::Screen(_));
        self.stack.iter().rposition(|program| fills(&**program)).unwrap_or_default()
    }

    fn has_dialog(&self) -> bool {
        self.screen() + 1 < self.stack.len()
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
            let screen = self.screen();
            for program in &mut self.stack[screen..] {
                program.handle(Signal::Input(input), &mut self.cx);
            }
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
        if let Some(top) = self.stack.last_mut() {
            top.handle(signal, &mut self.cx);
        }
    }

    /// Runs one tick, and returns its sound.
    pub fn tick(&mut self) -> Registers {
        if let Some(repeat) = self.cx.services.devices.tick() {
            self.input(repeat);
        }
        for program in self.stack.iter_mut().rev() {
            program.tick(&mut self.cx);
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
        let tune = self.stack[self.screen()].tune().filter(|_| music);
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
        let [base, dialogs @ ..] = &self.stack[self.screen()..] else { return };
        let Layer::Screen(scheme) = base.layer() else { return };
        let canvas = &mut screen.begin(&self.cx.palette, scheme);
        base.draw(canvas, &self.cx);
        self.menu_bar.draw(canvas, &self.menus());
        dialogs.iter().for_each(|dialog| dialog.draw(canvas, &self.cx));
        toast.into_iter().for_each(|toast| toast.draw(canvas));
    }

    pub fn state(&self) -> State<'_> {
        let program = &self.stack[self.screen()];
        let held_up = |report: &Report| report.paused || (self.cx.covered && report.is_playing());
        let game = program.report().map(|report| Report { paused: held_up(&report), ..report });
        State { tick: self.tick, rom: program.rom(), game }
    }

    /// Ends every recording. The host must serve the requests that this leaves.
    pub fn shut_down(&mut self) {
        self.clear();
        self.forget_waiting();
        self.store_settings();
    }

    fn perform(&mut self, verb: Verb) {
        self.obey(verb);
        self.settle();
    }
}

//! The whole machine as the host sees it: events and ticks go in; pictures, sound and requests
//! come out. It keeps the desk, the programs that lie over it, and the menu bar.

mod boot;
mod browser;
mod desk;
mod kiosk;
mod labels;
mod menus;
mod opening;
mod orders;
mod panel;
mod preview;
mod reader;

#[cfg(test)]
mod tests;
mod viewer;
mod waiting;

use desk::Desk;
use kiosk::Kiosk;
use serde::Serialize;
use waiting::Waiting;

use crate::games::{Audience, Context, Layer, Program, Settings, Signal};
use crate::machine::controls::InputMode;
use crate::machine::monitor::DisplaySettings;
use crate::machine::sound::{Registers, SoundEffect};
use crate::machine::{Event, Input, Pending, Screen, Services};
use crate::session::StateReport;
use crate::ui::{MenuBar, Pointer, Toast};

pub struct Desktop {
    cx: Context,
    desk: Desk,
    /// What lies over the desk. Input goes to the last.
    stack: Vec<Box<dyn Program>>,
    /// The same games, in the same order, as the context lists.
    waiting: Vec<Waiting>,
    menu_bar: MenuBar,
    toast: Option<Toast>,
    pointer: Pointer,
    kiosk: Option<Kiosk>,
    /// The settings as they were last read or written.
    stored_settings: Settings,
    storing: Option<Pending<Result<Vec<u8>, String>>>,
    tick: u64,
}

/// What a script's `state` prints.
#[derive(Serialize)]
pub struct State<'a> {
    tick: u64,
    rom: Option<&'a str>,
    /// Who is at the machine, if it is a kiosk.
    #[serde(skip_serializing_if = "Option::is_none")]
    kiosk: Option<Audience>,
    #[serde(flatten)]
    game: Option<StateReport>,
}

impl Desktop {
    pub fn new(cx: Context) -> Self {
        Self {
            stored_settings: cx.settings.clone(),
            cx,
            desk: Desk::default(),
            stack: Vec::new(),
            waiting: Vec::new(),
            menu_bar: MenuBar::default(),
            toast: None,
            pointer: Pointer::default(),
            kiosk: None,
            storing: None,
            tick: 0,
        }
    }

    pub fn services(&mut self) -> &mut Services {
        &mut self.cx.services
    }

    pub fn is_kiosk(&self) -> bool {
        self.kiosk.is_some()
    }

    pub fn monitor(&self) -> DisplaySettings {
        self.cx.settings.picture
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

    fn input_mode(&self) -> InputMode {
        let is_covered = self.has_dialog() || self.menu_bar.is_open();
        if is_covered { InputMode::Menus } else { self.screen().input_mode() }
    }

    pub fn event(&mut self, event: Event) {
        self.surviving(|desktop| desktop.take_event(&event));
    }

    fn take_event(&mut self, event: &Event) {
        let (input_mode, Context { services, settings, .. }) = (self.input_mode(), &mut self.cx);
        let adapted = services.adapter.adapt(event.clone(), input_mode, &settings.controls);
        let is_spent = self.is_woken_by(event);
        if matches!(
            (self.cx.audience, event),
            (Audience::Guest | Audience::Operator, Event::Pointer(_))
        ) {
            self.pointer.show();
        }
        for adapted in adapted {
            let services = &mut self.cx.services;
            match (services.devices.feed(&adapted, matches!(event, Event::Pad(..))), adapted) {
                (_, Event::Notice(notice)) => services.notice = Some(notice),
                _ if is_spent => services.devices.stop_repeating(),
                (input, _) => input.into_iter().for_each(|input| self.input(input)),
            }
        }
    }

    fn input(&mut self, input: Input) {
        let has_menu_bar = self.screen().has_menu_bar();
        if self.cx.audience == Audience::Nobody {
            return;
        }
        if let Some(verb) = self.shortcut(input).filter(|_| has_menu_bar) {
            self.menu_bar = MenuBar::default();
            self.obey(verb);
        } else if input == Input::FocusLost {
            let in_view = self.dialogs().len() + 1;
            let (programs, cx) = self.top_down();
            programs.take(in_view).for_each(|program| program.handle(Signal::Input(input), cx));
        } else if has_menu_bar && !self.has_dialog() && self.menu_bar.wants(input) {
            if let Some(verb) = self.menu_bar.input(input, &self.menus()) {
                self.cx.services.play(SoundEffect::Click);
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
        self.tick += 1;
        self.surviving(Self::run_tick);
        self.toast.take_if(Toast::tick);
        self.toast = self.cx.services.notice.take().map(Toast::new).or(self.toast.take());
        self.pointer.tick();
        self.sound()
    }

    fn run_tick(&mut self) {
        let Services { adapter, devices, .. } = &mut self.cx.services;
        let steered = adapter.steer(devices.pointer());
        let moved = steered.and_then(|at| devices.feed(&Event::Pointer(at), true));
        let repeat = devices.tick(self.cx.settings.key_repeat);
        if moved.is_some() && self.cx.audience != Audience::Nobody {
            self.pointer.show();
        }
        moved.into_iter().chain(repeat).for_each(|input| self.input(input));
        self.cx.scores.tick(&mut self.cx.services);
        let (programs, cx) = self.top_down();
        let mut is_in_play = true;
        for program in programs {
            if is_in_play || program.is_linked() {
                program.tick(cx);
            }
            is_in_play &= program.layer() == Layer::Question;
        }
        self.tick_waiting();
        self.settle();
        self.tick_kiosk();
        self.settle();
        // A slider that is being dragged is written once, afterwards.
        if !self.has_dialog() {
            self.store_settings();
        }
        if let Some(Err(fault)) = self.storing.as_ref().and_then(Pending::take) {
            self.cx.services.tell(format!("The settings are not kept. {fault}"));
        }
    }

    fn sound(&mut self) -> Registers {
        let settings = &self.cx.settings;
        let tune = self.dialogs().iter().find_map(|dialog| dialog.tune()).or(self.screen().tune());
        let is_hushed = self.cx.audience == Audience::Nobody && !settings.kiosk.attract_sound;
        let ([music, effects], sequencer) = (settings.volumes(), &mut self.cx.services.sequencer);
        sequencer.set_tune(tune.filter(|_| settings.music));
        sequencer.set_volumes(music, effects);
        Some(sequencer.tick()).filter(|_| settings.sound && !is_hushed).unwrap_or_default()
    }

    /// A guest's choices are never stored.
    fn store_settings(&mut self) {
        let Context { settings, services, audience, .. } = &mut self.cx;
        let stored = &mut self.stored_settings;
        if matches!(audience, Audience::Owner | Audience::Operator) && stored != settings {
            self.storing = Some(services.amend(Settings::place(), settings.changes_since(stored)));
            stored.clone_from(settings);
        }
    }

    pub fn draw(&mut self, screen: &mut Screen) {
        self.surviving(|desktop| desktop.draw_with(true, screen));
    }

    /// A screenshot leaves out what is `passing`: a notice, and the pointer.
    fn draw_with(&self, passing: bool, screen: &mut Screen) {
        let (base, dialogs) = (self.screen(), self.dialogs());
        let Layer::Screen(scheme) = base.layer() else { return };
        let canvas = &mut screen.begin(&self.cx.palette, scheme);
        base.draw(canvas, &self.cx);
        if base.has_menu_bar() {
            self.menu_bar.draw(canvas, &self.menus());
        }
        dialogs.iter().for_each(|dialog| dialog.draw(canvas, &self.cx));
        self.draw_kiosk(canvas);
        if passing {
            let toast = self.toast.iter().filter(|_| !self.menu_bar.is_open());
            toast.for_each(|toast| toast.draw(canvas));
            self.pointer.draw(canvas, self.cx.services.devices.pointer());
        }
    }

    pub fn state(&self) -> State<'_> {
        let program = self.screen();
        let is_covered = self.cx.covered && !program.is_linked();
        let held_up = |report: &StateReport| report.paused || (is_covered && report.is_playing());
        let game =
            program.report().map(|report| StateReport { paused: held_up(&report), ..report });
        State {
            tick: self.tick,
            rom: program.rom(),
            kiosk: self.is_kiosk().then_some(self.cx.audience),
            game,
        }
    }

    /// Ends every recording. The host must serve the requests that this leaves.
    pub fn shut_down(&mut self) {
        self.surviving(Self::close_all);
        self.store_settings();
    }

    fn close_all(&mut self) {
        self.clear();
        self.desk.close(&mut self.cx);
        self.forget_waiting(|_| true);
    }
}

//! The whole machine as the host sees it: events and ticks go in, and pictures, sound and requests
//! come out. The desktop runs the programs on the screen, and carries out what they ask for.

mod action;
mod appearance;
mod boot;
mod clipboard;
mod control_panel;
mod desk;
mod display;
mod exports;
mod fade;
mod help_window;
mod input_guard;
mod kiosk;
mod kiosk_mode;
mod labels;
mod launch;
mod library;
mod links;
mod menus;
mod music_player;
mod open_dialog;
mod open_replay;
mod perform;
mod replays;
mod stack;
#[cfg(test)]
mod tests;
#[cfg(target_family = "wasm")]
mod touch;
mod unfinished;
mod viewer;

use action::DesktopAction;
use fade::Fade;
use input_guard::InputGuard;
use kiosk::Kiosk;
pub use launch::Launch;
use serde::Serialize;
use stack::ProgramStack;
use viewer::Viewer;

use crate::app::{Audience, Context, Layer, Lifecycle, Transition};
use crate::machine::sound::Registers;
use crate::machine::text::LineError;
use crate::machine::{Button, Event, Input, InputMode, Request};
use crate::session::StateReport;
use crate::ui::{MenuBar, Pointer, Toast};

pub struct Desktop {
    cx: Context,
    stack: ProgramStack,
    menu_bar: MenuBar,
    guard: InputGuard,
    toast: Option<Toast>,
    pointer: Pointer,
    fade: Fade,
    kiosk: Option<Kiosk>,
    error_lines: Vec<String>,
    tick: u64,
    last_input_tick: u64,
    last_drawn_tick: u64,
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
    /// Settings that have been changed in `cx` already, as by a flag, hold for this run only.
    pub fn new(mut cx: Context) -> Self {
        cx.profile_mut().treat_settings_as_stored();
        let mut desktop = Self {
            cx,
            stack: ProgramStack::default(),
            menu_bar: MenuBar::default(),
            guard: InputGuard::default(),
            toast: None,
            pointer: Pointer::default(),
            fade: Fade::default(),
            kiosk: None,
            error_lines: Vec::new(),
            tick: 0,
            last_input_tick: 0,
            last_drawn_tick: 0,
        };
        desktop.collect_storage_notices();
        desktop
    }

    pub fn context(&self) -> &Context {
        &self.cx
    }

    pub fn context_mut(&mut self) -> &mut Context {
        &mut self.cx
    }

    /// Answering a file request may lead to another, so a host can ask until there are none.
    pub fn take_requests(&mut self) -> Vec<Request> {
        let files = self.cx.profile().storage.take_requests().into_iter().map(Request::File);
        files.chain(self.cx.services().take_requests()).collect()
    }

    /// The lines that the host should print on standard error.
    pub fn take_error_lines(&mut self) -> Vec<String> {
        self.collect_storage_notices();
        std::mem::take(&mut self.error_lines)
    }

    /// This fails only if it is given a replay that cannot be played.
    pub fn open(&mut self, launch: Launch) -> Result<(), LineError> {
        launch.run(&mut self.stack, &mut self.cx)?;
        self.run_transitions();
        Ok(())
    }

    pub fn event(&mut self, event: Event) {
        self.guarded(|desktop| desktop.handle_event(event));
    }

    /// Runs one tick, and returns its sound.
    pub fn tick(&mut self) -> Registers {
        self.tick += 1;
        self.guarded(Self::run_tick);
        self.collect_storage_notices();
        self.toast.take_if(Toast::tick);
        if let Some(notice) = self.cx.services().notice.take() {
            self.toast = Some(Toast::new(notice));
        } else if let Some(toast) = exports::tick(&mut self.cx) {
            self.toast = Some(toast);
        }
        self.pointer.tick();
        self.fade.tick(self.stack.screen());
        self.sound()
    }

    pub fn state(&self) -> State<'_> {
        let program = self.stack.screen();
        let status = program.status();
        let mut game = program.report();
        if let Some(game) = &mut game {
            game.paused |= self.cx.is_covered() && !status.is_networked && game.is_playing();
        }
        let kiosk = self.is_kiosk().then_some(self.cx.audience());
        State { tick: self.tick, rom: status.rom, kiosk, game }
    }

    /// Ends every recording and stores the settings. The host must then serve the requests.
    pub fn shut_down(&mut self) {
        self.guarded(|desktop| desktop.stack.close_all(&mut desktop.cx));
        self.cx.profile_mut().store_settings();
        self.cx.profile().storage.retry_now();
    }

    fn collect_storage_notices(&mut self) {
        for notice in self.cx.profile().storage.take_notices() {
            if notice.also_on_stderr {
                self.error_lines.push(notice.text.clone());
            }
            self.cx.tell(notice.text);
        }
    }

    fn input_mode(&self) -> InputMode {
        let is_covered = self.stack.has_dialog() || self.menu_bar.is_open();
        if is_covered { InputMode::Menus } else { self.stack.screen().status().input_mode }
    }

    fn handle_event(&mut self, event: Event) {
        let mode = self.input_mode();
        let bindings = self.cx.settings().controls.clone();
        let input = self.cx.services().devices.feed(&event, mode, &bindings);
        if let Some(text) = self.cx.services().devices.take_notice() {
            self.cx.tell(text);
        }
        let wakes_kiosk = self.kiosk.as_mut().is_some_and(|kiosk| kiosk.wakes(&event, &self.cx));
        if wakes_kiosk && self.cx.audience() == Audience::Nobody {
            self.admit_guest();
            self.run_transitions();
        }
        match event {
            Event::Notice(notice) => self.cx.services().notice = Some(notice),
            Event::Pointer(_) if self.is_kiosk() => self.show_pointer(),
            _ => {}
        }
        if wakes_kiosk {
            self.guard.kiosk_woke(&mut self.cx.services().devices);
        } else if let Some(input) = input
            && self.guard.admits(input, &mut self.cx.services().devices)
        {
            self.handle_input(input);
        }
    }

    /// A notice comes before the progress of an export, and an open menu hides both.
    fn shown_toast(&self) -> Option<Toast> {
        let toast = self.toast.clone().or_else(|| exports::progress(&self.cx));
        toast.filter(|_| !self.menu_bar.is_open())
    }

    fn show_pointer(&mut self) {
        if self.cx.audience() != Audience::Nobody {
            self.pointer.show();
        }
    }

    fn handle_input(&mut self, input: Input) {
        self.last_input_tick = self.tick;
        if self.cx.audience() == Audience::Nobody {
            return;
        }
        if let Input::Press { at, button: Button::Left, .. } = input
            && self.shown_toast().is_some_and(|toast| toast.has_button_at(at))
            && let Some(item) = exports::item(&self.cx)
        {
            self.toast = None;
            self.cx.perform(item.value);
        } else if !menus::handle(&mut self.menu_bar, input, &self.stack, &mut self.cx) {
            self.stack.handle(input, &mut self.cx);
        }
        self.run_transitions();
    }

    fn run_tick(&mut self) {
        let key_repeat = self.cx.settings().key_repeat;
        let [moved, repeated] = self.cx.services().devices.tick(key_repeat);
        if moved.is_some() {
            self.show_pointer();
        }
        for input in [moved, repeated].into_iter().flatten() {
            self.handle_input(input);
        }
        self.cx.profile_mut().tick();
        self.guard.tick(self.cx.devices());
        menus::tick(&mut self.menu_bar, &self.stack);
        clipboard::tick(&mut self.stack, &mut self.cx);
        self.run_transitions();
        let had_dialog = self.stack.has_dialog();
        self.stack.tick(&mut self.cx);
        self.run_transitions();
        if self.stack.has_dialog() && !had_dialog {
            self.guard.dialog_appeared(&mut self.cx.services().devices);
        }
        let events = std::mem::take(&mut self.cx.shell_mut().events);
        self.tick_kiosk(&events);
        self.run_transitions();
        // A slider that is being dragged is written only once, after its dialog has closed.
        if !self.stack.has_dialog() {
            self.cx.profile_mut().store_settings();
        }
    }

    /// Carries out the transitions that have been asked for, and any that they lead to.
    fn run_transitions(&mut self) {
        let screen = std::ptr::from_ref(self.stack.screen()).cast::<()>();
        while let Some(transition) = self.next_transition() {
            if !matches!(transition, Transition::Perform(_)) {
                self.guard.screen_changed(&mut self.cx.services().devices);
            }
            self.run_transition(transition);
        }
        let is_expected =
            !std::ptr::addr_eq(screen, self.stack.screen()) || self.stack.has_dialog();
        let interruption = self.stack.screen().status().interruption;
        self.guard.follow(interruption, is_expected, &mut self.cx.services().devices);
        let shell = self.cx.shell_mut();
        shell.is_menu_open = self.menu_bar.is_open();
        shell.is_covered =
            self.stack.dialogs().iter().any(|dialog| dialog.layer() == Layer::Dialog);
    }

    /// A kiosk never shows a bare desk, and opens a screen of its own instead.
    fn next_transition(&mut self) -> Option<Transition> {
        self.cx.shell_mut().transitions.pop_front().or_else(|| {
            let kiosk = self.kiosk.as_mut().filter(|_| self.stack.is_empty())?;
            self.stack.close_all(&mut self.cx);
            Some(Transition::Start(kiosk.home_screen(&mut self.cx)))
        })
    }

    fn run_transition(&mut self, transition: Transition) {
        let Self { stack, cx, .. } = self;
        cx.shell_mut().pasting = None;
        match transition {
            Transition::Open(program) => stack.programs.push(program),
            Transition::Start(program) => {
                if let Some(kiosk) = &mut self.kiosk {
                    kiosk.note_start();
                }
                stack.start(program, None, cx);
            }
            Transition::Resume(program) => stack.start(program, Some(Lifecycle::Resumed), cx),
            Transition::Close => stack.close_top(cx),
            Transition::Perform(action) => self.perform(&action),
            Transition::Forward(input) => self.handle_input(input),
            // The first menu after the Desk menu is the screen's own.
            Transition::OpenMenu => self.menu_bar.drop_down(1, &menus::all(stack, cx)),
            Transition::Continue(index) => self.perform_own(DesktopAction::Continue(index)),
            Transition::CloseWindow => self.perform_own(DesktopAction::CloseWindow),
            Transition::Leave => self.perform_own(DesktopAction::Leave),
            Transition::ShowDesktopHelp => self.perform_own(DesktopAction::ShowHelp),
            Transition::BrowseSaves => self.perform_own(DesktopAction::BrowseSaves),
            Transition::BrowseReplays => self.perform_own(DesktopAction::BrowseReplays),
            Transition::Watch(..) | Transition::Review(_)
                if !cx.allows(&DesktopAction::BrowseReplays) => {}
            Transition::Watch(replay, file) => {
                open_replay::watch(*replay, |replay, cx| Viewer::new(replay, file, cx), stack, cx);
            }
            Transition::Review(replay) => open_replay::watch(*replay, Viewer::reviewing, stack, cx),
            Transition::PlayOn(replay) => open_replay::play_on(&replay, stack, cx),
        }
    }

    fn sound(&mut self) -> Registers {
        let settings = self.cx.settings();
        let tune = self.stack.tune().filter(|_| settings.music);
        let [music, effects] = settings.volumes();
        let is_audible = settings.sound && !kiosk::is_silent(&self.cx);
        let sequencer = &mut self.cx.services().sequencer;
        sequencer.set_tune(tune);
        sequencer.set_volumes(music, effects);
        let registers = sequencer.tick();
        if is_audible { registers } else { Registers::default() }
    }
}

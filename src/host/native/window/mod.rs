//! Runs the machine in a real window, in real time. The commands that have no script call this.
//!
//! The system can hold up a window's thread for as long as the window is hidden or dragged, so the
//! machine ticks on a thread of its own, which never waits for the window's.

mod crt_shader;
mod event_loop;
mod events;
mod idle_inhibitor;
mod kiosk_guard;
mod link;
pub mod main_thread;
mod pads;
mod placement;
mod renderer;
mod scaler;
mod view;
mod viewport;

use std::error::Error;
use std::io::{self, Write};
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Instant;

use idle_inhibitor::IdleInhibitor;
use link::{Frame, MachineLink, ToMachine, ToWindow, WindowLink};
use pads::Pads;
pub use renderer::RendererChoice;
use view::ViewSetup;
pub use view::WindowOptions;

use super::audio::Speaker;
use super::clock::{self, Pacer};
use super::platform::NativePlatform;
use super::{open, signals};
use crate::host::portable::runner::{Platform, Runner};
use crate::machine::Event;
use crate::machine::display_settings::WindowSettings;
use crate::machine::input::PadEvent;

/// `packaging/prism-st-kiosk.service` starts a kiosk again unless it has printed this line.
const OPERATOR_QUIT: &str = "the operator has quit";

struct Machine<'a> {
    runner: &'a mut Runner<NativePlatform>,
    window: &'a WindowLink,
    speaker: Option<Speaker>,
    pads: Pads,
    idle_inhibitor: IdleInhibitor,
    has_focus: bool,
    /// Whether the window has been told to be a kiosk's.
    is_kiosk: bool,
    placement: WindowSettings,
    shown: Frame,
    /// Each new picture is drawn here, to be compared with the one that is shown.
    next: Frame,
}

/// Returns when the player quits. The caller must run under [`main_thread::reserve`].
pub fn run(
    mut runner: Runner<NativePlatform>,
    options: WindowOptions,
) -> Result<(), Box<dyn Error>> {
    signals::quit_on_signal()?;
    let mut frame = Frame::default();
    runner.desktop.draw(&mut frame.screen);
    frame.display = runner.desktop.context().settings().picture;
    let is_kiosk = runner.desktop.is_kiosk();
    let placement = runner.desktop.context().settings().window;
    let setup = ViewSetup { options, is_kiosk, placement, frame: frame.clone() };
    let (sender, messages) = mpsc::channel();
    let (is_running, running) = mpsc::channel();
    let link = MachineLink { messages: sender, running };
    let closed = main_thread::spawn(move || event_loop::run(setup, link));

    let pads = Pads::open();
    if let Ok(ToMachine::Opened { window, is_x11 }) = messages.recv() {
        let mut machine = Machine {
            runner: &mut runner,
            window: &window,
            speaker: (!options.mute).then(Speaker::open),
            pads,
            idle_inhibitor: IdleInhibitor::start(is_x11)?,
            has_focus: false,
            is_kiosk,
            placement,
            shown: frame,
            next: Frame::default(),
        };
        machine.run(&messages);
        machine.runner.desktop.context_mut().settings_mut().window = machine.placement;
        machine.runner.shut_down();
    }
    if runner.desktop.is_kiosk() && runner.platform.has_player_quit {
        writeln!(io::stdout(), "{OPERATOR_QUIT}")?;
    }
    // This waits for any export, which the end of the process would cut short.
    drop(runner);
    drop(is_running);
    Ok(closed.recv()??)
}

/// Runs code from a crate that reports some failures by panicking, and prints nothing if it does.
fn unless_it_panics<T>(work: impl FnOnce() -> T) -> Option<T> {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    panic::set_hook(usual_hook);
    result.ok()
}

impl Machine<'_> {
    fn run(&mut self, messages: &Receiver<ToMachine>) {
        let mut pacer = Pacer::new(Instant::now());
        while !self.runner.platform.has_quit() {
            let now = Instant::now();
            if pacer.next_tick() <= now {
                while pacer.take_tick(now) {
                    self.tick();
                }
                self.update_window();
            }
            let desktop = &mut self.runner.desktop;
            let wait = pacer.next_tick().saturating_duration_since(Instant::now());
            match messages.recv_timeout(wait) {
                Ok(ToMachine::Event(event)) => desktop.event(event),
                Ok(ToMachine::Focus(has_focus)) => self.has_focus = has_focus,
                Ok(ToMachine::DroppedFile(path)) => open::file(&path, desktop),
                Ok(ToMachine::Placement(placement)) => self.placement = placement,
                Ok(ToMachine::Opened { .. }) | Err(RecvTimeoutError::Timeout) => {}
                Ok(ToMachine::Quit) | Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    }

    fn tick(&mut self) {
        let desktop = &mut self.runner.desktop;
        desktop.context_mut().services().now = clock::local_time();
        if desktop.is_kiosk() {
            self.idle_inhibitor.note_activity();
        }
        let has_focus = self.has_focus || desktop.is_kiosk();
        for event in self.pads.events() {
            if has_focus && idle_inhibitor::is_play(&event) {
                self.idle_inhibitor.note_activity();
            }
            // Pads report to every program at once, but only the one in front should act.
            if has_focus || !matches!(event, Event::Pad(_, PadEvent::Down(_) | PadEvent::Tilt(..)))
            {
                desktop.event(event);
            }
        }
        let sound = self.runner.tick();
        if let Some(speaker) = &mut self.speaker {
            speaker.play(sound);
        }
    }

    fn update_window(&mut self) {
        if std::mem::take(&mut self.runner.platform.must_toggle_fullscreen) {
            self.window.send(ToWindow::ToggleFullscreen);
        }
        let desktop = &mut self.runner.desktop;
        if desktop.is_kiosk() && !std::mem::replace(&mut self.is_kiosk, true) {
            self.window.send(ToWindow::BecomeKiosk);
        }
        if !desktop.wants_drawing() {
            return;
        }
        desktop.draw_fading(&mut self.next.screen, &self.shown.screen);
        self.next.display = desktop.context().settings().picture;
        if self.next != self.shown {
            std::mem::swap(&mut self.shown, &mut self.next);
            self.window.show(self.shown.clone());
        }
    }
}

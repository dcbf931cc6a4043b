//! The window's thread. It passes the system's events to the machine, and shows the machine's
//! frames.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::time::Instant;

use crossbeam_queue::ArrayQueue;
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop, EventLoopProxy};
use winit::window::WindowId;

use super::events::EventTranslator;
use super::link::{self, Frame, MachineLink, ToMachine, ToWindow, WindowLink, tell_machine};
use super::unless_it_panics;
use super::view::{View, ViewSetup};

const DISPLAY_LOST: &str = "the connection to the display was lost";

struct App {
    setup: ViewSetup,
    proxy: EventLoopProxy<ToWindow>,
    frames: Arc<ArrayQueue<Frame>>,
    view: Option<View>,
    translator: EventTranslator,
    failure: Option<String>,
}

/// Returns once the window has closed and the machine has shut down.
pub fn run(setup: ViewSetup, machine: MachineLink) -> Result<(), String> {
    link::connect_machine(machine);
    // winit panics at some points if the X server has gone.
    let ended = panic::catch_unwind(AssertUnwindSafe(|| show(setup)));
    link::stop_machine();
    ended.unwrap_or_else(|_| Err("the window has failed".into()))
}

fn show(setup: ViewSetup) -> Result<(), String> {
    let event_loop = connect().map_err(|cause| {
        format!("cannot open a window: {cause}. With no display, use `prism-st run --script FILE`")
    })?;
    let mut app = App {
        setup,
        proxy: event_loop.create_proxy(),
        frames: Arc::new(ArrayQueue::new(1)),
        view: None,
        translator: EventTranslator::default(),
        failure: None,
    };
    event_loop.run_app(&mut app).map_err(|_| DISPLAY_LOST)?;
    app.failure.map_or(Ok(()), Err)
}

fn connect() -> Result<EventLoop<ToWindow>, String> {
    let connected = unless_it_panics(|| EventLoop::with_user_event().build());
    let connected = connected.ok_or("a library is missing, most likely libxkbcommon-x11")?;
    // winit's message starts with a place in its own source.
    connected.map_err(|error| {
        error.to_string().rsplit(": ").next().unwrap_or_default().trim_end_matches('.').into()
    })
}

impl App {
    fn fail(&mut self, event_loop: &ActiveEventLoop, failure: String) {
        self.failure = Some(failure);
        event_loop.exit();
    }
}

impl ApplicationHandler<ToWindow> for App {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.view.is_some() {
            return;
        }
        match View::new(event_loop, &self.setup) {
            Ok(view) => {
                let window = WindowLink { proxy: self.proxy.clone(), frames: self.frames.clone() };
                tell_machine(ToMachine::Opened { window, is_x11: view.is_x11() });
                self.view = Some(view);
            }
            Err(error) => self.fail(event_loop, format!("cannot open a window: {error}")),
        }
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, message: ToWindow) {
        let Some(view) = &mut self.view else { return };
        match message {
            ToWindow::FrameReady => {
                if let Some(frame) = self.frames.pop() {
                    view.show(frame);
                }
            }
            ToWindow::ToggleFullscreen => view.toggle_fullscreen(),
            ToWindow::BecomeKiosk => {
                self.setup.is_kiosk = true;
                view.become_kiosk();
            }
            ToWindow::Close => event_loop.exit(),
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(view) = &mut self.view else { return };
        match event {
            WindowEvent::CloseRequested | WindowEvent::DroppedFile(_) if self.setup.is_kiosk => {}
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::Resized(size) => view.resize(size),
            WindowEvent::Occluded(is_hidden) => view.set_hidden(is_hidden),
            WindowEvent::RedrawRequested => {
                if let Err(error) = view.present() {
                    self.fail(event_loop, format!("cannot draw in the window: {error}"));
                }
            }
            WindowEvent::DroppedFile(path) => tell_machine(ToMachine::DroppedFile(path)),
            event => {
                if let WindowEvent::Focused(has_focus) = event {
                    tell_machine(ToMachine::Focus(has_focus));
                }
                for event in self.translator.translate(event, view.viewport()) {
                    tell_machine(ToMachine::Event(event));
                }
            }
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let next = self.view.as_mut().and_then(|view| view.run_timers(Instant::now()));
        event_loop.set_control_flow(next.map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
    }

    /// After Cmd+Q or a logout, macOS ends the process as soon as this returns.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        link::stop_machine();
    }
}

//! Runs the machine in a real window, in real time. The commands that have no script call this.

mod crt_shader;
mod events;
mod idle_inhibitor;
mod pads;
mod renderer;
mod scaler;
mod view;
mod viewport;

use std::error::Error;
use std::panic;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use events::EventTranslator;
use pads::Pads;
pub use renderer::RendererChoice;
use view::View;
pub use view::WindowOptions;
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::window::WindowId;

use super::audio::Speaker;
use super::clock::{self, Pacer};
use super::document::{self, Document};
use super::platform::NativePlatform;
use super::signals;
use crate::desktop::{Desktop, Launch};
use crate::host::portable::runner::{Platform, Runner};
use crate::machine::input::PadEvent;
use crate::machine::{Event, Folder, Location, Palette};
use crate::session::UserError;

struct App {
    runner: Runner<NativePlatform>,
    options: WindowOptions,
    speaker: Option<Speaker>,
    view: Option<View>,
    pacer: Pacer,
    translator: EventTranslator,
    pads: Pads,
    is_signalled: Arc<AtomicBool>,
    failure: Option<String>,
}

/// Returns when the player quits.
pub fn run(runner: Runner<NativePlatform>, options: WindowOptions) -> Result<(), Box<dyn Error>> {
    let event_loop = connect().map_err(|cause| {
        format!("cannot open a window: {cause}. With no display, use `prism-st run --script FILE`")
    })?;
    let mut app = App {
        is_signalled: signals::quit_flag()?,
        runner,
        options,
        speaker: (!options.mute).then(Speaker::open),
        view: None,
        pacer: Pacer::new(Instant::now()),
        translator: EventTranslator::default(),
        pads: Pads::open(),
        failure: None,
    };
    let ended = event_loop.run_app(&mut app);
    app.runner.shut_down();
    ended?;
    app.failure.map_or(Ok(()), |failure| Err(failure.into()))
}

/// winit panics if a library that it loads is missing, so that is turned into an error.
fn connect() -> Result<EventLoop<()>, String> {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let connected = panic::catch_unwind(EventLoop::new);
    panic::set_hook(usual_hook);
    let connected = connected.map_err(|_| "a library is missing, most likely libxkbcommon-x11")?;
    // winit's message starts with a place in its own source.
    connected.map_err(|error| {
        error.to_string().rsplit(": ").next().unwrap_or_default().trim_end_matches('.').into()
    })
}

fn open_dropped_file(path: &Path, desktop: &mut Desktop) -> Result<(), UserError> {
    let name = document::name_of(path);
    let launch = match Document::read(path, desktop.context().registry())? {
        Document::Rom(rom) => Launch::Start(rom),
        Document::Palette(swatches) => Launch::Palette(Palette::new(&name, &swatches)),
        Document::Picture(picture, bytes) => {
            let file_name = path.file_name().unwrap_or_default().to_string_lossy();
            let file = Location::new(Folder::Wallpapers, &file_name);
            Launch::Wallpaper { file, picture, bytes }
        }
        Document::Replay(replay) => Launch::ResumeOrWatch(replay),
        Document::Collection(importer) => {
            Launch::Dialog((importer.list_games)(&name, Location::external(path.into())))
        }
    };
    Ok(desktop.open(launch)?)
}

impl App {
    fn fail(&mut self, event_loop: &ActiveEventLoop, failure: String) {
        self.failure = Some(failure);
        event_loop.exit();
    }

    fn tick(&mut self) {
        let desktop = &mut self.runner.desktop;
        desktop.context_mut().services().now = clock::local_time();
        let has_focus =
            self.view.as_ref().is_some_and(|view| view.has_focus() || desktop.is_kiosk());
        for event in self.pads.events() {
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
}

impl ApplicationHandler for App {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.view.is_none() {
            match View::new(event_loop, self.options, &mut self.runner.desktop) {
                Ok(view) => self.view = Some(view),
                Err(error) => self.fail(event_loop, format!("cannot open a window: {error}")),
            }
            self.pacer = Pacer::new(Instant::now());
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(view) = &mut self.view else { return };
        let desktop = &mut self.runner.desktop;
        match event {
            WindowEvent::CloseRequested | WindowEvent::DroppedFile(_) if desktop.is_kiosk() => {}
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::Resized(size) => view.resize(size),
            WindowEvent::RedrawRequested => {
                if let Err(error) = view.present() {
                    self.fail(event_loop, format!("cannot draw in the window: {error}"));
                }
            }
            WindowEvent::DroppedFile(path) => {
                if let Err(error) = open_dropped_file(&path, desktop) {
                    desktop.context_mut().tell(format!("{}: {error}", path.display()));
                }
            }
            event => {
                for event in self.translator.translate(event, view.viewport()) {
                    desktop.event(event);
                }
            }
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let now = Instant::now();
        let is_due = self.pacer.next_tick() <= now;
        while self.pacer.take_tick(now) {
            self.tick();
        }
        let Runner { desktop, platform } = &mut self.runner;
        if platform.has_quit() || self.is_signalled.load(Ordering::Relaxed) {
            return event_loop.exit();
        }
        if let Some(view) = self.view.as_mut().filter(|_| is_due) {
            if std::mem::take(&mut platform.must_toggle_fullscreen) {
                view.toggle_fullscreen();
            }
            view.update(desktop, now);
        }
        event_loop.set_control_flow(ControlFlow::WaitUntil(self.pacer.next_tick()));
    }
}

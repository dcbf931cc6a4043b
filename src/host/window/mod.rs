//! Runs the machine in a real window, in real time.

mod enlarger;
mod events;
mod pacer;
mod pads;
mod renderer;
mod tube;
mod viewport;
mod vigil;

use std::error::Error;
use std::panic;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Instant;

use events::Translator;
use pacer::Pacer;
use pads::Pads;
pub use renderer::Preference;
use renderer::Renderer;
use signal_hook::consts::{SIGINT, SIGTERM};
use viewport::Viewport;
use vigil::IdleInhibitor;
use winit::application::ApplicationHandler;
use winit::dpi::{LogicalSize, PhysicalSize, Size};
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::window::{Fullscreen, Window, WindowId};

use super::audio::Speaker;
use super::document::{self, Document};
use super::files;
use super::server::{Errand, Server};
use crate::desktop::Desktop;
use crate::machine::controls::PadEvent;
use crate::machine::monitor::DisplaySettings;
use crate::machine::{Event, Folder, HEIGHT, Palette, Picture, Place, Screen, WIDTH};

const USUAL_SCALE: u32 = 3;
/// A frame may fail while the window changes size. This many in a row will not mend.
const MOST_FAILED_FRAMES: u32 = 300;

#[derive(Clone, Copy)]
pub struct Options {
    pub scale: Option<u8>,
    pub fullscreen: bool,
    pub mute: bool,
    pub renderer: Preference,
}

struct App {
    desktop: Desktop,
    server: Server,
    options: Options,
    speaker: Option<Speaker>,
    view: Option<View>,
    pacer: Pacer,
    translator: Translator,
    pads: Pads,
    /// Set by SIGTERM and SIGINT.
    told_to_stop: Arc<AtomicBool>,

    /// What the window shows, and where the next picture is drawn to be compared with it.
    screens: [Screen; 2],
    failure: Option<Box<dyn Error>>,
}

struct View {
    renderer: Renderer,
    window: Arc<Window>,
    size: PhysicalSize<u32>,
    monitor: DisplaySettings,
    failed_frames: u32,
    /// A kiosk's.
    vigil: Option<IdleInhibitor>,
}

/// Returns when the player quits.
pub fn run(desktop: Desktop, server: Server, options: Options) -> Result<(), Box<dyn Error>> {
    let event_loop = connect().map_err(|cause| {
        format!("cannot open a window: {cause}. With no display, use `prism-st run --script FILE`")
    })?;
    let told_to_stop = Arc::default();
    for signal in [SIGTERM, SIGINT] {
        // A second signal does not wait, as for an export that is still running.
        signal_hook::flag::register_conditional_default(signal, Arc::clone(&told_to_stop))?;
        signal_hook::flag::register(signal, Arc::clone(&told_to_stop))?;
    }
    let mut app = App {
        desktop,
        server,
        options,
        speaker: (!options.mute).then(Speaker::open),
        view: None,
        pacer: Pacer::new(Instant::now()),
        translator: Translator::default(),
        pads: Pads::open(),
        told_to_stop,
        screens: Default::default(),
        failure: None,
    };
    let ended = event_loop.run_app(&mut app);
    app.server.shut_down(&mut app.desktop);
    ended?;
    app.failure.map_or(Ok(()), Err)
}

/// winit panics where a library that it loads is missing, so that is turned into an error.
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

impl View {
    fn new(
        event_loop: &ActiveEventLoop,
        options: Options,
        desktop: &Desktop,
    ) -> Result<Self, Box<dyn Error>> {
        let (width, height) = (WIDTH as u32, HEIGHT as u32);
        let monitor =
            event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next());
        let size: Size = match (options.scale.map(u32::from), monitor) {
            // With no window manager, nothing else would make it fill the monitor.
            (_, Some(monitor)) if desktop.is_kiosk() => monitor.size().into(),
            (Some(scale), _) => PhysicalSize::new(width * scale, height * scale).into(),
            (None, _) => LogicalSize::new(width * USUAL_SCALE, height * USUAL_SCALE).into(),
        };
        let fills_monitor = options.fullscreen || desktop.is_kiosk();
        let attributes = Window::default_attributes()
            .with_title("Prism ST")
            .with_inner_size(size)
            .with_min_inner_size(PhysicalSize::new(width, height))
            .with_fullscreen(fills_monitor.then_some(Fullscreen::Borderless(None)));
        // Desktops find the icon by this name, under Wayland too.
        #[cfg(target_os = "linux")]
        let attributes = winit::platform::x11::WindowAttributesExtX11::with_name(
            attributes, "prism-st", "prism-st",
        );
        let window = Arc::new(event_loop.create_window(attributes)?);
        let renderer = Renderer::new(&window, options.renderer)?;
        let (size, monitor) = (window.inner_size(), desktop.monitor());
        let vigil = desktop.is_kiosk().then(|| IdleInhibitor::begin(&window));
        Ok(Self { renderer, window, size, monitor, failed_frames: 0, vigil })
    }

    fn present(&mut self, screen: &Screen) -> Result<(), Box<dyn Error>> {
        self.window.pre_present_notify();
        let presented = self.renderer.present(screen, self.size, self.monitor);
        self.failed_frames = if presented.is_ok() { 0 } else { self.failed_frames + 1 };
        if self.failed_frames < MOST_FAILED_FRAMES { Ok(()) } else { presented }
    }

    fn toggle_fullscreen(&self) {
        self.window.set_fullscreen(
            self.window.fullscreen().is_none().then_some(Fullscreen::Borderless(None)),
        );
    }
}

impl App {
    fn fail(&mut self, event_loop: &ActiveEventLoop, error: Box<dyn Error>) {
        self.failure = Some(error);
        event_loop.exit();
    }

    fn tick(&mut self, event_loop: &ActiveEventLoop) {
        self.desktop.services().now = super::boot::now();
        let has_focus =
            self.view.as_ref().is_some_and(|view| view.window.has_focus() || view.vigil.is_some());
        for event in self.pads.events() {
            // Pads report to every program at once, but only the one in front should act.
            if has_focus || !matches!(event, Event::Pad(_, PadEvent::Down(_) | PadEvent::Tilt(..)))
            {
                self.desktop.event(event);
            }
        }
        let sound = self.desktop.tick();
        self.speaker.iter_mut().for_each(|speaker| speaker.play(sound));
        for errand in self.server.serve(&mut self.desktop) {
            match errand {
                Errand::Work(job) => {
                    let worker = thread::Builder::new().name("worker".into());
                    if let Err(error) = worker.spawn(|| job.run().deliver()) {
                        self.fail(event_loop, format!("cannot start a thread: {error}").into());
                    }
                }
                Errand::ToggleFullscreen => self.view.iter().for_each(View::toggle_fullscreen),
                Errand::Quit => event_loop.exit(),
            }
        }
    }

    fn open_dropped(&mut self, path: &Path) -> Result<(), Box<dyn Error>> {
        match Document::read(path)? {
            Document::Rom(rom) => self.desktop.start(&rom),
            Document::Palette(swatches) => {
                self.desktop.use_palette(Palette::new(&document::name_of(path), &swatches))
            }
            Document::Picture(picture) => {
                let name = path.file_name().unwrap_or_default().to_string_lossy();
                let file = files::read(path, Picture::SIZE_LIMIT)?;
                self.desktop.hang(Place::new(Folder::Wallpapers, &name), picture, file);
            }
            Document::Replay(replay) => self.desktop.open(replay)?,
            Document::Pgn(source) => self.desktop.list_games(&document::name_of(path), source),
        }
        Ok(())
    }
}

impl ApplicationHandler for App {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.view.is_none() {
            self.desktop.draw(&mut self.screens[0]);
            match View::new(event_loop, self.options, &self.desktop) {
                Ok(view) => self.view = Some(view),
                Err(error) => {
                    self.fail(event_loop, format!("cannot open a window: {error}").into())
                }
            }
            self.pacer = Pacer::new(Instant::now());
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(view) = &mut self.view else { return };
        match event {
            WindowEvent::CloseRequested | WindowEvent::DroppedFile(_)
                if self.desktop.is_kiosk() => {}
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::Resized(size) => {
                view.size = size;
                view.window.request_redraw();
            }
            WindowEvent::RedrawRequested => {
                if let Err(error) = view.present(&self.screens[0]) {
                    self.fail(event_loop, format!("cannot draw in the window: {error}").into());
                }
            }
            WindowEvent::DroppedFile(path) => {
                if let Err(error) = self.open_dropped(&path) {
                    self.desktop.services().tell(format!("{}: {error}", path.display()));
                }
            }
            event => self
                .translator
                .translate(event, Viewport::new(view.size, view.monitor))
                .into_iter()
                .for_each(|event| self.desktop.event(event)),
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if self.told_to_stop.load(Ordering::Relaxed) {
            return event_loop.exit();
        }
        let now = Instant::now();
        let ticks = self.pacer.due(now);
        (0..ticks).for_each(|_| self.tick(event_loop));
        if let Some(view) = self.view.as_mut().filter(|_| ticks > 0) {
            view.vigil.iter_mut().for_each(|vigil| vigil.keep(&view.window, now));
            let [shown, next] = &mut self.screens;
            self.desktop.draw(next);
            let monitor = std::mem::replace(&mut view.monitor, self.desktop.monitor());
            if next != shown || monitor != view.monitor || view.failed_frames > 0 {
                std::mem::swap(shown, next);
                view.window.request_redraw();
            }
        }
        event_loop.set_control_flow(ControlFlow::WaitUntil(self.pacer.next_tick()));
    }
}

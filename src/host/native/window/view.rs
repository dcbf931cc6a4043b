//! The window itself, and the picture in it. The event loop calls this.

use std::error::Error;
use std::sync::Arc;
use std::time::Instant;

use winit::dpi::{LogicalSize, PhysicalSize, Size};
use winit::event_loop::ActiveEventLoop;
use winit::window::{Fullscreen, Window};

use super::idle_inhibitor::IdleInhibitor;
use super::renderer::{Renderer, RendererChoice};
use super::viewport::Viewport;
use crate::desktop::Desktop;
use crate::machine::display_settings::DisplaySettings;
use crate::machine::{HEIGHT, Screen, WIDTH};

const DEFAULT_SCALE: u32 = 3;
/// A frame may fail while the window changes size, but this many in a row end the program.
const MAX_FAILED_FRAMES: u32 = 300;

#[derive(Clone, Copy)]
pub struct WindowOptions {
    pub scale: Option<u8>,
    pub fullscreen: bool,
    pub mute: bool,
    pub renderer: RendererChoice,
}

pub struct View {
    renderer: Renderer,
    window: Arc<Window>,
    size: PhysicalSize<u32>,
    display: DisplaySettings,
    shown: Screen,
    /// Each new picture is drawn here, to be compared with the one that is shown.
    next: Screen,
    failed_frames: u32,
    /// Only a kiosk has one.
    idle_inhibitor: Option<IdleInhibitor>,
}

impl View {
    pub fn new(
        event_loop: &ActiveEventLoop,
        options: WindowOptions,
        desktop: &mut Desktop,
    ) -> Result<Self, Box<dyn Error>> {
        let mut shown = Screen::default();
        desktop.draw(&mut shown);
        let [width, height] = [WIDTH as u32, HEIGHT as u32];
        let monitor =
            event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next());
        let size: Size = match (options.scale.map(u32::from), monitor) {
            // With no window manager, nothing else would make it fill the monitor.
            (_, Some(monitor)) if desktop.is_kiosk() => monitor.size().into(),
            (Some(scale), _) => PhysicalSize::new(width * scale, height * scale).into(),
            (None, _) => LogicalSize::new(width * DEFAULT_SCALE, height * DEFAULT_SCALE).into(),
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
        Ok(Self {
            renderer: Renderer::new(&window, options.renderer)?,
            size: window.inner_size(),
            display: desktop.context().settings().picture,
            shown,
            next: Screen::default(),
            failed_frames: 0,
            idle_inhibitor: desktop.is_kiosk().then(|| IdleInhibitor::new(&window)),
            window,
        })
    }

    pub fn has_focus(&self) -> bool {
        self.window.has_focus()
    }

    pub fn viewport(&self) -> Viewport {
        Viewport::new(self.size, self.display)
    }

    pub fn resize(&mut self, size: PhysicalSize<u32>) {
        self.size = size;
        self.window.request_redraw();
    }

    pub fn toggle_fullscreen(&self) {
        let is_windowed = self.window.fullscreen().is_none();
        self.window.set_fullscreen(is_windowed.then_some(Fullscreen::Borderless(None)));
    }

    /// Draws the desktop, and asks for the window to be redrawn if its picture has changed.
    pub fn update(&mut self, desktop: &mut Desktop, now: Instant) {
        if let Some(inhibitor) = &mut self.idle_inhibitor {
            inhibitor.refresh(&self.window, now);
        }
        desktop.draw(&mut self.next);
        let display = desktop.context().settings().picture;
        if self.next != self.shown || display != self.display || self.failed_frames > 0 {
            std::mem::swap(&mut self.shown, &mut self.next);
            self.display = display;
            self.window.request_redraw();
        }
    }

    pub fn present(&mut self) -> Result<(), Box<dyn Error>> {
        self.window.pre_present_notify();
        let presented = self.renderer.present(&self.shown, self.size, self.display);
        self.failed_frames = if presented.is_ok() { 0 } else { self.failed_frames + 1 };
        if self.failed_frames < MAX_FAILED_FRAMES { Ok(()) } else { presented }
    }
}

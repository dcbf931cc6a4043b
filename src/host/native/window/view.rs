//! The window itself, and the picture in it. The event loop calls this.

use std::error::Error;
use std::sync::Arc;
use std::time::{Duration, Instant};

use winit::dpi::PhysicalSize;
use winit::event_loop::ActiveEventLoop;
use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use winit::window::{Fullscreen, Icon, Window};

use super::kiosk_guard::KioskGuard;
use super::link::{Frame, ToMachine, tell_machine};
use super::placement::{Placement, SMALLEST};
use super::renderer::{Renderer, RendererChoice};
use super::viewport::Viewport;
use crate::machine::display_settings::WindowSettings;

const ICON: &[u8] = include_bytes!("../../../../assets/desktop/window-icon.png");
/// A frame may fail while the window changes size, but this many in a row end the program.
const MAX_FAILED_FRAMES: u32 = 300;
const RETRY_AFTER: Duration = Duration::from_millis(16);

#[derive(Clone, Copy)]
pub struct WindowOptions {
    pub scale: Option<u8>,
    pub fullscreen: bool,
    pub mute: bool,
    pub renderer: RendererChoice,
}

/// All that a window is opened with.
pub struct ViewSetup {
    pub options: WindowOptions,
    pub is_kiosk: bool,
    pub placement: WindowSettings,
    pub frame: Frame,
}

pub struct View {
    renderer: Renderer,
    window: Arc<Window>,
    size: PhysicalSize<u32>,
    placement: Placement,
    frame: Frame,
    is_hidden: bool,
    failed_frames: u32,
    /// When a frame that has failed is to be drawn again.
    retry_at: Option<Instant>,
    kiosk_guard: Option<KioskGuard>,
}

fn icon() -> Result<Icon, Box<dyn Error>> {
    let image = image::load_from_memory(ICON)?.into_rgba8();
    let (width, height) = image.dimensions();
    Ok(Icon::from_rgba(image.into_raw(), width, height)?)
}

impl View {
    pub fn new(event_loop: &ActiveEventLoop, setup: &ViewSetup) -> Result<Self, Box<dyn Error>> {
        let monitor =
            event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next());
        let density = monitor.as_ref().map_or(1.0, |monitor| monitor.scale_factor());
        let monitor = monitor.map(|monitor| monitor.size()).filter(|size| size.width > 0);
        let room = monitor.unwrap_or(PhysicalSize::new(u32::MAX, u32::MAX));
        let placement = Placement::new(setup.options, setup.placement, room, density);
        // With no window manager, nothing else would make a kiosk fill the monitor.
        let size = monitor.filter(|_| setup.is_kiosk).unwrap_or(placement.opening_size);
        let fills_monitor = placement.opens_fullscreen || setup.is_kiosk;
        let attributes = Window::default_attributes()
            .with_title("Prism ST")
            .with_window_icon(Some(icon()?))
            .with_inner_size(size)
            .with_min_inner_size(SMALLEST)
            .with_fullscreen(fills_monitor.then_some(Fullscreen::Borderless(None)));
        // This is also the application id, by which Wayland finds the desktop entry and its icon.
        #[cfg(target_os = "linux")]
        let attributes = winit::platform::x11::WindowAttributesExtX11::with_name(
            attributes, "prism-st", "prism-st",
        );
        let window = Arc::new(event_loop.create_window(attributes)?);
        Ok(Self {
            renderer: Renderer::new(&window, setup.options.renderer)?,
            size: window.inner_size(),
            placement,
            frame: setup.frame.clone(),
            is_hidden: false,
            failed_frames: 0,
            retry_at: None,
            kiosk_guard: setup.is_kiosk.then(|| KioskGuard::new(&window)),
            window,
        })
    }

    pub fn is_x11(&self) -> bool {
        let handle = self.window.window_handle();
        handle.is_ok_and(|handle| matches!(handle.as_raw(), RawWindowHandle::Xlib(_)))
    }

    pub fn viewport(&self) -> Viewport {
        Viewport::new(self.size, self.frame.display)
    }

    pub fn resize(&mut self, size: PhysicalSize<u32>) {
        self.size = size;
        self.window.request_redraw();
        if self.kiosk_guard.is_none() {
            let is_fullscreen = self.window.fullscreen().is_some();
            let placement =
                self.placement.remember(is_fullscreen, size, self.window.scale_factor());
            tell_machine(ToMachine::Placement(placement));
        }
    }

    pub fn set_hidden(&mut self, is_hidden: bool) {
        self.is_hidden = is_hidden;
        self.window.request_redraw();
    }

    pub fn toggle_fullscreen(&self) {
        let is_windowed = self.window.fullscreen().is_none();
        self.window.set_fullscreen(is_windowed.then_some(Fullscreen::Borderless(None)));
    }

    pub fn become_kiosk(&mut self) {
        self.kiosk_guard = Some(KioskGuard::new(&self.window));
        self.window.set_fullscreen(Some(Fullscreen::Borderless(None)));
    }

    pub fn show(&mut self, frame: Frame) {
        self.frame = frame;
        self.window.request_redraw();
    }

    /// Does whatever is due, and returns when to call this again.
    pub fn run_timers(&mut self, now: Instant) -> Option<Instant> {
        if self.retry_at.take_if(|due| *due <= now).is_some() {
            self.window.request_redraw();
        }
        let next_refresh = self.kiosk_guard.as_mut().map(|guard| guard.refresh(&self.window, now));
        self.retry_at.into_iter().chain(next_refresh).min()
    }

    pub fn present(&mut self) -> Result<(), Box<dyn Error>> {
        // A GPU may never take a frame for a window that cannot be seen.
        if self.is_hidden {
            return Ok(());
        }
        self.window.pre_present_notify();
        let presented = self.renderer.present(&self.frame.screen, self.size, self.frame.display);
        self.failed_frames = if presented.is_ok() { 0 } else { self.failed_frames + 1 };
        self.retry_at = presented.is_err().then(|| Instant::now() + RETRY_AFTER);
        if self.failed_frames < MAX_FAILED_FRAMES { Ok(()) } else { presented }
    }
}

//! Keeps a kiosk's window in front, and the screen awake. The window calls this after its ticks.

#[cfg(target_os = "linux")]
mod x11;

use std::time::{Duration, Instant};

use winit::window::{Fullscreen, Window, WindowLevel};

const REFRESH_EVERY: Duration = Duration::from_secs(1);

pub struct IdleInhibitor {
    next_refresh: Instant,
    /// This is `None` under Wayland, where all this is the compositor's to decide.
    #[cfg(target_os = "linux")]
    x11: Option<x11::X11Window>,
    #[cfg(any(windows, target_os = "macos"))]
    _awake: Option<keepawake::KeepAwake>,
}

impl IdleInhibitor {
    pub fn new(window: &Window) -> Self {
        window.set_cursor_visible(false);
        window.set_window_level(WindowLevel::AlwaysOnTop);
        Self {
            next_refresh: Instant::now(),
            #[cfg(target_os = "linux")]
            x11: x11::X11Window::connect(window),
            #[cfg(any(windows, target_os = "macos"))]
            _awake: keepawake::Builder::default().display(true).idle(true).create().ok(),
        }
    }

    /// Undoes whatever the system's own keys have done.
    pub fn refresh(&mut self, window: &Window, now: Instant) {
        if now < self.next_refresh {
            return;
        }
        self.next_refresh = now + REFRESH_EVERY;
        #[cfg(target_os = "linux")]
        if let Some(x11) = &self.x11 {
            // If this fails, it is tried again in a second.
            let _ = x11.refresh(window.has_focus());
            return;
        }
        if window.is_minimized() == Some(true) {
            window.set_minimized(false);
        }
        if !window.has_focus() {
            window.focus_window();
        }
        if window.fullscreen().is_none() {
            window.set_fullscreen(Some(Fullscreen::Borderless(None)));
        }
    }
}

//! Keeps a kiosk's window in front of all others, and filling the monitor. The view calls this.

#[cfg(target_os = "linux")]
mod x11;

use std::time::{Duration, Instant};

use winit::window::{Fullscreen, Window, WindowLevel};

const REFRESH_EVERY: Duration = Duration::from_secs(1);

pub struct KioskGuard {
    next_refresh: Instant,
    /// This is `None` under Wayland, where all this is the compositor's to decide.
    #[cfg(target_os = "linux")]
    x11: Option<x11::X11Window>,
}

impl KioskGuard {
    pub fn new(window: &Window) -> Self {
        window.set_cursor_visible(false);
        window.set_window_level(WindowLevel::AlwaysOnTop);
        Self {
            next_refresh: Instant::now(),
            #[cfg(target_os = "linux")]
            x11: x11::X11Window::connect(window),
        }
    }

    /// Returns when to call this again.
    pub fn refresh(&mut self, window: &Window, now: Instant) -> Instant {
        if self.next_refresh <= now {
            self.next_refresh = now + REFRESH_EVERY;
            self.restore(window);
        }
        self.next_refresh
    }

    /// Undoes whatever the system's own keys have done.
    fn restore(&self, window: &Window) {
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

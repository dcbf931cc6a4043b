//! Keeps a kiosk's window in front, and the screen awake.

#[cfg(target_os = "linux")]
mod x11;

use std::time::{Duration, Instant};

use winit::window::{Fullscreen, Window, WindowLevel};

const ROUND_EVERY: Duration = Duration::from_secs(1);

pub struct IdleInhibitor {
    next_round: Instant,
    /// `None` under Wayland, where all this is the compositor's to decide.
    #[cfg(target_os = "linux")]
    x11: Option<x11::Watch>,
    #[cfg(any(windows, target_os = "macos"))]
    _awake: Option<keepawake::KeepAwake>,
}

impl IdleInhibitor {
    pub fn begin(window: &Window) -> Self {
        window.set_cursor_visible(false);
        window.set_window_level(WindowLevel::AlwaysOnTop);
        Self {
            next_round: Instant::now(),
            #[cfg(target_os = "linux")]
            x11: x11::Watch::over(window),
            #[cfg(any(windows, target_os = "macos"))]
            _awake: keepawake::Builder::default().display(true).idle(true).create().ok(),
        }
    }

    /// Undoes whatever the system's own keys have done.
    pub fn keep(&mut self, window: &Window, now: Instant) {
        if now < self.next_round {
            return;
        }
        self.next_round = now + ROUND_EVERY;
        #[cfg(target_os = "linux")]
        if let Some(watch) = &self.x11 {
            // A round that fails is tried again in a second.
            let _ = watch.make_round(window.has_focus());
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

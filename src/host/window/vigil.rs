//! Keeps a kiosk's window in front, and the screen awake.

use std::time::{Duration, Instant};

use winit::window::{Fullscreen, Window, WindowLevel};

const ROUND_EVERY: Duration = Duration::from_secs(1);

pub struct Vigil {
    next_round: Instant,
    /// `None` where the system offers no way to do it.
    waker: Option<Waker>,
}

impl Vigil {
    pub fn begin(window: &Window) -> Self {
        window.set_cursor_visible(false);
        window.set_window_level(WindowLevel::AlwaysOnTop);
        Self { next_round: Instant::now() + ROUND_EVERY, waker: Waker::new() }
    }

    /// Undoes whatever the window manager's own keys have done.
    pub fn keep(&mut self, window: &Window, now: Instant) {
        if now < self.next_round {
            return;
        }
        self.next_round = now + ROUND_EVERY;
        self.waker.iter().for_each(Waker::nudge);
        if window.is_minimized() == Some(true) {
            window.set_minimized(false);
        }
        if !window.has_focus() {
            window.focus_window();
        }
        // On X11, winit does not notice when the window manager ends fullscreen.
        let monitor = window.current_monitor().map(|monitor| monitor.size());
        if window.fullscreen().is_none()
            || monitor.is_some_and(|size| window.inner_size().height < size.height.min(size.width))
        {
            window.set_fullscreen(None);
            window.set_fullscreen(Some(Fullscreen::Borderless(None)));
        }
    }
}

#[cfg(target_os = "linux")]
struct Waker(x11rb::rust_connection::RustConnection);

#[cfg(target_os = "linux")]
impl Waker {
    fn new() -> Option<Self> {
        x11rb::rust_connection::RustConnection::connect(None).ok().map(|(server, _)| Self(server))
    }

    /// Restarts the X server's idle time, which screen savers and DPMS go by.
    fn nudge(&self) {
        use x11rb::protocol::xproto::{ConnectionExt, ScreenSaver};
        // If the server has gone, so has the window.
        let _ = self.0.force_screen_saver(ScreenSaver::RESET).map(|request| request.check());
    }
}

/// Lasts until it is dropped.
#[cfg(not(target_os = "linux"))]
struct Waker {
    #[cfg(any(windows, target_os = "macos"))]
    _assertion: keepawake::KeepAwake,
}

#[cfg(not(target_os = "linux"))]
impl Waker {
    fn new() -> Option<Self> {
        Some(Self {
            #[cfg(any(windows, target_os = "macos"))]
            _assertion: keepawake::Builder::default().display(true).idle(true).create().ok()?,
        })
    }

    fn nudge(&self) {}
}

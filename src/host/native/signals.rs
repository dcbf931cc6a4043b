//! Handles the signals that ask the program to end. An export registers what it would leave
//! behind, and a running machine is given time to finish its recordings.

use std::collections::BTreeMap;
use std::ffi::c_int;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{fs, io, process, thread};

use signal_hook::consts::{SIGINT, SIGTERM};

/// A machine has this long to shut down. Further signals do not hurry it, because a logout sends
/// SIGTERM and SIGHUP together.
const GRACE: Duration = Duration::from_secs(5);

static MUST_QUIT: AtomicBool = AtomicBool::new(false);

struct State {
    is_listening: bool,
    /// Whether anything is watching [`must_quit`].
    is_watched: bool,
    cleanups: BTreeMap<u64, Box<dyn FnOnce() + Send>>,
}

static STATE: Mutex<State> =
    Mutex::new(State { is_listening: false, is_watched: false, cleanups: BTreeMap::new() });

fn lock() -> MutexGuard<'static, State> {
    STATE.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Signals wait while this exists, so that none can come between making something and
/// registering its cleanup.
pub struct Deferral(MutexGuard<'static, State>);

/// Dropping this withdraws a cleanup without running it.
#[must_use]
pub struct Cleanup(u64);

pub fn defer() -> io::Result<Deferral> {
    let mut state = lock();
    if !state.is_listening {
        listen()?;
        state.is_listening = true;
    }
    Ok(Deferral(state))
}

/// Has a signal set [`must_quit`], and end the process only if it is still running a while later.
pub fn quit_on_signal() -> io::Result<()> {
    defer()?.0.is_watched = true;
    Ok(())
}

pub fn must_quit() -> bool {
    MUST_QUIT.load(Ordering::Relaxed)
}

impl Deferral {
    /// Registers something to do before a signal ends the process. The newest is done first.
    pub fn on_signal(mut self, cleanup: impl FnOnce() + Send + 'static) -> Cleanup {
        let id = self.0.cleanups.last_key_value().map_or(0, |(last, _)| last + 1);
        self.0.cleanups.insert(id, Box::new(cleanup));
        Cleanup(id)
    }

    pub fn remove_on_signal(self, file: &Path) -> Cleanup {
        let file = file.to_owned();
        // The file may have been renamed or removed already, which is just as good.
        self.on_signal(move || _ = fs::remove_file(file))
    }
}

impl Drop for Cleanup {
    fn drop(&mut self) {
        lock().cleanups.remove(&self.0);
    }
}

fn handle(signal: c_int) {
    if lock().is_watched {
        MUST_QUIT.store(true, Ordering::Relaxed);
        thread::sleep(GRACE);
    }
    // The lock is held until the process ends. A thread whose work fails because of a cleanup
    // therefore waits, and cannot end the process first with another status.
    let mut state = lock();
    while let Some((_, cleanup)) = state.cleanups.pop_last() {
        cleanup();
    }
    // This returns only if it fails, and then the status is the one that a shell would report.
    let _ = signal_hook::low_level::emulate_default_handler(signal);
    process::exit(128 + signal);
}

#[cfg(unix)]
fn listen() -> io::Result<()> {
    use signal_hook::consts::SIGHUP;

    // A handler would undo `nohup`, which Linux shows as a bit in the mask of ignored signals.
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let ignored = mask.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok()).unwrap_or(0);
    let hang_up = (ignored & (1 << (SIGHUP - 1)) == 0).then_some(SIGHUP);
    let mut signals =
        signal_hook::iterator::Signals::new([SIGINT, SIGTERM].into_iter().chain(hang_up))?;
    let wait = move || {
        for signal in &mut signals {
            handle(signal);
        }
    };
    thread::Builder::new().name("signals".into()).spawn(wait).map(drop)
}

/// Windows has no way to wait for a signal, so a thread polls for one.
#[cfg(not(unix))]
fn listen() -> io::Result<()> {
    use std::sync::Arc;

    let received = Arc::new(std::sync::atomic::AtomicUsize::new(0));
    for signal in [SIGINT, SIGTERM] {
        signal_hook::flag::register_usize(signal, Arc::clone(&received), signal as usize)?;
    }
    let poll = move || {
        loop {
            match received.swap(0, Ordering::Relaxed) {
                0 => thread::sleep(Duration::from_millis(50)),
                signal => handle(signal as c_int),
            }
        }
    };
    thread::Builder::new().name("signals".into()).spawn(poll).map(drop)
}

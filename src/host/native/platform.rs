//! Serves the machine's requests with a disk, threads and sockets, for the window and for scripts.

use std::io;
use std::path::PathBuf;
use std::thread;

use super::clipboard::Clipboard;
use super::clock::Pacer;
use super::export::BackgroundExports;
use super::home::Home;
use super::terminal::notice;
use super::{open, signals, sockets};
use crate::app::Registry;
use crate::desktop::Desktop;
use crate::host::portable::jobs::{self, DelayedReplies};
use crate::host::portable::runner::Platform;
use crate::machine::{Export, Job, Reply, Request};

pub enum Timing {
    /// There is no clock. Jobs and exports are done between ticks, so every run is the same.
    Simulated,
    /// Each tick waits for its time, as a script that plays over the network needs.
    Paced(Pacer),
    /// The window decides when it is time for a tick.
    Window,
}

pub struct NativePlatform {
    /// Whether the window has been asked to enter or leave full screen, and has yet to.
    pub must_toggle_fullscreen: bool,
    pub has_player_quit: bool,
    registry: &'static Registry,
    home: Home,
    timing: Timing,
    delayed_replies: DelayedReplies,
    exports: BackgroundExports,
    clipboard: Clipboard,
    files_to_open: Vec<PathBuf>,
    notices: Vec<String>,
}

impl NativePlatform {
    pub fn new(registry: &'static Registry, home: Home, timing: Timing) -> Self {
        let clipboard = match timing {
            Timing::Window => Clipboard::System(Default::default()),
            Timing::Simulated | Timing::Paced(_) => Clipboard::Memory(String::new()),
        };
        Self {
            must_toggle_fullscreen: false,
            registry,
            home,
            timing,
            delayed_replies: DelayedReplies::default(),
            exports: BackgroundExports::default(),
            clipboard,
            files_to_open: Vec::new(),
            notices: Vec::new(),
            has_player_quit: false,
        }
    }

    fn run_job(&mut self, job: Job, reply: Reply<Vec<u8>>) -> io::Result<()> {
        let registry = self.registry;
        let run = move |reply: &Reply<_>| jobs::run(registry, &job, &|| !reply.is_wanted());
        if matches!(self.timing, Timing::Simulated) {
            self.delayed_replies.push(run(&reply), reply);
            return Ok(());
        }
        spawn("worker", move || {
            let output = run(&reply);
            reply.send(output.map(|output| output.bytes));
        })
    }

    fn export(&mut self, export: Export, reply: Reply<PathBuf>) {
        let Some(disk) = self.home.disk() else {
            return reply.send(Err(io::Error::other("there is no home. Set PRISM_ST_HOME")));
        };
        self.exports.start(export, reply, disk);
        if matches!(self.timing, Timing::Simulated) {
            // The machine is still running, and will show any failure.
            self.exports.wait();
        }
    }

    fn try_serve(&mut self, request: Request) -> io::Result<()> {
        match request {
            Request::File(request) => self.home.serve(request),
            Request::Job(job, reply) => self.run_job(job, reply)?,
            Request::Export(export, reply) => self.export(export, reply),
            Request::ShowFolder(path, reply) => {
                spawn("opener", move || reply.send(open::in_file_manager(&path)))?;
            }
            Request::Listen(address, reply) => {
                reply.send(sockets::listen(&address).map(|port| Box::new(port) as _));
            }
            Request::Connect(address, reply) => {
                spawn("connect", move || reply.send(sockets::connect(&address)))?;
            }
            Request::Copy(text, reply) => self.clipboard.copy(text, reply)?,
            Request::Paste(reply) => self.clipboard.paste(reply)?,
            Request::Browse(path, reply) if matches!(self.timing, Timing::Simulated) => {
                reply.send(open::browse(&path));
            }
            Request::Browse(path, reply) => {
                spawn("browse", move || reply.send(open::browse(&path)))?
            }
            Request::Open(path) => self.files_to_open.push(path),
            Request::PickFile | Request::Download(..) => {
                return Err(io::ErrorKind::Unsupported.into());
            }
            Request::ToggleFullscreen => self.must_toggle_fullscreen ^= true,
            Request::Quit => self.has_player_quit = true,
        }
        Ok(())
    }
}

fn spawn(name: &str, work: impl FnOnce() + Send + 'static) -> io::Result<()> {
    let thread = thread::Builder::new().name(name.into()).spawn(work);
    thread.map(drop).map_err(|error| io::Error::other(format!("cannot start a thread: {error}")))
}

impl Platform for NativePlatform {
    fn begin_tick(&mut self, desktop: &mut Desktop) {
        if let Timing::Paced(pacer) = &mut self.timing {
            pacer.wait_for_tick();
        }
        for path in self.files_to_open.drain(..) {
            open::file(&path, desktop);
        }
        self.delayed_replies.tick();
    }

    fn serve(&mut self, request: Request) {
        if let Err(error) = self.try_serve(request) {
            self.notices.push(error.to_string());
        }
    }

    fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }

    fn print_error(&mut self, line: &str) {
        notice(line);
    }

    fn has_quit(&self) -> bool {
        self.has_player_quit || signals::must_quit()
    }
}

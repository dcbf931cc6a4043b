//! Serves the machine's requests, the same for a window as for a script.

use std::io;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use super::home::Home;
use super::tapes::Tapes;
use super::{export, shared};
use crate::desktop::Desktop;
use crate::machine::{Event, ExportFormat, Folder, FrameSource, Job, Notice, Place, Request};
use crate::replay::SIZE_LIMIT;

/// A request that a window and a script each meet in their own way.
pub enum Errand {
    Work(Job),
    ToggleFullscreen,
    Quit,
}

pub struct Server {
    home: Box<dyn Home>,
    tapes: Tapes,
    /// A full or read-only disk is reported once.
    has_complained: bool,
    exports: Vec<JoinHandle<()>>,
    notices: (Sender<Notice>, Receiver<Notice>),
}

impl Server {
    pub fn new(home: Box<dyn Home>, record_to: Option<PathBuf>) -> Self {
        let tapes = Tapes::new(record_to);
        Self { home, tapes, has_complained: false, exports: Vec::new(), notices: mpsc::channel() }
    }

    pub fn serve(&mut self, desktop: &mut Desktop) -> Vec<Errand> {
        let requests = desktop.services().take_requests().into_iter();
        let errands = requests.filter_map(|request| self.request(request)).collect();
        self.notices.1.try_iter().for_each(|notice| desktop.event(Event::Notice(notice)));
        errands
    }

    /// Waits for the exports that are running.
    pub fn finish_exports(&mut self) {
        self.exports.drain(..).for_each(|export| _ = export.join());
    }

    pub fn shut_down(&mut self, desktop: &mut Desktop) {
        desktop.shut_down();
        self.serve(desktop);
        self.finish_exports();
    }

    fn request(&mut self, request: Request) -> Option<Errand> {
        let home = &mut *self.home;
        let (mut unasked, mut asked) = (Ok(()), Ok(()));
        match request {
            Request::Work(job) => return Some(Errand::Work(job)),
            Request::ToggleFullscreen => return Some(Errand::ToggleFullscreen),
            Request::Quit => return Some(Errand::Quit),
            Request::Read(place, reply) => reply.send(home.read(&place, SIZE_LIMIT)),
            Request::List(folder, reply) => reply.send(home.list(folder)),
            Request::Write(place, bytes, reply) => {
                reply.send(home.write(&place, &bytes).map(|()| home.describe(&place)))
            }
            Request::Store(place, bytes) => unasked = home.write(&place, &bytes),
            Request::Append(place, text) => unasked = home.append(&place, text.as_bytes()),
            Request::Amend(place, amendment, reply) => {
                let amended = shared::amend(home, &place, &amendment, &mut |text| {
                    _ = self.notices.0.send(text.into())
                });
                reply.send(amended.map_err(|error| error.to_string()));
            }
            Request::Listen(address, reply) => {
                reply.send(super::sockets::listen(&address).map(|port| Box::new(port) as _));
            }
            Request::Dial(address, reply) => {
                let dial = move || reply.send(super::sockets::dial(&address));
                asked = thread::Builder::new().name("dial".into()).spawn(dial).map(drop);
            }
            Request::Tape(id, op) => unasked = self.tapes.serve(id, &op, home),
            Request::Move(place, folder) => asked = self.tapes.relocate(&place, folder, home),
            Request::Remove(place) => asked = self.tapes.remove(&place, home),
            Request::Export { stem, medium, scale, film } => {
                asked = self.export(&stem, medium, scale, film)
            }
        }
        if let Err(error) = asked {
            self.tell(error.to_string());
        }
        if let Err(error) = unasked
            && !std::mem::replace(&mut self.has_complained, true)
        {
            let complaint = format!("{error}. Play goes on, but it may not be kept.");
            super::notice(&complaint);
            self.tell(complaint);
        }
        None
    }

    fn tell(&self, text: String) {
        // The receiver is this server's own.
        let _ = self.notices.0.send(text.into());
    }

    fn export(
        &mut self,
        stem: &str,
        medium: ExportFormat,
        scale: u8,
        mut film: Box<dyn FrameSource>,
    ) -> io::Result<()> {
        let place = self.home.claim(&Place::new(Folder::Exports, &format!("{stem}.{medium}")))?;
        self.home.release(&place);
        let homeless =
            || io::Error::other("Nothing is exported without a home: set PRISM_ST_HOME.");
        let (path, notices) =
            (self.home.path(&place).ok_or_else(homeless)?, self.notices.0.clone());
        let export = move || {
            let mut progress = |percent| {
                let text = format!("Exporting {}", place.name());
                let _ = notices.send(Notice { text, progress: Some(percent) });
            };
            let outcome = match export::write(&mut *film, medium, scale, &path, &mut progress) {
                Ok(()) => format!("Saved as {}", path.display()),
                Err(error) => {
                    let _ = std::fs::remove_file(&path);
                    format!("Not exported: {error}")
                }
            };
            let _ = notices.send(outcome.into());
        };
        self.exports.retain(|export| !export.is_finished());
        self.exports.push(thread::Builder::new().name("export".into()).spawn(export)?);
        Ok(())
    }
}

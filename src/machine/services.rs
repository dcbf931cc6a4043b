//! What a running program can ask of the machine.

use std::io;

use super::{Listener, Socket};

use jiff::civil::DateTime;

use super::controls::Adapter;
use super::sound::{Sequencer, SoundEffect};
use super::{Amendment, Devices, FileInfo, Folder, Job, Notice, Pending, Place, Request, TapeId};

#[derive(Default)]
pub struct Services {
    pub devices: Devices,
    pub adapter: Adapter,
    pub sequencer: Sequencer,
    /// The local time, for naming and dating files. No game may depend on it.
    pub now: DateTime,
    /// The newest thing to tell the player, until it is put on the screen.
    pub notice: Option<Notice>,
    /// If there is one, only the requests that it passes reach the host.
    pub guard: Option<fn(&Request) -> bool>,
    requests: Vec<Request>,
    tapes: u32,
}

impl Services {
    pub fn play(&mut self, effect: SoundEffect) {
        self.sequencer.play(effect);
    }

    pub fn tell(&mut self, text: impl Into<String>) {
        self.notice = Some(text.into().into());
    }

    pub fn request(&mut self, request: Request) {
        if self.guard.is_none_or(|passes| passes(&request)) {
            self.requests.push(request);
        }
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    /// Has `work` done on another thread; see [`Job`].
    pub fn work<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&dyn Fn() -> bool) -> (T, u32) + Send + 'static,
    ) -> Pending<T> {
        let (pending, reply) = Pending::new();
        self.request(Request::Work(Job::new(reply, work)));
        pending
    }

    pub fn read(&mut self, place: Place) -> Pending<io::Result<Vec<u8>>> {
        let (pending, reply) = Pending::new();
        self.request(Request::Read(place, reply));
        pending
    }

    pub fn list(&mut self, folder: Folder) -> Pending<io::Result<Vec<FileInfo>>> {
        let (pending, reply) = Pending::new();
        self.request(Request::List(folder, reply));
        pending
    }

    pub fn write(&mut self, place: Place, bytes: Vec<u8>) -> Pending<io::Result<String>> {
        let (pending, reply) = Pending::new();
        self.request(Request::Write(place, bytes, reply));
        pending
    }

    pub fn listen(&mut self, address: String) -> Pending<io::Result<Box<dyn Listener>>> {
        let (pending, reply) = Pending::new();
        self.request(Request::Listen(address, reply));
        pending
    }

    pub fn dial(&mut self, address: String) -> Pending<io::Result<Box<dyn Socket>>> {
        let (pending, reply) = Pending::new();
        self.request(Request::Dial(address, reply));
        pending
    }

    pub fn amend(
        &mut self,
        place: Place,
        amendment: Amendment,
    ) -> Pending<Result<Vec<u8>, String>> {
        let (pending, reply) = Pending::new();
        self.request(Request::Amend(place, amendment, reply));
        pending
    }

    pub fn new_tape(&mut self) -> TapeId {
        self.tapes += 1;
        TapeId(self.tapes)
    }

    /// A name for a file made now, which sorts by date.
    pub fn dated(&self, name: &str) -> String {
        format!("{}-{name}", self.now.strftime("%Y%m%d-%H%M%S"))
    }
}

//! The machine's parts that a running program uses: input state, sound, notices and requests.

use jiff::civil::DateTime;

use super::input::Devices;
use super::sound::{Sequencer, SoundEffect};
use super::{Pending, Reply, Request};

#[derive(Default)]
pub struct Services {
    pub devices: Devices,
    pub sequencer: Sequencer,
    /// The local time, for naming and dating files. No game's rules may depend on it.
    pub now: DateTime,
    /// The newest thing to tell the player, until the desktop puts it on the screen.
    pub notice: Option<String>,
    /// Whether a kiosk visitor is at the machine, in which case only jobs reach the host.
    pub is_restricted: bool,
    /// The address of the web page that the machine runs in, if it runs in one.
    pub page_address: Option<String>,
    requests: Vec<Request>,
}

impl Services {
    pub fn play(&mut self, effect: SoundEffect) {
        self.sequencer.play(effect);
    }

    /// A request that is refused is dropped, which answers it with an error.
    pub fn request(&mut self, request: Request) {
        if !self.is_restricted || matches!(request, Request::Job(..)) {
            self.requests.push(request);
        }
    }

    /// Makes a request that has a reply.
    pub fn ask<T>(&mut self, request: impl FnOnce(Reply<T>) -> Request) -> Pending<T> {
        let (pending, reply) = Pending::new();
        self.request(request(reply));
        pending
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }
}

//! Ticks the desktop and hands its requests to a platform, in the same way for a window as for a
//! script.

use crate::desktop::Desktop;
use crate::machine::sound::Registers;
use crate::machine::{Event, Request};

/// What the machine runs on: a real computer, or the memory of a soak test.
pub trait Platform {
    /// Sends the replies that are due, and opens the files that were asked for. It may first wait
    /// until it is time for the next tick.
    fn begin_tick(&mut self, desktop: &mut Desktop);

    /// Carries out a request, or starts to. The reply may be sent at any later time.
    fn serve(&mut self, request: Request);

    /// What the player should be told about requests that could not be served.
    fn take_notices(&mut self) -> Vec<String>;

    fn print_error(&mut self, line: &str);

    /// Whether it has served [`Request::Quit`], or the system has asked the program to end.
    fn has_quit(&self) -> bool;
}

pub struct Runner<P> {
    pub desktop: Desktop,
    pub platform: P,
}

impl<P: Platform> Runner<P> {
    /// Runs one tick unless the player has quit, and returns its sound.
    pub fn tick(&mut self) -> Registers {
        if self.platform.has_quit() {
            return Registers::default();
        }
        self.platform.begin_tick(&mut self.desktop);
        let sound = self.desktop.tick();
        self.serve();
        sound
    }

    /// A reply to a file request may lead to the next request, so this goes on until none is left.
    pub fn serve(&mut self) {
        while let requests = self.desktop.take_requests()
            && !requests.is_empty()
        {
            for request in requests {
                self.platform.serve(request);
            }
        }
        for line in self.desktop.take_error_lines() {
            self.platform.print_error(&line);
        }
        for notice in self.platform.take_notices() {
            self.desktop.event(Event::Notice(notice));
        }
    }

    /// Ends every recording, and makes a last attempt at every write that is outstanding.
    pub fn shut_down(&mut self) {
        self.serve();
        self.desktop.shut_down();
        let storage = self.desktop.context().profile().storage.clone();
        storage.serve_all(|request| self.platform.serve(Request::File(request)));
        // Nobody will see the screen again, so even the notices that were meant for it are printed.
        for notice in storage.take_notices() {
            self.platform.print_error(&notice.text);
        }
        self.serve();
    }
}

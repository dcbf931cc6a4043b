//! Serves the machine's requests to copy and paste, for the native platform.

use std::sync::{Arc, Mutex, PoisonError};
use std::{io, thread};

use crate::machine::Reply;

pub enum Clipboard {
    /// A script has a clipboard of its own, and never touches the user's.
    Memory(String),
    /// It is opened on first use and then kept, since under Linux the program that copied a text
    /// must hand it to each one that pastes it.
    System(Arc<Mutex<Option<arboard::Clipboard>>>),
}

impl Clipboard {
    pub fn copy(&mut self, text: String, reply: Reply<()>) -> io::Result<()> {
        match self {
            Self::Memory(held) => {
                *held = text;
                reply.send(Ok(()));
                Ok(())
            }
            Self::System(system) => ask(system, reply, |clipboard| clipboard.set_text(text)),
        }
    }

    pub fn paste(&self, reply: Reply<String>) -> io::Result<()> {
        match self {
            Self::Memory(held) => {
                reply.send(Ok(held.clone()));
                Ok(())
            }
            Self::System(system) => ask(system, reply, |clipboard| match clipboard.get_text() {
                Err(arboard::Error::ContentNotAvailable) => Ok(String::new()),
                text => text,
            }),
        }
    }
}

/// The program that owns the clipboard may be slow to answer, so a thread waits for it.
fn ask<T: Send + 'static>(
    system: &Arc<Mutex<Option<arboard::Clipboard>>>,
    reply: Reply<T>,
    work: impl FnOnce(&mut arboard::Clipboard) -> Result<T, arboard::Error> + Send + 'static,
) -> io::Result<()> {
    let system = Arc::clone(system);
    let run = move || {
        let mut system = system.lock().unwrap_or_else(PoisonError::into_inner);
        let opened = system.take().map_or_else(arboard::Clipboard::new, Ok);
        let result = opened.and_then(|clipboard| work(system.insert(clipboard)));
        reply.send(result.map_err(io::Error::other));
    };
    thread::Builder::new().name("clipboard".into()).spawn(run).map(drop)
}

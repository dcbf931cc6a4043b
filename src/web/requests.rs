//! What the machine asks of the page, and the replies that it is waiting for. `app/host.js` in
//! `packaging/site` is the other end.

use std::cell::RefCell;
use std::collections::{HashMap, VecDeque};
use std::io::{self, ErrorKind};
use std::rc::Rc;

use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

/// A path is the folder's and the name, as in `replays/auto/game.replay`.
#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum PageRequest<'a> {
    List { folder: &'a str },
    Inspect { path: &'a str },
    Read { path: &'a str, offset: u64, length: u64 },
    Write { path: &'a str, replace: bool },
    Append { path: &'a str, old_size: Option<u64> },
    Remove { path: &'a str },
    Rename { path: &'a str, to: &'a str },
    Lock { path: &'a str },
    Unlock { file: u64 },
    RunJob { name: &'a str },
    CancelJob { job: u32 },
    Download { name: &'a str },
    Copy { text: &'a str },
    Paste,
    PickFile,
    ToggleFullscreen,
    Warn { text: &'a str },
}

#[wasm_bindgen(getter_with_clone)]
pub struct HostRequest {
    pub id: u32,
    pub json: String,
    pub bytes: Vec<u8>,
}

pub struct PageReply {
    pub json: String,
    pub bytes: Vec<u8>,
}

impl PageReply {
    pub fn decode<T: DeserializeOwned>(self) -> io::Result<T> {
        Ok(serde_json::from_str(&self.json)?)
    }
}

pub fn error(kind: &str, message: &str) -> io::Error {
    let kind = match kind {
        "missing" => ErrorKind::NotFound,
        "taken" => ErrorKind::AlreadyExists,
        "locked" => ErrorKind::WouldBlock,
        _ => ErrorKind::Other,
    };
    io::Error::new(kind, message)
}

type OnReply = Box<dyn FnOnce(io::Result<PageReply>)>;

#[derive(Default)]
struct RequestQueues {
    last_id: u32,
    outgoing: VecDeque<HostRequest>,
    waiting: HashMap<u32, OnReply>,
}

/// Clones share one queue.
#[derive(Clone, Default)]
pub struct Outbox(Rc<RefCell<RequestQueues>>);

impl Outbox {
    /// Sends a request whose reply is of no interest, and returns its number.
    pub fn tell(&self, request: &PageRequest, bytes: Vec<u8>) -> u32 {
        let mut queues = self.0.borrow_mut();
        let id = queues.last_id.wrapping_add(1);
        queues.last_id = id;
        // Text and numbers always make JSON.
        let json = serde_json::to_string(request).unwrap_or_default();
        queues.outgoing.push_back(HostRequest { id, json, bytes });
        id
    }

    pub fn ask(
        &self,
        request: &PageRequest,
        bytes: Vec<u8>,
        on_answer: impl FnOnce(io::Result<PageReply>) + 'static,
    ) -> u32 {
        let id = self.tell(request, bytes);
        self.0.borrow_mut().waiting.insert(id, Box::new(on_answer));
        id
    }

    pub fn take(&self) -> Option<HostRequest> {
        self.0.borrow_mut().outgoing.pop_front()
    }

    pub fn answer(&self, id: u32, answer: io::Result<PageReply>) {
        let waiting = self.0.borrow_mut().waiting.remove(&id);
        if let Some(on_answer) = waiting {
            on_answer(answer);
        }
    }
}

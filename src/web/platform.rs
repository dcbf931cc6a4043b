//! Serves the machine's requests by passing them on to the page.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use super::exports::Exports;
use super::files::PageFiles;
use super::requests::{Outbox, PageReply, PageRequest};
use crate::desktop::Desktop;
use crate::games::REGISTRY;
use crate::host::portable::file_store::serve_file_request;
use crate::host::portable::memory_store::MemoryStore;
use crate::host::portable::runner::Platform;
use crate::machine::files::FileOperation;
use crate::machine::{FileRequest, Folder, Job, Location, Reply, Request};

pub struct WebPlatform {
    outbox: Outbox,
    /// This is `None` if the browser has refused its storage.
    files: Option<PageFiles>,
    /// This holds the files that the player has opened, and all others if there is no storage.
    pub memory: MemoryStore,
    pub exports: Exports,
    /// The replies of the jobs that are running, by the numbers of their requests.
    jobs: HashMap<u32, Rc<RefCell<Option<Reply<Vec<u8>>>>>>,
}

/// Whether a file is made for other programs, which cannot reach a page's storage.
fn is_for_other_programs(file: &Location) -> bool {
    let is_foreign_save =
        file.folder() == Some(Folder::Saves) && REGISTRY.importer(file.extension()).is_some();
    is_foreign_save || file.folder() == Some(Folder::Exports)
}

impl WebPlatform {
    pub fn new(outbox: Outbox, has_storage: bool) -> Self {
        Self {
            files: has_storage.then(|| PageFiles::new(outbox.clone())),
            memory: MemoryStore::default(),
            exports: Exports::new(outbox.clone()),
            jobs: HashMap::new(),
            outbox,
        }
    }

    /// Releases the locks that have been dropped, and ends the jobs that nobody waits for.
    pub fn withdraw_what_is_unwanted(&mut self) {
        if let Some(files) = &self.files {
            files.release_locks();
        }
        self.jobs.retain(|&job, reply| {
            let is_wanted = reply.borrow().as_ref().map(Reply::is_wanted);
            if is_wanted == Some(false) {
                self.outbox.tell(&PageRequest::CancelJob { job }, Vec::new());
            }
            is_wanted == Some(true)
        });
    }

    fn run_job(&mut self, Job { kind, input }: Job, reply: Reply<Vec<u8>>) {
        let reply = Rc::new(RefCell::new(Some(reply)));
        let shared = reply.clone();
        let id = self.outbox.ask(&PageRequest::RunJob { name: &kind }, input, move |answer| {
            if let Some(reply) = shared.take() {
                reply.send(answer.map(|answer| answer.bytes));
            }
        });
        self.jobs.insert(id, reply);
    }

    fn serve_file(&mut self, request: FileRequest) {
        if let FileRequest::File(file, FileOperation::Write { bytes, .. }) = &request
            && is_for_other_programs(file)
        {
            self.outbox.tell(&PageRequest::Download { name: file.name() }, bytes.clone());
        }
        match &self.files {
            Some(files) if !request.is_external() => files.serve(request),
            _ => serve_file_request(&mut self.memory, request),
        }
    }
}

impl Platform for WebPlatform {
    fn begin_tick(&mut self, _: &mut Desktop) {}

    fn serve(&mut self, request: Request) {
        let (outbox, none) = (&self.outbox, Vec::new());
        match request {
            Request::File(request) => self.serve_file(request),
            Request::Job(job, reply) => self.run_job(job, reply),
            Request::Export(export, reply) => self.exports.start(export, reply),
            Request::Copy(text, reply) => {
                outbox.ask(&PageRequest::Copy { text: &text }, none, |answer| {
                    reply.send(answer.map(drop))
                });
            }
            Request::Paste(reply) => {
                outbox.ask(&PageRequest::Paste, none, |answer| {
                    reply.send(answer.and_then(PageReply::decode))
                });
            }
            Request::Download(name, bytes) => {
                _ = outbox.tell(&PageRequest::Download { name: &name }, bytes)
            }
            Request::PickFile => _ = outbox.tell(&PageRequest::PickFile, none),
            Request::ToggleFullscreen => _ = outbox.tell(&PageRequest::ToggleFullscreen, none),
            // The desktop offers none of these in a browser. Dropping one answers it with an error.
            Request::Listen(..)
            | Request::Connect(..)
            | Request::Browse(..)
            | Request::Open(_)
            | Request::ShowFolder(..)
            | Request::Quit => {}
        }
    }

    fn take_notices(&mut self) -> Vec<String> {
        Vec::new()
    }

    fn print_error(&mut self, line: &str) {
        self.outbox.tell(&PageRequest::Warn { text: line }, Vec::new());
    }

    fn has_quit(&self) -> bool {
        false
    }
}

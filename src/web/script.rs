//! Runs a script as `prism-st run` does, on a machine of its own with an empty home in memory. The
//! page offers this as `window.prism.run`.

use std::task::{Context, Poll, Waker};

use wasm_bindgen::prelude::*;

use super::launch::{self, PageOptions};
use super::to_js;
use crate::desktop::Desktop;
use crate::games::REGISTRY;
use crate::host::portable::file_store::serve_file_request;
use crate::host::portable::headless::{Headless, Output};
use crate::host::portable::jobs::{self, DelayedReplies};
use crate::host::portable::memory_store::{FIXED_DATE, MemoryStore};
use crate::host::portable::runner::{Platform, Runner};
use crate::host::portable::script::strip_comment;
use crate::machine::Request;
use crate::machine::text::{self, LineError};
use crate::profile::Storage;

#[derive(Default)]
struct ScriptPlatform {
    files: MemoryStore,
    replies: DelayedReplies,
}

impl Platform for ScriptPlatform {
    fn begin_tick(&mut self, _: &mut Desktop) {
        self.replies.tick();
    }

    /// Any other request is dropped, which answers it with an error.
    fn serve(&mut self, request: Request) {
        match request {
            Request::File(request) => serve_file_request(&mut self.files, request),
            Request::Job(job, reply) => {
                self.replies.push(jobs::run(&REGISTRY, &job, &|| false), reply)
            }
            _ => {}
        }
    }

    fn take_notices(&mut self) -> Vec<String> {
        Vec::new()
    }

    /// Files in memory cannot fail, so there is never anything to print.
    fn print_error(&mut self, _: &str) {}

    fn has_quit(&self) -> bool {
        false
    }
}

/// `options` is the JSON of a `PageOptions`. Returns the line that each `state` prints.
#[wasm_bindgen(js_name = runScript)]
pub fn run_script(options: &str, script: &str) -> Result<Vec<String>, JsError> {
    let mut options: PageOptions = serde_json::from_str(options)?;
    options.now = FIXED_DATE;
    let (storage, mut platform) = (Storage::default(), ScriptPlatform::default());
    let mut booting = launch::boot(options, storage.clone());
    let desktop = loop {
        if let Poll::Ready(desktop) = booting.as_mut().poll(&mut Context::from_waker(Waker::noop()))
        {
            break desktop?;
        }
        storage.serve_all(|request| platform.serve(Request::File(request)));
    };
    let mut machine = Headless::new(Runner { desktop, platform });
    let mut states = Vec::new();
    for (number, line) in text::lines(script).map(|(number, line)| (number, strip_comment(line))) {
        let wrong = |cause: String| to_js(LineError::new(number, cause));
        if !line.is_empty()
            && let Some(Output::Line(state)) = machine.execute(line.parse().map_err(wrong)?)?
        {
            states.push(state);
        }
    }
    Ok(states)
}

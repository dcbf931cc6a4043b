//! The machine as a web page sees it. The page's scripts in `packaging/site` call this, and do all
//! that needs the browser: storage, workers, sound, the canvas and input.

mod events;
mod exports;
mod files;
mod launch;
mod platform;
mod requests;
mod script;

use std::path::Path;
use std::task::{Context, Poll, Waker};

use jiff::civil::DateTime;
use launch::{Booting, PageOptions};
use platform::WebPlatform;
use requests::Outbox;
use serde_json::json;
use wasm_bindgen::prelude::*;

use crate::app::link;
use crate::games::REGISTRY;
use crate::host::portable::document::{self, Document};
use crate::host::portable::file_store::FileStore;
use crate::host::portable::runner::{Platform, Runner};
use crate::machine::files::REPLACE;
use crate::machine::sound::Synth;
use crate::machine::{Job, Location, Request, Screen};
use crate::profile::Storage;
use crate::session::UserError;

fn to_js(error: impl std::fmt::Display) -> JsError {
    JsError::new(&error.to_string())
}

/// Runs a background job to its end. A worker calls this, and is ended to cancel it.
#[wasm_bindgen(js_name = runJob)]
pub fn run_job(kind: String, input: Vec<u8>) -> Result<Vec<u8>, JsError> {
    REGISTRY.run_job(&Job { kind, input }, &|| false).map(|output| output.bytes).map_err(to_js)
}

enum RunState {
    /// The player's files are being read.
    Booting(Booting, Storage, Box<WebPlatform>),
    Running(Box<Runner<WebPlatform>>),
    Failed,
}

#[wasm_bindgen]
pub struct Machine {
    run_state: RunState,
    outbox: Outbox,
    synth: Synth,
    shown: Screen,
    next: Screen,
}

#[wasm_bindgen]
impl Machine {
    /// `options` is the JSON of a `PageOptions`.
    #[wasm_bindgen(constructor)]
    pub fn new(options: &str) -> Result<Self, JsError> {
        let options: PageOptions = serde_json::from_str(options)?;
        let (outbox, storage) = (Outbox::default(), Storage::default());
        let platform = WebPlatform::new(outbox.clone(), options.has_storage);
        let run_state =
            RunState::Booting(launch::boot(options, storage.clone()), storage, platform.into());
        let (synth, shown, next) = Default::default();
        Ok(Self { run_state, outbox, synth, shown, next })
    }

    fn runner(&mut self) -> Option<&mut Runner<WebPlatform>> {
        if let RunState::Running(runner) = &mut self.run_state { Some(runner) } else { None }
    }

    #[wasm_bindgen(getter, js_name = isRunning)]
    pub fn is_running(&self) -> bool {
        matches!(self.run_state, RunState::Running(_))
    }

    /// Takes in the page's replies, and leaves its next requests for `takeRequest`.
    pub fn serve(&mut self) -> Result<(), JsError> {
        while let RunState::Booting(booting, storage, platform) = &mut self.run_state {
            let polled = booting.as_mut().poll(&mut Context::from_waker(Waker::noop()));
            let Poll::Ready(booted) = polled else {
                storage.serve_all(|request| platform.serve(Request::File(request)));
                platform.withdraw_what_is_unwanted();
                if storage.is_idle() {
                    continue;
                }
                return Ok(());
            };
            if let RunState::Booting(.., platform) =
                std::mem::replace(&mut self.run_state, RunState::Failed)
            {
                self.run_state =
                    RunState::Running(Runner { desktop: booted?, platform: *platform }.into());
            }
        }
        if let Some(runner) = self.runner() {
            runner.serve();
            runner.platform.withdraw_what_is_unwanted();
        }
        Ok(())
    }

    #[wasm_bindgen(js_name = takeRequest)]
    pub fn take_request(&self) -> Option<requests::HostRequest> {
        self.outbox.take()
    }

    pub fn reply(&self, id: u32, json: String, bytes: Vec<u8>) {
        self.outbox.answer(id, Ok(requests::PageReply { json, bytes }));
    }

    /// `kind` is one of the names in `requests::error`.
    pub fn refuse(&self, id: u32, kind: &str, message: &str) {
        self.outbox.answer(id, Err(requests::error(kind, message)));
    }

    /// `event` is the JSON of a `PageEvent`.
    pub fn event(&mut self, event: &str) -> Result<(), JsError> {
        let events = events::translate(serde_json::from_str(event)?);
        if let Some(runner) = self.runner() {
            events.into_iter().for_each(|event| runner.desktop.event(event));
        }
        Ok(())
    }

    /// `now` is the local time, as in `1987-04-01T12:00:00`.
    #[wasm_bindgen(js_name = setTime)]
    pub fn set_time(&mut self, now: &str) -> Result<(), JsError> {
        let now: DateTime = now.parse()?;
        if let Some(runner) = self.runner() {
            runner.desktop.context_mut().services().now = now;
        }
        Ok(())
    }

    /// Runs one tick, and returns its sound at 48 kHz if that is `wanted`.
    pub fn tick(&mut self, is_sound_wanted: bool) -> Vec<i16> {
        let registers = self.runner().map(Runner::tick).filter(|_| is_sound_wanted);
        registers.map(|registers| self.synth.render(registers).into()).unwrap_or_default()
    }

    /// Works a little on an export, and returns false if there is none.
    #[wasm_bindgen(js_name = exportSome)]
    pub fn export_some(&mut self) -> bool {
        self.runner().is_some_and(|runner| runner.platform.exports.step())
    }

    /// Returns the picture as RGBA, unless it is the same as last time.
    pub fn draw(&mut self) -> Option<Vec<u8>> {
        let RunState::Running(runner) = &mut self.run_state else { return None };
        runner
            .desktop
            .wants_drawing()
            .then(|| runner.desktop.draw_fading(&mut self.next, &self.shown))?;
        (self.next != self.shown).then(|| std::mem::swap(&mut self.shown, &mut self.next))?;
        let colours = self.shown.colours().map(|colour| {
            let [red, green, blue] = colour.rgb();
            [red, green, blue, u8::MAX]
        });
        Some(
            Vec::from_iter(self.shown.pixels().iter().map(|&pen| colours[usize::from(pen)]))
                .into_flattened(),
        )
    }

    /// Returns JSON that says how the page should look around the picture.
    pub fn surroundings(&mut self) -> String {
        let Some(Runner { desktop, .. }) = self.runner() else { return "null".into() };
        let surroundings = json!({
            "touch": desktop.touch_controls(),
            "picture": desktop.context().settings().picture,
            "board": desktop.separable_board(),
            "isKiosk": desktop.is_kiosk(),
        });
        surroundings.to_string()
    }

    /// Returns the JSON that a script's `state` prints.
    pub fn state(&mut self) -> Result<String, JsError> {
        Ok(serde_json::to_string(&self.runner().map(|runner| runner.desktop.state()))?)
    }

    /// Opens a file that the player has picked or dropped. A kiosk opens none.
    #[wasm_bindgen(js_name = openFile)]
    pub fn open_file(&mut self, name: &str, bytes: &[u8]) {
        let Some(runner) = self.runner().filter(|it| !it.desktop.is_kiosk()) else { return };
        let path = Path::new(name);
        let (memory, file) = (&mut runner.platform.memory, Location::external(path.into()));
        let mut open = || -> Result<(), UserError> {
            memory.write(&file, bytes, REPLACE)?;
            let document = Document::decode(path, |limit| memory.read(&file, limit), &REGISTRY);
            // Only a file of many games is read again later.
            if !matches!(document, Ok(Document::Collection(_))) {
                memory.remove(&file)?;
            }
            document?.open(path, false, &mut runner.desktop)
        };
        if let Err(error) = open() {
            document::report_failure(format!("{name}: {error}"), &mut runner.desktop);
        }
    }

    /// Opens what the page's address holds, if it holds anything. A kiosk opens nothing.
    #[wasm_bindgen(js_name = openLink)]
    pub fn open_link(&mut self, address: &str) {
        let Some(runner) = self.runner().filter(|it| !it.desktop.is_kiosk()) else { return };
        launch::open_link(address, &mut runner.desktop);
    }
}

/// Whether an address has a fragment that is meant as a game, a position or a puzzle.
#[wasm_bindgen(js_name = isLink)]
pub fn is_link(address: &str) -> bool {
    link::is_link(address)
}

//! What the unit tests share.

use proptest::test_runner::{Config, RngSeed};

use crate::app::Context;
use crate::games::REGISTRY;
use crate::host::portable::file_store::{FileStore, serve_file_request};
use crate::host::portable::memory_store::MemoryStore;
use crate::machine::{Folder, Request};
use crate::profile::{Profile, Storage};

/// Gives the same cases on every run, unless `PROPTEST_CASES` asks for a longer search.
pub fn seeded(cases: u32) -> Config {
    let config = Config { failure_persistence: None, ..Config::default() };
    if std::env::var_os("PROPTEST_CASES").is_some() {
        return config;
    }
    Config { cases, rng_seed: RngSeed::Fixed(1987), ..config }
}

/// A context with no desktop, whose files are in memory and are answered only when a test says so.
pub struct TestMachine {
    pub cx: Context,
    pub store: MemoryStore,
}

impl TestMachine {
    pub fn new(seed: u64) -> Self {
        let profile = Profile::empty(Storage::default(), REGISTRY.settings_tables());
        Self { cx: Context::new(&REGISTRY, profile, seed, 0), store: MemoryStore::default() }
    }

    pub fn serve_files(&mut self) {
        let storage = &self.cx.profile().storage;
        storage.serve_all(|request| serve_file_request(&mut self.store, request));
    }

    /// Answers every file request and job at once, and drops all other requests.
    pub fn serve(&mut self) {
        self.serve_files();
        for request in self.cx.services().take_requests() {
            if let Request::Job(job, reply) = request {
                reply.send(Ok(REGISTRY.run_job(&job, &|| false).unwrap().bytes));
            }
        }
    }

    /// The contents of each file in a folder, newest first, once all that is due is written.
    pub fn texts_in(&mut self, folder: Folder) -> Vec<String> {
        self.serve_files();
        let files = self.store.list(folder).unwrap().into_iter();
        let read =
            |file: crate::machine::FileInfo| self.store.read(&file.location, u64::MAX).unwrap();
        files.map(|file| String::from_utf8(read(file)).unwrap()).collect()
    }
}

//! The part of the host that needs no disk, thread, socket or real clock. A platform supplies
//! those through [`runner::Platform`].

pub mod document;
pub mod export;
pub mod file_store;
pub mod headless;
pub mod jobs;
pub mod lines;
pub mod memory_store;
pub mod runner;
pub mod script;
#[cfg(test)]
mod soak;

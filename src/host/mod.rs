//! Runs the machine and serves its requests. This is the only layer that does any I/O.
//!
//! `portable` is the part that works anywhere, a browser included. `native` adds what needs an
//! operating system.

#[cfg(not(target_family = "wasm"))]
pub mod native;
pub mod portable;

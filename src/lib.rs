//! Prism ST: a 1987 home computer with Laser Chess and six other games in ROM.
//!
//! The public interface is the `prism-st` command; `docs/architecture.md` maps the modules.

// A web page uses none of what serves only the command line or the network.
#![cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]

mod app;
#[cfg(not(target_family = "wasm"))]
mod cli;
mod desktop;
mod games;
mod host;
mod machine;
mod net;
mod players;
mod profile;
mod replay;
mod rom;
mod rules;
mod session;
#[cfg(test)]
mod testing;
mod ui;
#[cfg(target_family = "wasm")]
mod web;

#[cfg(not(target_family = "wasm"))]
pub use cli::main;

//! Prism ST: a 1987 home computer with Laser Chess and six other games in ROM.
//!
//! The public interface is the `prism-st` command; `docs/architecture.md` maps the modules.

mod cli;
mod desktop;
mod games;
mod host;
mod machine;
mod net;
mod players;
mod replay;
mod rom;
mod rules;
mod session;
#[cfg(test)]
mod testing;
mod ui;

pub use cli::main;

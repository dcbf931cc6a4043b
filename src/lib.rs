//! Prism ST: a 1987 home computer with Laser Chess in ROM.
//!
//! The public interface is the `prism-st` command; `docs/architecture.md` maps the modules.

mod cli;
mod host;
mod machine;
mod players;
mod rom;
mod rules;
#[cfg(test)]
mod testing;

pub use cli::main;

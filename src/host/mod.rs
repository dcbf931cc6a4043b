//! The real world: the only part of the program that does I/O.

pub mod audio;
pub mod boot;
pub mod document;
pub mod export;
pub mod files;
pub mod headless;
pub mod home;
pub mod lines;
pub mod program;
pub mod script;
mod server;
mod shared;
#[cfg(test)]
mod soak;
pub mod sockets;
mod tapes;
pub mod window;

use std::fmt::Display;
use std::io::{self, Write};

pub use server::Server;

/// One line on standard error. Control characters from a user's file never reach the terminal.
pub fn notice(text: impl Display) {
    let line = text.to_string().replace(char::is_control, " ");
    // With standard error gone there is nobody left to tell.
    let _ = writeln!(io::stderr(), "prism-st: {line}");
}

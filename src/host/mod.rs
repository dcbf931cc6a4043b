//! The real world: the only part of the program that does I/O.

pub mod audio;
pub mod files;
pub mod lines;
pub mod program;

use std::fmt::Display;
use std::io::{self, Write};

/// One line on standard error. Control characters from a user's file never reach the terminal.
pub fn notice(text: impl Display) {
    let line = text.to_string().replace(char::is_control, " ");
    // With standard error gone there is nobody left to tell.
    let _ = writeln!(io::stderr(), "prism-st: {line}");
}

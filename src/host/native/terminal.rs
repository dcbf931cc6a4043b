//! Prints warnings and errors for the host and the command line.

use std::fmt::Display;
use std::io::{self, Write};

/// Prints one line on standard error. Control characters from a user's file are left out.
pub fn notice(text: impl Display) {
    let line = text.to_string().replace(char::is_control, " ");
    // If standard error is closed, there is nowhere left to report anything.
    let _ = writeln!(io::stderr(), "prism-st: {line}");
}

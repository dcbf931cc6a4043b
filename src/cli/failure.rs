//! How a command ends when it cannot do its job.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

#[derive(Debug)]
pub enum Failure {
    /// The arguments make no sense.
    Usage(String),
    Failed(String),
    /// Whoever was reading the output has seen enough, as `head` does.
    OutputClosed,
}

impl Failure {
    pub fn new(cause: impl Display) -> Self {
        Self::Failed(cause.to_string())
    }

    pub fn in_file(file: &Path, cause: impl Display) -> Self {
        Self::Failed(format!("{}: {cause}", file.display()))
    }

    pub fn report(self) -> ExitCode {
        let (cause, status) = match self {
            Self::Usage(cause) => (cause, 2),
            Self::Failed(cause) => (cause, 1),
            Self::OutputClosed => return ExitCode::SUCCESS,
        };
        crate::host::notice(cause);
        ExitCode::from(status)
    }
}

/// Prints a line, where `println!` would panic on a closed pipe.
pub fn say(line: impl Display) -> Result<(), Failure> {
    writeln!(io::stdout(), "{line}").map_err(|error| match error.kind() {
        io::ErrorKind::BrokenPipe => Failure::OutputClosed,
        _ => Failure::new(format_args!("standard output: {error}")),
    })
}

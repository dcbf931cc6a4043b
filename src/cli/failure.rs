//! Turns the failure of any subcommand into a line on standard error and an exit status.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use crate::host::native::document;

#[derive(Debug)]
pub enum Failure {
    /// The arguments make no sense.
    Usage(String),
    Failed(String),
    /// The program that was reading the output, such as `head`, has closed it.
    OutputClosed,
}

impl Failure {
    pub fn new(cause: impl Display) -> Self {
        Self::Failed(cause.to_string())
    }

    pub fn in_file(file: &Path, cause: impl Display) -> Self {
        Self::Failed(format!("{}: {cause}", document::describe(file)))
    }

    pub fn report(self) -> ExitCode {
        let (cause, status) = match self {
            Self::Usage(cause) => (cause, 2),
            Self::Failed(cause) => (cause, 1),
            Self::OutputClosed => return ExitCode::SUCCESS,
        };
        crate::host::native::notice(cause);
        ExitCode::from(status)
    }
}

/// Makes an error into a failure that names the file that it is about.
pub fn naming<E: Display>(file: &Path) -> impl Fn(E) -> Failure {
    move |error| Failure::in_file(file, error)
}

/// Prints a line, where `println!` would panic on a closed pipe.
pub fn say(line: impl Display) -> Result<(), Failure> {
    writeln!(io::stdout(), "{line}").map_err(|error| match error.kind() {
        io::ErrorKind::BrokenPipe => Failure::OutputClosed,
        _ => Failure::new(format_args!("standard output: {error}")),
    })
}

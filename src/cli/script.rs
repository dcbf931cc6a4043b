//! Reads a script and runs it on a machine with no window, for every command that takes `--script`.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::Path;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use super::failure::{Failure, naming, say};
use crate::host::native::platform::NativePlatform;
use crate::host::native::{export, files, signals};
use crate::host::portable::headless::{Headless, Output};
use crate::host::portable::lines::{ReadLineError, script_lines};
use crate::host::portable::script::strip_comment;
use crate::machine::export::Framing;
use crate::machine::text::LineError;
use crate::machine::{ExportFormat, Screen};

const LINES_AHEAD: usize = 64;
const SIGNAL_CHECK: Duration = Duration::from_millis(50);

type Machine = Headless<NativePlatform>;

pub struct Script<'a> {
    /// What an error calls the script.
    name: &'a Path,
    reader: Box<dyn Read + Send>,
}

impl<'a> Script<'a> {
    pub fn open(path: &'a Path) -> Result<Self, Failure> {
        if path == Path::new("-") {
            return Ok(Self { name: Path::new("standard input"), reader: Box::new(io::stdin()) });
        }
        let mut file = File::open(path).map_err(naming(path))?;
        // A line that is past the limit is found before any is run, unless the script is a pipe.
        if path.is_file() {
            for (number, line) in (1..).zip(script_lines(&file)) {
                line.map_err(|error| Failure::in_file(path, LineError::new(number, error)))?;
            }
            file.rewind().map_err(naming(path))?;
        }
        Ok(Self { name: path, reader: Box::new(file) })
    }

    pub fn run(self, machine: &mut Machine) -> Result<(), Failure> {
        self.run_waiting(machine, SIGNAL_CHECK, |_| {})
    }

    /// The machine runs on while it waits for a line, because another is keeping time with it.
    pub fn run_in_real_time(self, machine: &mut Machine) -> Result<(), Failure> {
        self.run_waiting(machine, Duration::ZERO, Machine::tick)
    }

    /// Calls `idle` whenever no line has come for `timeout`. A thread reads the lines, so that a
    /// signal can end the script while it waits for one.
    fn run_waiting(
        self,
        machine: &mut Machine,
        timeout: Duration,
        idle: fn(&mut Machine),
    ) -> Result<(), Failure> {
        signals::quit_on_signal().map_err(Failure::new)?;
        let (sender, receiver) = mpsc::sync_channel(LINES_AHEAD);
        let read = move || script_lines(self.reader).try_for_each(|line| sender.send(line));
        thread::Builder::new().name("script".into()).spawn(read).map_err(Failure::new)?;
        execute_lines(self.name, machine, |machine| {
            while !signals::must_quit() {
                match receiver.recv_timeout(timeout) {
                    Err(RecvTimeoutError::Timeout) => idle(machine),
                    line => return line.ok(),
                }
            }
            None
        })?;
        if signals::must_quit() {
            return Err(Failure::in_file(self.name, "a signal has ended the script"));
        }
        Ok(())
    }
}

fn execute_lines(
    name: &Path,
    machine: &mut Machine,
    mut next_line: impl FnMut(&mut Machine) -> Option<Result<String, ReadLineError>>,
) -> Result<(), Failure> {
    for number in 1.. {
        let Some(line) = next_line(machine) else { break };
        let failure = |cause: String| Failure::in_file(name, LineError::new(number, cause));
        let line = line.map_err(|error| failure(error.to_string()))?;
        let line = strip_comment(&line);
        if !line.is_empty() {
            let output = machine.execute(line.parse().map_err(failure)?);
            match output.map_err(|error| failure(error.to_string()))? {
                Some(Output::Line(line)) => say(line)?,
                Some(Output::Screenshot(path, mut screen)) => {
                    write_screenshot(&path, &mut screen)
                        .map_err(|error| failure(error.to_string()))?;
                }
                None => {}
            }
        }
        if machine.has_quit() {
            break;
        }
    }
    Ok(())
}

fn write_screenshot(path: &Path, screen: &mut Screen) -> io::Result<()> {
    let is_degas = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("pi1"));
    let format = if is_degas { ExportFormat::Pi1 } else { ExportFormat::Png };
    export::write(screen, format, &Framing::plain(1), path, &|_| true).map_err(files::naming(path))
}

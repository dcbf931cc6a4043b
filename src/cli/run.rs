//! `prism-st run`: the machine driven by a script.

use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, TryRecvError};
use std::thread;

use super::Failure;
use super::failure::say;
use super::options::{Opening, Options, Surroundings};
use crate::host::headless::{FIXED_DATE, Headless};
use crate::host::home::{Disk, Memory};
use crate::host::lines::{LineFault, lines};
use crate::host::{boot, script};
use crate::machine::text::LineError;

const LINES_AHEAD: usize = 64;

#[derive(clap::Args)]
pub struct Args {
    /// A ROM's name, or the path of a ROM, a saved game or a replay
    rom: Option<PathBuf>,
    /// The script; - is standard input
    #[arg(long, value_name = "FILE")]
    script: PathBuf,
    #[command(flatten)]
    options: Options,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    scripted(Opening::Play(args.rom.as_deref()), &args.options, &args.script)
}

/// A script, and what to call it in an error.
pub struct Script<'a> {
    name: &'a Path,
    reader: Box<dyn Read + Send>,
}

impl<'a> Script<'a> {
    pub fn open(path: &'a Path) -> Result<Self, Failure> {
        if path == Path::new("-") {
            return Ok(Self { name: Path::new("standard input"), reader: Box::new(io::stdin()) });
        }
        let file = File::open(path).map_err(|error| Failure::in_file(path, error))?;
        Ok(Self { name: path, reader: Box::new(file) })
    }

    fn run(self, machine: &mut Headless) -> Result<(), Failure> {
        let mut lines = lines(BufReader::new(self.reader));
        obey_all(self.name, machine, |_| lines.next())
    }

    /// The machine runs on while it waits for a line, since another is keeping time with it.
    pub fn run_in_real_time(self, machine: &mut Headless) -> Result<(), Failure> {
        let (sender, receiver) = mpsc::sync_channel(LINES_AHEAD);
        let read =
            move || lines(BufReader::new(self.reader)).try_for_each(|line| sender.send(line));
        thread::Builder::new().name("script".into()).spawn(read).map_err(Failure::new)?;
        obey_all(self.name, machine, |machine| {
            loop {
                match receiver.try_recv() {
                    Err(TryRecvError::Empty) => machine.tick(),
                    line => return line.ok(),
                }
            }
        })
    }
}

fn obey_all(
    name: &Path,
    machine: &mut Headless,
    mut next_line: impl FnMut(&mut Headless) -> Option<Result<String, LineFault>>,
) -> Result<(), Failure> {
    for number in 1.. {
        let Some(line) = next_line(machine) else { break };
        let fault = |cause: String| Failure::in_file(name, LineError::new(number, cause));
        let line = line.map_err(|error| fault(error.to_string()))?;
        let line = script::uncommented(&line);
        if !line.is_empty() {
            let printed = machine
                .obey(line.parse().map_err(fault)?)
                .map_err(|error| fault(error.to_string()))?;
            printed.into_iter().try_for_each(say)?;
        }
        if machine.has_quit() {
            break;
        }
    }
    Ok(())
}

pub fn scripted(opening: Opening, options: &Options, script: &Path) -> Result<(), Failure> {
    let script = Script::open(script)?;
    let surroundings = match Disk::chosen() {
        Some(disk) => {
            Surroundings { home: Box::new(disk), now: boot::now(), seed: 0, serial: rand::random() }
        }
        None => {
            Surroundings { home: Box::new(Memory::default()), now: FIXED_DATE, seed: 0, serial: 0 }
        }
    };
    let (desktop, server) = options.boot(opening, surroundings)?;
    script.run(&mut Headless::new(desktop, server))
}

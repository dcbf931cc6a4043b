//! `prism-st run`: the machine driven by a script.

use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};

use super::Failure;
use super::failure::say;
use super::options::{Opening, Options, Surroundings};
use crate::host::headless::{FIXED_DATE, Headless};
use crate::host::home::{Disk, Memory};
use crate::host::lines::lines;
use crate::host::{boot, script};
use crate::machine::text::LineError;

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

pub fn scripted(opening: Opening, options: &Options, script: &Path) -> Result<(), Failure> {
    let (name, reader): (_, Box<dyn BufRead>) = if script == Path::new("-") {
        (Path::new("standard input"), Box::new(io::stdin().lock()))
    } else {
        let file = File::open(script).map_err(|error| Failure::in_file(script, error))?;
        (script, Box::new(BufReader::new(file)))
    };
    let surroundings = match Disk::chosen() {
        Some(disk) => {
            Surroundings { home: Box::new(disk), now: boot::now(), seed: 0, serial: rand::random() }
        }
        None => {
            Surroundings { home: Box::new(Memory::default()), now: FIXED_DATE, seed: 0, serial: 0 }
        }
    };
    let (desktop, server) = options.boot(opening, surroundings)?;
    let mut machine = Headless::new(desktop, server);

    for (number, line) in (1..).zip(lines(reader)) {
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

//! `prism-st run` drives the machine with a script.

use std::path::{Path, PathBuf};

use super::failure::Failure;
use super::launch::{Launcher, Target};
use super::options::Options;
use super::script::Script;
use crate::host::native::platform::Timing;
use crate::host::portable::headless::Headless;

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
    with_script(Target::Play(args.rom.as_deref()), &args.options, &args.script)
}

pub fn with_script(target: Target, options: &Options, script: &Path) -> Result<(), Failure> {
    let script = Script::open(script)?;
    let runner = Launcher::for_script(options).launch(target, Timing::Simulated)?;
    script.run(&mut Headless::new(runner))
}

//! `prism-st play` runs the machine in a window.

use std::path::PathBuf;

use super::failure::Failure;
use super::launch::{Launcher, Target};
use super::options::Options;
use crate::host::native::platform::Timing;
use crate::host::native::window;

#[derive(clap::Args)]
pub struct Args {
    /// A ROM's name, or the path of a ROM, a saved game or a replay
    rom: Option<PathBuf>,
    #[command(flatten)]
    options: Options,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    in_window(Target::Play(args.rom.as_deref()), &args.options)
}

pub fn in_window(target: Target, options: &Options) -> Result<(), Failure> {
    let runner = Launcher::new(options).launch(target, Timing::Window)?;
    window::run(runner, options.window_options()).map_err(Failure::new)
}

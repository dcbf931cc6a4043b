//! `prism-st play`: the machine in a window.

use std::path::PathBuf;

use super::Failure;
use super::options::{Opening, Options, Surroundings};
use crate::host::window;

#[derive(clap::Args)]
pub struct Args {
    /// A ROM's name, or the path of a ROM, a saved game or a replay
    rom: Option<PathBuf>,
    #[command(flatten)]
    options: Options,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    in_window(Opening::Play(args.rom.as_deref()), &args.options)
}

pub fn in_window(opening: Opening, options: &Options) -> Result<(), Failure> {
    let (desktop, server) = options.boot(opening, Surroundings::usual())?;
    window::run(desktop, server, options.window()).map_err(Failure::new)
}

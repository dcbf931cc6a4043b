//! `prism-st play` runs the machine in a window.

use std::path::PathBuf;

use super::failure::Failure;
use super::launch::{Launcher, Target};
use super::options::Options;
use crate::host::native::platform::Timing;
use crate::host::native::{open, window};

#[derive(clap::Args)]
pub struct Args {
    /// A ROM's name, or the path of a ROM, a saved game or a replay
    rom: Option<PathBuf>,
    /// Open any kind of file as if it were dropped on the window, and show any error there
    #[arg(long, conflicts_with_all = ["kiosk", "load", "position"])]
    open: bool,
    #[command(flatten)]
    options: Options,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let Some(file) = args.rom.as_deref().filter(|_| args.open) else {
        return in_window(Target::Play(args.rom.as_deref()), &args.options);
    };
    let mut launcher = Launcher::new(&args.options);
    let mut desktop = launcher.load_desktop()?;
    open::file(file, &mut desktop);
    let runner = launcher.into_runner(desktop, Timing::Window);
    window::run(runner, args.options.window_options()).map_err(Failure::new)
}

pub fn in_window(target: Target, options: &Options) -> Result<(), Failure> {
    let runner = Launcher::new(options).launch(target, Timing::Window)?;
    window::run(runner, options.window_options()).map_err(Failure::new)
}

//! `prism-st replay`: the viewer.

use std::path::{Path, PathBuf};

use super::options::{Opening, Options};
use super::{Failure, play, run};
use crate::host::files;
use crate::replay::{Replay, SIZE_LIMIT};

#[derive(clap::Args)]
pub struct Args {
    /// A replay or a saved game
    #[arg(conflicts_with = "load")]
    file: PathBuf,
    /// Drive the viewer with a script, with no window; - is standard input
    #[arg(long, value_name = "FILE")]
    script: Option<PathBuf>,
    #[command(flatten)]
    options: Options,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    match &args.script {
        Some(script) => run::scripted(Opening::Watch(&args.file), &args.options, script),
        None => play::in_window(Opening::Watch(&args.file), &args.options),
    }
}

pub fn read(file: &Path) -> Result<Replay, Failure> {
    let bytes = files::read(file, SIZE_LIMIT).map_err(|error| Failure::in_file(file, error))?;
    Replay::parse(&bytes).map_err(|error| Failure::in_file(file, error))
}

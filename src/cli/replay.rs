//! `prism-st replay` opens a replay in the viewer.

use std::path::PathBuf;

use super::failure::Failure;
use super::launch::Target;
use super::options::Options;
use super::{play, run};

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
        Some(script) => run::with_script(Target::Watch(&args.file), &args.options, script),
        None => play::in_window(Target::Watch(&args.file), &args.options),
    }
}

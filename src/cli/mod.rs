//! The command line: a file for each subcommand.

mod engine;
mod failure;
mod roms;

use std::process::ExitCode;

use clap::{Parser, Subcommand};
use failure::Failure;

#[derive(Parser)]
#[command(name = "prism-st", version, about)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Speak the engine protocol on standard input and output
    Engine(engine::Args),
}

pub fn main() -> ExitCode {
    let done = match Cli::parse().command {
        Command::Engine(args) => engine::run(&args),
    };
    done.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

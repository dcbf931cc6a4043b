//! The command line: a file for each subcommand.

mod engine;
mod failure;
mod matches;
mod mine;
mod progress;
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
    /// Play two computer players against each other and print the score
    Match(Box<matches::Args>),
    /// Find proven puzzles in the computer's own games and print them as a ROM
    Mine(mine::Args),
}

pub fn main() -> ExitCode {
    let done = match Cli::parse().command {
        Command::Engine(args) => engine::run(&args),
        Command::Match(args) => matches::run(&args),
        Command::Mine(args) => mine::run(&args),
    };
    done.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

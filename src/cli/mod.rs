//! Parses the command line and runs its subcommand, each of which has a file here.

mod blocks;
mod check;
mod engine;
mod export;
mod failure;
mod game_file;
mod launch;
mod league;
mod link;
mod list;
mod manual;
mod matches;
mod mine;
mod network;
mod options;
mod palettes;
mod play;
mod plays;
mod progress;
mod puzzles;
mod replay;
mod roms;
mod run;
mod script;
mod train;
mod uci;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use failure::Failure;

use crate::host::native::window::main_thread;

#[derive(Parser)]
#[command(name = "prism-st", version, about, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::Args,
}

#[derive(Subcommand)]
enum Command {
    /// Open a game in a window (the word `play` may be left out)
    Play(play::Args),
    /// List the ROMs
    List,
    /// Run a script, with no window or sound card
    Run(run::Args),
    /// Wait for a player to join a board game over the network
    Host(network::HostArgs),
    /// Join a game that is hosted, to play or to watch
    Join(network::JoinArgs),
    /// Open the replay viewer
    Replay(replay::Args),
    /// Render a replay to .gif, .wav, .png or .mp4
    Export(export::Args),
    /// Read a ROM, palette, picture, replay, save or PGN file, and print what it holds as JSON
    Check(check::Args),
    /// Print a link that holds a replay or a saved game
    Link(link::Args),
    /// Speak the engine protocol on standard input and output
    Engine(engine::Args),
    /// Be a chess engine, over UCI on standard input and output
    Uci,
    /// Play two computer players against each other and print the score
    Match(Box<matches::Args>),
    /// Find proven puzzles in the computer's own games and print them as a ROM
    Mine(mine::Args),
    /// Teach a laser game's network by self-play, and write its weights
    Train(train::Args),
    /// Play the round robin of Laser Chess's league, and print ratings and styles as CSV
    League(league::Args),
    /// Print Laser Chess's puzzles as JSON, a line for each
    Puzzles(puzzles::Args),
    /// Print a kiosk's plays and minutes for each day and game, as CSV
    Plays,
    /// Print the man page, or a shell's completions
    Manual(manual::Args),
}

/// Runs a command that may open a window.
fn with_window(command: impl FnOnce() -> Result<(), Failure> + Send) -> Result<(), Failure> {
    main_thread::reserve(command).map_err(Failure::new)?
}

pub fn main() -> ExitCode {
    // The program has no console of its own on Windows, so it borrows that of any terminal that
    // started it, unless the output goes to a file or a pipe. After a double click there is none.
    #[cfg(windows)]
    if std::os::windows::io::AsRawHandle::as_raw_handle(&std::io::stdout()).is_null() {
        let _ = winsafe::AttachConsole(winsafe::PidParent::Parent);
    }
    let args = blocks::expand_tetrix_flags(std::env::args_os().collect(), Cli::command);
    let Cli { command, play } = Cli::parse_from(args);
    let result = match command.unwrap_or(Command::Play(play)) {
        Command::Play(args) => with_window(|| play::run(&args)),
        Command::List => list::run(),
        Command::Run(args) => run::run(&args),
        Command::Host(args) => with_window(|| network::host(&args)),
        Command::Join(args) => with_window(|| network::join(&args)),
        Command::Replay(args) => with_window(|| replay::run(&args)),
        Command::Export(args) => export::run(&args),
        Command::Check(args) => check::run(&args),
        Command::Link(args) => link::run(&args),
        Command::Engine(args) => engine::run(&args),
        Command::Uci => uci::run(),
        Command::Match(args) => matches::run(&args),
        Command::Mine(args) => mine::run(&args),
        Command::Train(args) => train::run(&args),
        Command::League(args) => league::run(&args),
        Command::Puzzles(args) => puzzles::run(&args),
        Command::Plays => plays::run(),
        Command::Manual(args) => manual::run(&args, Cli::command()),
    };
    result.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

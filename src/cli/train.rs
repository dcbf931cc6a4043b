//! `prism-st train`, which teaches a laser game's network by self-play and writes its weights.

use std::io::ErrorKind;
use std::path::PathBuf;

use super::failure::{naming, say};
use super::{Failure, roms};
use crate::host::native::files::{self, write_atomically};
use crate::machine::files::REPLACE;
use crate::players::network::training::{GenerationReport, Plan, Training};
use crate::players::network::{Learnable, Network};
use crate::rules::{laser_chess, lazerchess};

/// No network's file is as long as this.
const SIZE_LIMIT: u64 = 1 << 20;

#[derive(clap::Args)]
pub struct Args {
    /// A ROM of Laser Chess or LazerChess
    rom: PathBuf,
    /// The file of weights, which is continued from if it exists
    file: PathBuf,
    /// How many times to play some games and then learn from them
    #[arg(long, value_name = "N", default_value_t = 100)]
    generations: u32,
    /// How many games to play in each generation
    #[arg(long, value_name = "N", default_value_t = 150)]
    games: u32,
    /// How many nodes to search for each turn
    #[arg(long, value_name = "N", default_value_t = 1000)]
    nodes: u64,
    /// The range of the random bonus that makes the games explore, where 100 is a pawn
    #[arg(long, value_name = "N", default_value_t = 10)]
    noise: u16,
    /// How many turns a game may last, counting both sides
    #[arg(long, value_name = "N", default_value_t = 100)]
    turns: usize,
    /// How many of the newest positions to learn from
    #[arg(long, value_name = "N", default_value_t = 600_000)]
    window: usize,
    /// How many positions to learn from for each new one
    #[arg(long, value_name = "N", default_value_t = 8)]
    passes: u8,
    /// The first learning rate, above 0 and at most 1, which then falls steadily to nothing
    #[arg(long, value_name = "RATE", default_value_t = 0.01, value_parser = parse_rate)]
    rate: f32,
    /// The seed of the games and of the learning
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

fn parse_rate(text: &str) -> Result<f32, &'static str> {
    let rate = text.parse().ok().filter(|&rate| rate > 0.0 && rate <= 1.0);
    rate.ok_or("a rate is a number above 0 and at most 1")
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let game = roms::notated_game(&args.rom)?;
    if let Some(&start) = game.start().downcast_ref::<laser_chess::Position>() {
        train(start, args)
    } else if let Some(&start) = game.start().downcast_ref::<lazerchess::Position>() {
        train(start, args)
    } else {
        Err(Failure::in_file(&args.rom, "only Laser Chess and LazerChess have a network"))
    }
}

fn train<P: Learnable<SIZE>, const SIZE: u8>(start: P, args: &Args) -> Result<(), Failure> {
    let &Args { ref file, generations, games, nodes, noise, turns, window, passes, rate, .. } =
        args;
    let network = match files::read(file, SIZE_LIMIT) {
        Ok(bytes) => Network::from_bytes::<P, SIZE>(&bytes)
            .ok_or_else(|| Failure::in_file(file, "this is not a network for that game"))?,
        Err(error) if error.kind() == ErrorKind::NotFound => Network::blank::<P, SIZE>(),
        Err(error) => return Err(Failure::in_file(file, error)),
    };
    let mut training = Training::new(start, network, args.seed);
    for generation in 1..=generations {
        let learning_rate = rate * ((generations - generation + 1) as f32 / generations as f32);
        let plan =
            Plan { games, nodes, noise, turns, window, passes: passes.into(), learning_rate };
        let GenerationReport { positions, draws, loss } = training.run_generation(plan);
        let bytes = training.network.to_bytes();
        write_atomically(file, REPLACE, |draft| std::fs::write(draft, bytes))
            .map_err(naming(file))?;
        say(format_args!(
            "generation {generation}: {positions} positions, {draws} draws, loss {loss:.4}"
        ))?;
    }
    Ok(())
}

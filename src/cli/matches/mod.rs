//! `prism-st match`: two computer players, many games, one score. See `docs/engine.md`.

mod clock;
mod game;
mod openings;
mod player;
mod score;

use std::path::PathBuf;
use std::time::Duration;

use clock::{Clock, TimeControl};
use game::Ending;
use player::{Entrant, Player};
use rand::{RngExt, SeedableRng};
use score::Score;

use super::failure::say;
use super::{Failure, progress, roms};
use crate::host::notice;
use crate::rules::{Dice, Seat};

#[derive(clap::Args)]
pub struct Args {
    /// A ROM's name, or the path of a ROM file
    rom: PathBuf,
    /// level1 to level8, random, greedy, or a command that speaks the engine protocol
    a: Entrant,
    /// The other player, likewise
    b: Entrant,
    /// How many games to play; A is green in the odd ones
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// Each side's time for a game, and what it gains with each turn
    #[arg(long, value_name = "SECONDS+INCREMENT")]
    clock: Option<TimeControl>,
    /// What a command gets for each action when there is no clock
    #[arg(long, value_name = "MS", default_value_t = 100, conflicts_with = "clock")]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=3_600_000))]
    movetime: u64,
    /// Starting positions, one a line; each is played with both colours
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// Makes openings, teleports and choices repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let start = roms::find_game(&args.rom)?.start;
    let book = args.openings.as_deref().map(|file| openings::read(file, &start)).transpose()?;
    let mut book = book.iter().flatten().cycle();
    let mut dice = Dice::seed_from_u64(args.seed.unwrap_or_else(rand::random));
    let untimed = Clock::Untimed { movetime: Duration::from_millis(args.movetime) };
    let clock = args.clock.map_or(untimed, Clock::from);

    let (mut score, mut opening) = (Score::default(), start);
    let bar = progress::bar(args.games.into());
    for number in 1..=args.games {
        let (seat_of_a, entrants) = match number % 2 {
            1 => (Seat::First, [&args.a, &args.b]),
            _ => (Seat::Second, [&args.b, &args.a]),
        };
        if seat_of_a == Seat::First {
            opening = book.next().copied().unwrap_or_else(|| openings::random(&start, &mut dice));
        }
        let [green, red] = entrants.map(|entrant| {
            Player::new(entrant, &opening, opening == start)
                .map_err(|fault| Failure::new(format_args!("{entrant}: {fault}")))
        });
        let mut players = [green?, red?];
        // Dice of its own, so that a game's length does not change the openings that follow.
        let ending = game::play(opening, &mut players, clock, Dice::seed_from_u64(dice.random()));
        players.into_iter().for_each(Player::dismiss);
        if let Ending::Forfeit(seat, fault) = &ending {
            let loser = entrants[*seat];
            bar.suspend(|| notice(format_args!("game {number}: {loser} forfeits: {fault}")));
        }
        score.add(&ending, seat_of_a);
        bar.set_message(score.tally());
        bar.inc(1);
    }
    bar.finish_and_clear();
    say(format_args!("{} against {}: {score}", args.a, args.b))
}

//! `prism-st match`: two computer players, many games, one score. See `docs/engine.md`.

mod clock;
mod contest;
mod game;
mod openings;
mod outsider;
mod player;
mod score;
mod uci;

use std::path::PathBuf;
use std::time::Duration;

use clock::{Clock, TimeControl};
use contest::Contest;
use game::Ending;
use player::{Entrant, Player};
use rand::{RngExt, SeedableRng};
use score::Score;

use super::failure::say;
use super::roms::{self, Start};
use super::{Failure, progress};
use crate::host::notice;
use crate::rules::{GameRng, Seat};

#[derive(clap::Args)]
pub struct Args {
    /// A ROM's name, or the path of a ROM file
    rom: PathBuf,
    /// level1 to level8, random, greedy, or a command that speaks the engine protocol (UCI for chess)
    a: Entrant,
    /// The other player, likewise
    b: Entrant,
    /// How many games to play; A is green, or White, in the odd ones
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// Each side's time for a game, and what it gains with each turn
    #[arg(long, value_name = "SECONDS+INCREMENT")]
    clock: Option<TimeControl>,
    /// What a command gets for each action when there is no clock
    #[arg(long, value_name = "MS", default_value_t = 100, conflicts_with = "clock")]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=3_600_000))]
    movetime: u64,
    /// Starting positions, one a line (FEN or EPD for chess); each is played with both colours
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// Makes openings, teleports and choices repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    match roms::find_start(&args.rom)? {
        Start::LaserChess(start) => hold(args, &start),
        Start::Lazerchess(start) => hold(args, &start),
        Start::Chess(start) => hold(args, &start),
    }
}

fn hold<P: Contest>(args: &Args, start: &P) -> Result<(), Failure> {
    let book = args.openings.as_deref().map(|file| openings::read(file, start)).transpose()?;
    let mut book = book.iter().flatten().cycle();
    let mut dice = GameRng::seed_from_u64(args.seed.unwrap_or_else(rand::random));
    let untimed = Clock::Untimed { movetime: Duration::from_millis(args.movetime) };
    let clock = args.clock.map_or(untimed, Clock::from);

    let (mut score, mut opening) = (Score::new(P::ENDINGS), start.clone());
    let bar = progress::bar(args.games.into());
    for number in 1..=args.games {
        let (seat_of_a, entrants) = match number % 2 {
            1 => (Seat::First, [&args.a, &args.b]),
            _ => (Seat::Second, [&args.b, &args.a]),
        };
        if seat_of_a == Seat::First {
            opening = book.next().cloned().unwrap_or_else(|| openings::random(start, &mut dice));
        }
        let [first, second] = entrants.map(|entrant| {
            Player::new(entrant, start, &opening)
                .map_err(|fault| Failure::new(format_args!("{entrant}: {fault}")))
        });
        let mut players = [first?, second?];
        // Dice of its own, so that a game's length does not change the openings that follow.
        let ending =
            game::play(opening.clone(), &mut players, clock, GameRng::seed_from_u64(dice.random()));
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

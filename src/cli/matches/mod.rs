//! `prism-st match`, which plays games between two computer players and prints the score.
//! `docs/engine.md` describes it.

mod clock;
mod external_engine;
mod player;
mod score;

use std::path::{Path, PathBuf};
use std::time::Duration;

use clock::Clock;
use player::{Player, PlayerSpec};
use rand::{RngExt, SeedableRng};
use score::Score;

use super::failure::{naming, say};
use super::{Failure, progress, roms};
use crate::host::native::{files, notice};
use crate::machine::text::{self, LineError};
use crate::players::NotatedGame;
use crate::rules::board::Outcome;
use crate::rules::{GameRng, Seat};

const MAX_OPENINGS_BYTES: u64 = 16 << 20;

#[derive(clap::Args)]
pub struct Args {
    /// A ROM's name, or the path of a ROM file
    rom: PathBuf,
    /// level1 to level8, random, greedy, or a command that speaks the engine protocol (UCI for chess)
    a: PlayerSpec,
    /// The other player, likewise
    b: PlayerSpec,
    /// How many games to play; A is green, or White, in the odd ones
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// Each side's time for a game, and what it gains with each turn
    #[arg(long, value_name = "SECONDS+INCREMENT")]
    clock: Option<Clock>,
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
    let game = &mut *roms::notated_game(&args.rom)?;
    let book = args.openings.as_deref().map(|file| read_openings(file, game)).transpose()?;
    let mut book = book.iter().flatten().cycle();
    let mut rng = GameRng::seed_from_u64(args.seed.unwrap_or_else(rand::random));
    let clock = args.clock.unwrap_or(Clock::Untimed(Duration::from_millis(args.movetime)));
    let mut score = Score::new(game.info().ending_names);
    let mut opening = String::new();
    let bar = progress::bar(args.games.into());
    for (number, seat_of_a) in (1..=args.games).zip(Seat::BOTH.into_iter().cycle()) {
        if seat_of_a == Seat::First {
            opening = book.next().cloned().unwrap_or_else(|| game.random_opening(&mut rng));
        }
        game.set_position(&opening).map_err(Failure::new)?;
        let specs = Seat::BOTH.map(|seat| if seat == seat_of_a { &args.a } else { &args.b });
        let [first, second] = specs.map(|spec| {
            Player::start(spec, game).map_err(|why| Failure::new(format!("{}: {why}", spec.name)))
        });
        let mut players = [first?, second?];
        // Each game has its own generator, so that its length does not change later openings.
        let game_rng = &mut GameRng::seed_from_u64(rng.random());
        let ending = player::play_game(game, &mut players, [clock; 2], game_rng);
        for player in players {
            if let Player::External(engine) = player {
                engine.process.dismiss("quit");
            }
        }
        let (outcome, cause) = ending.unwrap_or_else(|(loser, why)| {
            bar.suspend(|| notice(format!("game {number}: {} forfeits: {why}", specs[loser].name)));
            (Outcome::Win(!loser), score::FORFEIT)
        });
        score.add(outcome, cause, seat_of_a);
        bar.set_message(score.tally());
        bar.inc(1);
    }
    bar.finish_and_clear();
    say(format_args!("{} against {}: {score}", args.a.name, args.b.name))
}

/// Returns the positions in a file, after checking that `game` can be played from each.
fn read_openings(file: &Path, game: &mut dyn NotatedGame) -> Result<Vec<String>, Failure> {
    let bytes = files::read(file, MAX_OPENINGS_BYTES).map_err(naming(file))?;
    let mut openings = Vec::new();
    for (number, line) in (1..).zip(text::decode(&bytes).lines()) {
        let wrong = |cause: String| Failure::in_file(file, LineError::new(number, cause));
        let opening = match line.split_once('#').map_or(line, |(kept, _)| kept).trim() {
            "" => continue,
            text => (game.info().position_in_opening)(text),
        };
        game.set_position(opening).map_err(wrong)?;
        if let Some((_, cause)) = game.ending() {
            return Err(wrong(format!("the game is already over: {cause}")));
        }
        openings.push(opening.to_owned());
    }
    if openings.is_empty() {
        return Err(Failure::in_file(file, "there is no position in the file"));
    }
    Ok(openings)
}

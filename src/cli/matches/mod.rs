//! `prism-st match`, which plays games between two computer players and prints the score.
//! `docs/engine.md` describes it.

mod clock;
mod external_engine;
mod player;
mod schedule;
mod score;
mod sprt;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::mpsc::{self, Sender};
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use clock::Clock;
use player::{Player, PlayerSpec};
use schedule::{Pairing, Schedule};
use score::Score;
use sprt::Sprt;

use super::failure::say;
use super::{Failure, progress, roms};
use crate::host::native::notice;
use crate::players::NotatedGame;
use crate::rules::Seat;
use crate::rules::board::Outcome;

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
    #[arg(default_value_if("sprt", clap::builder::ArgPredicate::IsPresent, "100000"))]
    games: u32,
    /// Stops as soon as it is clear whether A is stronger by LOW or by HIGH Elo points, such as 0,20
    #[arg(long, value_name = "LOW,HIGH", allow_hyphen_values = true)]
    sprt: Option<Sprt>,
    /// How many games to play at once
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=256))]
    jobs: u16,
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

struct GameResult {
    number: u32,
    seat_of_a: Seat,
    outcome: Outcome,
    cause: &'static str,
    /// Says who forfeited the game and why, if anyone did.
    forfeit: Option<String>,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let game = &mut *roms::notated_game(&args.rom)?;
    let book = args.openings.as_deref().map(|file| schedule::read_openings(file, game));
    let book = book.transpose()?.unwrap_or_default();
    let seed = args.seed.unwrap_or_else(rand::random);
    let schedule = &Mutex::new(Schedule::new(args.games, book, seed));
    let mut score = Score::new(game.info().ending_names);
    let mut sprt = args.sprt.clone();
    thread::scope(|scope| {
        let (sender, results) = mpsc::channel();
        for sender in std::iter::repeat_n(sender, args.jobs.into()) {
            // Sending fails only when the match is over, and no result is wanted any more.
            let work = move || {
                if let Err(failure) = play_games(args, schedule, &sender) {
                    _ = sender.send(Err(failure));
                }
            };
            thread::Builder::new().spawn_scoped(scope, work).map_err(Failure::new)?;
        }
        count_results(results, args.games, &mut score, sprt.as_mut())
    })?;
    say(format_args!("{} against {}: {score}", args.a.name, args.b.name))?;
    sprt.map_or(Ok(()), say)
}

/// Counts the games in the order of their numbers, so that short ones do not sway a sequential test.
fn count_results(
    results: mpsc::Receiver<Result<GameResult, Failure>>,
    games: u32,
    score: &mut Score,
    mut sprt: Option<&mut Sprt>,
) -> Result<(), Failure> {
    let bar = progress::bar(games.into());
    let mut early = BTreeMap::new();
    for number in 1..=games {
        let GameResult { seat_of_a, outcome, cause, forfeit, .. } = loop {
            if let Some(result) = early.remove(&number) {
                break result;
            }
            let result: GameResult = results.recv().map_err(Failure::new)??;
            early.insert(result.number, result);
        };
        if let Some(forfeit) = forfeit {
            bar.suspend(|| notice(format!("game {number}: {forfeit}")));
        }
        score.add(outcome, cause, seat_of_a);
        bar.set_message(score.tally());
        bar.inc(1);
        if let Some(sprt) = &mut sprt {
            sprt.add(outcome, seat_of_a);
            if sprt.is_decided() {
                break;
            }
        }
    }
    bar.finish_and_clear();
    Ok(())
}

/// Plays one game after another, until there are no more or nobody wants their results.
fn play_games(
    args: &Args,
    schedule: &Mutex<Schedule>,
    results: &Sender<Result<GameResult, Failure>>,
) -> Result<(), Failure> {
    let game = &mut *roms::notated_game(&args.rom)?;
    loop {
        let pairing = schedule.lock().unwrap_or_else(PoisonError::into_inner).next(game);
        let Some(pairing) = pairing else { return Ok(()) };
        if results.send(Ok(play(args, game, pairing)?)).is_err() {
            return Ok(());
        }
    }
}

fn play(args: &Args, game: &mut dyn NotatedGame, pairing: Pairing) -> Result<GameResult, Failure> {
    let Pairing { number, seat_of_a, opening, mut rng } = pairing;
    game.set_position(&opening).map_err(Failure::new)?;
    let specs = Seat::BOTH.map(|seat| if seat == seat_of_a { &args.a } else { &args.b });
    let [first, second] = specs.map(|spec| {
        Player::start(spec, game).map_err(|why| Failure::new(format!("{}: {why}", spec.name)))
    });
    let mut players = [first?, second?];
    let clock = args.clock.unwrap_or(Clock::Untimed(Duration::from_millis(args.movetime)));
    let ending = player::play_game(game, &mut players, [clock; 2], &mut rng);
    for player in players {
        if let Player::External(engine) = player {
            engine.process.dismiss("quit");
        }
    }
    Ok(match ending {
        Ok((outcome, cause)) => GameResult { number, seat_of_a, outcome, cause, forfeit: None },
        Err((loser, why)) => GameResult {
            number,
            seat_of_a,
            outcome: Outcome::Win(!loser),
            cause: score::FORFEIT,
            forfeit: Some(format!("{} forfeits: {why}", specs[loser].name)),
        },
    })
}

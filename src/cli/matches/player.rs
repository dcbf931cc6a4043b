//! The players of a match, and the loop in which two of them play one game.

use std::str::FromStr;
use std::time::Instant;

use rand::RngExt;

use super::clock::Clock;
use super::external_engine::{Command, ExternalEngine, PlayerError};
use super::score::FORFEIT;
use crate::players::{Baseline, Level, NotatedGame};
use crate::rules::board::Outcome;
use crate::rules::{GameRng, Seat};

/// A player as the command line names it.
#[derive(Clone)]
pub struct PlayerSpec {
    pub name: String,
    player: Player<Command>,
}

/// Until its game begins, an external engine `E` is only the command that starts it.
#[derive(Clone)]
pub enum Player<E = ExternalEngine> {
    Level(Level),
    Baseline(Baseline),
    External(E),
}

impl FromStr for PlayerSpec {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let is_number = |rest: &str| rest.bytes().all(|byte| byte.is_ascii_digit());
        let player = if let Ok(baseline) = text.parse() {
            Player::Baseline(baseline)
        } else if text.strip_prefix("level").is_some_and(is_number) {
            text.parse().map(Player::Level).map_err(|error| error.to_string())?
        } else {
            let words = shlex::split(text).ok_or("the command has an unclosed quote")?;
            let (program, args) = words.split_first().ok_or("the command is empty")?;
            Player::External((program.clone(), args.to_vec()))
        };
        Ok(Self { name: text.into(), player })
    }
}

impl Player {
    /// An external engine is started afresh for each game.
    pub fn start(spec: &PlayerSpec, game: &dyn NotatedGame) -> Result<Self, PlayerError> {
        match &spec.player {
            Player::Level(level) => Ok(Self::Level(*level)),
            Player::Baseline(baseline) => Ok(Self::Baseline(*baseline)),
            Player::External(command) => ExternalEngine::start(command, game).map(Self::External),
        }
    }

    fn choose(
        &self,
        game: &dyn NotatedGame,
        clocks: [Clock; 2],
        rng: &mut GameRng,
    ) -> Result<String, PlayerError> {
        let action = match self {
            Self::Level(level) => search(*level, game, clocks[game.status().mover], rng.random()),
            Self::Baseline(baseline) => game.baseline_action(*baseline, rng),
            Self::External(engine) => Some(engine.choose(game, clocks)?),
        };
        action.ok_or(PlayerError::NoLegalAction)
    }
}

fn search(level: Level, game: &dyn NotatedGame, clock: Clock, seed: u64) -> Option<String> {
    let info = game.info();
    let time = matches!(clock, Clock::Timed { .. }).then(|| clock.allowance(info.actions_ahead));
    let budget = (info.budget)(level).at_most(time.map_or(u64::MAX, info.nodes_in));
    // The budget keeps to the allowance, unless this machine is slow or busy.
    let started = Instant::now();
    let overdue = || time.is_some_and(|time| started.elapsed() > time);
    game.search(budget, seed, &overdue)?.turn.into_iter().next()
}

/// Returns the outcome and the name of its cause, or else which side has forfeited and why.
pub fn play_game(
    game: &mut dyn NotatedGame,
    players: &mut [Player; 2],
    mut clocks: [Clock; 2],
    rng: &mut GameRng,
) -> Result<(Outcome, &'static str), (Seat, PlayerError)> {
    let mut observed = Ok(());
    loop {
        // An engine that fails to take in the last move of a game does not forfeit that game.
        if let Some(ending) = game.ending() {
            return Ok(ending);
        }
        observed?;
        let mover = game.status().mover;
        let started = Instant::now();
        let action = players[mover].choose(game, clocks, rng);
        let spent = started.elapsed();
        if clocks[mover].after(spent, false).is_none() && game.is_draw_on_time() {
            return Ok((Outcome::Draw, FORFEIT));
        }
        let action = action.map_err(|error| (mover, error))?;
        let played = game.play(&action, rng);
        let played = played.map_err(|why| (mover, PlayerError::Illegal { action, why }))?;
        let clock = clocks[mover].after(spent, game.status().starts_turn);
        clocks[mover] = clock.ok_or((mover, PlayerError::OutOfTime))?;
        observed = Seat::BOTH.into_iter().try_for_each(|seat| match &mut players[seat] {
            Player::External(engine) => engine.observe(&played).map_err(|error| (seat, error)),
            Player::Level(_) | Player::Baseline(_) => Ok(()),
        });
    }
}

//! Who plays in a match: a level, a baseline or another program.

use std::fmt;
use std::io;
use std::str::FromStr;
use std::time::Instant;

use rand::RngExt;
use thiserror::Error;

use super::clock::Clock;
use super::contest::Contest;
use super::outsider::ExternalEngine;
use crate::host::program::Silence;
use crate::players::{Level, baseline};
use crate::rules::GameRng;

/// A wrong answer is quoted up to this many characters.
const QUOTED: usize = 80;

/// A player as the command line names it.
#[derive(Clone, Debug)]
pub enum Entrant {
    Level(Level),
    Random,
    Greedy,
    Command { text: String, name: String, arguments: Vec<String> },
}

impl FromStr for Entrant {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let numbered = |rest: &str| rest.bytes().all(|byte| byte.is_ascii_digit());
        match text {
            "random" => Ok(Self::Random),
            "greedy" => Ok(Self::Greedy),
            _ if text.strip_prefix("level").is_some_and(numbered) => {
                text.parse().map(Self::Level).map_err(|error| error.to_string())
            }
            _ => {
                let words = shlex::split(text).ok_or("the command has an unclosed quote")?;
                let (name, arguments) = words.split_first().ok_or("the command is empty")?;
                let (name, arguments) = (name.clone(), arguments.to_vec());
                Ok(Self::Command { text: text.into(), name, arguments })
            }
        }
    }
}

impl fmt::Display for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Level(level) => level.fmt(f),
            Self::Random => f.write_str("random"),
            Self::Greedy => f.write_str("greedy"),
            Self::Command { text, .. } => f.write_str(text),
        }
    }
}

#[derive(Debug, Error)]
pub enum Fault {
    #[error("cannot start it: {0}")]
    CannotStart(#[from] io::Error),
    #[error(transparent)]
    Silent(#[from] Silence),
    #[error("it answered {question} with {answer:?}")]
    WrongAnswer { question: &'static str, answer: String },
    #[error("{action} is illegal: {why}")]
    Illegal { action: String, why: String },
    #[error("it ran out of time")]
    OutOfTime,
    #[error("it has no legal action")]
    Stuck,
}

impl Fault {
    pub fn wrong_answer(question: &'static str, answer: &str) -> Self {
        Self::WrongAnswer { question, answer: answer.chars().take(QUOTED).collect() }
    }
}

/// An entrant seated for one game. A program is started afresh for each.
pub enum Player<P: Contest> {
    Level(Level),
    Baseline(fn(&P, &mut GameRng) -> Option<P::Action>),
    Program(P::ExternalEngine),
}

impl<P: Contest> Player<P> {
    pub fn new(entrant: &Entrant, start: &P, opening: &P) -> Result<Self, Fault> {
        Ok(match entrant {
            Entrant::Level(level) => Self::Level(*level),
            Entrant::Random => Self::Baseline(baseline::random),
            Entrant::Greedy => Self::Baseline(baseline::greedy),
            Entrant::Command { name, arguments, .. } => {
                Self::Program(ExternalEngine::start(name, arguments, start, opening)?)
            }
        })
    }

    pub fn choose(
        &mut self,
        position: &P,
        history: &[P],
        clocks: [Clock; 2],
        dice: &mut GameRng,
    ) -> Result<P::Action, Fault> {
        match self {
            Self::Level(level) => {
                let clock = clocks[position.mover()];
                level_action(*level, position, history, clock, dice.random()).ok_or(Fault::Stuck)
            }
            Self::Baseline(choose) => choose(position, dice).ok_or(Fault::Stuck),
            Self::Program(program) => program.choose(position, clocks),
        }
    }

    /// Tells the player of an action by either side.
    pub fn observe(&mut self, played: P::Move) -> Result<(), Fault> {
        match self {
            Self::Program(program) => program.observe(played),
            Self::Level(_) | Self::Baseline(_) => Ok(()),
        }
    }

    pub fn dismiss(self) {
        if let Self::Program(program) = self {
            program.dismiss();
        }
    }
}

fn level_action<P: Contest>(
    level: Level,
    position: &P,
    history: &[P],
    clock: Clock,
    seed: u64,
) -> Option<P::Action> {
    let time = matches!(clock, Clock::Timed { .. }).then(|| clock.allowance(P::ACTIONS_AHEAD));
    let budget = P::budget(level).at_most(time.map_or(u64::MAX, P::nodes_in));
    // The budget keeps to the allowance, unless this machine is slow or busy.
    let started = Instant::now();
    let overdue = || time.is_some_and(|time| started.elapsed() > time);
    position.search(history, budget, seed, &overdue)?.turn.first().copied()
}

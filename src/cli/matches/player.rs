//! Who plays in a match: a level, a baseline or another program.

use std::fmt;
use std::io;
use std::str::FromStr;
use std::time::{Duration, Instant};

use rand::RngExt;
use thiserror::Error;

use super::clock::Clock;
use crate::host::program::{Program, Silence};
use crate::players::laser_chess::think;
use crate::players::{Level, Thinker, baseline};
use crate::rules::Dice;
use crate::rules::laser_chess::{Action, Illegal, Play, Position};

/// How long a program may take over anything but `go`, starting up included.
const PATIENCE: Duration = Duration::from_secs(10);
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
    #[error("{0} is illegal: {1}")]
    Illegal(Action, Illegal),
    #[error("it ran out of time")]
    OutOfTime,
    #[error("it has no legal action")]
    Stuck,
}

impl Fault {
    fn wrong_answer(question: &'static str, answer: &str) -> Self {
        Self::WrongAnswer { question, answer: answer.chars().take(QUOTED).collect() }
    }
}

/// An entrant seated for one game. A program is started afresh for each.
pub enum Player {
    Level(Level),
    Baseline(fn(&Position, &mut Dice) -> Option<Action>),
    Program(Program),
}

impl Player {
    pub fn new(entrant: &Entrant, opening: &Position, is_start: bool) -> Result<Self, Fault> {
        Ok(match entrant {
            Entrant::Level(level) => Self::Level(*level),
            Entrant::Random => Self::Baseline(baseline::random),
            Entrant::Greedy => Self::Baseline(baseline::greedy),
            Entrant::Command { name, arguments, .. } => {
                let mut program = Program::start(name, arguments)?;
                tell(&mut program, "position", if is_start { &"start" } else { opening })?;
                Self::Program(program)
            }
        })
    }

    pub fn choose(
        &mut self,
        position: &Position,
        history: &[Position],
        clock: Clock,
        dice: &mut Dice,
    ) -> Result<Action, Fault> {
        match self {
            Self::Level(level) => {
                level_action(*level, position, history, clock, dice.random()).ok_or(Fault::Stuck)
            }
            Self::Baseline(choose) => choose(position, dice).ok_or(Fault::Stuck),
            Self::Program(program) => {
                let go = format!("go movetime {}", clock.allowance().as_millis().max(1));
                let answer = program.ask(&go, clock.patience())?;
                read_best(&answer).ok_or_else(|| Fault::wrong_answer("go", &answer))
            }
        }
    }

    /// Tells the player of an action by either side.
    pub fn observe(&mut self, play: Play) -> Result<(), Fault> {
        match self {
            Self::Program(program) => tell(program, "play", &play),
            Self::Level(_) | Self::Baseline(_) => Ok(()),
        }
    }

    pub fn dismiss(self) {
        if let Self::Program(program) = self {
            program.dismiss("quit");
        }
    }
}

fn level_action(
    level: Level,
    position: &Position,
    history: &[Position],
    clock: Clock,
    seed: u64,
) -> Option<Action> {
    let time = matches!(clock, Clock::Timed { .. }).then(|| clock.allowance());
    let budget = level.budget().at_most(time.map_or(u64::MAX, Position::nodes_in));
    // The budget keeps to the allowance, unless this machine is slow or busy.
    let started = Instant::now();
    let overdue = || time.is_some_and(|time| started.elapsed() > time);
    think(position, history, budget, seed, &overdue)?.turn.first().copied()
}

fn tell(program: &mut Program, word: &'static str, rest: &dyn fmt::Display) -> Result<(), Fault> {
    let answer = program.ask(&format!("{word} {rest}"), PATIENCE)?;
    match answer.split_whitespace().next() {
        Some("ok") => Ok(()),
        _ => Err(Fault::wrong_answer(word, &answer)),
    }
}

/// The action in `best ACTION ...`. An outcome is ignored: the referee rolls the dice.
fn read_best(answer: &str) -> Option<Action> {
    match *answer.split_whitespace().collect::<Vec<_>>() {
        ["best", play, ..] => play.parse::<Play>().ok().map(|play| play.action),
        _ => None,
    }
}

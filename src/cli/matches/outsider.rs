//! Another program in a match, and the engine protocol of the laser games.

use std::fmt::Display;
use std::time::Duration;

use super::clock::Clock;
use super::contest::Contest;
use super::player::Fault;
use crate::host::program::Program;
use crate::rules::board::BoardPosition;

/// How long a program may take over anything but `go`, starting up included.
pub const PATIENCE: Duration = Duration::from_secs(10);

pub trait ExternalEngine<P: BoardPosition>: Sized {
    /// Readies a program for a game from `opening`, in the ROM that begins with `start`.
    fn start(name: &str, arguments: &[String], start: &P, opening: &P) -> Result<Self, Fault>;

    fn choose(&mut self, position: &P, clocks: [Clock; 2]) -> Result<P::Action, Fault>;

    /// Tells it of an action by either side.
    fn observe(&mut self, played: P::Move) -> Result<(), Fault>;

    fn dismiss(self);
}

pub struct Laser(Program);

impl Laser {
    fn tell(&mut self, word: &'static str, rest: &dyn Display) -> Result<(), Fault> {
        let answer = self.0.ask(&format!("{word} {rest}"), PATIENCE, |_| true)?;
        match answer.split_whitespace().next() {
            Some("ok") => Ok(()),
            _ => Err(Fault::wrong_answer(word, &answer)),
        }
    }
}

impl<P: Contest> ExternalEngine<P> for Laser {
    fn start(name: &str, arguments: &[String], start: &P, opening: &P) -> Result<Self, Fault> {
        let mut program = Self(Program::start(name, arguments)?);
        program.tell("position", if opening == start { &"start" } else { opening })?;
        Ok(program)
    }

    fn choose(&mut self, position: &P, clocks: [Clock; 2]) -> Result<P::Action, Fault> {
        let clock = clocks[position.mover()];
        let go = format!("go movetime {}", clock.allowance(P::ACTIONS_AHEAD).as_millis().max(1));
        let answer = self.0.ask(&go, clock.patience(), |_| true)?;
        // An outcome is ignored: the referee rolls the dice.
        let best = match *answer.split_whitespace().collect::<Vec<_>>() {
            ["best", played, ..] => played.parse().ok().map(P::action_of),
            _ => None,
        };
        best.ok_or_else(|| Fault::wrong_answer("go", &answer))
    }

    fn observe(&mut self, played: P::Move) -> Result<(), Fault> {
        self.tell("play", &played)
    }

    fn dismiss(self) {
        self.0.dismiss("quit");
    }
}

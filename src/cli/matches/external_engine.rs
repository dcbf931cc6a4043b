//! Runs another program as a player in a match, over UCI or the protocol of `prism-st engine`.

use std::io;
use std::time::Duration;

use thiserror::Error;

use super::clock::Clock;
use crate::host::native::child_process::{ChildProcess, NoAnswer};
use crate::players::{EngineProtocol, NotatedGame};

/// How long a program may take over anything but `go`, including starting up.
const TIMEOUT: Duration = Duration::from_secs(10);
/// These are set if a UCI engine offers them, so that a match compares only the searches.
const UCI_OPTIONS: [(&str, &str); 3] =
    [("Threads", "1"), ("OwnBook", "false"), ("Ponder", "false")];
/// A wrong answer is quoted up to this many characters.
const MAX_QUOTE: usize = 80;

/// Why a player forfeits a game, or cannot begin one.
#[derive(Debug, Error)]
pub enum PlayerError {
    #[error("cannot start it: {0}")]
    CannotStart(#[from] io::Error),
    #[error(transparent)]
    NoAnswer(#[from] NoAnswer),
    #[error("it answered {} with {:?}", .0, String::from_iter(.1.chars().take(MAX_QUOTE)))]
    WrongAnswer(&'static str, String),
    #[error("{action} is illegal: {why}")]
    Illegal { action: String, why: String },
    #[error("it ran out of time")]
    OutOfTime,
    #[error("it has no legal action")]
    NoLegalAction,
}

/// A program's name and its arguments.
pub type Command = (String, Vec<String>);

pub struct ExternalEngine {
    pub process: ChildProcess,
    /// A UCI engine is sent the whole game, as this `position` command, before every move.
    uci_position: Option<String>,
}

fn starts_with(word: &str) -> impl Fn(&str) -> bool {
    move |line| line.split_whitespace().next() == Some(word)
}

impl ExternalEngine {
    pub fn start((name, args): &Command, game: &dyn NotatedGame) -> Result<Self, PlayerError> {
        let mut engine = Self { process: ChildProcess::start(name, args)?, uci_position: None };
        let status = game.status();
        let position = (!status.is_protocol_start).then_some(status.position);
        match game.info().protocol {
            EngineProtocol::Native => {
                engine.tell("position", &position.unwrap_or("start".into()))?
            }
            EngineProtocol::Uci => {
                engine.uci_handshake()?;
                let start = position.map_or("startpos".into(), |fen| format!("fen {fen}"));
                engine.uci_position = Some(format!("position {start}"));
            }
        }
        Ok(engine)
    }

    fn uci_handshake(&self) -> Result<String, NoAnswer> {
        let mut settings = [const { String::new() }; UCI_OPTIONS.len()];
        self.process.ask("uci", TIMEOUT, |line| {
            for ((option, value), setting) in UCI_OPTIONS.iter().zip(&mut settings) {
                if line.starts_with(&format!("option name {option} type")) {
                    *setting = format!("setoption name {option} value {value}\n");
                }
            }
            starts_with("uciok")(line)
        })?;
        let commands = settings.concat() + "ucinewgame\nisready";
        self.process.ask(&commands, TIMEOUT, starts_with("readyok"))
    }

    fn tell(&self, command: &'static str, argument: &str) -> Result<(), PlayerError> {
        let answer = self.process.ask(&format!("{command} {argument}"), TIMEOUT, |_| true)?;
        starts_with("ok")(&answer).then_some(()).ok_or(PlayerError::WrongAnswer(command, answer))
    }

    pub fn choose(
        &self,
        game: &dyn NotatedGame,
        clocks: [Clock; 2],
    ) -> Result<String, PlayerError> {
        let clock = clocks[game.status().mover];
        let movetime = clock.allowance(game.info().actions_ahead).as_millis().max(1);
        let go = match (&self.uci_position, clocks) {
            (None, _) => format!("go movetime {movetime}"),
            (Some(setup), [Clock::Timed { left, increment }, Clock::Timed { left: other, .. }]) => {
                let [white, black] = [left, other].map(|left| left.as_millis().max(1));
                let gain = increment.as_millis();
                format!("{setup}\ngo wtime {white} btime {black} winc {gain} binc {gain}")
            }
            (Some(setup), _) => format!("{setup}\ngo movetime {movetime}"),
        };
        // A UCI engine may print other lines before its answer.
        let is_uci = self.uci_position.is_some();
        let is_best = starts_with(if is_uci { "bestmove" } else { "best" });
        let answer = self.process.ask(&go, clock.timeout(), |line| !is_uci || is_best(line))?;
        let best = answer.split_whitespace().nth(1).filter(|_| is_best(&answer));
        // Any random result in the answer is dropped, because the match draws its own.
        best.and_then(game.info().action_of).ok_or(PlayerError::WrongAnswer("go", answer))
    }

    /// Tells the engine of a move by either side.
    pub fn observe(&mut self, played: &str) -> Result<(), PlayerError> {
        let Some(position) = &mut self.uci_position else { return self.tell("play", played) };
        *position += if position.contains(" moves") { " " } else { " moves " };
        *position += played;
        Ok(())
    }
}

//! A chess program in a match, spoken to in UCI.

use std::io::{self, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::clock::Clock;
use super::outsider::{Outsider, PATIENCE};
use super::player::Fault;
use crate::host::lines::{LineFault, lines};
use crate::host::program::Silence;
use crate::rules::board::BoardPosition;
use crate::rules::chess::{Move, Options, Position};

/// Set on a program that offers them, so that a match compares search with search.
const FAIR_PLAY: [(&str, &str); 3] = [("Threads", "1"), ("OwnBook", "false"), ("Ponder", "false")];
/// How long a program may take to quit before it is killed.
const GRACE: Duration = Duration::from_millis(500);
/// Lines that may wait to be read before a talkative program is held up.
const BACKLOG: usize = 256;

/// Killed when dropped.
pub struct Uci {
    child: Child,
    orders: Sender<String>,
    answers: Receiver<Result<String, LineFault>>,
    /// The `position` command for the game so far.
    game: String,
}

impl Uci {
    fn spawn(name: &str, arguments: &[String], game: String) -> io::Result<Self> {
        let mut child = Command::new(name)
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let pipes = child.stdin.take().zip(child.stdout.take());
        let ((orders, ordered), (answered, answers)) =
            (mpsc::channel(), mpsc::sync_channel(BACKLOG));
        let program = Self { child, orders, answers, game };
        let (mut input, output) = pipes.ok_or(io::ErrorKind::BrokenPipe)?;
        // Writing can block as well as reading, so both happen where they can be abandoned.
        thread::Builder::new().spawn(move || {
            ordered.into_iter().try_for_each(|order| input.write_all((order + "\n").as_bytes()))
        })?;
        thread::Builder::new().spawn(move || {
            lines(BufReader::new(output)).try_for_each(|line| answered.send(line))
        })?;
        Ok(program)
    }

    /// Sends `order`, and shows `heard` each line until the one that starts with `last`.
    fn ask(
        &self,
        order: String,
        last: &str,
        patience: Duration,
        mut heard: impl FnMut(&str),
    ) -> Result<String, Silence> {
        let deadline = Instant::now() + patience;
        self.orders.send(order).map_err(|_| Silence::Gone)?;
        while let Some(left) = deadline.checked_duration_since(Instant::now()) {
            let line = match self.answers.recv_timeout(left) {
                Ok(line) => line.map_err(Silence::Unreadable)?,
                Err(RecvTimeoutError::Timeout) => break,
                Err(RecvTimeoutError::Disconnected) => return Err(Silence::Gone),
            };
            if line.split_whitespace().next() == Some(last) {
                return Ok(line);
            }
            heard(&line);
        }
        Err(Silence::TimedOut(patience))
    }
}

impl Outsider<Position> for Uci {
    fn start(
        name: &str,
        arguments: &[String],
        _: &Position,
        opening: &Position,
    ) -> Result<Self, Fault> {
        let game = match *opening == Position::start(Options::default()) {
            true => "position startpos".into(),
            false => format!("position fen {opening}"),
        };
        let program = Self::spawn(name, arguments, game)?;
        let mut settings = [const { String::new() }; FAIR_PLAY.len()];
        program.ask("uci".into(), "uciok", PATIENCE, |line| {
            for ((option, value), setting) in FAIR_PLAY.iter().zip(&mut settings) {
                if line.starts_with(&format!("option name {option} type")) {
                    *setting = format!("setoption name {option} value {value}\n");
                }
            }
        })?;
        program.ask(settings.concat() + "ucinewgame\nisready", "readyok", PATIENCE, |_| {})?;
        Ok(program)
    }

    fn choose(&mut self, position: &Position, clocks: [Clock; 2]) -> Result<Move, Fault> {
        let limit = match clocks {
            [Clock::Timed { left: white, increment }, Clock::Timed { left: black, .. }] => {
                let [white, black] = [white, black].map(|left| left.as_millis().max(1));
                let increment = increment.as_millis();
                format!("wtime {white} btime {black} winc {increment} binc {increment}")
            }
            [Clock::Untimed { movetime }, _] | [_, Clock::Untimed { movetime }] => {
                format!("movetime {}", movetime.as_millis())
            }
        };
        let order = format!("{}\ngo {limit}", self.game);
        let answer = self.ask(order, "bestmove", clocks[position.mover()].patience(), |_| {})?;
        let best = answer.split_whitespace().nth(1).and_then(|best| best.parse().ok());
        best.ok_or_else(|| Fault::wrong_answer("go", &answer))
    }

    fn observe(&mut self, played: Move) -> Result<(), Fault> {
        if !self.game.contains(" moves") {
            self.game += " moves";
        }
        self.game += &format!(" {played}");
        Ok(())
    }

    fn dismiss(self) {
        // No answer is the expected one.
        let _ = self.ask("quit".into(), "quit", GRACE, |_| {});
    }
}

impl Drop for Uci {
    fn drop(&mut self) {
        // These fail only if it has gone already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

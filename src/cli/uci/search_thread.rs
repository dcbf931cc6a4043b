//! Runs one search on a thread of its own, so that `stop` and `isready` are answered meanwhile.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::go::Go;
use crate::cli::failure::say;
use crate::players::chess::{Engine, SearchInfo};
use crate::rules::board::BoardPosition;
use crate::rules::chess::Position;

/// No iteration begins after this percentage of the usual time. The index is how many iterations
/// in a row have kept the same best move.
const TIME_BY_STABILITY: [u32; 6] = [150, 115, 95, 80, 70, 62];
pub const NO_POSITION: &str = "info string error: the last position was refused";
const NO_MOVE: &str = "0000";

#[derive(Clone)]
pub struct Game {
    pub position: Position,
    pub history: Vec<Position>,
}

pub struct SearchThread {
    thread: JoinHandle<Engine>,
    stopped: Arc<AtomicBool>,
    is_endless: bool,
}

impl SearchThread {
    pub fn start(
        mut engine: Engine,
        game: Option<Game>,
        go: Go,
        overhead: Duration,
    ) -> io::Result<Self> {
        let is_endless =
            game.as_ref().map_or(go.infinite, |game| go.is_endless(game.position.mover()));
        let stopped = Arc::<AtomicBool>::default();
        let flag = Arc::clone(&stopped);
        let thread = thread::Builder::new().spawn(move || {
            let is_stopped = || flag.load(Ordering::Relaxed);
            let best = match game {
                Some(game) => search(&mut engine, &game, go, overhead, is_stopped),
                None => {
                    // The best move is printed next, so a closed output needs no handling here.
                    let _ = say(NO_POSITION);
                    NO_MOVE.into()
                }
            };
            while is_endless && !is_stopped() {
                thread::park();
            }
            // If the output is closed, the input is about to end too.
            let _ = say(format_args!("bestmove {best}"));
            engine
        })?;
        Ok(Self { thread, stopped, is_endless })
    }

    pub fn stop(&self) {
        self.stopped.store(true, Ordering::Relaxed);
        self.thread.thread().unpark();
    }

    /// Waits for the best move, and stops the search only if nothing else would.
    pub fn finish(self) -> Option<Engine> {
        if self.is_endless {
            self.stop();
        }
        self.thread.join().ok()
    }
}

/// Reports each iteration, and returns the best move in UCI's notation.
fn search(
    engine: &mut Engine,
    Game { position, history }: &Game,
    go: Go,
    overhead: Duration,
    is_stopped: impl Fn() -> bool,
) -> String {
    let started = Instant::now();
    let allowance = go.allowance(position.mover(), overhead);
    let stop = || is_stopped() || allowance.is_some_and(|time| started.elapsed() >= time.most);
    let has_choice = position.moves().len() > 1;
    let usual = allowance.and_then(|time| Some(time.usual? * u32::from(has_choice)));
    let mut reported = None::<SearchInfo>;
    let mut stability = 0;
    let found = engine.search(position, history, &go.limits(allowance), &stop, |info| {
        let is_same = reported.as_ref().is_some_and(|last| last.line.first() == info.line.first());
        stability = if is_same { (stability + 1).min(TIME_BY_STABILITY.len() - 1) } else { 0 };
        reported = Some(info.clone());
        let percent = TIME_BY_STABILITY[stability];
        let has_time = usual.is_none_or(|time| started.elapsed() < time * percent / 100);
        say(info_line(info, started.elapsed())).is_ok() && has_time
    });
    // The best move is printed next, so a closed output needs no handling here.
    let _ = match &found {
        None if position.is_check() => say("info depth 0 score mate 0"),
        None => say("info depth 0 score cp 0"),
        Some(_) if found == reported => Ok(()),
        Some(info) => say(info_line(info, started.elapsed())),
    };
    found.and_then(|found| found.line.first().map(ToString::to_string)).unwrap_or(NO_MOVE.into())
}

fn info_line(info: &SearchInfo, time: Duration) -> String {
    let SearchInfo { line, score, depth, nodes } = info;
    let score = info.mate().map_or(format!("cp {score}"), |moves| format!("mate {moves}"));
    let speed = u128::from(*nodes) * 1_000_000 / time.as_micros().max(1);
    let line = line.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ");
    let time = time.as_millis();
    format!("info depth {depth} score {score} nodes {nodes} nps {speed} time {time} pv {line}")
}

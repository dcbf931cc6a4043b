//! One search, on a thread of its own so that `stop` and `isready` are heard meanwhile.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::go::{Allowance, Go};
use crate::cli::failure::say;
use crate::players::chess::{Engine, Limits, SearchInfo};
use crate::rules::board::BoardPosition;
use crate::rules::chess::Position;

/// The percentage of the usual time after which no new pass is begun, by how many passes in a
/// row have kept the same best move.
const RESOLVE: [u32; 6] = [150, 115, 95, 80, 70, 62];

#[derive(Clone)]
pub struct Problem {
    pub position: Position,
    pub history: Vec<Position>,
}

pub struct Job {
    thread: JoinHandle<Engine>,
    stopped: Arc<AtomicBool>,
    is_endless: bool,
}

impl Job {
    pub fn start(
        mut engine: Engine,
        problem: Problem,
        go: Go,
        overhead: Duration,
    ) -> io::Result<Self> {
        let mover = problem.position.mover();
        let (allowance, is_endless) = (go.allowance(mover, overhead), go.is_endless(mover));
        let stopped = Arc::<AtomicBool>::default();
        let watch = Watch { started: Instant::now(), allowance, stopped: Arc::clone(&stopped) };
        let thread = thread::Builder::new().spawn(move || {
            let best = watch.search(&mut engine, &problem, &go.limits(allowance));
            while is_endless && !watch.is_over() {
                thread::park();
            }
            // If nobody is listening, the input is about to end too.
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

struct Watch {
    started: Instant,
    allowance: Option<Allowance>,
    stopped: Arc<AtomicBool>,
}

impl Watch {
    fn is_over(&self) -> bool {
        self.stopped.load(Ordering::Relaxed)
            || self.allowance.is_some_and(|time| self.started.elapsed() >= time.most)
    }

    /// Reports each pass, and returns the best move in UCI's notation.
    fn search(&self, engine: &mut Engine, problem: &Problem, limits: &Limits) -> String {
        let Problem { position, history } = problem;
        let usual = self.allowance.and_then(|time| time.usual);
        let usual = usual.map(|time| time * u32::from(position.moves().len() > 1));
        let (mut reported, mut steady) = (None::<SearchInfo>, 0);
        let found = engine.search(position, history, limits, &|| self.is_over(), |progress| {
            let kept =
                reported.as_ref().is_some_and(|last| last.line.first() == progress.line.first());
            steady = if kept { (steady + 1).min(RESOLVE.len() - 1) } else { 0 };
            reported = Some(progress.clone());
            let has_time =
                usual.is_none_or(|time| self.started.elapsed() < time * RESOLVE[steady] / 100);
            say(self.info(progress)).is_ok() && has_time
        });
        let last_word = match &found {
            None if position.is_check() => Some("info depth 0 score mate 0".into()),
            None => Some("info depth 0 score cp 0".into()),
            Some(progress) => (found != reported).then(|| self.info(progress)),
        };
        last_word.map(say);
        found.and_then(|found| found.line.first().map(ToString::to_string)).unwrap_or("0000".into())
    }

    fn info(&self, progress: &SearchInfo) -> String {
        let SearchInfo { line, score, depth, nodes } = progress;
        let score = progress.mate().map_or(format!("cp {score}"), |moves| format!("mate {moves}"));
        let time = self.started.elapsed();
        let speed = u128::from(*nodes) * 1_000_000 / time.as_micros().max(1);
        let line = line.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ");
        let time = time.as_millis();
        format!("info depth {depth} score {score} nodes {nodes} nps {speed} time {time} pv {line}")
    }
}

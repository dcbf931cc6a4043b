//! Measures how fast and how deep the Laser Chess player searches, through the engine protocol.
//!
//! Run `cargo bench --bench search`. `docs/performance.md` has results.

use std::error::Error;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};

type Fallible<T> = Result<T, Box<dyn Error>>;

const GAMES: u64 = 15;
/// Ten turns for each side bring the armies into contact.
const ACTIONS_TO_MIDDLE_GAME: usize = 40;

struct Engine {
    child: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
}

struct SearchReport {
    best: String,
    depth: u32,
    nodes: u64,
    time: Duration,
    cpu_time: Duration,
}

impl Engine {
    fn start(seed: u64) -> Fallible<Self> {
        let mut child = Command::new(env!("CARGO_BIN_EXE_prism-st"))
            .args(["engine", "laser-chess", "--seed", &seed.to_string()])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let (input, output) = child.stdin.take().zip(child.stdout.take()).ok_or("no pipes")?;
        Ok(Self { child, input, output: BufReader::new(output) })
    }

    fn request(&mut self, line: &str) -> Fallible<String> {
        writeln!(self.input, "{line}")?;
        let mut reply = String::new();
        self.output.read_line(&mut reply)?;
        Ok(reply.trim_end().to_owned())
    }

    /// Returns the CPU time that the engine has used. It reads `/proc`, so it works only on Linux.
    fn cpu_time(&self) -> Option<Duration> {
        let figures = std::fs::read_to_string(format!("/proc/{}/schedstat", self.child.id()));
        figures.ok()?.split(' ').next()?.parse().ok().map(Duration::from_nanos)
    }

    fn go(&mut self, limit: &str) -> Fallible<SearchReport> {
        let started = Instant::now();
        let used = self.cpu_time();
        let reply = self.request(&format!("go {limit}"))?;
        let time = started.elapsed();
        let cpu_time = self.cpu_time().zip(used).map_or(time, |(now, then)| now - then);
        let ["best", best, "depth", depth, "nodes", nodes, ..] =
            *reply.split(' ').collect::<Vec<_>>()
        else {
            return Err(reply.into());
        };
        let best = best.to_owned();
        Ok(SearchReport { best, depth: depth.parse()?, nodes: nodes.parse()?, time, cpu_time })
    }

    fn play_best(&mut self, limit: &str) -> Fallible<SearchReport> {
        let report = self.go(limit)?;
        self.request(&format!("play {}", report.best))?;
        Ok(report)
    }
}

fn summarise<T: Copy + Ord + std::fmt::Debug>(mut values: Vec<T>) -> String {
    values.sort();
    let [least, median, most] = [0, values.len() / 2, values.len() - 1].map(|at| values[at]);
    format!("median {median:.2?}, from {least:.2?} to {most:.2?}")
}

fn main() -> Fallible<()> {
    let mut searches = Vec::new();
    let mut turns = Vec::new();
    for seed in 1..=GAMES {
        let mut engine = Engine::start(seed)?;
        for _ in 0..ACTIONS_TO_MIDDLE_GAME {
            engine.play_best("level 4")?;
        }
        searches.push(engine.go("movetime 2000")?);
        turns.push(engine.play_best("level 8")?.cpu_time + engine.play_best("level 8")?.cpu_time);
        engine.request("quit")?;
        engine.child.wait()?;
    }
    let nodes: u64 = searches.iter().map(|search| search.nodes).sum();
    let rate = |time: fn(&SearchReport) -> Duration| {
        nodes as f64 / 1e6 / searches.iter().map(time).sum::<Duration>().as_secs_f64()
    };
    println!("{GAMES} middle-game positions");
    println!("depth in 2 s, in actions: {}", summarise(searches.iter().map(|s| s.depth).collect()));
    println!("million nodes a second of processor time: {:.2}", rate(|s| s.cpu_time));
    println!("million nodes a second by the clock: {:.2}", rate(|s| s.time));
    println!("processor time of a turn at level 8: {}", summarise(turns));
    Ok(())
}

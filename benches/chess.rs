//! Measures the chess engine's tactics and strength, and the PGN reader's speed and memory.
//!
//! Run `cargo bench --bench chess [tactics] [pgn] [glaurung]`. `docs/performance.md` has results.

#[allow(clippy::unwrap_used, clippy::expect_used, reason = "it is the tests' own helper")]
#[path = "../tests/support/uci.rs"]
mod uci;

use std::error::Error;
use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::time::Instant;

use uci::{BINARY, Engine, case, field, problems};

type Fallible = Result<(), Box<dyn Error>>;

const PGN_BYTES: usize = 100_000_000;

fn main() -> Fallible {
    let wanted: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let parts = [("tactics", tactics as fn() -> Fallible), ("pgn", pgn), ("glaurung", glaurung)];
    let is_wanted = |name| wanted.is_empty() || wanted.iter().any(|word| word == name);
    parts.into_iter().filter(|&(name, _)| is_wanted(name)).try_for_each(|(_, part)| part())
}

fn tactics() -> Fallible {
    let mut engine = Engine::ours();
    let problems = problems("tactics/wac.epd");
    let mut missed = Vec::new();
    let mut nodes = 0;
    let mut milliseconds = 0;
    for (number, (fen, best)) in (1..).zip(&problems) {
        let answers = engine.solve(fen, "movetime 1000");
        if !best.iter().any(|best| best == field(&answers, "bestmove")) {
            missed.push(number);
        }
        nodes += field(&answers, "nodes").parse::<u64>()?;
        milliseconds += field(&answers, "time").parse::<u64>()?;
    }
    let solved = problems.len() - missed.len();
    println!("wac.epd at one second each: {solved} of {}; missed {missed:?}", problems.len());
    println!("million nodes a second: {:.2}", nodes as f64 / milliseconds as f64 / 1e3);
    Ok(())
}

fn pgn() -> Fallible {
    let games = [fs::read(case("pgn/twic_many.pgn"))?, b"\n".into()].concat();
    let mut file = tempfile::Builder::new().suffix(".pgn").tempfile()?;
    for _ in 0..PGN_BYTES.div_ceil(games.len()) {
        file.write_all(&games)?;
    }
    let started = Instant::now();
    let mut check =
        Command::new(BINARY).arg("check").arg(file.path()).stdout(Stdio::piped()).spawn()?;
    let mut count = 0;
    let mut peaks = Vec::new();
    for line in BufReader::new(check.stdout.take().ok_or("no pipe")?).lines() {
        line?;
        count += 1;
        if count % 1000 == 0 {
            peaks.extend(peak_memory(check.id()));
        }
    }
    let status = check.wait()?;
    let time = started.elapsed();
    println!("{} MB of PGN: {count} games in {time:.1?}, {status}", PGN_BYTES / 1_000_000);
    if let [first, .., last] = &peaks[..] {
        println!("peak memory: {first} after 1000 games, {last} at the end");
    }
    Ok(())
}

/// Returns a process's peak resident memory. It reads `/proc`, so it works only on Linux.
fn peak_memory(process: u32) -> Option<String> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    status.lines().find_map(|line| line.strip_prefix("VmHWM:")).map(|peak| peak.trim().into())
}

fn glaurung() -> Fallible {
    let status = Command::new(BINARY)
        .args(["match", "chess", &shlex::try_join([BINARY, "uci"])?, "/usr/games/glaurung"])
        .args(["--games", "200", "--clock", "2+0.02", "--openings"])
        .arg(case("openings/balanced400.epd"))
        .status()?;
    if status.success() { Ok(()) } else { Err("the match could not be played".into()) }
}

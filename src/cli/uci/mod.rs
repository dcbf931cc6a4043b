//! `prism-st uci`: the chess engine, for chess programs. `docs/engine.md` is the reference.

mod go;
mod job;

use std::error::Error;
use std::io;
use std::iter::Peekable;
use std::str::SplitWhitespace;
use std::time::Duration;

use go::Go;
use job::{Job, Problem};

use super::Failure;
use super::failure::say;
use crate::host::lines::{LineFault, lines};
use crate::players::chess::Engine;
use crate::rules::board::BoardPosition;
use crate::rules::chess::{Options, Position};

/// A whole number that the other program may set.
struct Spin {
    name: &'static str,
    default: u32,
    least: u32,
    most: u32,
}

/// In MiB.
const HASH: Spin = Spin { name: "Hash", default: 16, least: 1, most: 1024 };
/// Milliseconds of the clock that are never planned with.
const OVERHEAD: Spin = Spin { name: "Move Overhead", default: 50, least: 0, most: 5000 };
const THREADS: Spin = Spin { name: "Threads", default: 1, least: 1, most: 1 };
const OPTIONS: [Spin; 3] = [HASH, OVERHEAD, THREADS];
const DEEPEST_PERFT: u8 = 10;

type Words<'a> = Peekable<SplitWhitespace<'a>>;
/// The lines to print, or what was wrong with the command.
type Answer = Result<Vec<String>, Box<dyn Error>>;

pub fn run() -> Result<(), Failure> {
    let mut session = Session::new();
    for line in lines(io::stdin().lock()) {
        let answer = match line {
            Ok(line) if line == "quit" => {
                session.stop();
                break;
            }
            Ok(line) => session.answer(&line),
            Err(LineFault::Io(error)) => return Err(Failure::new(error)),
            Err(too_long) => Err(too_long.into()),
        };
        match answer {
            Ok(lines) => lines.into_iter().try_for_each(say)?,
            Err(cause) => say(format_args!("info string error: {cause}"))?,
        }
    }
    session.finish();
    Ok(())
}

struct Session {
    problem: Problem,
    /// Absent while a job has it.
    engine: Option<Engine>,
    job: Option<Job>,
    hash: u32,
    overhead: Duration,
}

impl Session {
    fn new() -> Self {
        Self {
            problem: Problem { position: Position::start(Options::default()), history: Vec::new() },
            engine: None,
            job: None,
            hash: HASH.default,
            overhead: Duration::from_millis(OVERHEAD.default.into()),
        }
    }

    fn answer(&mut self, line: &str) -> Answer {
        let mut words = line.split_whitespace().peekable();
        // The protocol asks that unknown words before a command be skipped.
        while let Some(word) = words.next() {
            match word {
                "uci" => return Ok(introduction()),
                "isready" => {
                    if self.job.is_none() {
                        self.engine = Some(self.take_engine());
                    }
                    return Ok(vec!["readyok".into()]);
                }
                "go" if words.next_if_eq(&"perft").is_some() => return self.perft(words),
                "go" => {
                    let go = Go::read(words)?;
                    self.finish();
                    let (engine, problem) = (self.take_engine(), self.problem.clone());
                    self.job = Some(Job::start(engine, problem, go, self.overhead)?);
                }
                "position" => self.problem = read_position(words)?,
                "setoption" => self.set_option(words)?,
                "ucinewgame" => self.forget(),
                "stop" | "ponderhit" => self.stop(),
                "debug" | "register" => {}
                _ if words.peek().is_some() => continue,
                _ => return Err(format!("\"{line:.40}\" is not a command").into()),
            }
            break;
        }
        Ok(Vec::new())
    }

    fn take_engine(&mut self) -> Engine {
        self.engine.take().unwrap_or_else(|| Engine::with_table_bytes((self.hash as usize) << 20))
    }

    fn stop(&self) {
        self.job.iter().for_each(Job::stop);
    }

    /// Lets a search with a limit reach it, so that commands can be piped in.
    fn finish(&mut self) {
        if let Some(job) = self.job.take() {
            self.engine = job.finish();
        }
    }

    fn forget(&mut self) {
        self.finish();
        self.engine = None;
    }

    fn set_option(&mut self, mut words: Words) -> Result<(), String> {
        words.next_if_eq(&"name");
        let name = words_before("value", &mut words);
        let option = OPTIONS.iter().find(|option| option.name.eq_ignore_ascii_case(&name));
        let &Spin { name, least, most, .. } =
            option.ok_or(format!("there is no option \"{name:.40}\""))?;
        let value = words.next().and_then(|value| value.parse().ok());
        let value = (value.filter(|value| (least..=most).contains(value)))
            .ok_or(format!("{name} takes a number from {least} to {most}"))?;
        if name == HASH.name {
            self.hash = value;
            self.forget();
        } else if name == OVERHEAD.name {
            self.overhead = Duration::from_millis(value.into());
        }
        Ok(())
    }

    fn perft(&mut self, mut words: Words) -> Answer {
        let Some(depth @ 0..=DEEPEST_PERFT) = words.next().and_then(|word| word.parse().ok())
        else {
            return Err(format!("go perft takes a depth from 0 to {DEEPEST_PERFT}").into());
        };
        self.finish();
        let position = &self.problem.position;
        let (mut lines, mut total) = (Vec::new(), u64::from(depth == 0));
        for played in position.moves().into_iter().filter(|_| depth > 0) {
            let count = position.after(played)?.perft(depth - 1);
            lines.push(format!("{played}: {count}"));
            total += count;
        }
        lines.extend([String::new(), format!("Nodes searched: {total}")]);
        Ok(lines)
    }
}

fn introduction() -> Vec<String> {
    let name = format!("id name Prism ST {}", env!("CARGO_PKG_VERSION"));
    let options = OPTIONS.map(|Spin { name, default, least, most }| {
        format!("option name {name} type spin default {default} min {least} max {most}")
    });
    [&[name, "id author the Prism ST project".into()][..], &options, &["uciok".into()]].concat()
}

/// Uses up `keyword` too.
fn words_before(keyword: &str, words: &mut Words) -> String {
    words.take_while(|&word| word != keyword).collect::<Vec<_>>().join(" ")
}

fn read_position(mut words: Words) -> Result<Problem, Box<dyn Error>> {
    let mut position = match (words.next(), &*words_before("moves", &mut words)) {
        (Some("startpos"), "") => Position::start(Options::default()),
        (Some("fen"), fen) => Position::parse(fen, Options::default())?,
        _ => return Err("position takes startpos or fen FEN, and then any moves".into()),
    };
    let mut history = Vec::new();
    for word in words {
        history.push(position.clone());
        match word {
            "0000" => position = position.after_null_move().ok_or("a side in check cannot pass")?,
            _ => position.play(word.parse()?)?,
        }
    }
    Ok(Problem { position, history })
}

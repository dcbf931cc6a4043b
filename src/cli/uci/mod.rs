//! `prism-st uci`, which offers the chess engine to other programs. `docs/engine.md` describes it.

mod go;
mod search_thread;

use std::error::Error;
use std::io;
use std::time::Duration;

use go::{Go, Words};
use search_thread::{Game, NO_POSITION, SearchThread};

use super::Failure;
use super::failure::say;
use crate::host::portable::lines::{ReadLineError, lines};
use crate::players::chess::Engine;
use crate::rules::board::BoardPosition;
use crate::rules::chess::{Options, Position};

/// A whole number that the other program may set.
struct SpinOption {
    name: &'static str,
    default: u32,
    min: u32,
    max: u32,
}

/// The size of the transposition table, in MiB.
const HASH: SpinOption = SpinOption { name: "Hash", default: 16, min: 1, max: 1024 };
/// The milliseconds of the clock that are held back for delays in communication.
const OVERHEAD: SpinOption = SpinOption { name: "Move Overhead", default: 50, min: 0, max: 5000 };
const THREADS: SpinOption = SpinOption { name: "Threads", default: 1, min: 1, max: 1 };
const OPTIONS: [SpinOption; 3] = [HASH, OVERHEAD, THREADS];
const MAX_PERFT_DEPTH: u8 = 10;

/// The lines to print, or what was wrong with the command.
type UciReply = Result<Vec<String>, Box<dyn Error>>;

pub fn run() -> Result<(), Failure> {
    let game = Some(Game { position: Position::start(Options::default()), history: Vec::new() });
    let overhead = Duration::from_millis(OVERHEAD.default.into());
    let mut session = Session { game, engine: None, search: None, hash: HASH.default, overhead };
    for line in lines(io::stdin().lock()) {
        let answer = match line {
            Ok(line) if line == "quit" => {
                session.stop();
                break;
            }
            Ok(line) => session.answer(&line),
            Err(ReadLineError::Io(error)) => return Err(Failure::new(error)),
            Err(too_long) => {
                // The line may have been a position.
                session.game = None;
                Err(too_long.into())
            }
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
    /// This is `None` from a refused position until the next good one.
    game: Option<Game>,
    /// This is `None` until it is needed, and while a search has it.
    engine: Option<Engine>,
    search: Option<SearchThread>,
    hash: u32,
    overhead: Duration,
}

impl Session {
    fn answer(&mut self, line: &str) -> UciReply {
        let mut words = line.split_whitespace().peekable();
        // The protocol asks that unknown words before a command be skipped.
        while let Some(word) = words.next() {
            match word {
                "uci" => return Ok(identification()),
                "isready" => {
                    if self.search.is_none() {
                        self.engine = Some(self.take_engine());
                    }
                    return Ok(vec!["readyok".into()]);
                }
                "go" if words.next_if_eq(&"perft").is_some() => return self.perft(words),
                "go" => {
                    let go = Go::parse(words)?;
                    self.finish();
                    let engine = self.take_engine();
                    self.search =
                        Some(SearchThread::start(engine, self.game.clone(), go, self.overhead)?);
                }
                "position" => {
                    self.game = None;
                    self.game = Some(parse_position(words)?);
                }
                "setoption" => self.set_option(words)?,
                "ucinewgame" => self.reset_engine(),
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
        if let Some(search) = &self.search {
            search.stop();
        }
    }

    /// Lets a search with a limit reach it, so that commands can be piped in.
    fn finish(&mut self) {
        if let Some(search) = self.search.take() {
            self.engine = search.finish();
        }
    }

    fn reset_engine(&mut self) {
        self.finish();
        self.engine = None;
    }

    fn set_option(&mut self, mut words: Words) -> Result<(), String> {
        words.next_if_eq(&"name");
        let name = words_before("value", &mut words);
        let option = OPTIONS.iter().find(|option| option.name.eq_ignore_ascii_case(&name));
        let &SpinOption { name, min, max, .. } =
            option.ok_or(format!("there is no option \"{name:.40}\""))?;
        let value = words.next().and_then(|value| value.parse().ok());
        let value = (value.filter(|value| (min..=max).contains(value)))
            .ok_or(format!("{name} takes a number from {min} to {max}"))?;
        if name == HASH.name {
            self.hash = value;
            self.reset_engine();
        } else if name == OVERHEAD.name {
            self.overhead = Duration::from_millis(value.into());
        }
        Ok(())
    }

    fn perft(&mut self, mut words: Words) -> UciReply {
        let Some(depth @ 0..=MAX_PERFT_DEPTH) = words.next().and_then(|word| word.parse().ok())
        else {
            return Err(format!("go perft takes a depth from 0 to {MAX_PERFT_DEPTH}").into());
        };
        self.finish();
        let Some(Game { position, .. }) = &self.game else {
            return Ok(vec![NO_POSITION.into(), String::new(), "Nodes searched: 0".into()]);
        };
        let mut lines = Vec::new();
        let mut total = u64::from(depth == 0);
        for played in position.moves().into_iter().filter(|_| depth > 0) {
            let count = position.after(played)?.perft(depth - 1);
            lines.push(format!("{played}: {count}"));
            total += count;
        }
        lines.extend([String::new(), format!("Nodes searched: {total}")]);
        Ok(lines)
    }
}

fn identification() -> Vec<String> {
    let name = format!("id name Prism ST {}", env!("CARGO_PKG_VERSION"));
    let options = OPTIONS.map(|SpinOption { name, default, min, max }| {
        format!("option name {name} type spin default {default} min {min} max {max}")
    });
    [&[name, "id author the Prism ST project".into()][..], &options, &["uciok".into()]].concat()
}

/// This consumes `keyword` too, but passes over one in an EPD record's quoted text.
fn words_before(keyword: &str, words: &mut Words) -> String {
    let mut quotes = 0;
    let before = words.take_while(|&word| {
        quotes += word.matches('"').count();
        word != keyword || quotes % 2 == 1
    });
    before.collect::<Vec<_>>().join(" ")
}

fn parse_position(mut words: Words) -> Result<Game, Box<dyn Error>> {
    let mut position = match (words.next(), &*words_before("moves", &mut words)) {
        (Some("startpos"), "") => Position::start(Options::default()),
        (Some("fen"), fen) if fen.matches('"').count() % 2 == 1 => {
            return Err("a quote in the position is never closed".into());
        }
        (Some("fen"), fen) => Position::parse_loosely(fen)?,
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
    Ok(Game { position, history })
}

//! `prism-st engine`: a line in, a line out. `docs/engine.md` is the reference.

use std::error::Error;
use std::io;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use rand::{RngExt, SeedableRng};

use super::Failure;
use super::failure::say;
use super::roms::{self, Start};
use crate::host::lines::{LineFault, lines};

use crate::players::{Budget, Level, SearchResult, Searchable};
use crate::rules::GameRng;
use crate::rules::board::Outcome;
use crate::rules::laser::LaserRules;

/// Depth 7 would already take hours.
const DEEPEST_PERFT: u32 = 8;
/// Each of these is about an hour, during which the engine would not even hear `quit`.
const MOST_NODES: u64 = 20_000_000_000;
const LONGEST_MOVETIME: u64 = 3_600_000;

#[derive(clap::Args)]
pub struct Args {
    /// A ROM's name, or the path of a ROM file
    rom: PathBuf,
    /// Makes teleports and choices repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let dice = GameRng::seed_from_u64(args.seed.unwrap_or_else(rand::random));
    match roms::find_start(&args.rom)? {
        Start::LaserChess(start) => serve(start, dice),
        Start::Lazerchess(start) => serve(start, dice),
        Start::Chess(_) => Err(Failure::in_file(&args.rom, "the chess engine is `prism-st uci`")),
    }
}

fn serve<P: LaserRules + Searchable>(start: P, dice: GameRng) -> Result<(), Failure> {
    let mut engine = Engine { start, position: start, history: Vec::new(), dice };
    for line in lines(io::stdin().lock()) {
        let reply = match line {
            Ok(line) if line == "quit" => break,
            Ok(line) => engine.answer(&line),
            Err(LineFault::Io(error)) => return Err(Failure::new(error)),
            Err(too_long) => Err(too_long.into()),
        };
        say(reply.unwrap_or_else(|cause| format!("error {cause}")))?;
    }
    Ok(())
}

struct Engine<P> {
    start: P,
    position: P,
    /// The start of each turn that has been played in since `position`.
    history: Vec<P>,
    dice: GameRng,
}

impl<P: LaserRules + Searchable> Engine<P> {
    fn answer(&mut self, line: &str) -> Result<String, Box<dyn Error>> {
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        match (word, rest.trim()) {
            ("position", text) => {
                self.position = match text {
                    "start" => self.start,
                    _ => P::parse(text, self.start.options())?,
                };
                self.history.clear();
                Ok("ok".into())
            }
            ("show", "") => Ok(self.position.to_string()),
            ("moves", "") => {
                let actions = self.position.actions();
                Ok(actions.iter().map(ToString::to_string).collect::<Vec<_>>().join(" "))
            }
            ("play", text) => {
                let mut play: P::Move = text.parse()?;
                let action = P::action_of(play);
                self.position.check(action)?;
                if play == action.into() {
                    play = self.position.roll(action, &mut self.dice);
                }
                let before = self.position;
                self.position.play(play)?;
                self.history.extend(before.starts_turn().then_some(before));
                Ok(format!("ok {play}"))
            }
            ("result", "") => Ok(Outcome::name::<P>(self.position.outcome()).into()),
            ("perft", depth) => match depth.parse() {
                Ok(depth @ 0..=DEEPEST_PERFT) => Ok(self.position.perft(depth).to_string()),
                _ => Err(format!("perft takes a depth from 0 to {DEEPEST_PERFT}").into()),
            },
            ("go", limit) => self.go(limit),
            _ => Err(format!("{line:?} is not a command").into()),
        }
    }

    fn go(&mut self, limit: &str) -> Result<String, Box<dyn Error>> {
        let (budget, time) = read_limit::<P>(limit)?;
        if self.position.outcome().is_some() {
            return Err("the game is over".into());
        }
        let started = Instant::now();
        let out_of_time = || time.is_some_and(|time| started.elapsed() >= time);
        let SearchResult { turn, score, depth, nodes } = self
            .position
            .search(&self.history, budget, self.dice.random(), &out_of_time)
            .ok_or("there is no legal action")?;
        let turn: Vec<_> = turn.iter().map(ToString::to_string).collect();
        let (best, turn) = (turn.first().map_or("", String::as_str), turn.join(" "));
        Ok(format!("best {best} depth {depth} nodes {nodes} score {score} turn {turn}"))
    }
}

fn read_limit<P: Searchable>(text: &str) -> Result<(Budget, Option<Duration>), String> {
    match *text.split_whitespace().collect::<Vec<_>>() {
        ["level", number] => match number.parse().ok().and_then(Level::new) {
            Some(level) => Ok((P::budget(level), None)),
            None => Err("go level takes a number from 1 to 8".into()),
        },
        ["nodes", number] => match number.parse() {
            Ok(nodes @ 1..=MOST_NODES) => Ok((Budget::nodes(nodes), None)),
            _ => Err(format!("go nodes takes a number from 1 to {MOST_NODES}")),
        },
        ["movetime", number] => match number.parse() {
            Ok(milliseconds @ 1..=LONGEST_MOVETIME) => {
                let time = Duration::from_millis(milliseconds);
                // More nodes than any machine gets through: the clock ends this search.
                Ok((Budget::nodes(P::nodes_in(8 * time)), Some(time)))
            }
            _ => Err(format!("go movetime takes milliseconds from 1 to {LONGEST_MOVETIME}")),
        },
        _ => Err("go takes level N, nodes N or movetime MS".into()),
    }
}

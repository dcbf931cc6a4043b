//! `prism-st engine`: a line in, a line out. `docs/engine.md` is the reference.

use std::error::Error;
use std::io;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use rand::{RngExt, SeedableRng};

use super::failure::say;
use super::{Failure, roms};
use crate::host::lines::{LineFault, lines};
use crate::players::laser_chess::{Thought, think};
use crate::players::{Budget, Level, Thinker};
use crate::rules::Dice;
use crate::rules::board::{BoardPosition, Verdict};
use crate::rules::laser::LaserRules;
use crate::rules::laser_chess::{Illegal, Play, Position};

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
    let start = roms::find_game(&args.rom)?.start;
    let dice = Dice::seed_from_u64(args.seed.unwrap_or_else(rand::random));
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

struct Engine {
    start: Position,
    position: Position,
    /// The start of each turn that has been played in since `position`.
    history: Vec<Position>,
    dice: Dice,
}

impl Engine {
    fn answer(&mut self, line: &str) -> Result<String, Box<dyn Error>> {
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        match (word, rest.trim()) {
            ("position", text) => {
                self.position = match text {
                    "start" => self.start,
                    _ => Position::parse(text, self.start.options())?,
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
                let mut play: Play = text.parse()?;
                self.position.check(play.action)?;
                if play.landing.is_none() {
                    play = self.position.roll(play.action, &mut self.dice);
                }
                let before = self.position;
                self.position.play(play)?;
                self.history.extend(before.starts_turn().then_some(before));
                Ok(format!("ok {play}"))
            }
            ("result", "") => Ok(Verdict::word::<Position>(self.position.verdict()).into()),
            ("perft", depth) => match depth.parse() {
                Ok(depth @ 0..=DEEPEST_PERFT) => Ok(self.position.perft(depth).to_string()),
                _ => Err(format!("perft takes a depth from 0 to {DEEPEST_PERFT}").into()),
            },
            ("go", limit) => self.go(limit),
            _ => Err(format!("{line:?} is not a command").into()),
        }
    }

    fn go(&mut self, limit: &str) -> Result<String, Box<dyn Error>> {
        let (budget, time) = read_limit(limit)?;
        if self.position.verdict().is_some() {
            return Err(Illegal::GameOver.into());
        }
        let started = Instant::now();
        let out_of_time = || time.is_some_and(|time| started.elapsed() >= time);
        let Thought { turn, score, depth, nodes } =
            think(&self.position, &self.history, budget, self.dice.random(), &out_of_time)
                .ok_or("there is no legal action")?;
        let turn: Vec<_> = turn.iter().map(ToString::to_string).collect();
        let (best, turn) = (turn.first().map_or("", String::as_str), turn.join(" "));
        Ok(format!("best {best} depth {depth} nodes {nodes} score {score} turn {turn}"))
    }
}

fn read_limit(text: &str) -> Result<(Budget, Option<Duration>), String> {
    match *text.split_whitespace().collect::<Vec<_>>() {
        ["level", number] => match number.parse().ok().and_then(Level::new) {
            Some(level) => Ok((level.budget(), None)),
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
                Ok((Budget::nodes(Position::nodes_in(8 * time)), Some(time)))
            }
            _ => Err(format!("go movetime takes milliseconds from 1 to {LONGEST_MOVETIME}")),
        },
        _ => Err("go takes level N, nodes N or movetime MS".into()),
    }
}

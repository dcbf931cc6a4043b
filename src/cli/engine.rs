//! `prism-st engine`: a line in, a line out. `docs/engine.md` is the reference.

use std::error::Error;
use std::io;
use std::path::PathBuf;

use rand::SeedableRng;

use super::failure::say;
use super::{Failure, roms};
use crate::host::lines::{LineFault, lines};
use crate::rules::Dice;
use crate::rules::board::{BoardPosition, Verdict};
use crate::rules::laser_chess::{Play, Position};

/// Depth 7 would already take hours.
const DEEPEST_PERFT: u32 = 8;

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
    let mut engine = Engine { start, position: start, dice };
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
                self.position.play(play)?;
                Ok(format!("ok {play}"))
            }
            ("result", "") => Ok(Verdict::word::<Position>(self.position.verdict()).into()),
            ("perft", depth) => match depth.parse() {
                Ok(depth @ 0..=DEEPEST_PERFT) => Ok(self.position.perft(depth).to_string()),
                _ => Err(format!("perft takes a depth from 0 to {DEEPEST_PERFT}").into()),
            },
            _ => Err(format!("{line:?} is not a command").into()),
        }
    }
}

//! `prism-st engine`, which answers each line of its input with one line. `docs/engine.md`
//! describes the protocol.

use std::io;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use rand::{RngExt, SeedableRng};

use super::failure::say;
use super::{Failure, roms};
use crate::host::portable::lines::{ReadLineError, lines};
use crate::players::{Budget, EngineProtocol, GameInfo, Level, NotatedGame, SearchResult};
use crate::rules::GameRng;

/// Depth 7 would already take hours.
const MAX_PERFT_DEPTH: u32 = 8;
/// Each of these is about an hour, during which the engine would not even read `quit`.
const MAX_NODES: u64 = 20_000_000_000;
const MAX_MOVETIME: u64 = 3_600_000;

#[derive(clap::Args)]
pub struct Args {
    /// A ROM's name, or the path of a ROM file
    rom: PathBuf,
    /// Makes teleports and choices repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let mut rng = GameRng::seed_from_u64(args.seed.unwrap_or_else(rand::random));
    let mut game = roms::notated_game(&args.rom)?;
    if game.info().protocol == EngineProtocol::Uci {
        return Err(Failure::in_file(&args.rom, "the chess engine is `prism-st uci`"));
    }
    for line in lines(io::stdin().lock()) {
        let reply = match line {
            Ok(line) if line == "quit" => break,
            Ok(line) => answer(&line, &mut *game, &mut rng),
            Err(ReadLineError::Io(error)) => return Err(Failure::new(error)),
            Err(too_long) => Err(too_long.to_string()),
        };
        say(reply.unwrap_or_else(|cause| format!("error {cause}")))?;
    }
    Ok(())
}

fn answer(line: &str, game: &mut dyn NotatedGame, rng: &mut GameRng) -> Result<String, String> {
    let (command, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    match (command, rest.trim()) {
        ("position", text) => game.set_position(text).map(|()| "ok".into()),
        ("show", "") => Ok(game.status().position),
        ("moves", "") => Ok(game.actions().join(" ")),
        ("play", text) => Ok(format!("ok {}", game.play(text, rng)?)),
        ("result", "") => Ok(game.status().result.into()),
        ("perft", depth) => match depth.parse() {
            Ok(depth @ 0..=MAX_PERFT_DEPTH) => Ok(game.perft(depth).to_string()),
            _ => Err(format!("perft takes a depth from 0 to {MAX_PERFT_DEPTH}")),
        },
        ("go", limit) => go(limit, game, rng),
        _ => Err(format!("{line:?} is not a command")),
    }
}

fn go(limit: &str, game: &dyn NotatedGame, rng: &mut GameRng) -> Result<String, String> {
    let (budget, time) = parse_limit(limit, &game.info())?;
    if game.status().is_over {
        return Err("the game is over".into());
    }
    let started = Instant::now();
    let out_of_time = || time.is_some_and(|time| started.elapsed() >= time);
    let SearchResult { turn, score, depth, nodes } =
        game.search(budget, rng.random(), &out_of_time).ok_or("there is no legal action")?;
    let best = turn.first().map_or("", String::as_str);
    Ok(format!("best {best} depth {depth} nodes {nodes} score {score} turn {}", turn.join(" ")))
}

fn parse_limit(text: &str, info: &GameInfo) -> Result<(Budget, Option<Duration>), String> {
    match *text.split_whitespace().collect::<Vec<_>>() {
        ["level", number] => match number.parse().ok().and_then(Level::new) {
            Some(level) => Ok(((info.budget)(level), None)),
            None => Err("go level takes a number from 1 to 8".into()),
        },
        ["nodes", number] => match number.parse() {
            Ok(nodes @ 1..=MAX_NODES) => Ok((Budget::nodes(nodes), None)),
            _ => Err(format!("go nodes takes a number from 1 to {MAX_NODES}")),
        },
        ["movetime", number] => match number.parse() {
            Ok(milliseconds @ 1..=MAX_MOVETIME) => {
                let time = Duration::from_millis(milliseconds);
                // No machine gets through this many nodes, so the clock ends the search.
                Ok((Budget::nodes((info.nodes_in)(8 * time)), Some(time)))
            }
            _ => Err(format!("go movetime takes milliseconds from 1 to {MAX_MOVETIME}")),
        },
        _ => Err("go takes level N, nodes N or movetime MS".into()),
    }
}

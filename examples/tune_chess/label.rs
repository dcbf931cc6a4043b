//! The `label` subcommand, which makes training data for `fit`. It lets a UCI engine play itself,
//! and prints each quiet position with its score for the side to move.

use std::io::{self, BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use cozy_chess::util::parse_uci_move;
use cozy_chess::{Board, GameStatus, Move};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::Fallible;

const DEPTH: u8 = 5;
const OPENING_PLIES: u32 = 6;
/// Blunders supply the lopsided positions that a search meets and good players do not.
const BLUNDER_CHANCE: f64 = 0.03;
const DECISIVE_SCORE: i32 = 900;
/// A game is abandoned after this many plies without progress, as its positions are alike.
const MAX_HALFMOVE_CLOCK: u8 = 16;

pub fn run(engine: &str, seed: u64, games: u32) -> Fallible<()> {
    let mut child = Command::new(engine).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let (mut input, output) = child.stdin.take().zip(child.stdout.take()).ok_or("no pipes")?;
    let mut lines = BufReader::new(output).lines().map_while(Result::ok);
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    for _ in 0..games {
        let mut board = Board::default();
        for ply in 0.. {
            if board.status() != GameStatus::Ongoing || board.halfmove_clock() > MAX_HALFMOVE_CLOCK
            {
                break;
            }
            let mut played = random_move(&board, &mut rng)?;
            if ply >= OPENING_PLIES {
                input.write_all(format!("position fen {board}\ngo depth {DEPTH}\n").as_bytes())?;
                let (best, score) = read_best_move(&mut lines)?;
                let Some(score) = score.filter(|score| score.abs() < DECISIVE_SCORE) else { break };
                let best = parse_uci_move(&board, &best)?;
                if is_quiet(&board, best) {
                    writeln!(io::stdout(), "{board};{score}")?;
                }
                played = if rng.random_bool(BLUNDER_CHANCE) { played } else { best };
            }
            board.try_play(played)?;
        }
    }
    writeln!(input, "quit")?;
    child.wait()?;
    Ok(())
}

fn random_move(board: &Board, rng: &mut Xoshiro256PlusPlus) -> Fallible<Move> {
    let mut moves = Vec::new();
    board.generate_moves(|group| {
        moves.extend(group);
        false
    });
    Ok(*moves.choose(rng).ok_or("there is no legal move")?)
}

/// Reads the engine's best move and its score, which is `None` for a mate.
fn read_best_move(lines: impl Iterator<Item = String>) -> Fallible<(String, Option<i32>)> {
    let mut score = None;
    for line in lines {
        let after = |key| line.split(' ').skip_while(|&word| word != key).nth(1);
        if let Some(best) = after("bestmove") {
            return Ok((best.into(), score));
        }
        if after("score").is_some() {
            score = after("cp").and_then(|number| number.parse().ok());
        }
    }
    Err("the engine exited".into())
}

fn is_quiet(board: &Board, best: Move) -> bool {
    let captures = board.colors(!board.side_to_move()).has(best.to);
    board.checkers().is_empty() && !captures && best.promotion.is_none()
}

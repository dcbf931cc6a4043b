//! Lets a UCI engine play itself, and prints each calm position with its score for the mover.

use std::io::{self, BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use cozy_chess::util::parse_uci_move;
use cozy_chess::{Board, GameStatus, Move};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::Outcome;

const DEPTH: u8 = 5;
const OPENING_PLIES: u32 = 6;
/// Blunders supply the lopsided positions that a search meets and good players do not.
const BLUNDER_CHANCE: f64 = 0.03;
const DECIDED: i32 = 900;
/// Half-moves without progress after which a game has nothing new to show.
const STALE: u8 = 16;

pub fn run(engine: &str, seed: u64, games: u32) -> Outcome<()> {
    let mut child = Command::new(engine).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let (mut input, output) = child.stdin.take().zip(child.stdout.take()).ok_or("no pipes")?;
    let mut answers = BufReader::new(output).lines().map_while(Result::ok);
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
    for _ in 0..games {
        let mut board = Board::default();
        for ply in 0.. {
            if board.status() != GameStatus::Ongoing || board.halfmove_clock() > STALE {
                break;
            }
            let mut played = random_move(&board, &mut dice)?;
            if ply >= OPENING_PLIES {
                input.write_all(format!("position fen {board}\ngo depth {DEPTH}\n").as_bytes())?;
                let (best, score) = read_answer(&mut answers)?;
                let Some(score) = score.filter(|score| score.abs() < DECIDED) else { break };
                let best = parse_uci_move(&board, &best)?;
                if is_calm(&board, best) {
                    writeln!(io::stdout(), "{board};{score}")?;
                }
                played = if dice.random_bool(BLUNDER_CHANCE) { played } else { best };
            }
            board.try_play(played)?;
        }
    }
    writeln!(input, "quit")?;
    child.wait()?;
    Ok(())
}

fn random_move(board: &Board, dice: &mut Xoshiro256PlusPlus) -> Outcome<Move> {
    let mut moves = Vec::new();
    board.generate_moves(|group| {
        moves.extend(group);
        false
    });
    Ok(*moves.choose(dice).ok_or("there is no legal move")?)
}

/// The best move and its score, unless that is a mate.
fn read_answer(answers: impl Iterator<Item = String>) -> Outcome<(String, Option<i32>)> {
    let mut score = None;
    for answer in answers {
        let after = |key| answer.split(' ').skip_while(|&word| word != key).nth(1);
        if let Some(best) = after("bestmove") {
            return Ok((best.into(), score));
        }
        if after("score").is_some() {
            score = after("cp").and_then(|number| number.parse().ok());
        }
    }
    Err("the engine exited".into())
}

fn is_calm(board: &Board, best: Move) -> bool {
    let captures = board.colors(!board.side_to_move()).has(best.to);
    board.checkers().is_empty() && !captures && best.promotion.is_none()
}

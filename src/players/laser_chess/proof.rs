//! Exhaustive proofs of forced wins, against every defence and every outcome of a teleport.

use std::cmp::Reverse;

use super::Board;
use super::prover::{Prover, Stopped};
use crate::players::WIN;
use crate::players::search::Game;
use crate::rules::Seat;
use crate::rules::board::{BoardPosition, Outcome};
use crate::rules::laser_chess::{Action, Play, Position};

/// No longer proof could finish, and the bound keeps the recursion shallow.
const LONGEST_PROOF: u8 = 16;

/// The rest of a turn that wins within `turns` of the mover's turns, this one included.
///
/// It belongs to a shortest win, and stops at a teleport. After a stop the answer is `None`.
pub fn winning_turn(
    position: &Position,
    turns: u8,
    stop: &dyn Fn() -> bool,
) -> Option<Vec<Action>> {
    let (board, mut prover) = (Board::new(position), Prover::new(position.mover(), stop));
    let mut lengths = 1..=turns.min(LONGEST_PROOF);
    let win = lengths.find_map(|turns| prover.winning_turn(&board, turns).transpose())?;
    Some(win.ok()?.actions().collect())
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Defence {
    /// The rest of the defender's turn; nothing if the game is over.
    pub plays: Vec<Play>,
    /// Whether the attacker is left without a forced win in time.
    pub refutes: bool,
}

/// The mover's best answer to an attacker who must win in `turns` more turns.
///
/// Failing a refutation, it is a turn that puts off the loss for longest. After a stop it is
/// legal but proves nothing.
pub fn defend(position: &Position, turns: u8, stop: &dyn Fn() -> bool) -> Defence {
    let (board, defender) = (Board::new(position), position.mover());
    if let Some(outcome) = position.outcome() {
        return Defence { plays: Vec::new(), refutes: outcome != Outcome::Win(!defender) };
    }
    let mut endings = certain_endings(&board);
    endings.sort_by_cached_key(|(plays, end)| (Reverse(appeal(end, defender)), plays.len()));
    let mut prover = Prover::new(!defender, stop);
    // Even when no turn has to be outlasted, it makes sense to outlast one.
    for outlasted in (0..=turns.clamp(1, LONGEST_PROOF)).rev() {
        match outlast(&mut prover, &board, &endings, outlasted) {
            Ok(Some(plays)) => return Defence { plays, refutes: outlasted >= turns },
            Ok(None) => {}
            Err(Stopped) => break,
        }
    }
    let likeliest = endings.into_iter().next().map(|(plays, _)| plays);
    Defence { plays: likeliest.unwrap_or_else(|| any_ending(board)), refutes: false }
}

/// A turn after which there is no win in `turns`. One that needs no luck is the more convincing.
fn outlast(
    prover: &mut Prover,
    board: &Board,
    certain: &[(Vec<Play>, Board)],
    turns: u8,
) -> Result<Option<Vec<Play>>, Stopped> {
    for (plays, end) in certain {
        if !prover.wins(end, turns)? {
            return Ok(Some(plays.clone()));
        }
    }
    prover.escape(board, turns)
}

/// Every way to finish the turn without a teleport, with the board that it leaves.
pub(super) fn certain_endings(board: &Board) -> Vec<(Vec<Play>, Board)> {
    let mut endings = Vec::new();
    for action in board.position.actions() {
        match board.midway(action) {
            Some(midway) => endings.extend(
                (certain_endings(&midway).into_iter())
                    .map(|(rest, end)| ([vec![action.into()], rest].concat(), end)),
            ),
            None if board.is_gamble(action) => {}
            None => endings.push((vec![action.into()], board.after(action))),
        }
    }
    endings
}

fn any_ending(mut board: Board) -> Vec<Play> {
    let mut plays = Vec::new();
    while let Some(play) = board.all_plays().next() {
        plays.push(play);
        board = board.played(play);
        if board.starts_turn() {
            break;
        }
    }
    plays
}

fn appeal(board: &Board, seat: Seat) -> i32 {
    match board.outcome() {
        Some(Outcome::Win(winner)) if winner == seat => WIN,
        Some(Outcome::Win(_)) => -WIN,
        Some(Outcome::Draw) => 0,
        None if board.mover() == seat => board.evaluate(),
        None => -board.evaluate(),
    }
}

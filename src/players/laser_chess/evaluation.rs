//! How good a position looks, without searching it.
//!
//! Material alone would never leave the home rows, because a turn can undo itself. Most of
//! these terms reward getting at the enemy king.

use super::Board;
use super::weights::WEIGHTS;
use crate::players::search::Game;
use crate::rules::Seat;
use crate::rules::laser::{Direction, GREEN};
use crate::rules::laser_chess::{Kind, NEUTRAL, Piece, SIZE, Square, SquareSet, Sweep};

const FARTHEST: i32 = 2 * (SIZE as i32 - 1);
/// Keeps the most lopsided board clear of the scores that mean a win.
const MOST: i32 = 20_000;

pub fn material(kind: Kind) -> i32 {
    WEIGHTS.material[kind as usize]
}

/// The part of the evaluation that depends on one piece alone.
pub fn worth(piece: Piece, square: Square) -> i32 {
    let (kind, last) = (piece.kind() as usize, SIZE - 1);
    let forward = if piece.owner() == GREEN { last - square.row() } else { square.row() };
    let inward = square.column().min(last - square.column());
    WEIGHTS.material[kind]
        + WEIGHTS.advance[kind] * i32::from(forward)
        + WEIGHTS.centre[kind] * i32::from(inward)
}

/// The score for the mover.
pub fn evaluate(board: &Board) -> i32 {
    let mover = board.mover();
    (standing(board, mover) - standing(board, !mover) + WEIGHTS.tempo).clamp(-MOST, MOST)
}

fn standing(board: &Board, seat: Seat) -> i32 {
    let (Some(king), Some(target)) = (board.position.king(seat), board.position.king(!seat)) else {
        return 0;
    };
    let (melee, stalked) = melee(board, seat, king, target);
    let (gunnery, covered) = gunnery(board, seat, target);
    let escapes = within_a_turn(board, SquareSet::of(target))
        - board.position.occupied().without(target)
        - (stalked | covered);
    let net = WEIGHTS.net.get(escapes.len() as usize).unwrap_or(&0);
    board.worth[seat] + melee + gunnery + net
}

/// The score for the pieces that fight by stepping onto others, and the squares they threaten.
fn melee(board: &Board, seat: Seat, king: Square, target: Square) -> (i32, SquareSet) {
    let blocks = board.capturers(seat).without(king);
    let mut score = WEIGHTS.last_square * i32::from(!blocks.is_empty());
    for block in blocks.iter() {
        score += WEIGHTS.stalking.get(usize::from(block.distance(target)) - 1).unwrap_or(&0);
        score += WEIGHTS.bodyguard * i32::from(block.distance(king) <= 2);
    }
    for hypercube in board.hypercubes(seat).iter() {
        score += WEIGHTS.haunting * nearness(hypercube, target);
    }
    let outnumbers = blocks.len() >= board.capturers(!seat).len();
    if board.lasers(!seat).is_empty() && (outnumbers || !board.lasers(seat).is_empty()) {
        score += WEIGHTS.closing_in * nearness(king, target);
    }
    let threatened = within_a_turn(board, board.capturers(seat));
    (score + WEIGHTS.prey * count(threatened & board.position.army(!seat)), threatened)
}

/// The score for lasers, mirrors and lines to the enemy king, and the squares a shot may reach.
fn gunnery(board: &Board, seat: Seat, target: Square) -> (i32, SquareSet) {
    let (position, lasers) = (&board.position, board.lasers(seat));
    let Some(laser) = lasers.iter().next() else { return (0, SquareSet::EMPTY) };
    let (exposed, field_of_fire) = (open_lines(board, target), open_lines(board, laser));
    let beside_target = SquareSet::of(target).adjacent();
    let mirrors = position.army(seat) - board.capturers(seat) - lasers - board.hypercubes(seat);
    let Sweep { lit, victims } = board.beams[seat];
    let near_beam = lit | lit.adjacent();
    let score = WEIGHTS.beam_reach * count(lit)
        + WEIGHTS.beam_near_king * i32::from(lit.meets(beside_target | beside_target.adjacent()))
        + WEIGHTS.beam_near_enemy * count(near_beam & position.army(!seat))
        + WEIGHTS.mirror_in_play * count(near_beam & mirrors)
        + WEIGHTS.backfire * i32::from(victims.meets(position.army(seat)))
        + WEIGHTS.king_exposure * count(exposed)
        + WEIGHTS.crossfire * i32::from(lit.meets(exposed))
        + WEIGHTS.laser_freedom * count(field_of_fire)
        + WEIGHTS.point_blank * nearness(laser, target);
    (score, near_beam | field_of_fire)
}

/// The squares that the pieces on `origins` could step to or onto in two actions.
fn within_a_turn(board: &Board, origins: SquareSet) -> SquareSet {
    let beside = origins.adjacent();
    beside | (beside - board.position.occupied()).without(NEUTRAL).adjacent()
}

fn nearness(one: Square, other: Square) -> i32 {
    FARTHEST - i32::from(one.distance(other))
}

/// The empty squares that can be seen from `square`.
fn open_lines(board: &Board, square: Square) -> SquareSet {
    let obstacles = board.position.occupied().with(NEUTRAL);
    let [north, east, south, west] =
        Direction::ALL.map(|heading| obstacles.sight(square, heading).0);
    (north | east | south | west) - obstacles
}

fn count(squares: SquareSet) -> i32 {
    squares.len() as i32
}

//! How good a position looks, without searching it.
//!
//! Material alone would never leave the home rows, because a turn can undo itself. Most of
//! these terms reward getting at the enemy king.

use super::Board;
use super::weights::WEIGHTS;
use crate::players::search::Game;
use crate::rules::Seat;
use crate::rules::laser::{Direction, GREEN};
use crate::rules::laser_chess::{Kind, NEUTRAL, Piece, SIZE, Square, SquareSet};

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
    board.worth[seat] + melee(board, seat, king, target) + gunnery(board, seat, target)
}

/// The pieces that fight by stepping onto others.
fn melee(board: &Board, seat: Seat, king: Square, target: Square) -> i32 {
    let nearness = |square: Square| FARTHEST - i32::from(square.distance(target));
    let blocks = board.capturers(seat).without(king);
    let mut score = 0;
    for block in blocks.iter() {
        score += WEIGHTS.stalking.get(usize::from(block.distance(target)) - 1).unwrap_or(&0);
        score += WEIGHTS.bodyguard * i32::from(block.distance(king) <= 2);
    }
    score += WEIGHTS.haunting * board.hypercubes(seat).iter().map(nearness).sum::<i32>();
    if board.lasers(!seat).is_empty() && board.worth[seat] > board.worth[!seat] {
        score += WEIGHTS.closing_in * nearness(king);
    }
    let occupied = board.position.occupied();
    let beside = board.capturers(seat).adjacent();
    let in_reach = beside | (beside - occupied).adjacent();
    score
        + WEIGHTS.king_room * count(SquareSet::of(king).adjacent() - occupied)
        + WEIGHTS.prey * count(in_reach & board.position.army(!seat))
}

/// The lasers, the mirrors that serve them and the lines that lead to the enemy king.
fn gunnery(board: &Board, seat: Seat, target: Square) -> i32 {
    let (position, lasers) = (&board.position, board.lasers(seat));
    if lasers.is_empty() {
        return 0;
    }
    let exposed = open_lines(board, target);
    let beside_target = SquareSet::of(target).adjacent();
    let mirrors = position.army(seat) - board.capturers(seat) - lasers - board.hypercubes(seat);
    let each_laser = lasers.iter().map(|laser| {
        let beam = position.sweep(laser);
        let near_beam = beam.lit | beam.lit.adjacent();
        WEIGHTS.beam_reach * count(beam.lit)
            + WEIGHTS.beam_near_king * count(beam.lit & (beside_target | beside_target.adjacent()))
            + WEIGHTS.beam_near_enemy * count(near_beam & position.army(!seat))
            + WEIGHTS.mirror_in_play * count(near_beam & mirrors)
            + WEIGHTS.backfire * i32::from(beam.victims.meets(position.army(seat)))
            + WEIGHTS.crossfire * i32::from(beam.lit.meets(exposed))
            + WEIGHTS.laser_freedom * count(open_lines(board, laser))
    });
    WEIGHTS.king_exposure * count(exposed) + each_laser.sum::<i32>()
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

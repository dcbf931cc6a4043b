//! How good a position looks, without searching it.
//!
//! Material alone would never leave the home rows, because a turn can undo itself. Most of
//! these terms reward getting at the enemy king.

use super::{Board, weights};
use crate::players::search::Game;
use crate::rules::Seat;
use crate::rules::board::QUIET_TURNS;
use crate::rules::laser::{Direction, GREEN};
use crate::rules::laser_chess::{BeamCast, Kind, NEUTRAL, Piece, SIZE, Square, SquareSet};

const FARTHEST: i32 = 2 * (SIZE as i32 - 1);
/// Keeps the most lopsided board clear of the scores that mean a win.
const MOST: i32 = 20_000;

pub fn material(kind: Kind) -> i32 {
    weights::MATERIAL[kind as usize]
}

/// The part of the evaluation that depends on one piece alone.
pub fn worth(piece: Piece, square: Square) -> i32 {
    let (kind, last) = (piece.kind() as usize, SIZE - 1);
    let forward = if piece.owner() == GREEN { last - square.row() } else { square.row() };
    let inward = square.column().min(last - square.column());
    weights::MATERIAL[kind]
        + weights::ADVANCE[kind] * i32::from(forward)
        + weights::CENTRE[kind] * i32::from(inward)
}

/// One side's wish to attack, on top of what the position is worth.
///
/// Two players that judge a position alike each wait for the other to come out. This makes the
/// computer come out, the sooner the longer that nothing has been taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Zeal {
    seat: Seat,
    quiet_turns: u8,
    /// The bonus at the root, which is taken off so that a level game still scores about 0.
    at_root: i32,
}

impl Zeal {
    pub fn of_mover(board: &Board, quiet_turns: usize) -> Self {
        let quiet_turns = quiet_turns.min(QUIET_TURNS) as u8;
        let zeal = Self { seat: board.mover(), quiet_turns, at_root: 0 };
        Self { at_root: zeal.bonus(board), ..zeal }
    }

    fn bonus(self, board: &Board) -> i32 {
        let (position, seat) = (&board.position, self.seat);
        let (Some(king), Some(target)) = (position.king(seat), position.king(!seat)) else {
            return 0;
        };
        let (mut bonus, mut approach) = (0, nearness(king, target));
        for fighter in fighters(board, seat).without(king).iter() {
            let (near, is_block) =
                (nearness(fighter, target), !board.lasers(seat).contains(fighter));
            bonus += weights::ZEAL_TO_KEEP + weights::ZEAL_TO_ADVANCE * near * i32::from(is_block);
            approach += 2 * near;
        }
        bonus + approach * i32::from(self.quiet_turns) / weights::PATIENCE - self.at_root
    }
}

/// The score for the mover.
pub fn evaluate(board: &Board) -> i32 {
    let mover = board.mover();
    let zeal =
        board.zeal.map_or(0, |zeal| zeal.bonus(board) * if zeal.seat == mover { 1 } else { -1 });
    (standing(board, mover) - standing(board, !mover) + zeal + weights::TEMPO).clamp(-MOST, MOST)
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
    let net = weights::NET.get(escapes.len() as usize).unwrap_or(&0);
    board.worth[seat] + melee + gunnery + net
}

/// The score for the pieces that fight by stepping onto others, and the squares they threaten.
fn melee(board: &Board, seat: Seat, king: Square, target: Square) -> (i32, SquareSet) {
    let blocks = board.capturers(seat).without(king);
    let mut score = 0;
    for block in blocks.iter() {
        score += weights::STALKING.get(usize::from(block.distance(target)) - 1).unwrap_or(&0);
        score += weights::BODYGUARD * i32::from(block.distance(king) <= 2);
    }
    for hypercube in board.hypercubes(seat).iter() {
        score += weights::HAUNTING * nearness(hypercube, target);
    }
    let outnumbers = || blocks.len() >= board.capturers(!seat).len();
    if board.lasers(!seat).is_empty() && (!board.lasers(seat).is_empty() || outnumbers()) {
        score += weights::CLOSING_IN * nearness(king, target);
    }
    let threatened = within_a_turn(board, board.capturers(seat));
    score += weights::LASER_AS_PREY * i32::from(threatened.intersects(board.lasers(!seat)));
    (score + weights::PREY * count(threatened & board.position.occupied_by(!seat)), threatened)
}

/// The score for lasers, mirrors and lines to the enemy king, and the squares a shot may reach.
fn gunnery(board: &Board, seat: Seat, target: Square) -> (i32, SquareSet) {
    let (position, lasers) = (&board.position, board.lasers(seat));
    let Some(laser) = lasers.iter().next() else { return (0, SquareSet::EMPTY) };
    let (exposed, field_of_fire) = (open_lines(board, target), open_lines(board, laser));
    let beside_target = SquareSet::of(target).adjacent();
    let mirrors =
        position.occupied_by(seat) - board.capturers(seat) - lasers - board.hypercubes(seat);
    let BeamCast { lit, victims } = board.beams[seat];
    let near_beam = lit | lit.adjacent();
    let score = weights::BEAM_REACH * count(lit)
        + weights::BEAM_NEAR_KING
            * i32::from(lit.intersects(beside_target | beside_target.adjacent()))
        + weights::MIRROR_IN_PLAY * count(near_beam & mirrors)
        + weights::BACKFIRE * i32::from(victims.intersects(position.occupied_by(seat)))
        + weights::KING_EXPOSURE * count(exposed)
        + weights::SNIPING * count((near_beam | field_of_fire.adjacent()) & fighters(board, !seat))
        + weights::POINT_BLANK * nearness(laser, target);
    (score, near_beam | field_of_fire)
}

/// The squares that the pieces on `origins` could step to or onto in two actions.
fn within_a_turn(board: &Board, origins: SquareSet) -> SquareSet {
    let beside = origins.adjacent();
    beside | (beside - board.position.occupied()).without(NEUTRAL).adjacent()
}

fn fighters(board: &Board, seat: Seat) -> SquareSet {
    board.capturers(seat) | board.lasers(seat)
}

fn nearness(one: Square, other: Square) -> i32 {
    FARTHEST - i32::from(one.distance(other))
}

/// The empty squares that can be seen from `square`.
fn open_lines(board: &Board, square: Square) -> SquareSet {
    let obstacles = board.position.occupied().with(NEUTRAL);
    let [north, east, south, west] =
        Direction::ALL.map(|heading| obstacles.cast_ray(square, heading).0);
    (north | east | south | west) - obstacles
}

fn count(squares: SquareSet) -> i32 {
    squares.len() as i32
}

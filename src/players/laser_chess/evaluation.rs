//! The static evaluation of Laser Chess, which `board` offers to the search.
//!
//! A player that counted only material would never leave its home rows, because a turn can undo
//! itself. Most of these terms therefore reward getting at the enemy king.

use super::{Board, weights};
use crate::players::search::Game;
use crate::rules::Seat;
use crate::rules::board::QUIET_TURNS;
use crate::rules::laser::{Direction, GREEN};
use crate::rules::laser_chess::{BeamCast, Kind, NEUTRAL, Piece, SIZE, Square, SquareSet};

const MAX_DISTANCE: i32 = 2 * (SIZE as i32 - 1);
/// Evaluations are clamped to this, so that no lopsided position is mistaken for a win.
const MAX_EVAL: i32 = 20_000;

pub fn material(kind: Kind) -> i32 {
    weights::MATERIAL[kind as usize]
}

/// Returns the part of the evaluation that depends only on one piece and its square.
pub fn piece_square_value(piece: Piece, square: Square) -> i32 {
    let kind = piece.kind() as usize;
    let last = SIZE - 1;
    let forward = if piece.owner() == GREEN { last - square.row() } else { square.row() };
    let inward = square.column().min(last - square.column());
    weights::MATERIAL[kind]
        + weights::ADVANCE[kind] * i32::from(forward)
        + weights::CENTRE[kind] * i32::from(inward)
}

/// A bonus for attacking, which is added to the evaluation for the computer's side only.
///
/// Two players with the same evaluation would each wait for the other to advance. This bonus makes
/// the computer advance, and it grows with every turn in which nothing is taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Aggression {
    seat: Seat,
    quiet_turns: u8,
    /// The bonus at the root, which is subtracted so that an even game still scores about 0.
    at_root: i32,
}

impl Aggression {
    pub fn of_mover(board: &Board, quiet_turns: usize) -> Self {
        let quiet_turns = quiet_turns.min(QUIET_TURNS) as u8;
        let aggression = Self { seat: board.mover(), quiet_turns, at_root: 0 };
        Self { at_root: aggression.bonus(board), ..aggression }
    }

    fn bonus(self, board: &Board) -> i32 {
        let position = &board.position;
        let seat = self.seat;
        let (Some(king), Some(target)) = (position.king(seat), position.king(!seat)) else {
            return 0;
        };
        let mut bonus = 0;
        let mut approach = proximity(king, target);
        for attacker in attackers(board, seat).without(king).iter() {
            let near = proximity(attacker, target);
            let is_block = !board.lasers(seat).contains(attacker);
            bonus +=
                weights::AGGRESSION_KEEP + weights::AGGRESSION_ADVANCE * near * i32::from(is_block);
            approach += 2 * near;
        }
        bonus + approach * i32::from(self.quiet_turns) / weights::AGGRESSION_RAMP_TURNS
            - self.at_root
    }
}

/// Returns the score for the side to move.
pub fn evaluate(board: &Board) -> i32 {
    let mover = board.mover();
    let aggression = board.aggression.map_or(0, |aggression| {
        aggression.bonus(board) * if aggression.seat == mover { 1 } else { -1 }
    });
    (side_score(board, mover) - side_score(board, !mover) + aggression + weights::TEMPO)
        .clamp(-MAX_EVAL, MAX_EVAL)
}

fn side_score(board: &Board, seat: Seat) -> i32 {
    let (Some(king), Some(target)) = (board.position.king(seat), board.position.king(!seat)) else {
        return 0;
    };
    let (capture_score, threatened) = capture_terms(board, seat, king, target);
    let (laser_score, covered) = laser_terms(board, seat, target);
    let escapes = reach_in_one_turn(board, SquareSet::of(target))
        - board.position.occupied().without(target)
        - (threatened | covered);
    let confinement = weights::KING_CONFINEMENT.get(escapes.len() as usize).unwrap_or(&0);
    board.piece_square[seat] + capture_score + laser_score + confinement
}

/// Scores the pieces that attack by stepping onto others, and returns the squares they threaten.
fn capture_terms(board: &Board, seat: Seat, king: Square, target: Square) -> (i32, SquareSet) {
    let blocks = board.capturers(seat).without(king);
    let mut score = 0;
    for block in blocks.iter() {
        score += weights::KING_TROPISM.get(usize::from(block.distance(target)) - 1).unwrap_or(&0);
        score += weights::KING_DEFENDER * i32::from(block.distance(king) <= 2);
    }
    for hypercube in board.hypercubes(seat).iter() {
        score += weights::HYPERCUBE_TROPISM * proximity(hypercube, target);
    }
    let outnumbers = || blocks.len() >= board.capturers(!seat).len();
    if board.lasers(!seat).is_empty() && (!board.lasers(seat).is_empty() || outnumbers()) {
        score += weights::MOP_UP_PROXIMITY * proximity(king, target);
    }
    let threatened = reach_in_one_turn(board, board.capturers(seat));
    score += weights::THREAT_ON_LASER * i32::from(threatened.intersects(board.lasers(!seat)));
    (score + weights::THREAT * count(threatened & board.position.occupied_by(!seat)), threatened)
}

/// Scores lasers, mirrors and lines to the enemy king, and returns the squares a shot may reach.
fn laser_terms(board: &Board, seat: Seat, target: Square) -> (i32, SquareSet) {
    let position = &board.position;
    let lasers = board.lasers(seat);
    let Some(laser) = lasers.iter().next() else { return (0, SquareSet::EMPTY) };
    let (exposed, field_of_fire) = (open_lines(board, target), open_lines(board, laser));
    let beside_target = SquareSet::of(target).adjacent();
    let mirrors =
        position.occupied_by(seat) - board.capturers(seat) - lasers - board.hypercubes(seat);
    let BeamCast { lit, victims } = board.beams[seat];
    let near_beam = lit | lit.adjacent();
    let score = weights::BEAM_LENGTH * count(lit)
        + weights::BEAM_NEAR_KING
            * i32::from(lit.intersects(beside_target | beside_target.adjacent()))
        + weights::MIRROR_NEAR_BEAM * count(near_beam & mirrors)
        + weights::SELF_HIT * i32::from(victims.intersects(position.occupied_by(seat)))
        + weights::KING_EXPOSURE * count(exposed)
        + weights::TARGET_NEAR_BEAM
            * count((near_beam | field_of_fire.adjacent()) & attackers(board, !seat))
        + weights::LASER_TROPISM * proximity(laser, target);
    (score, near_beam | field_of_fire)
}

/// Returns the squares that the pieces on `origins` could move to or capture on in two actions.
fn reach_in_one_turn(board: &Board, origins: SquareSet) -> SquareSet {
    let beside = origins.adjacent();
    beside | (beside - board.position.occupied()).without(NEUTRAL).adjacent()
}

fn attackers(board: &Board, seat: Seat) -> SquareSet {
    board.capturers(seat) | board.lasers(seat)
}

fn proximity(one: Square, other: Square) -> i32 {
    MAX_DISTANCE - i32::from(one.distance(other))
}

/// Returns the empty squares in a straight, unblocked line from `square`.
fn open_lines(board: &Board, square: Square) -> SquareSet {
    let obstacles = board.position.occupied().with(NEUTRAL);
    let [north, east, south, west] =
        Direction::ALL.map(|heading| obstacles.cast_ray(square, heading).0);
    (north | east | south | west) - obstacles
}

fn count(squares: SquareSet) -> i32 {
    squares.len() as i32
}

//! Finds what threatens one side in Laser Chess. The network's terms and the heuristics both start
//! from this.

use super::Board;
use crate::rules::Seat;
use crate::rules::laser_chess::{NEUTRAL, Square, SquareSet};

pub struct Dangers {
    /// The side that is in danger.
    pub seat: Seat,
    pub king: Square,
    /// The squares that the enemy's king and blocks could move to or capture on in a turn.
    pub threatened: SquareSet,
    /// The squares that the king could reach in a turn, and on which nothing could soon take it.
    pub escapes: SquareSet,
    pub laser: Option<LaserDangers>,
}

/// What comes of the enemy having a laser.
pub struct LaserDangers {
    pub square: Square,
    /// The squares that the laser could shoot at by rotating.
    pub field_of_fire: SquareSet,
    /// The squares on the beam or beside it.
    pub near_beam: SquareSet,
    /// The squares from which a beam would reach the king.
    pub exposed: SquareSet,
    /// The enemy's pieces that can steer the beam.
    pub mirrors: SquareSet,
}

impl Dangers {
    /// Returns `None` if the side has lost its king.
    #[inline(always)]
    pub fn to(seat: Seat, board: &Board) -> Option<Self> {
        let position = &board.position;
        let king = position.king(seat)?;
        let lit = board.beams[!seat].lit;
        let laser = board.lasers(!seat).iter().next().map(|square| LaserDangers {
            square,
            field_of_fire: open_lines(board, square),
            near_beam: lit | lit.adjacent(),
            exposed: open_lines(board, king),
            mirrors: position.occupied_by(!seat)
                - board.capturers(!seat)
                - board.lasers(!seat)
                - board.hypercubes(!seat),
        });
        let threatened = reach_in_one_turn(board, board.capturers(!seat));
        let covered = laser.as_ref().map_or(SquareSet::EMPTY, |it| it.near_beam | it.field_of_fire);
        let escapes = reach_in_one_turn(board, SquareSet::of(king))
            - position.occupied().without(king)
            - (threatened | covered);
        Some(Self { seat, king, threatened, escapes, laser })
    }
}

/// Returns the squares that the pieces on `origins` could move to or capture on in two actions.
#[inline]
fn reach_in_one_turn(board: &Board, origins: SquareSet) -> SquareSet {
    let beside = origins.adjacent();
    beside | (beside - board.position.occupied()).without(NEUTRAL).adjacent()
}

/// Returns the empty squares in a straight, unblocked line from `square`.
#[inline]
fn open_lines(board: &Board, square: Square) -> SquareSet {
    let obstacles = board.position.occupied().with(NEUTRAL);
    obstacles.rook_attacks(square) - obstacles
}

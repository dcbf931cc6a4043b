//! The rules of thumb that the Laser Chess evaluation adds to the network's output.
//!
//! The network knows only positions like those of its own games, and a deep search finds the ones
//! that it misjudges. These terms are cruder but hold everywhere, and the sum beats either alone.
//! An ordinary piece is worth 100.

use super::Board;
use super::dangers::{Dangers, LaserDangers};
use crate::rules::laser::GREEN;
use crate::rules::laser_chess::{SIZE, Square, SquareSet};

/// A king earns this for each file that it stands in from the side.
const KING_CENTRE: i32 = 7;
/// A king loses this for each rank that it has advanced.
const KING_ADVANCE: i32 = 2;
/// A laser earns this for each rank that it has advanced.
const LASER_ADVANCE: i32 = 3;
/// A block earns this within two steps of its own king.
const KING_DEFENDER: i32 = 10;
/// What an enemy block costs, by its distance from the king.
const KING_TROPISM: [i32; 12] = [0, 41, 40, 37, 33, 22, 18, 13, 9, 6, 4, 2];
/// What it costs to have so few safe squares for the king, counted from 0.
const KING_CONFINEMENT: [i32; 10] = [38, 33, 29, 22, 14, 11, 7, 4, 3, 1];
/// Each piece that could be taken in a turn costs this, and a laser costs the next as well.
const THREAT: i32 = 3;
const THREAT_ON_LASER: i32 = 8;
/// A side that has no laser and is the weaker loses this for each step that the kings are nearer.
const MOP_UP_PROXIMITY: i32 = 7;
/// The enemy's beam costs this for each square that it lights.
const BEAM_LENGTH: i32 = 1;
/// Each enemy mirror on or beside the beam costs this.
const MIRROR_NEAR_BEAM: i32 = 3;
/// Each square from which a beam would reach the king costs this.
const KING_EXPOSURE: i32 = 6;
/// A king, block or laser costs this beside the enemy's beam or field of fire.
const TARGET_NEAR_BEAM: i32 = 8;
/// The enemy's laser costs this for each step that it is nearer to the king.
const LASER_TROPISM: i32 = 1;

/// Returns a number that is 0 for opposite corners, and grows as two squares come nearer.
pub fn proximity(one: Square, other: Square) -> i32 {
    i32::from(2 * (SIZE - 1) - one.distance(other))
}

fn count(squares: SquareSet) -> i32 {
    squares.len() as i32
}

/// Returns how well the side that faces these dangers stands.
#[inline(always)]
pub fn score(board: &Board, dangers: &Dangers) -> i32 {
    let laser_cost = dangers.laser.as_ref().map_or(0, |laser| laser_cost(board, dangers, laser));
    placement(board, dangers) - capture_cost(board, dangers) - laser_cost
}

#[inline(always)]
fn placement(board: &Board, &Dangers { seat, king, .. }: &Dangers) -> i32 {
    let advance =
        |at: Square| i32::from(if seat == GREEN { SIZE - 1 - at.row() } else { at.row() });
    let beside_king = SquareSet::of(king).adjacent();
    let defenders = board.capturers(seat).without(king) & (beside_king | beside_king.adjacent());
    KING_CENTRE * i32::from(king.column().min(SIZE - 1 - king.column()))
        - KING_ADVANCE * advance(king)
        + LASER_ADVANCE * board.lasers(seat).iter().map(advance).sum::<i32>()
        + KING_DEFENDER * count(defenders)
}

#[inline(always)]
fn capture_cost(board: &Board, dangers: &Dangers) -> i32 {
    let &Dangers { seat, king, threatened, escapes, .. } = dangers;
    let Some(enemy_king) = board.position.king(!seat) else { return 0 };
    let tropism = |block: Square| KING_TROPISM.get(usize::from(block.distance(king)));
    let is_outnumbered = board.capturers(!seat).len() > board.capturers(seat).len();
    let is_hunted = board.lasers(seat).is_empty() && (dangers.laser.is_some() || is_outnumbered);
    board.capturers(!seat).without(enemy_king).iter().filter_map(tropism).sum::<i32>()
        + KING_CONFINEMENT.get(escapes.len() as usize).unwrap_or(&0)
        + THREAT * count(threatened & board.position.occupied_by(seat))
        + THREAT_ON_LASER * i32::from(threatened.intersects(board.lasers(seat)))
        + MOP_UP_PROXIMITY * proximity(king, enemy_king) * i32::from(is_hunted)
}

#[inline(always)]
fn laser_cost(board: &Board, &Dangers { seat, king, .. }: &Dangers, laser: &LaserDangers) -> i32 {
    let targets = board.capturers(seat) | board.lasers(seat);
    BEAM_LENGTH * count(board.beams[!seat].lit)
        + MIRROR_NEAR_BEAM * count(laser.near_beam & laser.mirrors)
        + KING_EXPOSURE * count(laser.exposed)
        + TARGET_NEAR_BEAM * count((laser.near_beam | laser.field_of_fire.adjacent()) & targets)
        + LASER_TROPISM * proximity(laser.square, king)
}

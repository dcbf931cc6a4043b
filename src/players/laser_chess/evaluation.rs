//! Describes a Laser Chess position to the network, and gives the pieces their values.

use std::sync::LazyLock;

use super::Board;
use crate::players::network::{Evaluator, Network, Terms};
use crate::players::search::Game;
use crate::rules::Seat;
use crate::rules::laser_chess::{BeamCast, Kind, NEUTRAL, Position, SIZE, Square, SquareSet};

/// The built-in weights are always of the right size, as a test checks.
pub static NETWORK: LazyLock<Network> = LazyLock::new(|| {
    Network::from_bytes::<Position, SIZE>(include_bytes!(
        "../../../assets/networks/laser-chess.bin"
    ))
    .unwrap_or_else(Network::blank::<Position, SIZE>)
});

/// Returns a piece's value. A laser and a block, which the rules call a square, can take things.
pub const fn material(kind: Kind) -> i32 {
    match kind {
        Kind::King => 0,
        Kind::Laser => 330,
        Kind::Block => 300,
        Kind::Splitter => 80,
        Kind::Diagonal => 60,
        Kind::Hypercube => 50,
        Kind::Triangle | Kind::Straight => 45,
    }
}

impl Board {
    /// Returns the built-in evaluation of a single position, for the side to move.
    pub fn evaluate(&self) -> i32 {
        Evaluator::<Position, SIZE>::new(&NETWORK).evaluate(self)
    }
}

/// Adds the terms that say what the opponent of `seat` can take or shoot at.
#[inline]
pub fn describe(board: &Board, seat: Seat, terms: &mut Terms) {
    let position = &board.position;
    let Some(king) = position.king(seat) else { return };
    let own = position.occupied_by(seat);
    let blocks = board.capturers(seat).without(king);
    let lasers = board.lasers(seat);
    terms.flag(!board.starts_turn());

    let threatened = reach_in_one_turn(board, board.capturers(!seat));
    terms.flag(threatened.contains(king));
    terms.flag(threatened.intersects(lasers));
    terms.count((threatened & blocks).len(), 2);
    terms.count(((threatened & own) - blocks - lasers).without(king).len(), 4);
    terms.count(steps_between(board.capturers(!seat), lasers, 6), 6);

    let laser = board.lasers(!seat).iter().next();
    let field_of_fire = laser.map_or(SquareSet::EMPTY, |laser| open_lines(board, laser));
    let BeamCast { lit, victims } = board.beams[!seat];
    let near_beam = lit | lit.adjacent();
    let escapes = reach_in_one_turn(board, SquareSet::of(king))
        - position.occupied().without(king)
        - (threatened | near_beam | field_of_fire);
    terms.count(escapes.len(), 10);
    if laser.is_none() {
        return;
    }

    let exposed = open_lines(board, king);
    let near_fire = field_of_fire.adjacent();
    let mirrors = position.occupied_by(!seat)
        - board.capturers(!seat)
        - board.lasers(!seat)
        - board.hypercubes(!seat);
    terms.count(lit.len().div_ceil(2), 8);
    terms.count(steps_between(lit, SquareSet::of(king), 4), 4);
    terms.count(exposed.len().div_ceil(2), 7);
    terms.count((exposed & near_beam).len(), 3);
    terms.count(field_of_fire.len().div_ceil(2), 7);
    terms.count((near_beam & mirrors).len(), 5);
    terms.count(((near_beam | near_fire) & blocks).len(), 3);
    terms.flag(exposed.intersects(field_of_fire));
    terms.flag(exposed.intersects(near_fire));
    terms.flag(exposed.adjacent().intersects(mirrors));
    terms.flag(near_fire.contains(king));
    terms.flag(near_fire.intersects(lasers));
    terms.flag(near_beam.intersects(lasers));
    terms.flag(victims.contains(king));
    terms.flag(victims.intersects(blocks | lasers));
    terms.flag(victims.intersects(own));
    terms.flag(victims.intersects(position.occupied_by(!seat)));
}

/// Returns the squares that the pieces on `origins` could move to or capture on in two actions.
#[inline]
fn reach_in_one_turn(board: &Board, origins: SquareSet) -> SquareSet {
    let beside = origins.adjacent();
    beside | (beside - board.position.occupied()).without(NEUTRAL).adjacent()
}

/// Counts the steps from one set of squares to another on an empty board, up to `most`.
#[inline]
fn steps_between(mut reached: SquareSet, targets: SquareSet, most: u32) -> u32 {
    let mut steps = 0;
    while steps < most && !reached.intersects(targets) {
        reached = reached | reached.adjacent();
        steps += 1;
    }
    steps
}

/// Returns the empty squares in a straight, unblocked line from `square`.
#[inline]
fn open_lines(board: &Board, square: Square) -> SquareSet {
    let obstacles = board.position.occupied().with(NEUTRAL);
    obstacles.rook_attacks(square) - obstacles
}

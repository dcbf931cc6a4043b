//! Describes a Laser Chess position to the network, and gives the pieces their values.

use std::sync::LazyLock;

use super::dangers::{Dangers, LaserDangers};
use super::{Board, heuristics};
use crate::players::network::{Evaluator, Network, Terms};
use crate::players::search::Game;
use crate::rules::Seat;
use crate::rules::laser_chess::{BeamCast, Kind, Position, SIZE, SquareSet};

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
    let Some(dangers) = Dangers::to(seat, board) else { return };
    terms.heuristic_score = heuristics::score(board, &dangers);
    let Dangers { king, threatened, escapes, laser, .. } = dangers;
    let own = position.occupied_by(seat);
    let blocks = board.capturers(seat).without(king);
    let lasers = board.lasers(seat);
    terms.flag(!board.starts_turn());

    terms.flag(threatened.contains(king));
    terms.flag(threatened.intersects(lasers));
    terms.count((threatened & blocks).len(), 2);
    terms.count(((threatened & own) - blocks - lasers).without(king).len(), 4);
    terms.count(steps_between(board.capturers(!seat), lasers, 6), 6);
    terms.count(escapes.len(), 10);

    let Some(LaserDangers { field_of_fire, near_beam, exposed, mirrors, .. }) = laser else {
        return;
    };
    let BeamCast { lit, victims } = board.beams[!seat];
    let near_fire = field_of_fire.adjacent();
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

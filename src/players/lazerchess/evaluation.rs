//! Describes a LazerChess position to the network, and gives the pieces their values.

use std::sync::LazyLock;

use super::Board;
use crate::players::network::{Network, Terms};
use crate::players::search::Game;
use crate::rules::Seat;
use crate::rules::lazerchess::{BeamCast, Kind, Position, SIZE, Square};

/// The built-in weights are always of the right size, as a test checks.
pub static NETWORK: LazyLock<Network> = LazyLock::new(|| {
    Network::from_bytes::<Position, SIZE>(include_bytes!("../../../assets/networks/lazerchess.bin"))
        .unwrap_or_else(Network::blank::<Position, SIZE>)
});

/// A side loses this for each move that the opponent's pieces have, not counting the pawns.
const MOBILITY: i32 = 2;
/// A side that leads by this much gets the mop-up bonuses, which make it go after the king.
const MOP_UP_LEAD: i32 = 250;
/// The leading side earns this for each step that its pieces are nearer to the enemy king.
const MOP_UP_PROXIMITY: i32 = 3;
/// The leading side earns this for each step that the enemy king is nearer to the edges.
const MOP_UP_EDGE: i32 = 10;

pub const fn material(kind: Kind) -> i32 {
    match kind {
        Kind::King => 0,
        Kind::Queen => 1000,
        Kind::Rook => 540,
        Kind::Bishop => 400,
        Kind::Knight => 340,
        Kind::Pawn => 100,
    }
}

/// Adds the terms that say what the opponent of `seat` can take or shoot at.
#[inline]
pub fn describe(board: &Board, seat: Seat, terms: &mut Terms) {
    let position = &board.position;
    let (Some(king), Some(shooter)) = (position.king(seat), position.king(!seat)) else { return };
    let own = position.occupied_by(seat);
    let enemies = position.occupied_by(!seat);

    let pawns = own & board.pawns;
    let officers = (own - pawns).without(king);
    let pawn_attacks = position.pawn_attacks(enemies & board.pawns, !seat);
    let mut reach = pawn_attacks;
    let mut mobility = 0;
    for from in (enemies - board.pawns).iter() {
        let destinations = position.destinations(from);
        reach = reach | destinations;
        mobility += destinations.len();
    }
    terms.heuristic_score = -MOBILITY * mobility as i32;
    let around_king = position.destinations(king);
    terms.flag(reach.contains(king));
    terms.flag(pawn_attacks.intersects(officers));
    terms.count((reach & officers).len(), 3);
    terms.count((reach & pawns).len(), 3);
    terms.count(mobility / 4, 14);
    terms.count((around_king & reach).len(), 4);

    let lines = board.lines_of_fire(!seat);
    let exposed = board.lines_of_fire(seat);
    let BeamCast { lit, victims } = position.cast_beam(shooter);
    terms.count((around_king - reach - lines - lit).len(), 6);
    terms.count(lines.len() / 2, 7);
    terms.count((lines & officers).len(), 2);
    terms.count((lines.adjacent() & officers).len(), 3);
    terms.count((lines & pawns).len(), 2);
    terms.count(lit.len() / 2, 7);
    terms.count((exposed & reach).len(), 6);
    terms.flag(exposed.intersects(position.destinations(shooter)));
    terms.flag(exposed.intersects(lit));
    terms.flag(exposed.intersects(lines & reach));
    terms.flag(lines.contains(king));
    terms.flag(victims.contains(king));
    terms.flag(victims.intersects(officers));
    terms.flag(victims.intersects(pawns));
    terms.flag(victims.intersects(enemies));
}

/// Returns a bonus for the side to move that makes whoever is well ahead close in on the king.
/// The network cannot teach that, since it rates all such positions as won.
pub fn mop_up(board: &Board) -> i32 {
    let mover = board.mover();
    let lead = board.material_lead();
    let leader = if lead > 0 { mover } else { !mover };
    let Some(target) = board.position.king(!leader).filter(|_| lead.abs() >= MOP_UP_LEAD) else {
        return 0;
    };
    let army = board.position.occupied_by(leader);
    let proximity = |square: Square| i32::from(2 * SIZE - square.distance(target));
    let inward = |line: u8| i32::from(line.min(SIZE - 1 - line));
    let bonus = MOP_UP_PROXIMITY * army.iter().map(proximity).sum::<i32>()
        / (army.len() as i32 + 3).div_euclid(4)
        + MOP_UP_EDGE * (i32::from(SIZE) - inward(target.column()) - inward(target.row()));
    bonus * lead.signum()
}

//! A position together with what the search would otherwise work out afresh at every node.

use super::evaluation::{self, Zeal};
use crate::players::search::{Game, scramble};
use crate::rules::Seat;
use crate::rules::board::{BoardPosition, Outcome};
use crate::rules::laser_chess::{Action, BeamCast, Kind, Piece, Play, Position, Square, SquareSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    pub position: Position,
    /// Of both sides: kings and squares, lasers, and hypercubes.
    capturers: SquareSet,
    lasers: SquareSet,
    hypercubes: SquareSet,
    /// What each side's lasers, together, would light and destroy.
    pub beams: [BeamCast; 2],
    /// A Zobrist hash of the pieces.
    pieces_key: u64,
    /// What each side's pieces are worth where they stand.
    pub worth: [i32; 2],
    pub zeal: Option<Zeal>,
}

impl Board {
    pub fn new(position: &Position) -> Self {
        let mut board = Self {
            position: *position,
            capturers: SquareSet::EMPTY,
            lasers: SquareSet::EMPTY,
            hypercubes: SquareSet::EMPTY,
            beams: [BeamCast::default(); 2],
            pieces_key: 0,
            worth: [0; 2],
            zeal: None,
        };
        for (square, piece) in Seat::BOTH.into_iter().flat_map(|seat| position.pieces(seat)) {
            board.toggle(square, piece, 1);
        }
        board.beams = Seat::BOTH.map(|seat| board.aim(seat));
        board
    }

    pub fn capturers(&self, seat: Seat) -> SquareSet {
        self.capturers & self.position.occupied_by(seat)
    }

    pub fn lasers(&self, seat: Seat) -> SquareSet {
        self.lasers & self.position.occupied_by(seat)
    }

    pub fn hypercubes(&self, seat: Seat) -> SquareSet {
        self.hypercubes & self.position.occupied_by(seat)
    }

    fn aim(&self, seat: Seat) -> BeamCast {
        let sweeps = self.lasers(seat).iter().map(|laser| self.position.cast_beam(laser));
        sweeps.fold(BeamCast::default(), |all, one| BeamCast {
            lit: all.lit | one.lit,
            victims: all.victims | one.victims,
        })
    }

    /// Accounts for a piece that has come (`sign` 1) or gone (-1).
    #[inline]
    fn toggle(&mut self, square: Square, piece: Piece, sign: i32) {
        self.pieces_key ^= scramble((square.index() as u64) << 8 | u64::from(piece.code()));
        self.worth[piece.owner()] += sign * evaluation::worth(piece, square);
        let set = match piece.kind() {
            Kind::King | Kind::Block => &mut self.capturers,
            Kind::Laser => &mut self.lasers,
            Kind::Hypercube => &mut self.hypercubes,
            _ => return,
        };
        *set = if sign > 0 { set.with(square) } else { set.without(square) };
    }

    /// The board after a play that is known to be legal.
    pub fn played(&self, play: Play) -> Self {
        let mut next = Self { position: self.position.after(play), ..*self };
        let touched = match play.action {
            Action::Step { from, to } => SquareSet::of(from).with(to),
            Action::Rotate { at, .. } => SquareSet::of(at),
            Action::Fire { .. } => self.position.occupied() - next.position.occupied(),
        };
        let touched = play.landing.map_or(touched, |landing| touched.with(landing.square));
        for square in touched.iter() {
            if let Some(gone) = self.position.piece_at(square) {
                next.toggle(square, gone, -1);
            }
            if let Some(come) = next.position.piece_at(square) {
                next.toggle(square, come, 1);
            }
        }
        for seat in Seat::BOTH {
            if touched.intersects(self.beams[seat].lit | self.lasers(seat)) {
                next.beams[seat] = next.aim(seat);
            }
        }
        next
    }

    /// Every way that an action can turn out: one, unless it teleports.
    pub fn plays(&self, action: Action) -> impl Iterator<Item = Play> + use<> {
        let certain = (!self.is_gamble(action)).then(|| action.into());
        let landings = self.position.each_landing(action);
        certain.into_iter().chain(landings.map(move |at| Play { action, landing: Some(at) }))
    }

    /// Every legal action with each of its outcomes.
    pub fn all_plays(&self) -> impl Iterator<Item = Play> + use<> {
        let board = *self;
        self.position.actions().into_iter().flat_map(move |action| board.plays(action))
    }

    /// Whether an action is a step to an empty square or a rotation.
    fn is_quiet(&self, action: Action) -> bool {
        match action {
            Action::Step { to, .. } => {
                self.position.piece_at(to).is_none() && !self.is_gamble(action)
            }
            Action::Rotate { .. } => true,
            Action::Fire { .. } => false,
        }
    }
}

impl Game for Board {
    type Action = Action;

    fn mover(&self) -> Seat {
        self.position.mover()
    }

    fn starts_turn(&self) -> bool {
        self.position.starts_turn()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.position.outcome()
    }

    fn key(&self) -> u64 {
        self.pieces_key ^ scramble(!u64::from(self.position.turn_code()))
    }

    fn evaluate(&self) -> i32 {
        evaluation::evaluate(self)
    }

    fn candidates(&self, thorough: bool, mut found: impl FnMut(Action)) {
        let enemies = self.position.occupied_by(!self.mover());
        self.position.for_each_action(|action| {
            let worthwhile = match (action, self.position.teleported_by(action)) {
                (Action::Fire { at }, _) => self.position.cast_beam(at).victims.intersects(enemies),
                (_, Some(piece)) => thorough || piece.owner() != self.mover(),
                (_, None) => true,
            };
            if worthwhile {
                found(action);
            }
        });
    }

    fn blows(&self, found: impl FnMut(Action, i32)) {
        self.for_each_blow(self.position.occupied_by(!self.mover()), found);
    }

    fn setups(&self, found: impl FnMut(Action)) {
        self.for_each_setup(self.position.occupied_by(!self.mover()), found);
    }

    fn blows_after(&self, setup: Action, found: impl FnMut(Action, i32)) {
        self.for_each_blow_after(setup, found);
    }

    fn after(&self, action: Action) -> Self {
        self.played(action.into())
    }

    fn passed(&self) -> Self {
        let mut next = *self;
        next.position.forfeit_turn();
        next
    }

    fn is_gamble(&self, action: Action) -> bool {
        self.position.teleported_by(action).is_some()
    }

    fn outcomes(&self, action: Action) -> impl Iterator<Item = Self> {
        let landings = self.position.landings(action);
        scattered(landings.len())
            .map(move |index| self.played(Play { action, landing: Some(landings[index]) }))
    }

    fn commute(&self, one: Action, other: Action) -> bool {
        let squares = [other.origin(), other.target()];
        !squares.contains(&one.origin())
            && !squares.contains(&one.target())
            && self.is_quiet(one)
            && self.is_quiet(other)
    }

    fn slot(action: Action) -> usize {
        let variant = match action {
            Action::Step { from, to } => {
                2 * usize::from(to > from) + usize::from(to.index().abs_diff(from.index()) == 1)
            }
            Action::Rotate { facing, .. } => 4 + usize::from(facing.quarters()),
            Action::Fire { .. } => 8,
        };
        9 * action.origin().index() + variant
    }
}

/// Each number below `count` once, in steps of the golden section, so that any run is spread out.
fn scattered(count: usize) -> impl Iterator<Item = usize> {
    let is_coprime = |&stride: &usize| greatest_common_divisor(stride, count) == 1;
    let stride = (count * 618 / 1000..count).find(is_coprime).unwrap_or(1);
    (1..=count).map(move |nth| nth * stride % count)
}

const fn greatest_common_divisor(one: usize, other: usize) -> usize {
    if other == 0 { one } else { greatest_common_divisor(other, one % other) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_landing_comes_once_and_the_first_six_are_from_both_halves_of_the_board() {
        for count in 0..=4 * Square::COUNT {
            let mut order: Vec<_> = scattered(count).collect();
            let early = order.iter().take(6).filter(|&&index| index < count / 2).count();
            assert!(count < 30 || (2..=4).contains(&early), "{order:?}");
            order.sort();
            assert!(order.into_iter().eq(0..count));
        }
    }
}

//! The Laser Chess position that `search` and `prover` work on. Its hash, material and beams are
//! updated incrementally, which is much cheaper than computing them at every node.

use super::evaluation;
use crate::players::search::{Game, Tuning, splitmix64};
use crate::rules::Seat;
use crate::rules::board::{BoardPosition, Outcome};
use crate::rules::laser_chess::{Action, BeamCast, Kind, Piece, Play, Position, Square, SquareSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    pub position: Position,
    /// The kings and blocks of both sides, which are the pieces that capture by stepping.
    capturers: SquareSet,
    lasers: SquareSet,
    hypercubes: SquareSet,
    /// The squares that each side's lasers would cross, and the pieces that they would destroy.
    pub beams: [BeamCast; 2],
    /// The Zobrist hash of the pieces, which leaves out the state of the turn.
    zobrist: u64,
    /// The total value of each side's pieces.
    pub material: [i32; 2],
}

impl Board {
    pub fn new(position: &Position) -> Self {
        let mut board = Self {
            position: *position,
            capturers: SquareSet::EMPTY,
            lasers: SquareSet::EMPTY,
            hypercubes: SquareSet::EMPTY,
            beams: [BeamCast::default(); 2],
            zobrist: 0,
            material: [0; 2],
        };
        for (square, piece) in position.all_pieces() {
            board.update_piece(square, piece, 1);
        }
        board.beams = Seat::BOTH.map(|seat| board.combined_beam(seat));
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

    fn combined_beam(&self, seat: Seat) -> BeamCast {
        let beams = self.lasers(seat).iter().map(|laser| self.position.cast_beam(laser));
        beams.fold(BeamCast::default(), |all, one| BeamCast {
            lit: all.lit | one.lit,
            victims: all.victims | one.victims,
        })
    }

    /// Updates the cached values for a piece that was added (`sign` 1) or removed (-1).
    #[inline]
    fn update_piece(&mut self, square: Square, piece: Piece, sign: i32) {
        self.zobrist ^= splitmix64((square.index() as u64) << 8 | u64::from(piece.code()));
        self.material[piece.owner()] += sign * evaluation::material(piece.kind());
        let set = match piece.kind() {
            Kind::King | Kind::Block => &mut self.capturers,
            Kind::Laser => &mut self.lasers,
            Kind::Hypercube => &mut self.hypercubes,
            _ => return,
        };
        *set = if sign > 0 { set.with(square) } else { set.without(square) };
    }

    /// Returns the board after a play, which the caller must know to be legal.
    pub fn after_play(&self, play: Play) -> Self {
        let mut next = Self { position: self.position.after(play), ..*self };
        let touched = match play.action {
            Action::Step { from, to } => SquareSet::of(from).with(to),
            Action::Rotate { at, .. } => SquareSet::of(at),
            Action::Fire { .. } => self.position.occupied() - next.position.occupied(),
        };
        let touched = play.landing.map_or(touched, |landing| touched.with(landing.square));
        for square in touched.iter() {
            if let Some(removed) = self.position.piece_at(square) {
                next.update_piece(square, removed, -1);
            }
            if let Some(added) = next.position.piece_at(square) {
                next.update_piece(square, added, 1);
            }
        }
        for seat in Seat::BOTH {
            if touched.intersects(self.beams[seat].lit | self.lasers(seat)) {
                next.beams[seat] = next.combined_beam(seat);
            }
        }
        next
    }

    /// Lists every outcome of an action. Only a teleport has more than one.
    pub fn plays(&self, action: Action) -> impl Iterator<Item = Play> + use<> {
        let certain = (!self.is_chance(action)).then(|| action.into());
        let landings = self.position.each_landing(action);
        certain.into_iter().chain(landings.map(move |at| Play { action, landing: Some(at) }))
    }

    /// Lists every outcome of every legal action.
    pub fn all_plays(&self) -> impl Iterator<Item = Play> + use<> {
        let board = *self;
        self.position.actions().into_iter().flat_map(move |action| board.plays(action))
    }

    /// Returns whether an action is a rotation or an ordinary step to an empty square.
    fn is_quiet(&self, action: Action) -> bool {
        match action {
            Action::Step { to, .. } => {
                self.position.piece_at(to).is_none() && !self.is_chance(action)
            }
            Action::Rotate { .. } => true,
            Action::Fire { .. } => false,
        }
    }
}

impl From<&Position> for Board {
    fn from(position: &Position) -> Self {
        Self::new(position)
    }
}

impl AsRef<Position> for Board {
    fn as_ref(&self) -> &Position {
        &self.position
    }
}

impl Game for Board {
    type Action = Action;

    const ACTIONS_A_TURN: i32 = 2;
    const ACTION_INDICES: usize = 9 * Square::COUNT;
    const TUNING: Tuning = Tuning {
        least_breadth: 13,
        late_reduction: 8,
        null_move_reduction: 8,
        futility_margin: 20,
        reverse_futility_margin: None,
        history_weight: 0,
        quiescence_depth: 6,
        delta_margin: 60,
        contempt: 400,
    };

    fn mover(&self) -> Seat {
        self.position.mover()
    }

    fn starts_turn(&self) -> bool {
        self.position.starts_turn()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.position.outcome()
    }

    fn material(&self, seat: Seat) -> i32 {
        self.material[seat]
    }

    fn key(&self) -> u64 {
        self.zobrist ^ splitmix64(!u64::from(self.position.turn_code()))
    }

    fn candidates(&self, at_root: bool, mut found: impl FnMut(Action)) {
        let enemies = self.position.occupied_by(!self.mover());
        self.position.for_each_action(|action| {
            let worthwhile = match (action, self.position.teleported_by(action)) {
                (Action::Fire { at }, _) => self.position.cast_beam(at).victims.intersects(enemies),
                (_, Some(piece)) => at_root || piece.owner() != self.mover(),
                (_, None) => true,
            };
            if worthwhile {
                found(action);
            }
        });
    }

    fn is_legal(&self, action: Action) -> bool {
        self.position.check(action).is_ok()
    }

    fn captures(&self, found: impl FnMut(Action, i32)) {
        self.for_each_capture(self.position.occupied_by(!self.mover()), found);
    }

    fn setups(&self, found: impl FnMut(Action)) {
        self.for_each_setup(self.position.occupied_by(!self.mover()), found);
    }

    fn captures_after(&self, setup: Action, found: impl FnMut(Action, i32)) {
        self.for_each_capture_after(setup, found);
    }

    fn after(&self, action: Action) -> Self {
        self.after_play(action.into())
    }

    fn after_null_move(&self) -> Self {
        let mut next = *self;
        next.position.forfeit_turn();
        next
    }

    fn is_chance(&self, action: Action) -> bool {
        self.position.teleported_by(action).is_some()
    }

    fn outcomes(&self, action: Action) -> impl Iterator<Item = Self> {
        let landings = self.position.landings(action);
        spread_indices(landings.len())
            .map(move |index| self.after_play(Play { action, landing: Some(landings[index]) }))
    }

    fn commute(&self, one: Action, other: Action) -> bool {
        let squares = [other.origin(), other.target()];
        !squares.contains(&one.origin())
            && !squares.contains(&one.target())
            && self.is_quiet(one)
            && self.is_quiet(other)
    }

    fn action_index(action: Action) -> usize {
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

/// Yields each number below `count` once, in golden-ratio strides, so any prefix is spread out.
fn spread_indices(count: usize) -> impl Iterator<Item = usize> {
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
            let mut order: Vec<_> = spread_indices(count).collect();
            let early = order.iter().take(6).filter(|&&index| index < count / 2).count();
            assert!(count < 30 || (2..=4).contains(&early), "{order:?}");
            order.sort();
            assert!(order.into_iter().eq(0..count));
        }
    }
}

//! What the mover can take in this turn, found without trying every pair of actions.
//!
//! A first action matters to a shot only if it touches the beam, and to a capture only if it
//! brings the capturer next to its prey.

use super::{Board, Turn, evaluation};
use crate::players::WIN;
use crate::players::search::Game;
use crate::rules::board::BoardPosition;
use crate::rules::laser_chess::{Action, Kind, NEUTRAL, Position, SquareSet};

/// The mover's pieces that may strike, which is all that it takes to find blows.
struct Attack<'a> {
    position: &'a Position,
    lasers: SquareSet,
    capturers: SquareSet,
}

impl Attack<'_> {
    #[inline]
    fn for_each_blow(&self, prey: SquareSet, mut found: impl FnMut(Action, i32)) {
        let mut weigh = |blow, victims: SquareSet| {
            if victims.intersects(prey) && self.position.check(blow).is_ok() {
                self.profit(victims).into_iter().for_each(|gain| found(blow, gain));
            }
        };
        for at in self.lasers.iter() {
            weigh(Action::Fire { at }, self.position.cast_beam(at).victims);
        }
        for from in (self.capturers & prey.adjacent()).iter() {
            for to in (SquareSet::of(from).adjacent() & prey).iter() {
                weigh(Action::Step { from, to }, SquareSet::of(to));
            }
        }
    }

    /// What the mover gains when `victims` leave the board, unless that is nothing or less.
    fn profit(&self, victims: SquareSet) -> Option<i32> {
        let (mut gain, mut wins) = (0, false);
        for piece in victims.iter().filter_map(|square| self.position.piece_at(square)) {
            match (piece.kind(), piece.owner() == self.position.mover()) {
                (Kind::King, true) => return None,
                (Kind::King, false) => wins = true,
                (kind, true) => gain -= evaluation::material(kind),
                (kind, false) => gain += evaluation::material(kind),
            }
        }
        if wins { Some(WIN) } else { (gain > 0).then_some(gain) }
    }
}

impl Board {
    /// The captures and shots that take any of `prey` at a profit, with the profit.
    pub fn for_each_blow(&self, prey: SquareSet, found: impl FnMut(Action, i32)) {
        let (position, mover) = (&self.position, self.mover());
        let on_target = self.beams[mover].victims.intersects(prey);
        let lasers = if on_target { self.lasers(mover) } else { SquareSet::EMPTY };
        Attack { position, lasers, capturers: self.capturers(mover) }.for_each_blow(prey, found);
    }

    /// The blows that follow a setup. Most nodes are these, so no whole board is made for them.
    pub fn for_each_blow_after(&self, setup: Action, found: impl FnMut(Action, i32)) {
        let (position, mover) = (&self.position.after(setup.into()), self.mover());
        if position.starts_turn() {
            return;
        }
        let (from, to) = (setup.origin(), setup.target());
        let moved = |pieces: SquareSet| {
            let pieces = if pieces.contains(from) { pieces.without(from).with(to) } else { pieces };
            pieces & position.occupied_by(mover)
        };
        let (prey, beams, lasers) =
            (position.occupied_by(!mover), self.beams[mover], self.lasers(mover));
        let is_rerouted = (beams.lit | lasers).intersects(SquareSet::of(from).with(to));
        let may_hit = is_rerouted || beams.victims.intersects(prey);
        let lasers = if may_hit { moved(lasers) } else { SquareSet::EMPTY };
        Attack { position, lasers, capturers: moved(self.capturers(mover)) }
            .for_each_blow(prey, found);
    }

    /// The first actions, teleports aside, that may lead to a new blow against `prey`.
    pub fn for_each_setup(&self, prey: SquareSet, mut found: impl FnMut(Action)) {
        let beams = self.beams[self.mover()].lit | self.lasers(self.mover());
        let posts = prey.adjacent() - self.position.occupied();
        let stalkers = self.capturers(self.mover()) & posts.adjacent();
        self.position.for_each_action_from(beams | beams.adjacent() | stalkers, |action| {
            let (from, to) = (action.origin(), action.target());
            let matters = beams.contains(from)
                || beams.contains(to)
                || stalkers.contains(from) && posts.contains(to);
            if matters && !self.is_gamble(action) {
                found(action);
            }
        });
    }

    /// An action that takes the enemy king at once.
    fn winning_action(&self) -> Option<Action> {
        let king = self.position.king(!self.mover())?;
        let mut win = None;
        self.for_each_blow(SquareSet::of(king), |blow, _| win = Some(blow));
        win
    }

    /// A way to take the enemy king in what is left of this turn, however any teleport falls.
    pub fn winning_turn(&self) -> Option<Turn> {
        let king = self.position.king(!self.mover())?;
        let mut win = self.winning_action().map(Turn::of);
        if win.is_some() || !self.starts_turn() {
            return win;
        }
        self.for_each_setup(SquareSet::of(king), |first| {
            if win.is_none() {
                let second = self.after(first).finishing_action();
                win = second.map(|second| Turn { first, second: Some(second) });
            }
        });
        win.or_else(|| self.winning_teleport().map(Turn::of))
    }

    /// `winning_action`, provided that the turn is still going on.
    fn finishing_action(&self) -> Option<Action> {
        if self.starts_turn() { None } else { self.winning_action() }
    }

    fn winning_teleport(&self) -> Option<Action> {
        let origins = self.hypercubes(self.mover()) | SquareSet::of(NEUTRAL).adjacent();
        let mut win = None;
        self.position.for_each_action_from(origins, |action| {
            let finishes = |play| self.played(play).finishing_action().is_some();
            if win.is_none() && self.is_gamble(action) && self.plays(action).all(finishes) {
                win = Some(action);
            }
        });
        win
    }
}

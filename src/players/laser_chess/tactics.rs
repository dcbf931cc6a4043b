//! Generates Laser Chess captures, shots and wins in one turn, for the search and the prover.
//!
//! It need not try every pair of actions: a first action matters to a shot only if it touches the
//! beam, and to a capture only if it brings the capturing piece next to its target.

use super::{Board, Turn, evaluation};
use crate::players::WIN;
use crate::players::search::Game;
use crate::rules::board::BoardPosition;
use crate::rules::laser_chess::{Action, Kind, NEUTRAL, Position, SquareSet};

/// The mover's pieces that can take something. This is cheaper to build than a `Board`.
struct Attackers<'a> {
    position: &'a Position,
    lasers: SquareSet,
    capturers: SquareSet,
}

impl Attackers<'_> {
    #[inline]
    fn for_each_capture(&self, targets: SquareSet, mut found: impl FnMut(Action, i32)) {
        let mut consider = |capture, victims: SquareSet| {
            if victims.intersects(targets)
                && self.position.check(capture).is_ok()
                && let Some(gain) = self.net_gain(victims)
            {
                found(capture, gain);
            }
        };
        for at in self.lasers.iter() {
            consider(Action::Fire { at }, self.position.cast_beam(at).victims);
        }
        for from in (self.capturers & targets.adjacent()).iter() {
            for to in (SquareSet::of(from).adjacent() & targets).iter() {
                consider(Action::Step { from, to }, SquareSet::of(to));
            }
        }
    }

    /// Returns the mover's net gain when `victims` leave the board, if it is positive.
    fn net_gain(&self, victims: SquareSet) -> Option<i32> {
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
    /// Generates the captures and shots that take any of `targets` at a gain, with the gain.
    pub fn for_each_capture(&self, targets: SquareSet, found: impl FnMut(Action, i32)) {
        let position = &self.position;
        let mover = self.mover();
        let on_target = self.beams[mover].victims.intersects(targets);
        let lasers = if on_target { self.lasers(mover) } else { SquareSet::EMPTY };
        Attackers { position, lasers, capturers: self.capturers(mover) }
            .for_each_capture(targets, found);
    }

    /// Generates the captures after `setup`. Most nodes are these, so it avoids building a `Board`.
    pub fn for_each_capture_after(&self, setup: Action, found: impl FnMut(Action, i32)) {
        let position = &self.position.after(setup.into());
        let mover = self.mover();
        if position.starts_turn() {
            return;
        }
        let (from, to) = (setup.origin(), setup.target());
        let moved = |pieces: SquareSet| {
            let pieces = if pieces.contains(from) { pieces.without(from).with(to) } else { pieces };
            pieces & position.occupied_by(mover)
        };
        let targets = position.occupied_by(!mover);
        let beams = self.beams[mover];
        let lasers = self.lasers(mover);
        let is_rerouted = (beams.lit | lasers).intersects(SquareSet::of(from).with(to));
        let may_hit = is_rerouted || beams.victims.intersects(targets);
        let lasers = if may_hit { moved(lasers) } else { SquareSet::EMPTY };
        Attackers { position, lasers, capturers: moved(self.capturers(mover)) }
            .for_each_capture(targets, found);
    }

    /// Generates the first actions, except teleports, that may allow a new capture of `targets`.
    pub fn for_each_setup(&self, targets: SquareSet, mut found: impl FnMut(Action)) {
        let beams = self.beams[self.mover()].lit | self.lasers(self.mover());
        let attack_squares = targets.adjacent() - self.position.occupied();
        let approaching = self.capturers(self.mover()) & attack_squares.adjacent();
        self.position.for_each_action_from(beams | beams.adjacent() | approaching, |action| {
            let (from, to) = (action.origin(), action.target());
            let matters = beams.contains(from)
                || beams.contains(to)
                || approaching.contains(from) && attack_squares.contains(to);
            if matters && !self.is_chance(action) {
                found(action);
            }
        });
    }

    /// Finds an action that takes the enemy king at once.
    fn winning_action(&self) -> Option<Action> {
        let king = self.position.king(!self.mover())?;
        let mut win = None;
        self.for_each_capture(SquareSet::of(king), |capture, _| win = Some(capture));
        win
    }

    /// Finds a way to take the enemy king in the rest of this turn, wherever any teleport lands.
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

    /// Finds an action that takes the enemy king, provided that the turn has not already ended.
    fn finishing_action(&self) -> Option<Action> {
        if self.starts_turn() { None } else { self.winning_action() }
    }

    fn winning_teleport(&self) -> Option<Action> {
        let origins = self.hypercubes(self.mover()) | SquareSet::of(NEUTRAL).adjacent();
        let mut win = None;
        self.position.for_each_action_from(origins, |action| {
            let finishes = |play| self.after_play(play).finishing_action().is_some();
            if win.is_none() && self.is_chance(action) && self.plays(action).all(finishes) {
                win = Some(action);
            }
        });
        win
    }
}

//! The turns that take something, found without trying them all.

use super::{Board, evaluation};
use crate::players::WIN;
use crate::players::search::Game;
use crate::rules::board::Outcome;
use crate::rules::laser::{Direction, Facing, Surface};
use crate::rules::lazerchess::{BeamCast, Grid, Kind, Move, Position, Square, SquareSet, Turn};

const MUZZLES: [Facing; 4] = [Facing::N, Facing::E, Facing::S, Facing::W];

impl Board {
    /// A turn that takes the enemy king and keeps one's own.
    pub fn winning_turn(&self) -> Option<Turn> {
        let mut win = None;
        if self.outcome().is_none() {
            self.blows(|turn, gain| win = win.or((gain == WIN).then_some(turn)));
        }
        win
    }

    /// Whether the mover's king is sure to outlive a turn and the reply to it.
    pub fn is_safe(&self, turn: Turn) -> bool {
        let next = self.after(turn);
        next.outcome() != Some(Outcome::Win(!self.mover())) && next.winning_turn().is_none()
    }

    /// Every capture, without rotation or shot, with its gain.
    pub fn for_each_capture(&self, mut found: impl FnMut(Turn, i32)) {
        let position = &self.position;
        let enemies = position.occupied_by(!self.mover());
        for (from, piece) in position.pieces(self.mover()) {
            // A pawn's jump captures on the way to an empty square.
            let targets = if piece.kind() == Kind::Pawn { SquareSet::FULL } else { enemies };
            for to in (position.destinations(from) & targets).iter() {
                let moved = Move { from, to, facing: None };
                match self.captured(moved) {
                    None => {}
                    Some(Kind::King) => found(Turn::Move(moved), WIN),
                    Some(prey) => found(Turn::Move(moved), evaluation::material(prey)),
                }
            }
        }
    }

    fn captured(&self, Move { from, to, .. }: Move) -> Option<Kind> {
        Some(self.position.piece_at(self.position.captured_by(from, to)?)?.kind())
    }

    /// Whether a move can make any difference to the mover's `beam`.
    pub fn may_bend(&self, beam: BeamCast, Move { from, to, .. }: Move) -> bool {
        let prey = self.position.captured_by(from, to).unwrap_or(to);
        self.position.king(self.mover()) == Some(from)
            || beam.lit.intersects(SquareSet::of(from).with(to).with(prey))
    }

    /// Every shot that destroys an enemy, alone or after a move that may bend it, with its gain.
    pub fn for_each_shot(&self, mut found: impl FnMut(Turn, i32)) {
        let (position, mover) = (&self.position, self.mover());
        let Some(king) = position.king(mover) else { return };
        let beam = position.cast_beam(king);
        if let Some(gain) = self.toll(position, beam.victims) {
            found(Turn::Fire(None), gain);
        }
        let mut try_after = |moved: Move| {
            let ready = position.after_move(moved);
            let Some(toll) = self.toll(&ready, ready.aim(mover).victims) else { return };
            match self.captured(moved) {
                Some(Kind::King) => {}
                Some(prey) if toll.abs() < WIN => {
                    found(Turn::Fire(Some(moved)), toll + evaluation::material(prey));
                }
                _ => found(Turn::Fire(Some(moved)), toll),
            }
        };
        self.for_each_aiming_step(king, &mut try_after);
        for (from, piece) in position.pieces(mover).filter(|&(from, _)| from != king) {
            let is_lit = beam.lit.contains(from);
            let freed = if is_lit { sweep_without(position, king, from) } else { beam };
            let reach = position.destinations(from);
            let mut bends = reach.with(from) & freed.lit;
            if piece.kind() == Kind::Pawn {
                let clears_way = |&to: &Square| {
                    position.captured_by(from, to).is_some_and(|prey| freed.lit.contains(prey))
                };
                bends = reach.iter().filter(clears_way).fold(bends, SquareSet::with);
            }
            position.for_each_move_to(from, bends, &mut try_after);
            // A piece that only steps out of the way may face as it likes.
            if is_lit && freed.victims.intersects(position.occupied_by(!mover)) {
                (reach - bends).iter().for_each(|to| try_after(Move { from, to, facing: None }));
            }
        }
    }

    /// The king's moves, except those whose beam plainly leaves the board or stops at a friend.
    fn for_each_aiming_step(&self, king: Square, mut found: impl FnMut(Move)) {
        let position = &self.position;
        let (others, faces) = (position.occupied().without(king), position.piece_at(king));
        let is_promising = |square: Square, heading: Direction| {
            position.occupied_by(!self.mover()).contains(square)
                || match position.surface(square, heading.opposite()) {
                    Surface::Vulnerable => false,
                    Surface::Mirror(onward) => onward != heading.opposite(),
                    _ => true,
                }
        };
        for to in position.destinations(king).with(king).iter() {
            for muzzle in MUZZLES {
                let (heading, turns) =
                    (muzzle.direction(), faces.is_some_and(|it| it.facing() != muzzle));
                let first = others.cast_ray(to, heading).1;
                if (turns || to != king) && first.is_some_and(|met| is_promising(met, heading)) {
                    found(Move { from: king, to, facing: turns.then_some(muzzle) });
                }
            }
        }
    }

    /// What the mover gains by the loss of `victims` from `ready`, if any is an enemy.
    fn toll(&self, ready: &Position, victims: SquareSet) -> Option<i32> {
        let mover = self.mover();
        if !victims.intersects(ready.occupied_by(!mover)) {
            return None;
        }
        let falls = |seat| ready.king(seat).is_some_and(|king| victims.contains(king));
        let worth = |seat| -> i32 {
            let lost =
                (victims & ready.occupied_by(seat)).iter().filter_map(|at| ready.piece_at(at));
            lost.map(|piece| evaluation::material(piece.kind())).sum()
        };
        Some(match (falls(mover), falls(!mover)) {
            (true, _) => -WIN,
            (false, true) => WIN,
            (false, false) => worth(!mover) - worth(mover),
        })
    }
}

fn sweep_without(grid: &Grid, king: Square, lifted: Square) -> BeamCast {
    let mut grid = *grid;
    grid.take(lifted);
    grid.cast_beam(king)
}

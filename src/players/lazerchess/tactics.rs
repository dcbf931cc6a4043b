//! Generates LazerChess captures and shots for the search, without trying every legal turn.

use super::{Board, evaluation};
use crate::players::WIN;
use crate::players::search::Game;
use crate::rules::board::{BoardPosition, Outcome};
use crate::rules::laser::{Direction, Facing, Surface};
use crate::rules::lazerchess::{
    BeamCast, Grid, Kind, Move, Piece, Position, Square, SquareSet, Turn,
};

const KING_FACINGS: [Facing; 4] = [Facing::N, Facing::E, Facing::S, Facing::W];

impl Board {
    /// Finds a turn that takes the enemy king without losing the mover's own.
    pub fn winning_turn(&self) -> Option<Turn> {
        let mut win = None;
        if self.outcome().is_none() {
            self.captures(|turn, gain| win = win.or((gain == WIN).then_some(turn)));
        }
        win
    }

    /// Returns whether the mover's king survives `turn` and every reply to it.
    pub fn is_safe(&self, turn: Turn) -> bool {
        let next = self.after(turn);
        next.outcome() != Some(Outcome::Win(!self.mover())) && next.winning_turn().is_none()
    }

    /// Returns whether the opponent can answer `turn` with a threat that nothing stops.
    pub fn allows_unstoppable_threat(&self, turn: Turn) -> bool {
        let next = self.after(turn);
        let is_lost = |board: Self| {
            board.outcome().is_none()
                && board.after_null_move().winning_turn().is_some()
                && !board.position.actions().into_iter().any(|defence| board.is_safe(defence))
        };
        next.position.actions().into_iter().any(|threat| is_lost(next.after(threat)))
    }

    /// Generates every capturing move, without a rotation or a shot, and its material gain.
    pub fn for_each_capturing_move(&self, mut found: impl FnMut(Turn, i32)) {
        let position = &self.position;
        let enemies = position.occupied_by(!self.mover());
        for (from, piece) in self.pieces_on(self.capturers()) {
            // A pawn's jump captures on the way to an empty square.
            let targets = if piece.kind() == Kind::Pawn { SquareSet::FULL } else { enemies };
            for to in (position.destinations(from) & targets).iter() {
                let moved = Move { from, to, facing: None };
                match self.captured(moved) {
                    None => {}
                    Some(Kind::King) => found(Turn::Move(moved), WIN),
                    Some(victim) => found(Turn::Move(moved), evaluation::material(victim)),
                }
            }
        }
    }

    /// Returns whether the opponent could take the piece that has moved by moving onto it.
    pub fn allows_recapture(&self, moved: Move) -> bool {
        let next = self.position.after_move(moved);
        let enemies = next.occupied_by(!self.mover());
        next.pawn_attacks(enemies & self.pawns, !self.mover()).contains(moved.to)
            || (enemies - self.pawns).iter().any(|from| next.destinations(from).contains(moved.to))
    }

    /// Returns the mover's pieces, less the pawns that are not near enough to capture anything.
    fn capturers(&self) -> SquareSet {
        let enemies = self.position.occupied_by(!self.mover());
        let files = enemies | enemies.beside();
        let idle_pawns = self.pawns - files.shifted_down(1) - files.shifted_down(-1);
        self.position.occupied_by(self.mover()) - idle_pawns
    }

    fn pieces_on(&self, squares: SquareSet) -> impl Iterator<Item = (Square, Piece)> {
        squares.iter().filter_map(|square| Some((square, self.position.piece_at(square)?)))
    }

    fn captured(&self, Move { from, to, .. }: Move) -> Option<Kind> {
        Some(self.position.piece_at(self.position.captured_by(from, to)?)?.kind())
    }

    /// Returns whether a move could change the path of the mover's `beam`.
    pub fn may_affect_beam(&self, beam: BeamCast, Move { from, to, .. }: Move) -> bool {
        let victim = self.position.captured_by(from, to).unwrap_or(to);
        self.position.king(self.mover()) == Some(from)
            || beam.lit.intersects(SquareSet::of(from).with(to).with(victim))
    }

    /// Generates every shot that destroys an enemy, alone or after a move that affects the beam.
    pub fn for_each_shot(&self, mut found: impl FnMut(Turn, i32)) {
        let position = &self.position;
        let mover = self.mover();
        let Some(king) = position.king(mover) else { return };
        let beam = position.cast_beam(king);
        if let Some(gain) = self.shot_gain(position, beam.victims) {
            found(Turn::Fire(None), gain);
        }
        let mut try_after = |moved: Move| {
            let before_shot = position.after_move(moved);
            let Some(gain) = self.shot_gain(&before_shot, before_shot.aim(mover).victims) else {
                return;
            };
            match self.captured(moved) {
                Some(Kind::King) => {}
                Some(victim) if gain.abs() < WIN => {
                    found(Turn::Fire(Some(moved)), gain + evaluation::material(victim));
                }
                _ => found(Turn::Fire(Some(moved)), gain),
            }
        };
        self.for_each_aiming_step(king, &mut try_after);
        let enemies = position.occupied_by(!mover);
        let own = position.occupied_by(mover).without(king);
        let is_on_target = beam.victims.intersects(enemies);
        let movers = if is_on_target { own } else { own & (self.capturers() | beam.lit) };
        for (from, piece) in self.pieces_on(movers) {
            let is_lit = beam.lit.contains(from);
            let unblocked = if is_lit { beam_without(position, king, from) } else { beam };
            let hits_enemy = unblocked.victims.intersects(enemies);
            // Only a rook or a bishop can turn a beam that misses. Others can just clear its way.
            let may_aim = hits_enemy || matches!(piece.kind(), Kind::Rook | Kind::Bishop);
            let useful = if may_aim { unblocked.lit } else { unblocked.lit & enemies };
            if useful.is_empty() {
                continue;
            }
            let reach = position.destinations(from);
            let mut on_beam = reach.with(from) & useful;
            if piece.kind() == Kind::Pawn {
                let victim = |to| position.captured_by(from, to);
                let clears_way =
                    |&to: &Square| victim(to).is_some_and(|at| unblocked.lit.contains(at));
                on_beam = reach.iter().filter(clears_way).fold(on_beam, SquareSet::with);
            }
            position.for_each_move_to(from, on_beam, &mut try_after);
            // A piece that only steps out of the beam need not be tried in every facing.
            if is_lit && hits_enemy {
                (reach - on_beam).iter().for_each(|to| try_after(Move { from, to, facing: None }));
            }
        }
    }

    /// Generates the king's moves, except those whose shot plainly misses or stops at a friend.
    fn for_each_aiming_step(&self, king: Square, mut found: impl FnMut(Move)) {
        let position = &self.position;
        let others = position.occupied().without(king);
        let king_piece = position.piece_at(king);
        let is_promising = |square: Square, heading: Direction| match position
            .surface(square, heading.opposite())
        {
            Surface::Vulnerable => position.occupied_by(!self.mover()).contains(square),
            Surface::Mirror(onward) => onward != heading.opposite(),
            _ => true,
        };
        for to in position.destinations(king).with(king).iter() {
            for facing in KING_FACINGS {
                let heading = facing.direction();
                let rotates = king_piece.is_some_and(|it| it.facing() != facing);
                let first = others.cast_ray(to, heading).1;
                if (rotates || to != king) && first.is_some_and(|met| is_promising(met, heading)) {
                    found(Move { from: king, to, facing: rotates.then_some(facing) });
                }
            }
        }
    }

    /// Returns the mover's net gain if `victims` are destroyed, or `None` if none is an enemy.
    fn shot_gain(&self, before_shot: &Position, victims: SquareSet) -> Option<i32> {
        let mover = self.mover();
        if !victims.intersects(before_shot.occupied_by(!mover)) {
            return None;
        }
        let loses_king = |seat| before_shot.king(seat).is_some_and(|king| victims.contains(king));
        let lost_material = |seat| -> i32 {
            let lost = (victims & before_shot.occupied_by(seat))
                .iter()
                .filter_map(|at| before_shot.piece_at(at));
            lost.map(|piece| evaluation::material(piece.kind())).sum()
        };
        Some(match (loses_king(mover), loses_king(!mover)) {
            (true, _) => -WIN,
            (false, true) => WIN,
            (false, false) => lost_material(!mover) - lost_material(mover),
        })
    }
}

fn beam_without(grid: &Grid, king: Square, lifted: Square) -> BeamCast {
    let mut grid = *grid;
    grid.take(lifted);
    grid.cast_beam(king)
}

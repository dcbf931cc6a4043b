//! A position together with what the search would otherwise work out afresh at every node.

use super::evaluation;
use crate::players::search::{Game, SLOTS, scramble};
use crate::rules::Seat;
use crate::rules::board::{BoardPosition, Outcome};

use crate::rules::lazerchess::{Move, Piece, Position, Square, SquareSet, Turn};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    pub position: Position,
    /// A Zobrist hash of the pieces.
    pieces_key: u64,
    /// What each side's pieces are worth where they stand.
    pub worth: [i32; 2],
}

impl Board {
    pub fn new(position: &Position) -> Self {
        let mut board = Self { position: *position, pieces_key: 0, worth: [0; 2] };
        for (square, piece) in Seat::BOTH.into_iter().flat_map(|seat| position.pieces(seat)) {
            board.toggle(square, piece, 1);
        }
        board
    }

    /// Accounts for a piece that has come (`sign` 1) or gone (-1).
    fn toggle(&mut self, square: Square, piece: Piece, sign: i32) {
        self.pieces_key ^= scramble((square.index() as u64) << 8 | u64::from(piece.code()));
        self.worth[piece.owner()] += sign * evaluation::worth(piece, square);
    }

    /// The squares in a straight line from a side's king, up to the first piece each way.
    pub fn lines_of_fire(&self, seat: Seat) -> SquareSet {
        let king = self.position.king(seat);
        king.map_or(SquareSet::EMPTY, |king| self.position.occupied().rook_attacks(king))
    }
}

impl Game for Board {
    type Action = Turn;

    fn mover(&self) -> Seat {
        self.position.mover()
    }

    fn starts_turn(&self) -> bool {
        true
    }

    fn outcome(&self) -> Option<Outcome> {
        self.position.outcome()
    }

    fn key(&self) -> u64 {
        self.pieces_key ^ scramble(!(self.mover() as u64))
    }

    fn evaluate(&self) -> i32 {
        evaluation::evaluate(self)
    }

    /// Below the root a piece turns only where a beam may soon meet it.
    fn candidates(&self, thorough: bool, mut found: impl FnMut(Turn)) {
        let (position, mover) = (&self.position, self.mover());
        let (beam, enemies) = (position.aim(mover), position.occupied_by(!mover));
        let exposed = match thorough {
            true => SquareSet::FULL,
            false => beam.lit | position.aim(!mover).lit | self.lines_of_fire(!mover),
        };
        let is_loaded = beam.victims.intersects(enemies);
        let mut consider = |moved: Move| {
            found(Turn::Move(moved));
            if is_loaded && !self.may_bend(beam, moved) && !position.ends_game(moved) {
                found(Turn::Fire(Some(moved)));
            }
        };
        for from in position.occupied_by(mover).iter() {
            let reach = position.destinations(from);
            position.for_each_move_to(from, reach.with(from) & exposed, &mut consider);
            (reach - exposed).iter().for_each(|to| consider(Move { from, to, facing: None }));
        }
        self.for_each_shot(|shot, _| found(shot));
    }

    fn blows(&self, mut found: impl FnMut(Turn, i32)) {
        self.for_each_capture(&mut found);
        self.for_each_shot(|shot, gain| {
            if gain > 0 {
                found(shot, gain);
            }
        });
    }

    fn after(&self, turn: Turn) -> Self {
        let mut next = Self { position: self.position.after(turn), ..*self };
        let vacated = self.position.occupied() - next.position.occupied();
        let touched = turn.moved().map_or(vacated, |moved| vacated.with(moved.to));
        for square in touched.iter() {
            if let Some(gone) = self.position.piece_at(square) {
                next.toggle(square, gone, -1);
            }
            if let Some(come) = next.position.piece_at(square) {
                next.toggle(square, come, 1);
            }
        }
        next
    }

    fn passed(&self) -> Self {
        let mut next = *self;
        next.position.forfeit_turn();
        next
    }

    /// No two turns commute, so they may share slots.
    fn slot(turn: Turn) -> usize {
        turn.moved().map_or(0, |Move { from, to, facing }| {
            let facing = facing.map_or(0, |facing| 1 + usize::from(facing.quarters()));
            (from.index() * 67 + to.index() * 13 + facing * 211) % SLOTS
        })
    }
}

//! The LazerChess position that `search` works on, with its hash and material updated incrementally.

use super::evaluation;
use crate::players::search::{Game, Tuning, splitmix64};
use crate::rules::Seat;
use crate::rules::board::{BoardPosition, Outcome};
use crate::rules::lazerchess::{Kind, Move, Piece, Position, Square, SquareSet, Turn};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    pub position: Position,
    /// The Zobrist hash of the pieces, which leaves out the side to move.
    zobrist: u64,
    /// The total value of each side's pieces.
    pub material: [i32; 2],
    /// The pawns of both sides.
    pub pawns: SquareSet,
}

impl Board {
    pub fn new(position: &Position) -> Self {
        let mut board =
            Self { position: *position, zobrist: 0, material: [0; 2], pawns: SquareSet::EMPTY };
        for (square, piece) in position.all_pieces() {
            board.update_piece(square, piece, 1);
        }
        board
    }

    /// Updates the cached values for a piece that was added (`sign` 1) or removed (-1).
    fn update_piece(&mut self, square: Square, piece: Piece, sign: i32) {
        self.zobrist ^= splitmix64((square.index() as u64) << 8 | u64::from(piece.code()));
        self.material[piece.owner()] += sign * evaluation::material(piece.kind());
        if piece.kind() == Kind::Pawn {
            self.pawns =
                if sign > 0 { self.pawns.with(square) } else { self.pawns.without(square) };
        }
    }

    /// Returns the squares in a straight line from a side's king, up to the first piece each way.
    pub fn lines_of_fire(&self, seat: Seat) -> SquareSet {
        let king = self.position.king(seat);
        king.map_or(SquareSet::EMPTY, |king| self.position.occupied().rook_attacks(king))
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
    type Action = Turn;

    const ACTION_INDICES: usize = Square::COUNT * Square::COUNT;
    const TUNING: Tuning = Tuning {
        least_breadth: 8,
        late_reduction: 10,
        null_move_reduction: 16,
        futility_margin: 35,
        reverse_futility_margin: Some(150),
        history_weight: 60,
        quiescence_depth: 4,
        delta_margin: 150,
        contempt: 100,
    };

    fn mover(&self) -> Seat {
        self.position.mover()
    }

    fn starts_turn(&self) -> bool {
        true
    }

    fn outcome(&self) -> Option<Outcome> {
        self.position.outcome()
    }

    fn material(&self, seat: Seat) -> i32 {
        self.material[seat]
    }

    fn key(&self) -> u64 {
        self.zobrist ^ splitmix64(!(self.mover() as u64))
    }

    /// Below the root, a piece is rotated only on squares that a beam may soon reach.
    fn candidates(&self, at_root: bool, mut found: impl FnMut(Turn)) {
        let position = &self.position;
        let mover = self.mover();
        let beam = position.aim(mover);
        let enemies = position.occupied_by(!mover);
        let exposed = match at_root {
            true => SquareSet::FULL,
            false => beam.lit | position.aim(!mover).lit | self.lines_of_fire(!mover),
        };
        let hits_enemy = beam.victims.intersects(enemies);
        let mut consider = |moved: Move| {
            found(Turn::Move(moved));
            if hits_enemy && !self.may_affect_beam(beam, moved) && !position.ends_game(moved) {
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

    fn is_legal(&self, turn: Turn) -> bool {
        self.position.position_after(turn).is_some()
    }

    fn captures(&self, mut found: impl FnMut(Turn, i32)) {
        self.for_each_capturing_move(&mut found);
        self.for_each_shot(|shot, gain| {
            if gain > 0 {
                found(shot, gain);
            }
        });
    }

    fn is_losing_capture(&self, capture: Turn, gain: i32) -> bool {
        let Turn::Move(moved) = capture else { return false };
        let stake =
            self.position.piece_at(moved.from).map_or(0, |it| evaluation::material(it.kind()));
        stake > gain + evaluation::material(Kind::Pawn) && self.allows_recapture(moved)
    }

    fn after(&self, turn: Turn) -> Self {
        let mut next = Self { position: self.position.after(turn), ..*self };
        let vacated = self.position.occupied() - next.position.occupied();
        let touched = turn.moved().map_or(vacated, |moved| vacated.with(moved.to));
        for square in touched.iter() {
            if let Some(removed) = self.position.piece_at(square) {
                next.update_piece(square, removed, -1);
            }
            if let Some(added) = next.position.piece_at(square) {
                next.update_piece(square, added, 1);
            }
        }
        next
    }

    fn after_null_move(&self) -> Self {
        let mut next = *self;
        next.position.forfeit_turn();
        next
    }

    fn action_index(turn: Turn) -> usize {
        turn.moved().map_or(0, |moved| moved.from.index() * Square::COUNT + moved.to.index())
    }
}

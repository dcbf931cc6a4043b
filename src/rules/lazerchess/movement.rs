//! Finds the squares that each piece can move to, for the legality check and the search. A piece's
//! facing does not affect its movement.

use super::{Kind, Piece, Position, SIZE, Square, SquareSet};
use crate::rules::Seat;
use crate::rules::laser::GREEN;

const KING_STEPS: [(i8, i8); 8] =
    [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];
const KNIGHT_JUMPS: [(i8, i8); 8] =
    [(1, -2), (2, -1), (2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2)];
static KING_MOVES: [SquareSet; Square::COUNT] = SquareSet::offset_table(&KING_STEPS);
static KNIGHT_MOVES: [SquareSet; Square::COUNT] = SquareSet::offset_table(&KNIGHT_JUMPS);

const fn forward(seat: Seat) -> i8 {
    if matches!(seat, GREEN) { -1 } else { 1 }
}

const fn home_row(seat: Seat) -> u8 {
    if matches!(seat, GREEN) { SIZE - 2 } else { 1 }
}

impl Position {
    /// Returns the squares that the piece on `from` can move to, whichever side owns it.
    #[inline(always)]
    pub fn destinations(&self, from: Square) -> SquareSet {
        let Some(piece) = self.piece_at(from) else { return SquareSet::EMPTY };
        let occupied = self.occupied();
        let targets = match piece.kind() {
            Kind::King => KING_MOVES[from.index()],
            Kind::Queen => occupied.rook_attacks(from) | occupied.bishop_attacks(from),
            Kind::Bishop => occupied.bishop_attacks(from),
            Kind::Knight => KNIGHT_MOVES[from.index()],
            Kind::Rook => occupied.rook_attacks(from),
            Kind::Pawn => self.pawn_destinations(from, piece.owner()),
        };
        targets - self.occupied_by(piece.owner())
    }

    /// Returns the square of the piece that a legal move captures. For a pawn's jump this is the
    /// square jumped over, not `to`.
    #[inline]
    pub fn captured_by(&self, from: Square, to: Square) -> Option<Square> {
        let piece = self.piece_at(from)?;
        let square = jumped(piece, from, to).unwrap_or(to);
        self.occupied_by(!piece.owner()).contains(square).then_some(square)
    }

    /// Returns the squares on which any of a side's `pawns` could capture by a diagonal step.
    #[inline]
    pub fn pawn_attacks(&self, pawns: SquareSet, owner: Seat) -> SquareSet {
        let beside = pawns.beside();
        let backward = if self.options.pawns_capture_backward { beside } else { SquareSet::EMPTY };
        beside.shifted_down(forward(owner)) | backward.shifted_down(-forward(owner))
    }

    #[inline]
    fn pawn_destinations(&self, from: Square, owner: Seat) -> SquareSet {
        let pawn = SquareSet::of(from);
        let jumper = if from.row() == home_row(owner) { pawn } else { SquareSet::EMPTY };
        let steps =
            pawn.shifted_down(1) | pawn.shifted_down(-1) | jumper.shifted_down(2 * forward(owner));
        (steps - self.occupied()) | (self.pawn_attacks(pawn, owner) & self.occupied_by(!owner))
    }
}

/// Returns the square that a move passes over, if the move is a pawn's two-square jump.
fn jumped(piece: Piece, from: Square, to: Square) -> Option<Square> {
    let is_jump = piece.kind() == Kind::Pawn && from.row().abs_diff(to.row()) == 2;
    from.shifted((0, forward(piece.owner()))).filter(|_| is_jump)
}

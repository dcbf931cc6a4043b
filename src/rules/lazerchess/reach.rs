//! Where each piece can go. Facings have no part in it.

use super::{Kind, Piece, Position, SIZE, Square, SquareSet};
use crate::rules::Seat;
use crate::rules::laser::GREEN;

static KING_STEPS: [SquareSet; Square::COUNT] =
    SquareSet::leaps(&[(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)]);
static KNIGHT_LEAPS: [SquareSet; Square::COUNT] =
    SquareSet::leaps(&[(1, -2), (2, -1), (2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2)]);
/// For green and for red.
static PAWN_CAPTURES: [[SquareSet; Square::COUNT]; 2] =
    [SquareSet::leaps(&[(-1, -1), (1, -1)]), SquareSet::leaps(&[(-1, 1), (1, 1)])];

const fn forward(seat: Seat) -> i8 {
    if matches!(seat, GREEN) { -1 } else { 1 }
}

const fn home_row(seat: Seat) -> u8 {
    if matches!(seat, GREEN) { SIZE - 2 } else { 1 }
}

impl Position {
    /// Where the piece on `from` can move to, whichever side's it is.
    #[inline]
    pub fn destinations(&self, from: Square) -> SquareSet {
        let Some(piece) = self.piece_at(from) else { return SquareSet::EMPTY };
        let occupied = self.occupied();
        let reach = match piece.kind() {
            Kind::King => KING_STEPS[from.index()],
            Kind::Queen => occupied.straight_from(from) | occupied.diagonally_from(from),
            Kind::Bishop => occupied.diagonally_from(from),
            Kind::Knight => KNIGHT_LEAPS[from.index()],
            Kind::Rook => occupied.straight_from(from),
            Kind::Pawn => self.pawn_reach(from, piece.owner()),
        };
        reach - self.army(piece.owner())
    }

    /// The square of the piece that a legal move captures. For a pawn's jump it is not `to`.
    #[inline]
    pub fn captured_by(&self, from: Square, to: Square) -> Option<Square> {
        let piece = self.piece_at(from)?;
        let square = jumped(piece, from, to).unwrap_or(to);
        self.army(!piece.owner()).contains(square).then_some(square)
    }

    #[inline]
    fn pawn_reach(&self, from: Square, owner: Seat) -> SquareSet {
        let ahead =
            |rows| from.shifted((0, rows * forward(owner))).map_or(SquareSet::EMPTY, SquareSet::of);
        let jump = if from.row() == home_row(owner) { ahead(2) } else { SquareSet::EMPTY };
        let mut captures = PAWN_CAPTURES[owner][from.index()];
        if self.options.pawns_capture_backward {
            captures = captures | PAWN_CAPTURES[!owner][from.index()];
        }
        ((ahead(1) | ahead(-1) | jump) - self.occupied()) | (captures & self.army(!owner))
    }
}

/// The square that a move passes over, if it is a pawn's jump.
fn jumped(piece: Piece, from: Square, to: Square) -> Option<Square> {
    let is_jump = piece.kind() == Kind::Pawn && from.row().abs_diff(to.row()) == 2;
    from.shifted((0, forward(piece.owner()))).filter(|_| is_jump)
}

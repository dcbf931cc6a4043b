//! Static exchange evaluation (SEE), which works out what a move gains once all the recaptures on
//! its square are made. The move picker and the search use it to spot losing captures.

use cozy_chess::{Board, Move, Piece};

use crate::rules::chess::attackers;

/// Returns a piece's value in centipawns. A king is never captured, so its value is 0.
pub const fn piece_value(piece: Piece) -> i32 {
    [100, 320, 320, 500, 950, 0][piece as usize]
}

#[inline]
pub fn victim(board: &Board, Move { from, to, .. }: Move) -> Option<Piece> {
    if board.colors(!board.side_to_move()).has(to) {
        return board.piece_on(to);
    }
    (from.file() != to.file() && board.pieces(Piece::Pawn).has(from)).then_some(Piece::Pawn)
}

/// Returns the material that a move gains before any reply.
#[inline]
pub fn gain(board: &Board, mv: Move) -> i32 {
    let promotion = mv.promotion.map_or(0, |piece| piece_value(piece) - piece_value(Piece::Pawn));
    victim(board, mv).map_or(0, piece_value) + promotion
}

/// Returns whether a move gains at least `threshold` after the best recaptures, ignoring pins.
pub fn see_at_least(board: &Board, mv: Move, threshold: i32) -> bool {
    let Move { from, to, promotion } = mv;
    let mover = board.side_to_move();
    let mut balance = gain(board, mv) - threshold;
    let mut at_stake = promotion.or(board.piece_on(from)).map_or(0, piece_value);
    let mut occupied = board.occupied() - from.bitboard() - to.bitboard();
    let mut side = !mover;
    loop {
        // A side stops capturing if it is already ahead, or if a capture would not put it ahead.
        let after_capture = if side == mover { balance + at_stake } else { balance - at_stake };
        if (balance >= 0) == (side == mover) || (after_capture >= 0) != (side == mover) {
            return balance >= 0;
        }
        let attackers = attackers(board, to, occupied) & occupied;
        let least_valuable = Piece::ALL.into_iter().find_map(|piece| {
            Some((piece, (attackers & board.colored_pieces(side, piece)).next_square()?))
        });
        match least_valuable {
            Some((piece, square))
                if piece != Piece::King || attackers.is_disjoint(board.colors(!side)) =>
            {
                balance = after_capture;
                at_stake = piece_value(piece);
                side = !side;
                occupied ^= square.bitboard();
            }
            _ => return balance >= 0,
        }
    }
}

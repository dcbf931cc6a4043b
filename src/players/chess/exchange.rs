//! What a move takes, and whether it still pays once every recapture on its square is made.

use cozy_chess::{
    BitBoard, Board, Color, Move, Piece, Square, get_bishop_moves, get_king_moves,
    get_knight_moves, get_pawn_attacks, get_rook_moves,
};

/// A king is never taken, so it needs no worth.
pub const fn worth(piece: Piece) -> i32 {
    [100, 320, 320, 500, 950, 0][piece as usize]
}

#[inline]
pub fn victim(board: &Board, Move { from, to, .. }: Move) -> Option<Piece> {
    if board.colors(!board.side_to_move()).has(to) {
        return board.piece_on(to);
    }
    (from.file() != to.file() && board.pieces(Piece::Pawn).has(from)).then_some(Piece::Pawn)
}

/// The material that a move gains before any reply.
#[inline]
pub fn gain(board: &Board, played: Move) -> i32 {
    let promotion = played.promotion.map_or(0, |piece| worth(piece) - worth(Piece::Pawn));
    victim(board, played).map_or(0, worth) + promotion
}

/// Whether a move gains at least `least`, with each side free to stop capturing. Pins are ignored.
pub fn pays(board: &Board, played: Move, least: i32) -> bool {
    let Move { from, to, promotion } = played;
    let mover = board.side_to_move();
    let mut surplus = gain(board, played) - least;
    let mut at_stake = promotion.or(board.piece_on(from)).map_or(0, worth);
    let (mut occupied, mut side) = (board.occupied() - from.bitboard() - to.bitboard(), !mover);
    loop {
        // A side that is content leaves it there; one that a capture cannot help gives up.
        let taken = if side == mover { surplus + at_stake } else { surplus - at_stake };
        if (surplus >= 0) == (side == mover) || (taken >= 0) != (side == mover) {
            return surplus >= 0;
        }
        let attackers = attackers(board, to, occupied);
        let cheapest = Piece::ALL.into_iter().find_map(|piece| {
            Some((piece, (attackers & board.colored_pieces(side, piece)).next_square()?))
        });
        match cheapest {
            Some((piece, square))
                if piece != Piece::King || attackers.is_disjoint(board.colors(!side)) =>
            {
                (surplus, at_stake, side) = (taken, worth(piece), !side);
                occupied ^= square.bitboard();
            }
            _ => return surplus >= 0,
        }
    }
}

/// The pieces of either side, among those on `occupied`, that bear on a square.
fn attackers(board: &Board, square: Square, occupied: BitBoard) -> BitBoard {
    let queens = board.pieces(Piece::Queen);
    let pawns =
        |side: Color| get_pawn_attacks(square, !side) & board.colored_pieces(side, Piece::Pawn);
    occupied
        & (pawns(Color::White)
            | pawns(Color::Black)
            | get_knight_moves(square) & board.pieces(Piece::Knight)
            | get_king_moves(square) & board.pieces(Piece::King)
            | get_bishop_moves(square, occupied) & (board.pieces(Piece::Bishop) | queens)
            | get_rook_moves(square, occupied) & (board.pieces(Piece::Rook) | queens))
}

//! The evaluation's pawn features: structure, passed pawns, and the king's shelter.

use cozy_chess::{BitBoard, Board, Color, File, Piece, Rank, Square};

use super::{Attacks, FeatureSink, Term, distance};

#[inline]
pub const fn ahead(squares: BitBoard, side: Color) -> BitBoard {
    BitBoard(if matches!(side, Color::White) { squares.0 << 8 } else { squares.0 >> 8 })
}

#[inline]
pub const fn beside(squares: BitBoard) -> BitBoard {
    BitBoard((squares.0 & !File::A.bitboard().0) >> 1 | (squares.0 & !File::H.bitboard().0) << 1)
}

/// Returns all the squares in front of these, as `side` sees the board.
#[inline]
pub fn front_span(squares: BitBoard, side: Color) -> BitBoard {
    let spread = |bits: u64, by| bits | if side == Color::White { bits << by } else { bits >> by };
    BitBoard([8, 16, 32].into_iter().fold(ahead(squares, side).0, spread))
}

fn rank(square: Square, side: Color) -> usize {
    square.rank().relative_to(side) as usize
}

#[inline]
pub fn collect_features(
    board: &Board,
    side: Color,
    own: &Attacks,
    other: &Attacks,
    sink: &mut impl FeatureSink,
) {
    let [pawns, enemies] = [side, !side].map(|side| board.colored_pieces(side, Piece::Pawn));
    let (behind, opposed) = (front_span(pawns, !side), front_span(enemies, !side));
    let isolated = pawns - beside(pawns | behind | front_span(pawns, side));
    sink.add(side, Term::Doubled, 0, (pawns & behind).len());
    sink.add(side, Term::Isolated, 0, (isolated & opposed).len());
    sink.add(side, Term::Isolated, 1, (isolated - opposed).len());
    for pawn in pawns & beside(pawns) {
        sink.add(side, Term::Phalanx, rank(pawn, side), 1);
    }
    for pawn in pawns & own.by(Piece::Pawn) {
        sink.add(side, Term::Supported, rank(pawn, side), 1);
    }
    for pawn in pawns - opposed - beside(opposed) - behind {
        collect_passed(board, side, pawn, own, other, sink);
    }
    collect_shelter(board.king(side), side, pawns, enemies, sink);
}

fn collect_passed(
    board: &Board,
    side: Color,
    pawn: Square,
    own: &Attacks,
    other: &Attacks,
    sink: &mut impl FeatureSink,
) {
    let Some(stop) = ahead(pawn.bitboard(), side).next_square() else { return };
    let rank = rank(pawn, side);
    let path = front_span(pawn.bitboard(), side);
    sink.add(side, Term::Passed, rank, 1);
    sink.add(side, Term::PassedBlocked, rank, board.occupied().has(stop).into());
    let is_free = path.is_disjoint(other.all | board.colors(!side));
    sink.add(side, Term::PassedFree, rank, is_free.into());
    sink.add(side, Term::PassedDefended, rank, own.all.has(stop).into());
    sink.add(side, Term::PassedOwnKing, rank, distance(board.king(side), stop));
    sink.add(side, Term::PassedEnemyKing, rank, distance(board.king(!side), stop));
    if (board.colors(!side) - board.pieces(Piece::Pawn)).len() == 1 {
        let promotion = Square::new(pawn.file(), Rank::Eighth.relative_to(side));
        let moves_needed = path.len().min(5) + u32::from(board.side_to_move() != side);
        let is_out_of_reach = distance(board.king(!side), promotion) > moves_needed;
        sink.add(side, Term::Unstoppable, 0, is_out_of_reach.into());
    }
}

fn collect_shelter(
    king: Square,
    side: Color,
    pawns: BitBoard,
    enemies: BitBoard,
    sink: &mut impl FeatureSink,
) {
    let level_or_ahead = king.rank().bitboard() | front_span(king.rank().bitboard(), side);
    let centre_file = (king.file() as usize).clamp(1, File::NUM - 2);
    for &file in &File::ALL[centre_file - 1..=centre_file + 1] {
        let nearest = |pawns: BitBoard| {
            let found = (pawns & level_or_ahead & file.bitboard()).0;
            let from_home = if side == Color::White { found } else { found.swap_bytes() };
            from_home.trailing_zeros() as usize / 8 % Rank::NUM
        };
        let (shelter, storm) = (nearest(pawns), nearest(enemies));
        sink.add(side, Term::Shelter, shelter + Rank::NUM * usize::from(file != king.file()), 1);
        let is_blocked = shelter > 0 && storm == shelter + 1;
        sink.add(side, Term::Storm, storm + Rank::NUM * usize::from(is_blocked), 1);
    }
}

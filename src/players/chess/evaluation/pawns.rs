//! The pawns: their chains, the passed ones, and the cover that they give the king.

use cozy_chess::{BitBoard, Board, Color, File, Piece, Rank, Square};

use super::{Reach, Tally, Term, distance};

#[inline]
pub const fn ahead(squares: BitBoard, side: Color) -> BitBoard {
    BitBoard(if matches!(side, Color::White) { squares.0 << 8 } else { squares.0 >> 8 })
}

#[inline]
pub const fn beside(squares: BitBoard) -> BitBoard {
    BitBoard((squares.0 & !File::A.bitboard().0) >> 1 | (squares.0 & !File::H.bitboard().0) << 1)
}

/// Everything in front of these squares.
#[inline]
pub fn span(squares: BitBoard, side: Color) -> BitBoard {
    let spread = |bits: u64, by| bits | if side == Color::White { bits << by } else { bits >> by };
    BitBoard([8, 16, 32].into_iter().fold(ahead(squares, side).0, spread))
}

fn rank(square: Square, side: Color) -> usize {
    square.rank().relative_to(side) as usize
}

#[inline]
pub fn survey(board: &Board, side: Color, own: &Reach, other: &Reach, tally: &mut impl Tally) {
    let [pawns, rivals] = [side, !side].map(|side| board.colored_pieces(side, Piece::Pawn));
    let (behind, opposed) = (span(pawns, !side), span(rivals, !side));
    let isolated = pawns - beside(pawns | behind | span(pawns, side));
    tally.add(side, Term::Doubled, 0, (pawns & behind).len());
    tally.add(side, Term::Isolated, 0, (isolated & opposed).len());
    tally.add(side, Term::Isolated, 1, (isolated - opposed).len());
    for pawn in pawns & beside(pawns) {
        tally.add(side, Term::Abreast, rank(pawn, side), 1);
    }
    for pawn in pawns & own.by(Piece::Pawn) {
        tally.add(side, Term::Supported, rank(pawn, side), 1);
    }
    for pawn in pawns - opposed - beside(opposed) - behind {
        survey_passed(board, side, pawn, own, other, tally);
    }
    survey_cover(board.king(side), side, pawns, rivals, tally);
}

fn survey_passed(
    board: &Board,
    side: Color,
    pawn: Square,
    own: &Reach,
    other: &Reach,
    tally: &mut impl Tally,
) {
    let Some(stop) = ahead(pawn.bitboard(), side).next_square() else { return };
    let (rank, way) = (rank(pawn, side), span(pawn.bitboard(), side));
    tally.add(side, Term::Passed, rank, 1);
    tally.add(side, Term::PassedBlocked, rank, board.occupied().has(stop).into());
    tally.add(
        side,
        Term::PassedFree,
        rank,
        way.is_disjoint(other.all | board.colors(!side)).into(),
    );
    tally.add(side, Term::PassedEscorted, rank, own.all.has(stop).into());
    tally.add(side, Term::PassedOwnKing, rank, distance(board.king(side), stop));
    tally.add(side, Term::PassedEnemyKing, rank, distance(board.king(!side), stop));
    if (board.colors(!side) - board.pieces(Piece::Pawn)).len() == 1 {
        let goal = Square::new(pawn.file(), Rank::Eighth.relative_to(side));
        let run = way.len().min(5) + u32::from(board.side_to_move() != side);
        tally.add(side, Term::Unstoppable, 0, (distance(board.king(!side), goal) > run).into());
    }
}

fn survey_cover(
    king: Square,
    side: Color,
    pawns: BitBoard,
    rivals: BitBoard,
    tally: &mut impl Tally,
) {
    let level_or_ahead = king.rank().bitboard() | span(king.rank().bitboard(), side);
    let middle = (king.file() as usize).clamp(1, File::NUM - 2);
    for &file in &File::ALL[middle - 1..=middle + 1] {
        let nearest = |pawns: BitBoard| {
            let found = (pawns & level_or_ahead & file.bitboard()).0;
            let from_home = if side == Color::White { found } else { found.swap_bytes() };
            from_home.trailing_zeros() as usize / 8 % Rank::NUM
        };
        let (guard, stormer) = (nearest(pawns), nearest(rivals));
        tally.add(side, Term::Shelter, guard + Rank::NUM * usize::from(file != king.file()), 1);
        tally.add(
            side,
            Term::Storm,
            stormer + Rank::NUM * usize::from(guard > 0 && stormer == guard + 1),
            1,
        );
    }
}

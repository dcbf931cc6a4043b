//! The pieces: where they stand, what they reach and what they threaten.

use cozy_chess::{
    BitBoard, Board, Color, File, Piece, Square, get_bishop_moves, get_king_moves,
    get_knight_moves, get_rook_moves,
};

use super::pawns::{ahead, beside, span};
use super::{Tally, Term, distance};

/// Counts of attackers and of weak squares above this are all alike.
const MANY: usize = 5;

/// The squares that one side attacks.
#[derive(Default)]
pub struct Reach {
    by_kind: [BitBoard; Piece::NUM],
    pub all: BitBoard,
    twice: BitBoard,
    /// How many of its pieces bear on the squares around the enemy king.
    attackers: usize,
}

impl Reach {
    pub const fn by(&self, kind: Piece) -> BitBoard {
        self.by_kind[kind as usize]
    }

    #[inline(always)]
    fn extend(&mut self, kind: Piece, squares: BitBoard) {
        self.twice |= self.all & squares;
        self.all |= squares;
        self.by_kind[kind as usize] |= squares;
    }

    /// Weighs each of a side's pieces by itself, and gathers what they attack.
    #[inline]
    pub fn survey(board: &Board, side: Color, tally: &mut impl Tally) -> Self {
        let own = |kind| board.colored_pieces(side, kind);
        let (king, rival) = (board.king(side), board.king(!side));
        let (pawns, rivals) = (own(Piece::Pawn), board.colored_pieces(!side, Piece::Pawn));
        let mirror = if king.file() < File::E { File::NUM - 1 } else { 0 };
        let seen = |square: Square| square.relative_to(side) as usize ^ mirror;

        let mut reach = Self::default();
        reach.extend(Piece::Pawn, beside(ahead(pawns, side)));
        reach.extend(Piece::King, get_king_moves(king));
        tally.add(side, Term::KingSquare, seen(king), 1);
        for pawn in pawns {
            tally.add(side, Term::Material, Piece::Pawn as usize, 1);
            tally.add(side, Term::PawnSquare, seen(pawn), 1);
        }

        let stuck = pawns & ahead(board.occupied(), !side);
        let roomy = !(beside(ahead(rivals, !side)) | stuck | king.bitboard());
        // Pieces that line up see through each other.
        let diagonal = board.occupied() - own(Piece::Queen);
        let straight = diagonal - own(Piece::Rook);
        for (kind, placement, mobility) in [
            (Piece::Knight, Term::KnightSquare, Term::KnightMobility),
            (Piece::Bishop, Term::BishopSquare, Term::BishopMobility),
            (Piece::Rook, Term::RookSquare, Term::RookMobility),
            (Piece::Queen, Term::QueenSquare, Term::QueenMobility),
        ] {
            for square in own(kind) {
                let attacks = match kind {
                    Piece::Knight => get_knight_moves(square),
                    Piece::Bishop => get_bishop_moves(square, diagonal),
                    Piece::Rook => get_rook_moves(square, straight),
                    _ => {
                        get_bishop_moves(square, board.occupied())
                            | get_rook_moves(square, board.occupied())
                    }
                };
                reach.extend(kind, attacks);
                let (officer, near_king) = (kind as usize - 1, attacks & zone(rival));
                tally.add(side, Term::Material, kind as usize, 1);
                tally.add(side, placement, seen(square), 1);
                tally.add(side, mobility, (attacks & roomy).len() as usize, 1);
                tally.add(side, Term::KingDistance, officer, distance(square, king));
                tally.add(side, Term::KingDistance, officer + 4, distance(square, rival));
                if !near_king.is_empty() {
                    reach.attackers += 1;
                    tally.add(side, Term::ZoneAttack, officer, near_king.len());
                }
            }
        }
        survey_posts(board, side, reach.by(Piece::Pawn), tally);
        reach
    }
}

/// The three by three squares that a king stands in, moved in from the edges.
fn zone(king: Square) -> BitBoard {
    let inward = |line: usize| line.clamp(1, File::NUM - 2);
    let centre =
        Square::index(File::NUM * inward(king.rank() as usize) + inward(king.file() as usize));
    get_king_moves(centre) | centre.bitboard()
}

/// How well the pieces suit the pawns.
#[inline]
fn survey_posts(board: &Board, side: Color, guarded: BitBoard, tally: &mut impl Tally) {
    let [pawns, knights, bishops, rooks] = [Piece::Pawn, Piece::Knight, Piece::Bishop, Piece::Rook]
        .map(|kind| board.colored_pieces(side, kind));
    let rivals = board.colored_pieces(!side, Piece::Pawn);
    let far = BitBoard(if side == Color::White { u64::MAX << 24 } else { u64::MAX >> 24 });
    let outposts = (guarded & far) - beside(span(rivals, !side));
    for (index, minors) in [knights, bishops].into_iter().enumerate() {
        (minors & outposts).iter().for_each(|_| tally.add(side, Term::Outpost, index, 1));
    }
    tally.add(
        side,
        Term::MinorBehindPawn,
        0,
        (ahead(knights | bishops, side) & (pawns | rivals)).len(),
    );
    let shades = [BitBoard::LIGHT_SQUARES, BitBoard::DARK_SQUARES];
    for shade in shades.into_iter().filter(|&shade| !bishops.is_disjoint(shade)) {
        tally.add(side, Term::BishopPawns, 0, (pawns & shade).len());
        tally.add(side, Term::BishopPawns, 1, (rivals & shade).len());
    }
    tally.add(
        side,
        Term::BishopPair,
        0,
        shades.iter().all(|&shade| !bishops.is_disjoint(shade)).into(),
    );
    for file in
        rooks.iter().map(|rook| rook.file().bitboard()).filter(|&file| pawns.is_disjoint(file))
    {
        tally.add(side, Term::RookFile, rivals.is_disjoint(file).into(), 1);
    }
}

#[inline]
pub fn survey_threats(
    board: &Board,
    side: Color,
    own: &Reach,
    other: &Reach,
    tally: &mut impl Tally,
) {
    let waits = usize::from(board.side_to_move() != side);
    let enemies = board.colors(!side) - board.pieces(Piece::King);
    let (pawns, officers) =
        (board.colored_pieces(side, Piece::Pawn), enemies - board.pieces(Piece::Pawn));
    let loose = enemies - other.by(Piece::Pawn);
    let threatened = [
        own.by(Piece::Pawn) & officers,
        (own.by(Piece::Knight) | own.by(Piece::Bishop)) & (loose | officers),
        own.by(Piece::Rook) & loose,
    ];
    for (attacker, victims) in threatened.into_iter().enumerate() {
        for victim in victims.iter().filter_map(|square| board.piece_on(square)) {
            tally.add(side, Term::Threat, 15 * waits + 5 * attacker + victim as usize, 1);
        }
    }
    tally.add(side, Term::Hanging, waits, ((enemies & own.all) - other.all).len());
    let steps = ahead(pawns, side) - board.occupied() - other.by(Piece::Pawn);
    let safe_steps = steps & (own.all | !other.all);
    tally.add(side, Term::PushThreat, 0, (beside(ahead(safe_steps, side)) & officers).len());
}

/// The danger that a side's pieces are to the enemy king.
#[inline]
pub fn survey_assault(
    board: &Board,
    side: Color,
    own: &Reach,
    other: &Reach,
    tally: &mut impl Tally,
) {
    let king = board.king(!side);
    let has_queen = !board.colored_pieces(side, Piece::Queen).is_empty();
    let graded = |count: usize| count.min(MANY) + (MANY + 1) * usize::from(has_queen);
    let weak =
        (own.all - other.twice) & (!other.all | other.by(Piece::King) | other.by(Piece::Queen));
    tally.add(side, Term::Attackers, graded(own.attackers), 1);
    tally.add(side, Term::WeakSquares, graded((weak & zone(king)).len() as usize), 1);

    let safe = !other.all | weak & own.twice;
    let (diagonal, straight) =
        (get_bishop_moves(king, board.occupied()), get_rook_moves(king, board.occupied()));
    let lines = [get_knight_moves(king), diagonal, straight, diagonal | straight];
    let mut risky = BitBoard::EMPTY;
    for (officer, line) in lines.into_iter().enumerate() {
        let checks = (line & own.by_kind[officer + 1]) - board.colors(side);
        tally.add(side, Term::SafeCheck, officer, (!checks.is_disjoint(safe)).into());
        risky |= checks - safe;
    }
    tally.add(side, Term::RiskyCheck, 0, risky.len());
    tally.add(side, Term::OpenKing, 0, ((diagonal | straight) - board.colors(!side)).len());
}

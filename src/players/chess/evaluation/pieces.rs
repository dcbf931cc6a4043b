//! The evaluation's piece features: placement, mobility, threats and attacks on the king.

use cozy_chess::{
    BitBoard, Board, Color, File, Piece, Square, get_bishop_moves, get_king_moves,
    get_knight_moves, get_rook_moves,
};

use super::pawns::{ahead, beside, front_span};
use super::{FeatureSink, Term, distance};

/// Counts of attackers and of weak squares are capped at this, to keep their tables small.
const MAX_COUNT: usize = 5;

/// The squares that one side attacks.
#[derive(Default)]
pub struct Attacks {
    by_kind: [BitBoard; Piece::NUM],
    pub all: BitBoard,
    twice: BitBoard,
    /// The number of this side's pieces that attack the squares around the enemy king.
    attackers: usize,
}

impl Attacks {
    pub const fn by(&self, kind: Piece) -> BitBoard {
        self.by_kind[kind as usize]
    }

    #[inline(always)]
    fn extend(&mut self, kind: Piece, squares: BitBoard) {
        self.twice |= self.all & squares;
        self.all |= squares;
        self.by_kind[kind as usize] |= squares;
    }

    /// Reports the features of each of a side's pieces, and returns the squares that they attack.
    #[inline]
    pub fn collect_features(board: &Board, side: Color, sink: &mut impl FeatureSink) -> Self {
        let own = |kind| board.colored_pieces(side, kind);
        let (king, enemy_king) = (board.king(side), board.king(!side));
        let (pawns, enemy_pawns) = (own(Piece::Pawn), board.colored_pieces(!side, Piece::Pawn));
        let mirror = if king.file() < File::E { File::NUM - 1 } else { 0 };
        let square_index = |square: Square| square.relative_to(side) as usize ^ mirror;

        let mut attacked = Self::default();
        attacked.extend(Piece::Pawn, beside(ahead(pawns, side)));
        attacked.extend(Piece::King, get_king_moves(king));
        sink.add(side, Term::KingSquare, square_index(king), 1);
        for pawn in pawns {
            sink.add(side, Term::Material, Piece::Pawn as usize, 1);
            sink.add(side, Term::PawnSquare, square_index(pawn), 1);
        }

        let blocked = pawns & ahead(board.occupied(), !side);
        let mobility_area = !(beside(ahead(enemy_pawns, !side)) | blocked | king.bitboard());
        // Sliders see through friendly ones on the same line, so that batteries count (x-rays).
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
                attacked.extend(kind, attacks);
                let piece_index = kind as usize - 1;
                let near_king = attacks & king_zone(enemy_king);
                sink.add(side, Term::Material, kind as usize, 1);
                sink.add(side, placement, square_index(square), 1);
                sink.add(side, mobility, (attacks & mobility_area).len() as usize, 1);
                sink.add(side, Term::KingDistance, piece_index, distance(square, king));
                sink.add(side, Term::KingDistance, piece_index + 4, distance(square, enemy_king));
                if !near_king.is_empty() {
                    attacked.attackers += 1;
                    sink.add(side, Term::KingZoneAttack, piece_index, near_king.len());
                }
            }
        }
        collect_placement(board, side, attacked.by(Piece::Pawn), sink);
        attacked
    }
}

/// Returns the three-by-three block around a king, shifted to fit on the board.
fn king_zone(king: Square) -> BitBoard {
    let inward = |line: usize| line.clamp(1, File::NUM - 2);
    let centre =
        Square::index(File::NUM * inward(king.rank() as usize) + inward(king.file() as usize));
    get_king_moves(centre) | centre.bitboard()
}

/// Reports the features that depend on how the pieces stand in relation to the pawns.
#[inline]
fn collect_placement(board: &Board, side: Color, guarded: BitBoard, sink: &mut impl FeatureSink) {
    let [pawns, knights, bishops, rooks] = [Piece::Pawn, Piece::Knight, Piece::Bishop, Piece::Rook]
        .map(|kind| board.colored_pieces(side, kind));
    let enemy_pawns = board.colored_pieces(!side, Piece::Pawn);
    let far = BitBoard(if side == Color::White { u64::MAX << 24 } else { u64::MAX >> 24 });
    let outposts = (guarded & far) - beside(front_span(enemy_pawns, !side));
    for (index, minors) in [knights, bishops].into_iter().enumerate() {
        (minors & outposts).iter().for_each(|_| sink.add(side, Term::Outpost, index, 1));
    }
    let shielded = (ahead(knights | bishops, side) & (pawns | enemy_pawns)).len();
    sink.add(side, Term::MinorBehindPawn, 0, shielded);
    let colours = [BitBoard::LIGHT_SQUARES, BitBoard::DARK_SQUARES];
    for colour in colours.into_iter().filter(|&colour| !bishops.is_disjoint(colour)) {
        sink.add(side, Term::BishopPawns, 0, (pawns & colour).len());
        sink.add(side, Term::BishopPawns, 1, (enemy_pawns & colour).len());
    }
    let has_pair = colours.iter().all(|&colour| !bishops.is_disjoint(colour));
    sink.add(side, Term::BishopPair, 0, has_pair.into());
    for file in
        rooks.iter().map(|rook| rook.file().bitboard()).filter(|&file| pawns.is_disjoint(file))
    {
        sink.add(side, Term::RookFile, enemy_pawns.is_disjoint(file).into(), 1);
    }
}

#[inline]
pub fn collect_threats(
    board: &Board,
    side: Color,
    own: &Attacks,
    other: &Attacks,
    sink: &mut impl FeatureSink,
) {
    let not_to_move = usize::from(board.side_to_move() != side);
    let enemies = board.colors(!side) - board.pieces(Piece::King);
    let pawns = board.colored_pieces(side, Piece::Pawn);
    let non_pawns = enemies - board.pieces(Piece::Pawn);
    let loose = enemies - other.by(Piece::Pawn);
    let threatened = [
        own.by(Piece::Pawn) & non_pawns,
        (own.by(Piece::Knight) | own.by(Piece::Bishop)) & (loose | non_pawns),
        own.by(Piece::Rook) & loose,
    ];
    for (attacker, victims) in threatened.into_iter().enumerate() {
        for victim in victims.iter().filter_map(|square| board.piece_on(square)) {
            sink.add(side, Term::Threat, 15 * not_to_move + 5 * attacker + victim as usize, 1);
        }
    }
    sink.add(side, Term::Hanging, not_to_move, ((enemies & own.all) - other.all).len());
    let steps = ahead(pawns, side) - board.occupied() - other.by(Piece::Pawn);
    let safe_steps = steps & (own.all | !other.all);
    sink.add(side, Term::PushThreat, 0, (beside(ahead(safe_steps, side)) & non_pawns).len());
}

/// Reports the features of a side's attack on the enemy king.
#[inline]
pub fn collect_king_attack(
    board: &Board,
    side: Color,
    own: &Attacks,
    other: &Attacks,
    sink: &mut impl FeatureSink,
) {
    let king = board.king(!side);
    let has_queen = !board.colored_pieces(side, Piece::Queen).is_empty();
    let bucket = |count: usize| count.min(MAX_COUNT) + (MAX_COUNT + 1) * usize::from(has_queen);
    let weak =
        (own.all - other.twice) & (!other.all | other.by(Piece::King) | other.by(Piece::Queen));
    sink.add(side, Term::KingAttackers, bucket(own.attackers), 1);
    sink.add(side, Term::WeakSquares, bucket((weak & king_zone(king)).len() as usize), 1);

    let safe = !other.all | weak & own.twice;
    let (diagonal, straight) =
        (get_bishop_moves(king, board.occupied()), get_rook_moves(king, board.occupied()));
    let lines = [get_knight_moves(king), diagonal, straight, diagonal | straight];
    let mut unsafe_checks = BitBoard::EMPTY;
    for (piece_index, line) in lines.into_iter().enumerate() {
        let checks = (line & own.by_kind[piece_index + 1]) - board.colors(side);
        sink.add(side, Term::SafeCheck, piece_index, (!checks.is_disjoint(safe)).into());
        unsafe_checks |= checks - safe;
    }
    sink.add(side, Term::UnsafeCheck, 0, unsafe_checks.len());
    sink.add(side, Term::OpenKing, 0, ((diagonal | straight) - board.colors(!side)).len());
}

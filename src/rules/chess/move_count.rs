//! Counts moves, for the chess screen's side panel and for perft checks of the move generator.

use cozy_chess::{
    BitBoard, Board, Color, get_between_rays, get_bishop_moves, get_king_moves, get_knight_moves,
    get_pawn_attacks, get_pawn_quiets, get_rook_moves,
};

use super::piece::colour_of;
use super::{File, Kind, Position, Rank, Square, board_after};
use crate::rules::Seat;
use crate::rules::board::BoardPosition;

const PROMOTIONS: u32 = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MoveCount {
    /// The number of moves, including those that would leave the king in check.
    pub pseudo_legal: u32,
    pub legal: u32,
}

impl MoveCount {
    fn add(&mut self, moves: u32, are_legal: bool) {
        self.pseudo_legal += moves;
        self.legal += if are_legal { moves } else { 0 };
    }
}

impl Position {
    /// Counts a side's moves as if it were to move. Capturing the king does not count as a move.
    pub fn move_count(&self, seat: Seat) -> MoveCount {
        let board = self.board();
        let colour = colour_of(seat);
        let own = board.colors(colour);
        let occupied = board.occupied();
        let king = self.king(seat);
        let en_passant = self.skipped_square().filter(|_| seat == self.mover());
        let mut count = MoveCount::default();
        for from in own {
            let is_pawn = board.pieces(Kind::Pawn).has(from);
            let targets = pseudo_legal_targets(board, colour, from, en_passant);
            for to in targets - own - board.pieces(Kind::King) {
                let is_en_passant = is_pawn && Some(to) == en_passant;
                let taken = if is_en_passant { Square::new(to.file(), from.rank()) } else { to };
                let after = (occupied - from.bitboard() - taken.bitboard()) | to.bitboard();
                let threats = attackers(board, if from == king { to } else { king }, after);
                let promotes = is_pawn && to.rank() == Rank::Eighth.relative_to(colour);
                let moves = if promotes { PROMOTIONS } else { 1 };
                count.add(moves, (threats - own - taken.bitboard()).is_empty());
            }
        }
        let rights = board.castle_rights(colour);
        for (rook, file) in [(rights.short, File::G), (rights.long, File::C)] {
            let way_to = |file| get_between_rays(king, Square::new(file, king.rank()));
            if rook.is_some_and(|rook| way_to(rook).is_disjoint(occupied)) {
                let walk =
                    king.bitboard() | way_to(file) | Square::new(file, king.rank()).bitboard();
                count.add(1, walk.iter().all(|at| attackers(board, at, occupied).is_subset(own)));
            }
        }
        count
    }

    /// Counts the sequences of `depth` legal moves.
    pub fn perft(&self, depth: u8) -> u64 {
        perft(self.board(), depth)
    }
}

fn perft(board: &Board, depth: u8) -> u64 {
    if depth == 0 {
        return 1;
    }
    let mut count = 0;
    board.generate_moves(|group| {
        let below = |played| perft(&board_after(board, played), depth - 1);
        count += if depth == 1 { group.len() as u64 } else { group.into_iter().map(below).sum() };
        false
    });
    count
}

fn pseudo_legal_targets(
    board: &Board,
    colour: Color,
    from: Square,
    en_passant: Option<Square>,
) -> BitBoard {
    let occupied = board.occupied();
    match board.piece_on(from) {
        Some(Kind::Pawn) => {
            let capturable = en_passant.map_or(occupied, |square| occupied | square.bitboard());
            get_pawn_quiets(from, colour, occupied) | get_pawn_attacks(from, colour) & capturable
        }
        Some(Kind::Knight) => get_knight_moves(from),
        Some(Kind::Bishop) => get_bishop_moves(from, occupied),
        Some(Kind::Rook) => get_rook_moves(from, occupied),
        Some(Kind::Queen) => get_bishop_moves(from, occupied) | get_rook_moves(from, occupied),
        Some(Kind::King) => get_king_moves(from),
        None => BitBoard::EMPTY,
    }
}

/// Returns both sides' pieces that attack a square, when only `occupied` squares block a line.
#[inline]
pub fn attackers(board: &Board, square: Square, occupied: BitBoard) -> BitBoard {
    let queens = board.pieces(Kind::Queen);
    let pawns =
        |side: Color| get_pawn_attacks(square, !side) & board.colored_pieces(side, Kind::Pawn);
    (pawns(Color::White) | pawns(Color::Black))
        | (get_knight_moves(square) & board.pieces(Kind::Knight))
        | (get_king_moves(square) & board.pieces(Kind::King))
        | (get_bishop_moves(square, occupied) & (board.pieces(Kind::Bishop) | queens))
        | (get_rook_moves(square, occupied) & (board.pieces(Kind::Rook) | queens))
}

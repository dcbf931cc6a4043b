//! The staged move picker, which gives the search a position's moves with the most promising first.
//! It generates each group of moves only when needed, since a cut-off often comes early.

use arrayvec::ArrayVec;
use cozy_chess::{BitBoard, Board, Move, Piece, Rank};

use super::exchange;
use super::tables::{PieceTo, RecentMoves, SearchTables};

/// No position has this many moves, even with fifteen queens and a king.
const MAX_MOVES: usize = 416;
/// A capture's score starts this far above zero, and drops as far below if it loses material.
const TACTICAL: i32 = 1 << 20;
const KILLER: i32 = 1 << 18;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    HashMove,
    GenerateCaptures,
    GoodCaptures,
    Remaining,
}

pub struct MovePicker {
    stage: Stage,
    hash_move: Option<Move>,
    killer: Option<Move>,
    recent: RecentMoves,
    wants_quiet: bool,
    scored: ArrayVec<(Move, i32), MAX_MOVES>,
}

/// Returns whether a move neither captures nor promotes to a queen.
#[inline]
pub fn is_quiet(board: &Board, mv: Move) -> bool {
    mv.promotion != Some(Piece::Queen) && exchange::victim(board, mv).is_none()
}

impl MovePicker {
    #[inline]
    pub fn new(hash_move: Option<Move>, killer: Option<Move>, recent: RecentMoves) -> Self {
        let scored = ArrayVec::new();
        Self { stage: Stage::HashMove, hash_move, killer, recent, wants_quiet: true, scored }
    }

    pub fn skip_quiet_moves(&mut self) {
        if std::mem::take(&mut self.wants_quiet) && self.stage == Stage::Remaining {
            self.scored.retain(|(_, score)| *score < -TACTICAL / 2);
        }
    }

    /// Returns whether the hash move and all the good captures have been picked.
    pub fn is_past_good_captures(&self) -> bool {
        self.stage == Stage::Remaining
    }

    pub fn next(&mut self, board: &Board, tables: &SearchTables) -> Option<Move> {
        loop {
            match self.stage {
                Stage::HashMove => {
                    self.stage = Stage::GenerateCaptures;
                    let suits = |&mv: &Move| {
                        board.is_legal(mv) && (self.wants_quiet || !is_quiet(board, mv))
                    };
                    if let Some(hash_move) = self.hash_move.filter(suits) {
                        return Some(hash_move);
                    }
                }
                Stage::GenerateCaptures => {
                    self.add_captures(board, tables);
                    self.stage = Stage::GoodCaptures;
                }
                Stage::GoodCaptures => match self.best().filter(|&best| self.scored[best].1 > 0) {
                    Some(best) if exchange::see_at_least(board, self.scored[best].0, 0) => {
                        return Some(self.scored.swap_remove(best).0);
                    }
                    Some(losing) => self.scored[losing].1 -= 2 * TACTICAL,
                    None => {
                        self.add_quiet_moves(board, tables);
                        self.stage = Stage::Remaining;
                    }
                },
                Stage::Remaining => return self.best().map(|best| self.scored.swap_remove(best).0),
            }
        }
    }

    fn best(&self) -> Option<usize> {
        self.scored.iter().enumerate().max_by_key(|&(_, &(_, score))| score).map(|(index, _)| index)
    }

    fn add_captures(&mut self, board: &Board, tables: &SearchTables) {
        let side = board.side_to_move();
        let enemies = board.colors(!side);
        let last_rank = Rank::Eighth.relative_to(side).bitboard();
        let en_passant = board.en_passant().map_or(BitBoard::EMPTY, |file| {
            file.bitboard() & Rank::Sixth.relative_to(side).bitboard()
        });
        board.generate_moves(|mut group| {
            group.to &=
                if group.piece == Piece::Pawn { enemies | last_rank | en_passant } else { enemies };
            for mv in group.into_iter().filter(|&mv| !is_quiet(board, mv)) {
                let piece_to = PieceTo::new(side, group.piece, mv.to);
                let history = tables.capture_history(piece_to, exchange::victim(board, mv));
                let score =
                    TACTICAL + 32 * exchange::gain(board, mv) + history - group.piece as i32;
                self.add(mv, score);
            }
            false
        });
    }

    fn add_quiet_moves(&mut self, board: &Board, tables: &SearchTables) {
        if !self.wants_quiet {
            return;
        }
        let side = board.side_to_move();
        board.generate_moves(|mut group| {
            group.to -= board.colors(!side);
            let is_pawn = group.piece == Piece::Pawn;
            for mv in group.into_iter().filter(|&mv| !is_pawn || is_quiet(board, mv)) {
                let piece_to = PieceTo::new(side, group.piece, mv.to);
                let history = || tables.quiet_history(side, mv, piece_to, self.recent);
                let score = if self.killer == Some(mv) { KILLER } else { history() };
                self.add(mv, score);
            }
            false
        });
    }

    #[inline]
    fn add(&mut self, mv: Move, score: i32) {
        if self.hash_move != Some(mv) {
            self.scored.push((mv, score));
        }
    }
}

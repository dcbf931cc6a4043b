//! Hands out a position's moves, likeliest first, and generates none until it must.

use arrayvec::ArrayVec;
use cozy_chess::{BitBoard, Board, Move, Piece, Rank};

use super::exchange;
use super::memory::{Arrival, Context, Memory};

/// Fifteen queens and a king would have fewer.
const MOST_MOVES: usize = 416;
/// Added to the rank of a capture until it turns out to lose material, and then taken off.
const FORCEFUL: i32 = 1 << 20;
const KILLER: i32 = 1 << 18;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Remembered,
    Captures,
    GoodCaptures,
    Rest,
}

pub struct Picker {
    stage: Stage,
    remembered: Option<Move>,
    killer: Option<Move>,
    context: Context,
    wants_quiet: bool,
    ranked: ArrayVec<(Move, i32), MOST_MOVES>,
}

/// Whether a move neither captures nor makes a queen.
#[inline]
pub fn is_quiet(board: &Board, played: Move) -> bool {
    played.promotion != Some(Piece::Queen) && exchange::victim(board, played).is_none()
}

impl Picker {
    #[inline]
    pub fn new(remembered: Option<Move>, killer: Option<Move>, context: Context) -> Self {
        let (stage, ranked) = (Stage::Remembered, ArrayVec::new());
        Self { stage, remembered, killer, context, wants_quiet: true, ranked }
    }

    pub fn skip_quiet_moves(&mut self) {
        if std::mem::take(&mut self.wants_quiet) && self.stage == Stage::Rest {
            self.ranked.retain(|(_, rank)| *rank < -FORCEFUL / 2);
        }
    }

    /// Whether the remembered move and the captures that pay have all been handed out.
    pub fn is_past_good_captures(&self) -> bool {
        self.stage == Stage::Rest
    }

    pub fn next(&mut self, board: &Board, memory: &Memory) -> Option<Move> {
        loop {
            match self.stage {
                Stage::Remembered => {
                    self.stage = Stage::Captures;
                    let suits = |&played: &Move| {
                        board.is_legal(played) && (self.wants_quiet || !is_quiet(board, played))
                    };
                    if let Some(remembered) = self.remembered.filter(suits) {
                        return Some(remembered);
                    }
                }
                Stage::Captures => {
                    self.add_captures(board, memory);
                    self.stage = Stage::GoodCaptures;
                }
                Stage::GoodCaptures => match self.best().filter(|&best| self.ranked[best].1 > 0) {
                    Some(best) if exchange::pays(board, self.ranked[best].0, 0) => {
                        return Some(self.ranked.swap_remove(best).0);
                    }
                    Some(losing) => self.ranked[losing].1 -= 2 * FORCEFUL,
                    None => {
                        self.add_quiet_moves(board, memory);
                        self.stage = Stage::Rest;
                    }
                },
                Stage::Rest => return self.best().map(|best| self.ranked.swap_remove(best).0),
            }
        }
    }

    fn best(&self) -> Option<usize> {
        self.ranked.iter().enumerate().max_by_key(|&(_, &(_, rank))| rank).map(|(index, _)| index)
    }

    fn add_captures(&mut self, board: &Board, memory: &Memory) {
        let side = board.side_to_move();
        let (enemies, last_rank) = (board.colors(!side), Rank::Eighth.relative_to(side).bitboard());
        let skipped = board.en_passant().map_or(BitBoard::EMPTY, |file| {
            file.bitboard() & Rank::Sixth.relative_to(side).bitboard()
        });
        board.generate_moves(|mut group| {
            group.to &=
                if group.piece == Piece::Pawn { enemies | last_rank | skipped } else { enemies };
            for played in group.into_iter().filter(|&played| !is_quiet(board, played)) {
                let arrival = Arrival::new(side, group.piece, played.to);
                let merit = memory.capture_merit(arrival, exchange::victim(board, played));
                self.add(
                    played,
                    FORCEFUL + 32 * exchange::gain(board, played) + merit - group.piece as i32,
                );
            }
            false
        });
    }

    fn add_quiet_moves(&mut self, board: &Board, memory: &Memory) {
        if !self.wants_quiet {
            return;
        }
        let side = board.side_to_move();
        board.generate_moves(|mut group| {
            group.to -= board.colors(!side);
            let is_pawn = group.piece == Piece::Pawn;
            for played in group.into_iter().filter(|&played| !is_pawn || is_quiet(board, played)) {
                let arrival = Arrival::new(side, group.piece, played.to);
                let merit = || memory.quiet_merit(side, played, arrival, self.context);
                let rank = if self.killer == Some(played) { KILLER } else { merit() };
                self.add(played, rank);
            }
            false
        });
    }

    #[inline]
    fn add(&mut self, played: Move, rank: i32) {
        if self.remembered != Some(played) {
            self.ranked.push((played, rank));
        }
    }
}

//! The transposition table and history heuristics that the chess search fills in as it runs.
//! `Engine` owns them, so they can last from one move to the next.

use cozy_chess::{Board, Color, Move, Piece, Square};

use crate::players::search::{TranspositionTable, splitmix64};

/// History scores and corrections stay between plus and minus this.
const MAX_HISTORY: i32 = 16_384;
const PIECE_TO_COUNT: usize = Color::NUM * Piece::NUM * Square::NUM;
const CORRECTION_SIZE: usize = 1 << 14;
/// Corrections are stored multiplied by this, to keep fractions of a centipawn.
const CORRECTION_SCALE: i32 = 200;

/// A move reduced to its colour, piece and destination, as an index into the history tables.
#[derive(Clone, Copy)]
pub struct PieceTo(u16);

impl PieceTo {
    #[inline]
    pub fn new(side: Color, piece: Piece, to: Square) -> Self {
        Self(((side as usize * Piece::NUM + piece as usize) * Square::NUM + to as usize) as u16)
    }

    #[inline]
    pub fn of(board: &Board, mv: Move) -> Self {
        Self::new(board.side_to_move(), board.piece_on(mv.from).unwrap_or(Piece::Pawn), mv.to)
    }

    const fn index(self) -> usize {
        self.0 as usize
    }
}

/// The last two moves before a position, newest first.
pub type RecentMoves = [Option<PieceTo>; 2];

pub struct SearchTables {
    pub table: TranspositionTable<Move>,
    /// The butterfly history records how often a quiet move was best, by its side and squares.
    butterfly: Vec<[i16; Square::NUM]>,
    /// The continuation history records the same for a quiet move that follows an earlier move.
    continuation: Vec<[i16; PIECE_TO_COUNT]>,
    /// The capture history records how often a capture was best, by its `PieceTo` and victim.
    captures: Vec<[i16; Piece::NUM]>,
    /// The correction history records the evaluation's past error for each of `correction_keys`.
    corrections: Vec<[i16; 3]>,
}

impl SearchTables {
    pub fn new(table: TranspositionTable<Move>) -> Self {
        Self {
            table,
            butterfly: vec![[0; Square::NUM]; Color::NUM * Square::NUM],
            continuation: vec![[0; PIECE_TO_COUNT]; PIECE_TO_COUNT],
            captures: vec![[0; Piece::NUM]; PIECE_TO_COUNT],
            corrections: vec![[0; 3]; CORRECTION_SIZE],
        }
    }

    #[inline]
    pub fn quiet_history(
        &self,
        side: Color,
        mv: Move,
        piece_to: PieceTo,
        recent: RecentMoves,
    ) -> i32 {
        let follow_up =
            |earlier: PieceTo| i32::from(self.continuation[earlier.index()][piece_to.index()]);
        let alone = self.butterfly[from_index(side, mv)][mv.to as usize];
        i32::from(alone) + recent[0].map_or(0, follow_up) + recent[1].map_or(0, follow_up)
    }

    #[inline]
    pub fn capture_history(&self, piece_to: PieceTo, victim: Option<Piece>) -> i32 {
        self.captures[piece_to.index()][victim.unwrap_or(Piece::King) as usize].into()
    }

    pub fn update_quiet(&mut self, board: &Board, mv: Move, recent: RecentMoves, bonus: i32) {
        let piece_to = PieceTo::of(board, mv);
        let from = from_index(board.side_to_move(), mv);
        apply_bonus(&mut self.butterfly[from][mv.to as usize], bonus);
        for earlier in recent.into_iter().flatten() {
            apply_bonus(&mut self.continuation[earlier.index()][piece_to.index()], bonus);
        }
    }

    pub fn update_capture(&mut self, board: &Board, mv: Move, bonus: i32) {
        let victim = super::exchange::victim(board, mv).unwrap_or(Piece::King);
        apply_bonus(&mut self.captures[PieceTo::of(board, mv).index()][victim as usize], bonus);
    }

    /// Returns the amount to add to a position's static evaluation, judging by past errors.
    pub fn correction(&self, board: &Board) -> i32 {
        let parts = correction_keys(board).into_iter().enumerate();
        parts.map(|(kind, key)| i32::from(self.corrections[key][kind])).sum::<i32>()
            / CORRECTION_SCALE
    }

    /// Learns from a search of `depth` that ended `error` above the corrected evaluation.
    pub fn update_correction(&mut self, board: &Board, depth: i32, error: i32) {
        let bonus = (2 * error * depth).clamp(-MAX_HISTORY / 4, MAX_HISTORY / 4);
        for (kind, key) in correction_keys(board).into_iter().enumerate() {
            apply_bonus(&mut self.corrections[key][kind], bonus);
        }
    }
}

const fn from_index(side: Color, mv: Move) -> usize {
    side as usize * Square::NUM + mv.from as usize
}

/// Hashes the squares of the pawns, of White's other pieces and of Black's other pieces.
fn correction_keys(board: &Board) -> [usize; 3] {
    let pawns = board.pieces(Piece::Pawn);
    let [white, black] = Color::ALL.map(|side| board.colors(side) - pawns);
    [pawns, white, black].map(|squares| {
        (splitmix64(squares.0) as usize ^ board.side_to_move() as usize) % CORRECTION_SIZE
    })
}

/// Adds a bonus that shrinks as the entry nears its limit, so that old results fade.
fn apply_bonus(entry: &mut i16, bonus: i32) {
    *entry += (bonus - i32::from(*entry) * bonus.abs() / MAX_HISTORY) as i16;
}

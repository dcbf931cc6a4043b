//! What the search learns as it goes, and may keep from one move to the next.

use cozy_chess::{Board, Color, Move, Piece, Square};

use crate::players::search::{Table, scramble};

/// Merits and corrections stay within this, either way.
const LIMIT: i32 = 16_384;
const ARRIVALS: usize = Color::NUM * Piece::NUM * Square::NUM;
const PATTERNS: usize = 1 << 14;
/// A correction is kept in these parts of a centipawn.
const GRAIN: i32 = 200;

/// A piece of one colour coming to a square.
#[derive(Clone, Copy)]
pub struct Arrival(u16);

impl Arrival {
    #[inline]
    pub fn new(side: Color, piece: Piece, to: Square) -> Self {
        Self(((side as usize * Piece::NUM + piece as usize) * Square::NUM + to as usize) as u16)
    }

    #[inline]
    pub fn of(board: &Board, played: Move) -> Self {
        Self::new(
            board.side_to_move(),
            board.piece_on(played.from).unwrap_or(Piece::Pawn),
            played.to,
        )
    }

    const fn index(self) -> usize {
        self.0 as usize
    }
}

/// The last two moves before a position, newest first.
pub type Context = [Option<Arrival>; 2];

pub struct Memory {
    pub table: Table<Move>,
    /// How often a quiet move has proved best: by its squares, and after each earlier move.
    quiet: Vec<[i16; Square::NUM]>,
    sequels: Vec<[i16; ARRIVALS]>,
    /// The same for a capture, by its victim.
    captures: Vec<[i16; Piece::NUM]>,
    /// By how much the search has outdone the evaluation, for each mover and pattern of pieces.
    corrections: Vec<[i16; 3]>,
}

impl Memory {
    pub fn new(table: Table<Move>) -> Self {
        Self {
            table,
            quiet: vec![[0; Square::NUM]; Color::NUM * Square::NUM],
            sequels: vec![[0; ARRIVALS]; ARRIVALS],
            captures: vec![[0; Piece::NUM]; ARRIVALS],
            corrections: vec![[0; 3]; PATTERNS],
        }
    }

    #[inline]
    pub fn quiet_merit(
        &self,
        side: Color,
        played: Move,
        arrival: Arrival,
        context: Context,
    ) -> i32 {
        let sequel = |earlier: Arrival| i32::from(self.sequels[earlier.index()][arrival.index()]);
        let alone = self.quiet[origin(side, played)][played.to as usize];
        i32::from(alone) + context[0].map_or(0, sequel) + context[1].map_or(0, sequel)
    }

    #[inline]
    pub fn capture_merit(&self, arrival: Arrival, victim: Option<Piece>) -> i32 {
        self.captures[arrival.index()][victim.unwrap_or(Piece::King) as usize].into()
    }

    pub fn reward_quiet(&mut self, board: &Board, played: Move, context: Context, bonus: i32) {
        let arrival = Arrival::of(board, played);
        nudge(&mut self.quiet[origin(board.side_to_move(), played)][played.to as usize], bonus);
        for earlier in context.into_iter().flatten() {
            nudge(&mut self.sequels[earlier.index()][arrival.index()], bonus);
        }
    }

    pub fn reward_capture(&mut self, board: &Board, played: Move, bonus: i32) {
        let victim = super::exchange::victim(board, played).unwrap_or(Piece::King);
        nudge(&mut self.captures[Arrival::of(board, played).index()][victim as usize], bonus);
    }

    /// What to add to the evaluation of a position.
    pub fn correction(&self, board: &Board) -> i32 {
        let parts = patterns(board).into_iter().enumerate();
        parts.map(|(kind, pattern)| i32::from(self.corrections[pattern][kind])).sum::<i32>() / GRAIN
    }

    /// Learns from a search of `depth` that ended `error` above the corrected evaluation.
    pub fn correct(&mut self, board: &Board, depth: i32, error: i32) {
        for (kind, pattern) in patterns(board).into_iter().enumerate() {
            nudge(
                &mut self.corrections[pattern][kind],
                (2 * error * depth).clamp(-LIMIT / 4, LIMIT / 4),
            );
        }
    }
}

const fn origin(side: Color, played: Move) -> usize {
    side as usize * Square::NUM + played.from as usize
}

/// Hashes of where the pawns stand, and each side's other pieces.
fn patterns(board: &Board) -> [usize; 3] {
    let pawns = board.pieces(Piece::Pawn);
    let [white, black] = Color::ALL.map(|side| board.colors(side) - pawns);
    [pawns, white, black]
        .map(|squares| (scramble(squares.0) as usize ^ board.side_to_move() as usize) % PATTERNS)
}

/// Adds less the nearer a tally is to its limit, so that old lessons fade.
fn nudge(tally: &mut i16, bonus: i32) {
    *tally += (bonus - i32::from(*tally) * bonus.abs() / LIMIT) as i16;
}

//! A chess position with its move counters. The session plays it through `BoardPosition`, and the
//! search takes its `cozy_chess` board.

use cozy_chess::{Board, get_pawn_attacks};
use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::ending::FIFTY_MOVES;
use super::piece::{colour_of, seat_of};
use super::{BLACK, FenError, Kind, Move, Piece, Rank, Square};
use crate::rules::board::{BoardPosition, Claim, Outcome};
use crate::rules::{GameRng, Seat};

/// The rule variations that a ROM may select. The 1992 game has the first two on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Options {
    /// The side that stalemates its opponent wins.
    pub stalemate_wins: bool,
    pub ignore_repetition: bool,
    pub ignore_fifty_moves: bool,
}

/// The castling rights that one side still has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Castling {
    pub short: bool,
    pub long: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("{0} is not a legal move")]
pub struct Illegal(pub Move);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    board: Board,
    /// The clock in `Board` stops at 100, but recorded games can go on past that.
    halfmove_clock: u32,
    options: Options,
}

impl Position {
    pub fn start(options: Options) -> Self {
        Self::new(Board::default(), 0, options)
    }

    pub(super) fn new(mut board: Board, halfmove_clock: u32, options: Options) -> Self {
        board.set_halfmove_clock(halfmove_clock.min(FIFTY_MOVES.into()) as u8);
        Self { board, halfmove_clock, options }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let seat = seat_of(self.board.color_on(square)?);
        Some(Piece { seat, kind: self.board.piece_on(square)? })
    }

    pub fn king(&self, seat: Seat) -> Square {
        self.board.king(colour_of(seat))
    }

    pub fn is_check(&self) -> bool {
        !self.board.checkers().is_empty()
    }

    /// Returns the move number, which starts at 1 and rises after each of Black's moves.
    pub fn move_number(&self) -> u16 {
        self.board.fullmove_number()
    }

    /// Returns how many half-moves have been played.
    pub fn ply(&self) -> u32 {
        2 * u32::from(self.move_number() - 1) + u32::from(self.mover() == BLACK)
    }

    /// Returns the half-moves since a pawn moved or a piece was captured.
    pub fn halfmove_clock(&self) -> u32 {
        self.halfmove_clock
    }

    pub fn castling(&self, seat: Seat) -> Castling {
        let rights = self.board.castle_rights(colour_of(seat));
        Castling { short: rights.short.is_some(), long: rights.long.is_some() }
    }

    /// Returns the square that a pawn has just skipped, whether or not it can be captured there.
    pub fn skipped_square(&self) -> Option<Square> {
        skipped_square(&self.board)
    }

    /// Returns the skipped square only if an en passant capture is legal.
    pub fn en_passant(&self) -> Option<Square> {
        en_passant(&self.board)
    }

    /// Lists the legal moves. A drawn position still has them, because recorded games may play on.
    pub fn moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        self.board.generate_moves(|group| {
            moves.extend(group.into_iter().map(|one| Move::from_cozy(&self.board, one)));
            false
        });
        moves
    }

    /// Returns the square of the piece that a legal move captures.
    pub fn victim(&self, played: Move) -> Option<Square> {
        let Move { from, to, .. } = played;
        if self.board.occupied().has(to) {
            return Some(to);
        }
        let is_en_passant = self.board.pieces(Kind::Pawn).has(from) && from.file() != to.file();
        is_en_passant.then(|| Square::new(to.file(), from.rank()))
    }

    /// Returns the rook's move, if the given legal move is castling.
    pub fn castling_rook(&self, played: Move) -> Option<Move> {
        played.castling_rook(&self.board)
    }

    pub fn after(&self, played: Move) -> Result<Self, Illegal> {
        let generated = played.to_cozy(&self.board).ok_or(Illegal(played))?;
        Ok(self.followed_by(board_after(&self.board, generated)))
    }

    /// Passes the turn, as analysis and games at odds may do. It returns `None` in check.
    pub fn after_null_move(&self) -> Option<Self> {
        self.board.null_move().map(|board| self.followed_by(board))
    }

    fn followed_by(&self, board: Board) -> Self {
        let halfmove_clock = match board.halfmove_clock() {
            0 => 0,
            _ => self.halfmove_clock.saturating_add(1),
        };
        Self { board, halfmove_clock, options: self.options }
    }
}

/// Returns the board after a move, which must be legal.
#[inline]
pub fn board_after(board: &Board, legal: cozy_chess::Move) -> Board {
    let mut next = board.clone();
    next.play_unchecked(legal);
    next
}

fn skipped_square(board: &Board) -> Option<Square> {
    Some(Square::new(board.en_passant()?, Rank::Sixth.relative_to(board.side_to_move())))
}

fn en_passant(board: &Board) -> Option<Square> {
    let to = skipped_square(board)?;
    let mover = board.side_to_move();
    let mut pawns = (get_pawn_attacks(to, !mover) & board.colored_pieces(mover, Kind::Pawn)).iter();
    pawns.any(|from| board.is_legal(cozy_chess::Move { from, to, promotion: None })).then_some(to)
}

/// Returns a hash that is equal for positions that the repetition rule counts as the same.
///
/// `Board::same_position` is unsuitable, because it treats any move to the skipped square as an en
/// passant capture.
pub fn repetition_key(board: &Board) -> u64 {
    if en_passant(board).is_some() { board.hash() } else { board.hash_without_ep() }
}

impl BoardPosition for Position {
    type Action = Move;
    type Move = Move;
    type Illegal = Illegal;
    type Options = Options;
    type ParseError = FenError;

    const SIDES: [&'static str; 2] = ["white", "black"];
    const CLAIMS_ARE_AUTOMATIC: bool = true;
    const REVISION: u32 = 2;
    const ENDING_NAMES: &'static [&'static str] =
        &["checkmate", "stalemate", "insufficient material", "fifty moves", "repetition"];

    fn parse(text: &str, options: Options) -> Result<Self, FenError> {
        Self::parse(text, options)
    }

    /// In EPD, operations follow the first four fields, where a FEN has its two counters.
    fn position_in_opening(line: &str) -> &str {
        let line = line.split(';').next().unwrap_or(line);
        let mut seen = 0;
        let fields = line.split_inclusive(char::is_whitespace).take_while(|field| {
            seen += usize::from(!field.trim().is_empty());
            seen <= 4 || !field.starts_with(char::is_alphabetic)
        });
        &line[..fields.map(str::len).sum()]
    }

    fn exact_notation(&self) -> String {
        format!("{self:#}")
    }

    fn options(&self) -> Options {
        self.options
    }

    fn actions(&self) -> Vec<Move> {
        self.moves()
    }

    fn position_after(&self, played: Move) -> Option<Self> {
        self.after(played).ok()
    }

    fn roll(&self, played: Move, _: &mut GameRng) -> Move {
        played
    }

    fn action_of(played: Move) -> Move {
        played
    }

    fn mover(&self) -> Seat {
        seat_of(self.board.side_to_move())
    }

    fn outcome(&self) -> Option<Outcome> {
        self.end().map(|end| self.outcome_of(end))
    }

    fn ending_name(&self) -> &'static str {
        self.end().map_or("", Into::into)
    }

    fn piece_count(&self) -> u32 {
        self.board.occupied().len()
    }

    fn play(&mut self, played: Move) -> Result<(), Illegal> {
        *self = self.after(played)?;
        Ok(())
    }

    /// Nobody may pass in chess, so running out of a turn's time ends the game instead.
    fn forfeit_turn(&mut self) {}

    fn outcome_on_time(&self, _: bool, revision: u32) -> Option<Outcome> {
        let opponent = !self.mover();
        Some(if self.wins_on_time(opponent, revision) {
            Outcome::Win(opponent)
        } else {
            Outcome::Draw
        })
    }

    fn is_shot(_: Move) -> bool {
        false
    }

    fn claim<'a>(mut starts: impl Iterator<Item = &'a Self>) -> Option<Claim> {
        let newest = starts.next().filter(|newest| !newest.options.ignore_repetition)?;
        let key = repetition_key(&newest.board);
        let reversible = starts.take(newest.halfmove_clock as usize);
        let mut occurrences = reversible.filter(|earlier| repetition_key(&earlier.board) == key);
        occurrences.nth(1).map(|_| Claim::Repetition)
    }
}

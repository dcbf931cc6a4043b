//! An arrangement of pieces that may not be a legal position. The set-up screen and the FEN parser
//! fill one in, and then ask for the position or the reason why there is none.

use std::ops::{Index, IndexMut};

use cozy_chess::{Board, BoardBuilder, CastleRights, get_king_moves};
use thiserror::Error;

use super::piece::colour_of;
use super::{BLACK, Castling, File, Kind, Options, Piece, Position, Rank, Square, WHITE};
use crate::rules::Seat;

const MAX_PIECES: usize = 16;
const MAX_PAWNS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Diagram([Option<Piece>; Square::NUM]);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum DiagramError {
    #[error("{} has no king", name(*.0))]
    NoKing(Seat),
    #[error("{} has more than one king", name(*.0))]
    SeveralKings(Seat),
    #[error("{} has more than {MAX_PAWNS} pawns", name(*.0))]
    TooManyPawns(Seat),
    #[error("{} has more than {MAX_PIECES} pieces", name(*.0))]
    TooManyPieces(Seat),
    #[error("a pawn cannot stand on {0}")]
    PawnOnEdge(Square),
    #[error("the kings stand next to each other")]
    KingsTouch,
    #[error("{} is in check, but it is {}'s move", name(*.0), name(!*.0))]
    CheckOutOfTurn(Seat),
    #[error("{} is in check from more than two pieces", name(*.0))]
    TooManyChecks(Seat),
}

fn name(seat: Seat) -> &'static str {
    ["White", "Black"][seat]
}

impl Diagram {
    pub const EMPTY: Self = Self([None; Square::NUM]);

    /// Makes a starting position, with castling rights wherever king and rook are at home.
    pub fn position(&self, mover: Seat, options: Options) -> Result<Position, DiagramError> {
        let board = self.board(mover, [Castling { short: true, long: true }; 2])?;
        Ok(Position::new(board, 0, options))
    }

    /// Builds the board, keeping each `claimed` castling right whose king and rook are at home.
    pub(super) fn board(&self, mover: Seat, claimed: [Castling; 2]) -> Result<Board, DiagramError> {
        self.check_pieces()?;
        let builder = BoardBuilder {
            board: self.0.map(|piece| piece.map(|piece| (piece.kind, colour_of(piece.seat)))),
            side_to_move: colour_of(mover),
            castle_rights: Seat::BOTH.map(|seat| self.castle_rights(seat, claimed[seat])),
            ..BoardBuilder::empty()
        };
        // After `check_pieces`, this is the only reason for which the builder can fail.
        let board = builder.build().map_err(|_| DiagramError::CheckOutOfTurn(!mover))?;
        let [white, black] = [WHITE, BLACK].map(|seat| board.king(colour_of(seat)));
        match board.checkers().len() {
            _ if get_king_moves(white).has(black) => Err(DiagramError::KingsTouch),
            0..=2 => Ok(board),
            _ => Err(DiagramError::TooManyChecks(mover)),
        }
    }

    fn check_pieces(&self) -> Result<(), DiagramError> {
        for seat in Seat::BOTH {
            let own = || self.0.iter().flatten().filter(|piece| piece.seat == seat);
            let count = |kind| own().filter(|piece| piece.kind == kind).count();
            return Err(match count(Kind::King) {
                0 => DiagramError::NoKing(seat),
                2.. => DiagramError::SeveralKings(seat),
                _ if count(Kind::Pawn) > MAX_PAWNS => DiagramError::TooManyPawns(seat),
                _ if own().count() > MAX_PIECES => DiagramError::TooManyPieces(seat),
                _ => continue,
            });
        }
        let mut edges = (Rank::First.bitboard() | Rank::Eighth.bitboard()).iter();
        let stray = edges.find(|&square| self[square].is_some_and(|it| it.kind == Kind::Pawn));
        stray.map_or(Ok(()), |square| Err(DiagramError::PawnOnEdge(square)))
    }

    fn castle_rights(&self, seat: Seat, claimed: Castling) -> CastleRights {
        let home = Rank::First.relative_to(colour_of(seat));
        let stands = |kind, file| self[Square::new(file, home)] == Some(Piece { seat, kind });
        let right = |is_claimed: bool, file| {
            (is_claimed && stands(Kind::King, File::E) && stands(Kind::Rook, file)).then_some(file)
        };
        CastleRights { short: right(claimed.short, File::H), long: right(claimed.long, File::A) }
    }
}

impl From<&Position> for Diagram {
    fn from(position: &Position) -> Self {
        Self(Square::ALL.map(|square| position.piece_at(square)))
    }
}

impl Index<Square> for Diagram {
    type Output = Option<Piece>;

    fn index(&self, square: Square) -> &Option<Piece> {
        &self.0[square as usize]
    }
}

impl IndexMut<Square> for Diagram {
    fn index_mut(&mut self, square: Square) -> &mut Option<Piece> {
        &mut self.0[square as usize]
    }
}

//! Detects checkmate, stalemate and the draws that need no history, for `Position` and the search.

use cozy_chess::{BitBoard, Board};

use super::piece::colour_of;
use super::{Kind, Options, Position, helpmate};
use crate::rules::Seat;
use crate::rules::board::{BoardPosition, Outcome};

/// The fifty-move rule's limit is counted in half-moves.
pub(super) const FIFTY_MOVES: u8 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum End {
    Checkmate,
    Stalemate,
    #[strum(to_string = "insufficient material")]
    InsufficientMaterial,
    #[strum(to_string = "fifty moves")]
    FiftyMoves,
}

impl Options {
    /// Returns whether this many half-moves without a capture or pawn move draw the game.
    pub const fn draws_at(self, halfmove_clock: u8) -> bool {
        halfmove_clock >= FIFTY_MOVES && !self.ignore_fifty_moves
    }
}

impl Position {
    /// Returns why the game is over. Repetition needs the history, so `claim` detects it instead.
    pub fn end(&self) -> Option<End> {
        if !self.board().generate_moves(|_| true) {
            Some(if self.is_check() { End::Checkmate } else { End::Stalemate })
        } else if is_insufficient_material(self.board(), self.options()) {
            Some(End::InsufficientMaterial)
        } else {
            self.options().draws_at(self.board().halfmove_clock()).then_some(End::FiftyMoves)
        }
    }

    pub(super) fn outcome_of(&self, end: End) -> Outcome {
        match end {
            End::Checkmate => Outcome::Win(!self.mover()),
            End::Stalemate if self.options().stalemate_wins => Outcome::Win(!self.mover()),
            _ => Outcome::Draw,
        }
    }

    /// Returns whether a side wins when its opponent runs out of time.
    pub(super) fn wins_on_time(&self, seat: Seat, revision: u32) -> bool {
        let (board, side) = (self.board(), colour_of(seat));
        match revision {
            ..=1 => self.options().stalemate_wins || board.colors(side).len() > 1,
            2.. => helpmate::could_win(board, side, self.options()),
        }
    }
}

/// Returns whether neither side has enough material left to win.
pub fn is_insufficient_material(board: &Board, options: Options) -> bool {
    let others = board.occupied() - board.pieces(Kind::King);
    if options.stalemate_wins {
        // A lone bishop or knight can give stalemate.
        return others.is_empty();
    }
    let bishops_on = |shade| others.is_subset(board.pieces(Kind::Bishop) & shade);
    let is_lone_knight = others == board.pieces(Kind::Knight) && others.len() == 1;
    is_lone_knight || bishops_on(BitBoard::LIGHT_SQUARES) || bishops_on(BitBoard::DARK_SQUARES)
}

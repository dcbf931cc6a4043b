//! A chess move and its UCI notation, which replays and engines use. The search converts moves to
//! and from those of `cozy_chess` here.

use std::fmt;
use std::str::FromStr;

use cozy_chess::Board;
use thiserror::Error;

use super::{File, Kind, Square};

/// A chess move. Castling is written as the king's move of two squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub from: Square,
    pub to: Square,
    pub promotion: Option<Kind>,
}

impl Move {
    /// Converts a `cozy_chess` move, in which the king castles by capturing its own rook.
    pub fn from_cozy(board: &Board, generated: cozy_chess::Move) -> Self {
        let cozy_chess::Move { from, mut to, promotion } = generated;
        if board.colors(board.side_to_move()).has(to) {
            to = Square::new(if to > from { File::G } else { File::C }, to.rank());
        }
        Self { from, to, promotion }
    }

    /// Converts to a `cozy_chess` move, or returns `None` if the move is illegal on `board`.
    pub fn to_cozy(self, board: &Board) -> Option<cozy_chess::Move> {
        let Self { from, to, promotion } = self;
        let to = self.castling_rook(board).map_or(to, |rook| rook.from);
        let generated = cozy_chess::Move { from, to, promotion };
        (board.is_legal(generated) && Self::from_cozy(board, generated) == self)
            .then_some(generated)
    }

    pub(super) fn castling_rook(self, board: &Board) -> Option<Self> {
        let (from, to) = match (self.from.file(), self.to.file()) {
            _ if !board.pieces(Kind::King).has(self.from) => return None,
            (File::E, File::G) => (File::H, File::F),
            (File::E, File::C) => (File::A, File::D),
            _ => return None,
        };
        let [from, to] = [from, to].map(|file| Square::new(file, self.from.rank()));
        Some(Self { from, to, promotion: None })
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.from, self.to)?;
        self.promotion.map_or(Ok(()), |kind| write!(f, "{kind}"))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("\"{0:.20}\" is not a move such as e2e4 or e7e8q")]
pub struct NotAMove(String);

impl FromStr for Move {
    type Err = NotAMove;

    fn from_str(text: &str) -> Result<Self, NotAMove> {
        let read = || {
            let (from, to) = (text.get(..2)?.parse().ok()?, text.get(2..4)?.parse().ok()?);
            let promotion = match text.get(4..)? {
                "" => None,
                letter => Some(letter.to_ascii_lowercase().parse().ok()?),
            };
            Some(Self { from, to, promotion })
        };
        read().ok_or_else(|| NotAMove(text.into()))
    }
}

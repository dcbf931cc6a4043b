//! Reads and writes Forsyth-Edwards Notation (FEN), for replays, PGN files, UCI and the FEN dialog.

use std::fmt;
use std::str::FromStr;

use cozy_chess::{Board, BoardBuilder};
use thiserror::Error;

use super::{
    BLACK, Castling, Diagram, DiagramError, File, Kind, Move, Options, Piece, Position, Rank,
    Square, WHITE,
};
use crate::rules::Seat;
use crate::rules::board::BoardPosition;

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum FenError {
    #[error("a FEN has 8 ranks between slashes, and this has {0}")]
    Ranks(usize),
    #[error("rank {0} has {1} squares instead of 8")]
    Squares(Rank, usize),
    #[error("{0:?} is neither a piece nor a count of empty squares")]
    Letter(char),
    #[error("the side to move, w or b, must follow the board")]
    Side,
    #[error("the castling rights are \"{0:.20}\", not - or some of KQkq")]
    Castling(String),
    #[error("\"{0:.20}\" is not a square that a pawn has just skipped")]
    EnPassant(String),
    #[error("\"{0:.20}\" is not a count of moves from 0 to 65535")]
    Counter(String),
    #[error("\"{0:.20}\" follows the FEN's six fields")]
    Surplus(String),
    #[error("\"{0:.20}\" is a move, and no part of a position")]
    Move(String),
    #[error(transparent)]
    Diagram(#[from] DiagramError),
}

impl Position {
    /// Reads a FEN, which may stop after the side to move.
    ///
    /// Castling rights whose king or rook has left are dropped, since editors often leave them in.
    pub fn parse(text: &str, options: Options) -> Result<Self, FenError> {
        let mut fields = text.split_whitespace();
        let mut field_or = |default| fields.next().unwrap_or(default);
        let diagram: Diagram = field_or("").parse()?;
        let mover = match field_or("") {
            "w" | "W" => WHITE,
            "b" | "B" => BLACK,
            _ => return Err(FenError::Side),
        };
        let mut board = diagram.board(mover, read_castling(field_or("-"))?)?;
        match field_or("-") {
            "-" => {}
            text => {
                board = with_en_passant(&board, text).ok_or(FenError::EnPassant(text.into()))?
            }
        }
        let count = |text: &str| text.parse::<u16>().map_err(|_| FenError::Counter(text.into()));
        let halfmove_clock = count(field_or("0"))?;
        board.set_fullmove_number(count(field_or("1"))?.max(1));
        match fields.next() {
            Some(surplus) => Err(FenError::Surplus(surplus.into())),
            None => Ok(Self::new(board, halfmove_clock.into(), options)),
        }
    }

    /// Reads a FEN or an EPD record as other programs write them, under the standard rules.
    ///
    /// Any field after the board may be missing, an impossible en passant square is dropped, and
    /// whatever follows the position is ignored, unless it is a move that would change it.
    pub fn parse_loosely(text: &str) -> Result<Self, FenError> {
        // Web addresses have underscores for spaces, and typeset text has dashes for hyphens.
        let text = text.replace(['_', '"', '\'', ';'], " ").replace(['–', '—', '−'], "-");
        let mut fields = text.split_whitespace().peekable();
        let diagram: Diagram = fields.next().unwrap_or("").parse()?;
        let mover = fields.next().unwrap_or("w");
        let is_square = |field: &&str| matches!(field.as_bytes(), [b'a'..=b'h', b'0'..=b'9']);
        let castling = fields.next_if(|field| !is_square(field) && field.parse::<i64>().is_err());
        // Shredder's form names the rooks' files.
        let castling = castling.unwrap_or("").chars().filter(|&it| it != '-').map(|it| match it {
            'H' => 'K',
            'A' => 'Q',
            'h' => 'k',
            'a' => 'q',
            letter => letter,
        });
        let castling = String::from_iter(castling);
        let position = Self::parse(&format!("{diagram} {mover} {castling}"), Options::default())?;

        let en_passant = fields.next_if(|field| is_square(field) || *field == "-");
        let board = en_passant.and_then(|square| with_en_passant(position.board(), square));
        let mut board = board.unwrap_or_else(|| position.board().clone());
        let [halfmove_clock, move_number] = [(); 2].map(|()| {
            let count = fields.next_if_map(|field| field.parse::<i64>().or(Err(field)));
            count.unwrap_or(0).clamp(0, u16::MAX.into()) as u16
        });
        board.set_fullmove_number(move_number.max(1));
        match fields.find(|field| !["move", "moves"].contains(&&*field.to_ascii_lowercase())) {
            Some(next) if next.parse::<Move>().is_ok() => Err(FenError::Move(next.into())),
            _ => Ok(Self::new(board, halfmove_clock.into(), Options::default())),
        }
    }
}

fn read_castling(text: &str) -> Result<[Castling; 2], FenError> {
    let mut rights = [Castling::default(); 2];
    for letter in text.chars().filter(|_| text != "-") {
        match Piece::from_letter(letter) {
            Some(Piece { seat, kind: Kind::King }) => rights[seat].short = true,
            Some(Piece { seat, kind: Kind::Queen }) => rights[seat].long = true,
            _ => return Err(FenError::Castling(text.into())),
        }
    }
    Ok(rights)
}

/// Sets the en passant square, or returns `None` if no pawn can just have skipped it.
fn with_en_passant(board: &Board, square: &str) -> Option<Board> {
    let en_passant = Some(square.parse().ok()?);
    BoardBuilder { en_passant, ..BoardBuilder::from_board(board) }.build().ok()
}

/// The en passant square is written only when the capture is legal, unless the format is `{:#}`.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rights = Seat::BOTH.into_iter().flat_map(|seat| {
            let Castling { short, long } = self.castling(seat);
            let wings = [short.then_some(Kind::King), long.then_some(Kind::Queen)];
            wings.into_iter().flatten().map(move |kind| Piece { seat, kind }.letter())
        });
        let rights: String = rights.collect();
        let rights = if rights.is_empty() { "-" } else { &rights };
        let en_passant = if f.alternate() { self.skipped_square() } else { self.en_passant() };
        let en_passant = en_passant.map_or("-".into(), |square| square.to_string());
        write!(f, "{} {} {rights} {en_passant}", Diagram::from(self), ['w', 'b'][self.mover()])?;
        write!(f, " {} {}", self.halfmove_clock(), self.move_number())
    }
}

impl FromStr for Diagram {
    type Err = FenError;

    fn from_str(text: &str) -> Result<Self, FenError> {
        let rows: Vec<_> = text.split_terminator('/').collect();
        if rows.len() != Rank::NUM {
            return Err(FenError::Ranks(rows.len()));
        }
        let mut diagram = Self::EMPTY;
        for (rank, row) in Rank::ALL.into_iter().rev().zip(rows) {
            let mut squares = 0;
            for letter in row.chars() {
                if let Some(empty @ 1..) = letter.to_digit(10) {
                    squares += empty as usize;
                    continue;
                }
                let piece = Piece::from_letter(letter).ok_or(FenError::Letter(letter))?;
                if let Some(file) = File::try_index(squares) {
                    diagram[Square::new(file, rank)] = Some(piece);
                }
                squares += 1;
            }
            if squares != File::NUM {
                return Err(FenError::Squares(rank, squares));
            }
        }
        Ok(diagram)
    }
}

impl fmt::Display for Diagram {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for rank in Rank::ALL.into_iter().rev() {
            let row = File::ALL.map(|file| self[Square::new(file, rank)]);
            for run in row.chunk_by(|one, next| one.is_none() && next.is_none()) {
                match run {
                    [Some(piece)] => write!(f, "{}", piece.letter())?,
                    _ => write!(f, "{}", run.len())?,
                }
            }
            f.write_str(if rank == Rank::First { "" } else { "/" })?;
        }
        Ok(())
    }
}

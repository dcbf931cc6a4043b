//! Reads and writes squares, pieces and grids for both laser games' notations, which
//! `docs/notation.md` specifies.

use std::fmt::{self, Display};
use std::str::FromStr;

use thiserror::Error;

use super::{Facing, GREEN, Grid, Piece, PieceKind, PlacementError, RED, SIDES, Square};
use crate::rules::Seat;

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum NotationError {
    #[error("{text:?} is not a square from a1 to {}{size}", char::from(b'a' + size - 1))]
    Square { text: String, size: u8 },
    #[error("{text:?} is not {expected}")]
    Move { text: String, expected: &'static str },
    #[error("{text:?} is neither a piece ({}) nor a number of squares", comma_list(known.chars()))]
    Piece { text: String, known: &'static str },
    #[error("{text:?}: a {kind} takes {}", facings_of(facings))]
    Facing { text: String, kind: String, facings: &'static [Facing] },
    #[error("the board has {rows} rows, not {size}")]
    RowCount { rows: usize, size: u8 },
    #[error("rank {rank} has {squares} squares, not {size}")]
    RowLength { rank: u8, squares: usize, size: u8 },
    #[error(transparent)]
    Placement(#[from] PlacementError),
    #[error("the rows must be followed by the side to move, as in \"; {example}\"")]
    Turn { example: &'static str },
    #[error("{0:?} does not describe this turn's first action")]
    FirstAction(String),
}

fn facings_of(facings: &[Facing]) -> String {
    if facings.is_empty() {
        "no facing".into()
    } else {
        format!("a facing: {}", comma_list(facings))
    }
}

fn comma_list(items: impl IntoIterator<Item: Display>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

/// An error in a position. `line` counts from 0 and locates it in a layout of several lines.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{cause}")]
pub struct PositionError {
    pub line: usize,
    pub cause: NotationError,
}

impl<const SIZE: u8> Square<SIZE> {
    pub const fn file(self) -> char {
        (b'a' + self.column()) as char
    }

    pub const fn rank(self) -> u8 {
        Self::rank_of(self.row())
    }

    /// LazerChess (8 by 8) numbers its ranks from the top, and Laser Chess from the bottom.
    const fn rank_of(row: u8) -> u8 {
        if SIZE == 8 { row + 1 } else { SIZE - row }
    }
}

impl<const SIZE: u8> Display for Square<SIZE> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.file(), self.rank())
    }
}

impl<const SIZE: u8> FromStr for Square<SIZE> {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        match *text.as_bytes() {
            [file @ b'a'..=b'z', rank @ b'1'..=b'9'] => (0..SIZE)
                .find(|&row| Self::rank_of(row) == rank - b'0')
                .and_then(|row| Self::new(file - b'a', row)),
            _ => None,
        }
        .ok_or_else(|| NotationError::Square { text: text.into(), size: SIZE })
    }
}

/// Parses the square at the start of `text`, and returns it with the remaining text.
pub fn parse_leading_square<const SIZE: u8>(text: &str) -> Option<(Square<SIZE>, &str)> {
    let (square, rest) = text.split_at_checked(2)?;
    Some((square.parse().ok()?, rest))
}

pub fn parse_side(name: &str) -> Option<Seat> {
    Seat::BOTH.into_iter().find(|&seat| name == SIDES[seat])
}

fn letter<K: PieceKind>(owner: Seat, kind: K) -> char {
    let letter = char::from(K::LETTERS.as_bytes()[kind.index()]);
    if owner == GREEN { letter } else { letter.to_ascii_lowercase() }
}

impl<K: PieceKind> Display for Piece<K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", letter(self.owner(), self.kind()))?;
        if self.kind().facings().is_empty() { Ok(()) } else { self.facing().fmt(f) }
    }
}

impl<K: PieceKind> FromStr for Piece<K> {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let owner = if text.starts_with(char::is_uppercase) { GREEN } else { RED };
        let (kind, facing) = (K::VARIANTS.iter())
            .find_map(|&kind| Some((kind, text.strip_prefix(letter(owner, kind))?)))
            .ok_or_else(|| NotationError::Piece { text: text.into(), known: K::LETTERS })?;
        let piece = Self::new(owner, kind);
        let facings = kind.facings();
        if facing.is_empty() && facings.is_empty() {
            return Ok(piece);
        }
        (facing.parse().ok().and_then(|facing| piece.with_facing(facing))).ok_or_else(|| {
            NotationError::Facing { text: text.into(), kind: kind.to_string(), facings }
        })
    }
}

/// Writes the rows of the board, up to and including the `;`.
impl<K: PieceKind, const SIZE: u8> Display for Grid<K, SIZE> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut gap = 0;
        for square in Square::<SIZE>::all() {
            let piece = self.piece_at(square);
            let ends_row = square.column() == SIZE - 1;
            gap += u8::from(piece.is_none());
            if gap > 0 && (piece.is_some() || ends_row) {
                write!(f, "{} ", std::mem::take(&mut gap))?;
            }
            if let Some(piece) = piece {
                write!(f, "{piece} ")?;
            }
            if ends_row {
                f.write_str(if square.row() == SIZE - 1 { ";" } else { "/ " })?;
            }
        }
        Ok(())
    }
}

impl<K: PieceKind, const SIZE: u8> Grid<K, SIZE> {
    /// Parses the rows of a position, then calls `complete` to parse the text after the `;`.
    pub(in crate::rules) fn read_position<P>(
        text: &str,
        complete: impl FnOnce(Self, &str) -> Result<P, NotationError>,
    ) -> Result<P, PositionError> {
        let (board, turn) = text.split_once(';').unwrap_or((text, ""));
        let rows: Vec<_> = (board.lines().enumerate())
            .flat_map(|(line, rows)| rows.split('/').map(move |row| (line, row)))
            .filter(|(_, row)| !row.trim().is_empty())
            .collect();
        if rows.len() != usize::from(SIZE) {
            let cause = NotationError::RowCount { rows: rows.len(), size: SIZE };
            return Err(PositionError { line: 0, cause });
        }
        let mut grid = Self::EMPTY;
        for (row, (line, cells)) in (0..).zip(rows) {
            grid.read_row(row, cells).map_err(|cause| PositionError { line, cause })?;
        }
        let line = board.matches('\n').count();
        complete(grid, turn).map_err(|cause| PositionError { line, cause })
    }

    fn read_row(&mut self, row: u8, text: &str) -> Result<(), NotationError> {
        let mut cells = Vec::new();
        for word in text.split_whitespace() {
            match *word.as_bytes() {
                [gap @ b'1'..=b'9'] => cells.extend((b'0'..gap).map(|_| None)),
                _ => cells.push(Some(word.parse()?)),
            }
        }
        if cells.len() != usize::from(SIZE) {
            let rank = Square::<SIZE>::rank_of(row);
            return Err(NotationError::RowLength { rank, squares: cells.len(), size: SIZE });
        }
        let squares = Square::all().filter(|square| square.row() == row);
        let mut pieces = squares.zip(cells).filter_map(|(square, cell)| Some((square, cell?)));
        Ok(pieces.try_for_each(|(square, piece)| self.place(square, piece))?)
    }
}

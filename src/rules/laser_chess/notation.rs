//! Squares, pieces, actions and positions as text. `docs/notation.md` is the reference.

use std::fmt;
use std::str::FromStr;

use strum::VariantArray;
use thiserror::Error;

use super::position::Turn;
use super::{Action, Kind, Landing, NEUTRAL, Options, Piece, Play, Position, SIZE, Square};
use crate::rules::Seat;
use crate::rules::board::BoardPosition;
use crate::rules::laser::{GREEN, RED};

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum NotationError {
    #[error("{0:?} is not a square from a1 to i9")]
    Square(String),
    #[error("{0:?} is not an action such as c2-c3, a1=se, f1* or e4-e5@b7ne")]
    Action(String),
    #[error("{0:?} is neither a piece (K, H, L, B, S, T, D or M) nor a number from 1 to 9")]
    Piece(String),
    #[error("{text:?}: a {kind} takes {}", facings_of(*.kind))]
    Facing { text: String, kind: Kind },
    #[error("the board has {0} rows, not 9")]
    RowCount(usize),
    #[error("rank {rank} has {squares} squares, not 9")]
    RowLength { rank: u8, squares: usize },
    #[error("e5 belongs to the neutral hypercube and must be empty")]
    Neutral,
    #[error("{0} has a second king")]
    SecondKing(&'static str),
    #[error("the rows must be followed by the side to move and its actions, as in \"; green 2\"")]
    Turn,
    #[error("{0:?} does not describe this turn's first action")]
    FirstAction(String),
}

fn facings_of(kind: Kind) -> String {
    let names: Vec<_> = kind.facings().iter().map(ToString::to_string).collect();
    if names.is_empty() { "no facing".into() } else { format!("a facing: {}", names.join(", ")) }
}

/// A fault in a position, with the line it is on (from 0) for a layout that spans several.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{cause}")]
pub struct PositionError {
    pub line: usize,
    pub cause: NotationError,
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.column()), SIZE - self.row())
    }
}

impl FromStr for Square {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        match *text.as_bytes() {
            [file @ b'a'..=b'i', rank @ b'1'..=b'9'] => Self::new(file - b'a', b'9' - rank),
            _ => None,
        }
        .ok_or_else(|| NotationError::Square(text.into()))
    }
}

const fn letter(owner: Seat, kind: Kind) -> char {
    let letter = b"KLHBTSDM"[kind as usize] as char;
    if matches!(owner, GREEN) { letter } else { letter.to_ascii_lowercase() }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", letter(self.owner(), self.kind()))?;
        if self.kind().facings().is_empty() { Ok(()) } else { self.facing().fmt(f) }
    }
}

impl FromStr for Piece {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let owner = if text.starts_with(char::is_uppercase) { GREEN } else { RED };
        let (kind, facing) = (Kind::VARIANTS.iter())
            .find_map(|&kind| Some((kind, text.strip_prefix(letter(owner, kind))?)))
            .ok_or_else(|| NotationError::Piece(text.into()))?;
        let piece = Self::new(owner, kind);
        if facing.is_empty() && kind.facings().is_empty() {
            return Ok(piece);
        }
        (facing.parse().ok().and_then(|facing| piece.faced(facing)))
            .ok_or_else(|| NotationError::Facing { text: text.into(), kind })
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Step { from, to } => write!(f, "{from}-{to}"),
            Self::Rotate { at, facing } => write!(f, "{at}={facing}"),
            Self::Fire { at } => write!(f, "{at}*"),
        }
    }
}

impl fmt::Display for Play {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.action.fmt(f)?;
        match self.landing {
            Some(Landing { square, facing: Some(facing) }) => write!(f, "@{square}{facing}"),
            Some(Landing { square, facing: None }) => write!(f, "@{square}"),
            None => Ok(()),
        }
    }
}

fn leading_square(text: &str) -> Option<(Square, &str)> {
    let (square, rest) = text.split_at_checked(2)?;
    Some((square.parse().ok()?, rest))
}

fn parse_action(text: &str) -> Option<Action> {
    let (at, rest) = leading_square(text)?;
    match rest.split_at_checked(1)? {
        ("-", to) => Some(Action::Step { from: at, to: to.parse().ok()? }),
        ("=", facing) => Some(Action::Rotate { at, facing: facing.parse().ok()? }),
        ("*", "") => Some(Action::Fire { at }),
        _ => None,
    }
}

fn parse_play(text: &str) -> Option<Play> {
    let Some((action, landing)) = text.split_once('@') else {
        return parse_action(text).map(Play::from);
    };
    let (square, facing) = leading_square(landing)?;
    let facing = if facing.is_empty() { None } else { Some(facing.parse().ok()?) };
    Some(Play { action: parse_action(action)?, landing: Some(Landing { square, facing }) })
}

impl FromStr for Play {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        parse_play(text).ok_or_else(|| NotationError::Action(text.into()))
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut gap = 0;
        for square in Square::all() {
            let (piece, ends_row) = (self.piece_at(square), square.column() == SIZE - 1);
            gap += u8::from(piece.is_none());
            if gap > 0 && (piece.is_some() || ends_row) {
                write!(f, "{} ", std::mem::take(&mut gap))?;
            }
            if let Some(piece) = piece {
                write!(f, "{piece} ")?;
            }
            if ends_row {
                f.write_str(if square.row() == SIZE - 1 { "; " } else { "/ " })?;
            }
        }
        let Turn { mover, actions_left, assailant, captured, entered_centre } = self.turn;
        write!(f, "{} {actions_left}", Self::SIDES[mover])?;
        if let Some(square) = assailant {
            write!(f, " {square}")?;
        }
        f.write_str(if captured { " captured" } else { "" })?;
        f.write_str(if entered_centre { " entered" } else { "" })
    }
}

impl Position {
    /// Reads a position. Line breaks may stand for the slashes between rows.
    pub fn parse(text: &str, options: Options) -> Result<Self, PositionError> {
        let (board, turn) = text.split_once(';').unwrap_or((text, ""));
        let rows: Vec<_> = (board.lines().enumerate())
            .flat_map(|(line, rows)| rows.split('/').map(move |row| (line, row)))
            .filter(|(_, row)| !row.trim().is_empty())
            .collect();
        if rows.len() != usize::from(SIZE) {
            return Err(PositionError { line: 0, cause: NotationError::RowCount(rows.len()) });
        }
        let mut position = Self::empty(options);
        for (row, (line, cells)) in (0..).zip(rows) {
            position.read_row(row, cells).map_err(|cause| PositionError { line, cause })?;
        }
        let line = board.matches('\n').count();
        position.read_turn(turn).map_err(|cause| PositionError { line, cause })?;
        position.pass_if_spent();
        Ok(position)
    }

    fn read_row(&mut self, row: u8, text: &str) -> Result<(), NotationError> {
        let mut cells = Vec::new();
        for word in text.split_whitespace() {
            match *word.as_bytes() {
                [gap @ b'1'..=b'9'] => cells.extend((b'0'..gap).map(|_| None)),
                _ => cells.push(Some(word.parse::<Piece>()?)),
            }
        }
        if cells.len() != usize::from(SIZE) {
            return Err(NotationError::RowLength { rank: SIZE - row, squares: cells.len() });
        }
        for (square, piece) in Square::all().filter(|square| square.row() == row).zip(cells) {
            match piece {
                Some(_) if square == NEUTRAL => return Err(NotationError::Neutral),
                Some(king) if king.kind() == Kind::King && self.king(king.owner()).is_some() => {
                    return Err(NotationError::SecondKing(Self::SIDES[king.owner()]));
                }
                Some(piece) => self.put(square, piece),
                None => {}
            }
        }
        Ok(())
    }

    fn read_turn(&mut self, text: &str) -> Result<(), NotationError> {
        let mut words = text.split_whitespace();
        let side = words.next();
        let mover = Seat::BOTH.into_iter().find(|&seat| side == Some(Self::SIDES[seat]));
        self.turn = match (mover, words.next()) {
            (Some(mover), Some("2")) => Turn::of(mover),
            (Some(mover), Some("1")) => Turn { actions_left: 1, ..Turn::of(mover) },
            _ => return Err(NotationError::Turn),
        };
        words.try_for_each(|word| {
            self.read_first_action(word).ok_or_else(|| NotationError::FirstAction(word.into()))
        })
    }

    fn read_first_action(&mut self, word: &str) -> Option<()> {
        match word {
            _ if self.starts_turn() => return None,
            "captured" if self.options.one_capture_a_turn => self.turn.captured = true,
            "entered" if self.options.one_centre_entry_a_turn => self.turn.entered_centre = true,
            _ if self.turn.assailant.is_some() => return None,
            _ => {
                let square = word.parse().ok()?;
                self.piece_at(square)
                    .filter(|piece| piece.owner() == self.mover() && piece.kind().assaults())?;
                self.turn.assailant = Some(square);
            }
        }
        Some(())
    }
}

//! Reads and writes LazerChess turns and positions for replays, ROMs and the engine protocol.
//! `docs/notation.md` specifies the format.

use std::fmt;
use std::str::FromStr;

use super::{Move, Position, Turn};
use crate::rules::laser::{NotationError, SIDES, parse_leading_square};

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.from.fmt(f)?;
        if self.to != self.from {
            write!(f, "-{}", self.to)?;
        }
        self.facing.map_or(Ok(()), |facing| write!(f, "={facing}"))
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.moved().map_or(Ok(()), |moved| moved.fmt(f))?;
        f.write_str(if self.fires() { "*" } else { "" })
    }
}

fn parse_move(text: &str) -> Option<Move> {
    let (from, rest) = parse_leading_square(text)?;
    let (to, rest) = match rest.strip_prefix('-') {
        Some(rest) => parse_leading_square(rest).filter(|&(to, _)| to != from)?,
        None => (from, rest),
    };
    let facing = match rest {
        "" if to != from => None,
        _ => Some(rest.strip_prefix('=')?.parse().ok()?),
    };
    Some(Move { from, to, facing })
}

impl FromStr for Turn {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let expected = "a turn such as e7-e5, a8=nw, e7-e5=w, e7-e5* or *";
        match text.strip_suffix('*') {
            Some("") => Some(Self::Fire(None)),
            Some(moved) => parse_move(moved).map(|moved| Self::Fire(Some(moved))),
            None => parse_move(text).map(Self::Move),
        }
        .ok_or_else(|| NotationError::Move { text: text.into(), expected })
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.grid, SIDES[self.mover])
    }
}

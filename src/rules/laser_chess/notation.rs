//! Reads and writes Laser Chess actions and positions for replays, ROMs and the engine protocol.
//! `docs/notation.md` specifies the format.

use std::fmt;
use std::str::FromStr;

use super::position::Turn;
use super::{Action, Grid, Landing, Options, Play, Position};
use crate::rules::board::BoardPosition;
use crate::rules::laser::{GREEN, LaserPosition, NotationError, PositionError};
use crate::rules::laser::{parse_leading_square, parse_side};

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

fn parse_action(text: &str) -> Option<Action> {
    let (at, rest) = parse_leading_square(text)?;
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
    let (square, facing) = parse_leading_square(landing)?;
    let facing = if facing.is_empty() { None } else { Some(facing.parse().ok()?) };
    Some(Play { action: parse_action(action)?, landing: Some(Landing { square, facing }) })
}

impl FromStr for Play {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let expected = "an action such as c2-c3, a1=se, f1* or e4-e5@b7ne";
        parse_play(text).ok_or_else(|| NotationError::Move { text: text.into(), expected })
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Turn { mover, actions_left, attacker, captured, entered_centre } = self.turn;
        write!(f, "{} {} {actions_left}", self.grid, Self::SIDES[mover])?;
        if let Some(square) = attacker {
            write!(f, " {square}")?;
        }
        f.write_str(if captured { " captured" } else { "" })?;
        f.write_str(if entered_centre { " entered" } else { "" })
    }
}

impl Position {
    /// Reads a position. Line breaks may stand for the slashes between rows.
    pub fn parse(text: &str, options: Options) -> Result<Self, PositionError> {
        Grid::read_position(text, |grid, turn| {
            let mut position = Self { grid, turn: Turn::of(GREEN), options };
            position.read_turn(turn)?;
            position.end_turn_if_done();
            Ok(position)
        })
    }

    fn read_turn(&mut self, text: &str) -> Result<(), NotationError> {
        let mut words = text.split_whitespace();
        self.turn = match (words.next().and_then(parse_side), words.next()) {
            (Some(mover), Some("2")) => Turn::of(mover),
            (Some(mover), Some("1")) => Turn { actions_left: 1, ..Turn::of(mover) },
            _ => return Err(NotationError::Turn { example: Self::GREEN_TO_MOVE }),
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
            _ if self.turn.attacker.is_some() => return None,
            _ => {
                let square = word.parse().ok()?;
                self.piece_at(square)
                    .filter(|piece| piece.owner() == self.mover() && piece.kind().assaults())?;
                self.turn.attacker = Some(square);
            }
        }
        Some(())
    }
}

//! A Laser Chess ROM: a layout and options.

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use toml::Spanned;

use crate::machine::text::{self, LineError};
use crate::rules::Seat;
use crate::rules::board::BoardPosition;
use crate::rules::laser_chess::{Options, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LaserChess {
    pub start: Position,
    pub beam: BeamTime,
}

/// How many ticks a shot lasts: when let go at once, and when held.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct BeamTime {
    pub shortest: u16,
    pub longest: u16,
}

impl Default for BeamTime {
    fn default() -> Self {
        Self { shortest: 30, longest: 300 }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(default, rename = "format")]
    _format: IgnoredAny,
    #[serde(rename = "title")]
    _title: IgnoredAny,
    #[serde(rename = "rules")]
    _rules: IgnoredAny,
    layout: Spanned<String>,
    #[serde(default)]
    options: Options,
    beam: Option<Spanned<BeamTime>>,
}

impl LaserChess {
    pub(super) fn parse(text: &str) -> Result<Self, LineError> {
        let File { layout, options, beam, .. } = text::from_toml(text)?;
        let start = read_layout(text, &layout, options)?;
        let beam = beam.unwrap_or_else(|| Spanned::new(0..0, BeamTime::default()));
        let BeamTime { shortest, longest } = *beam.get_ref();
        if shortest == 0 || shortest > longest || longest > 3600 {
            let cause = "a beam lasts 1 to 3600 ticks, and shortest must not exceed longest";
            return Err(LineError::at(text, beam.span().start, cause));
        }
        Ok(Self { start, beam: beam.into_inner() })
    }
}

/// A playable position from a string in `file`. Green starts unless it says otherwise.
pub(super) fn read_layout(
    file: &str,
    layout: &Spanned<String>,
    options: Options,
) -> Result<Position, LineError> {
    let (rows, start) = (layout.get_ref(), layout.span().start);
    let whole = if rows.contains(';') { rows.clone() } else { format!("{rows}; green 2") };
    let position = Position::parse(&whole, options).map_err(|error| {
        // TOML drops a line break that follows the opening quotes.
        let written = file.get(layout.span()).unwrap_or_default();
        let dropped = written.get(3..).is_some_and(|rest| rest.starts_with(['\r', '\n']));
        let first_line = LineError::at(file, start, "").line + usize::from(dropped);
        LineError::new(first_line + error.line, error)
    })?;
    match Seat::BOTH.into_iter().find(|&seat| position.king(seat).is_none()) {
        Some(seat) => {
            Err(LineError::at(file, start, format!("{} has no king", Position::SIDES[seat])))
        }
        None => Ok(position),
    }
}

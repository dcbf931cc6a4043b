//! Writes a game in PGN's export format, for the chess screen's export.

use std::fmt;

use super::Game;
use crate::rules::board::{BoardPosition, Outcome};
use crate::rules::chess::{BLACK, Position, WHITE};

const MAX_LINE_LENGTH: usize = 79;

/// A move number, written as `12.` before White's move and `12...` before Black's.
#[derive(Clone, Copy, Debug)]
pub struct MoveNumber {
    ply: u32,
}

impl MoveNumber {
    pub fn of(position: &Position) -> Self {
        Self { ply: position.ply() }
    }
}

impl fmt::Display for MoveNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.ply / 2 + 1, if self.ply.is_multiple_of(2) { "." } else { "..." })
    }
}

/// Returns a result as PGN writes it.
pub const fn score(result: Option<Outcome>) -> &'static str {
    match result {
        Some(Outcome::Win(WHITE)) => "1-0",
        Some(Outcome::Win(BLACK)) => "0-1",
        Some(Outcome::Draw) => "1/2-1/2",
        None => "*",
    }
}

impl Game {
    pub const fn score(&self) -> &'static str {
        score(self.result)
    }

    /// Yields the moves in SAN with their numbers, stopping at the first illegal one.
    fn written_moves(&self) -> impl Iterator<Item = String> {
        let mut position = self.start.clone();
        self.moves.iter().enumerate().map_while(move |(index, &played)| {
            let mut text = position.san(played).ok()?;
            if index == 0 || position.mover() == WHITE {
                text = format!("{} {text}", MoveNumber::of(&position));
            }
            position.play(played).ok().map(|()| text)
        })
    }
}

/// The text ends with a blank line, so that games can be concatenated.
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut tag = |name: &str, value: &str| {
            let value =
                value.replace('\\', r"\\").replace('"', "\\\"").replace(char::is_control, " ");
            writeln!(f, "[{name} \"{}\"]", if value.is_empty() { "?" } else { &value })
        };
        tag("Event", &self.event)?;
        tag("Site", "")?;
        tag("Date", if self.date.is_empty() { "????.??.??" } else { &self.date })?;
        tag("Round", "")?;
        tag("White", &self.white)?;
        tag("Black", &self.black)?;
        tag("Result", self.score())?;
        if self.start != Position::start(self.start.options()) {
            tag("SetUp", "1")?;
            tag("FEN", &self.start.to_string())?;
        }
        let mut room = 0;
        for text in self.written_moves().chain([self.score().to_owned()]) {
            let (separator, left) =
                if text.len() < room { (' ', room - 1) } else { ('\n', MAX_LINE_LENGTH) };
            write!(f, "{separator}{text}")?;
            room = left - text.len();
        }
        f.write_str("\n\n")
    }
}

//! Writes a game in PGN's export format, for the chess screen's export.

use std::fmt;

use super::Game;
use super::game::ROSTER;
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

    /// Writes the moves after the first `count` with their annotations, up to any illegal one.
    pub(super) fn movetext_from(&self, count: usize) -> String {
        let mut position = self.position_after(count);
        let mut text = String::new();
        let mut needs_number = true;
        for (index, &played) in self.moves.iter().enumerate().skip(count) {
            let (Ok(san), Ok(next)) = (position.san(played), position.after(played)) else { break };
            if needs_number || position.mover() == WHITE {
                append(&mut text, &MoveNumber::of(&position).to_string());
            }
            let annotations = self.annotations.get(&(index + 1)).map_or("", String::as_str);
            append(&mut text, &san);
            append(&mut text, annotations);
            needs_number = annotations.contains(['{', '(']);
            position = next;
        }
        text
    }
}

/// Adds to movetext, with a space between unless a variation has just opened or is closing.
pub fn append(movetext: &mut String, more: &str) {
    if !(movetext.is_empty() || movetext.ends_with('(') || matches!(more, "" | ")")) {
        movetext.push(' ');
    }
    movetext.push_str(more);
}

/// Splits movetext where a line may break, which is neither in a comment nor after a move number.
fn unbreakable_parts(movetext: &str) -> impl Iterator<Item = &str> {
    let mut in_comment = false;
    let mut previous = ' ';
    movetext.split(move |letter| {
        in_comment = letter == '{' || in_comment && letter != '}';
        std::mem::replace(&mut previous, letter) != '.' && letter == ' ' && !in_comment
    })
}

/// The text ends with a blank line, so that games can be concatenated.
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut tags = self.tags.iter().map(|(name, value)| (name.as_str(), value.as_str()));
        let roster: Vec<_> = tags.by_ref().take(ROSTER.len()).collect();
        let players = [("White", &*self.white), ("Black", &self.black), ("Result", self.score())];
        for (name, value) in roster.into_iter().chain(players).chain(tags) {
            let value =
                value.replace('\\', r"\\").replace('"', "\\\"").replace(char::is_control, " ");
            writeln!(f, "[{name} \"{value}\"]")?;
        }
        let mut movetext = self.annotations.get(&0).cloned().unwrap_or_default();
        append(&mut movetext, &self.movetext_from(0));
        append(&mut movetext, self.score());
        let mut room = 0;
        for part in unbreakable_parts(&movetext) {
            let first_line = part.find('\n').unwrap_or(part.len());
            let (separator, left) =
                if first_line < room { (' ', room - 1) } else { ('\n', MAX_LINE_LENGTH) };
            write!(f, "{separator}{part}")?;
            room = match part.rsplit_once('\n') {
                Some((_, last_line)) => MAX_LINE_LENGTH.saturating_sub(last_line.len()),
                None => left.saturating_sub(part.len()),
            };
        }
        f.write_str("\n\n")
    }
}

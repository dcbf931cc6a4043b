//! Chess pieces and their FEN letters, used by the other chess rules and by the screens.

use cozy_chess::Color;

use super::Kind;
use crate::rules::Seat;

pub const WHITE: Seat = Seat::First;
pub const BLACK: Seat = Seat::Second;

pub(super) const fn colour_of(seat: Seat) -> Color {
    match seat {
        WHITE => Color::White,
        BLACK => Color::Black,
    }
}

pub(super) const fn seat_of(colour: Color) -> Seat {
    match colour {
        Color::White => WHITE,
        Color::Black => BLACK,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub seat: Seat,
    pub kind: Kind,
}

impl Piece {
    /// Parses a FEN letter, in which upper case means White.
    pub fn from_letter(letter: char) -> Option<Self> {
        let kind = letter.to_ascii_lowercase().try_into().ok()?;
        Some(Self { seat: if letter.is_ascii_uppercase() { WHITE } else { BLACK }, kind })
    }

    pub fn letter(self) -> char {
        let letter = char::from(self.kind);
        if self.seat == WHITE { letter.to_ascii_uppercase() } else { letter }
    }
}

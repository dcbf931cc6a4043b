//! Moves as the manual has them typed: a piece and a square, then `<` and `>` where needed.

use std::iter::Peekable;
use std::str::Chars;

use thiserror::Error;

use crate::rules::chess::{File, Kind, Move, Position, Rank, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum Mistake {
    #[error("type a square, after K, Q, R, N or L if it is not for a pawn")]
    FileExpected,
    #[error("a rank from 1 to 8 comes next; a pawn's capture is just its square")]
    RankExpected,
    #[error("a pawn becomes Q, R, N or L")]
    PieceExpected,
    #[error("no {} can go to {}", name(*.0), .1)]
    NoMove(Kind, Square),
    #[error("no such piece can come from {0}")]
    NoSource(Square),
}

/// How far some keys have got.
#[derive(Debug, PartialEq, Eq)]
pub enum Reading<T> {
    /// What the prompt shows.
    Partial(String),
    Whole(T),
}

enum Stop {
    Exhausted,
    Mistaken(Mistake),
}

impl From<Mistake> for Stop {
    fn from(mistake: Mistake) -> Self {
        Self::Mistaken(mistake)
    }
}

pub const fn name(kind: Kind) -> &'static str {
    match kind {
        Kind::Pawn => "pawn",
        Kind::Knight => "knight",
        Kind::Bishop => "bishop",
        Kind::Rook => "rook",
        Kind::Queen => "queen",
        Kind::King => "king",
    }
}

/// The piece that a letter names where no file could be meant. L is the German Läufer.
pub fn kind_of(letter: char) -> Option<Kind> {
    let letter = letter.to_ascii_lowercase();
    if letter == 'l' { Some(Kind::Bishop) } else { letter.try_into().ok() }
}

struct Keys<'a> {
    rest: Peekable<Chars<'a>>,
    echo: String,
}

impl Keys<'_> {
    fn take<T>(&mut self, read: impl Fn(char) -> Option<T>, mistake: Mistake) -> Result<T, Stop> {
        let key = self.rest.next().ok_or(Stop::Exhausted)?;
        self.echo.push(key);
        Ok(read(key).ok_or(mistake)?)
    }

    fn square(&mut self) -> Result<Square, Stop> {
        let file =
            self.take(|key| File::try_from(key.to_ascii_lowercase()).ok(), Mistake::FileExpected)?;
        Ok(Square::new(file, self.take(|key| Rank::try_from(key).ok(), Mistake::RankExpected)?))
    }

    /// A small b is the file.
    fn piece_and_square(&mut self) -> Result<(Kind, Square), Stop> {
        let letter = self.rest.next_if(|&key| key != 'b' && kind_of(key).is_some());
        self.echo.extend(letter.map(|letter| letter.to_ascii_uppercase()));
        Ok((letter.and_then(kind_of).unwrap_or(Kind::Pawn), self.square()?))
    }

    fn legal_move(&mut self, position: &Position) -> Result<Move, Stop> {
        let (kind, to) = self.piece_and_square()?;
        let mut moves = position.moves();
        moves.retain(|played| {
            played.to == to
                && position.piece_at(played.from).is_some_and(|piece| piece.kind == kind)
        });
        let mut mistake = Mistake::NoMove(kind, to);
        if moves.len() > 1 {
            self.echo.push('<');
            let from = self.square()?;
            moves.retain(|played| played.from == from);
            mistake = Mistake::NoSource(from);
        }
        if moves.len() > 1 {
            self.echo.push('>');
            let kind = self.take(kind_of, Mistake::PieceExpected)?;
            moves.retain(|played| played.promotion == Some(kind));
            mistake = Mistake::PieceExpected;
        }
        Ok(moves.pop().ok_or(mistake)?)
    }
}

fn read<T>(
    keys: &str,
    part: impl FnOnce(&mut Keys) -> Result<T, Stop>,
) -> Result<Reading<T>, Mistake> {
    let mut keys = Keys { rest: keys.chars().peekable(), echo: String::new() };
    match part(&mut keys) {
        Ok(whole) => Ok(Reading::Whole(whole)),
        Err(Stop::Exhausted) => Ok(Reading::Partial(keys.echo)),
        Err(Stop::Mistaken(mistake)) => Err(mistake),
    }
}

pub fn read_move(keys: &str, position: &Position) -> Result<Reading<Move>, Mistake> {
    read(keys, |keys| keys.legal_move(position))
}

pub fn read_placement(keys: &str) -> Result<Reading<(Kind, Square)>, Mistake> {
    read(keys, |keys| keys.piece_and_square())
}

pub fn read_square(keys: &str) -> Result<Reading<Square>, Mistake> {
    read(keys, |keys| keys.square())
}

/// What the prompt shows for a reading.
pub fn echo<T>(reading: Result<Reading<T>, Mistake>) -> String {
    if let Ok(Reading::Partial(echo)) = reading { echo } else { String::new() }
}

/// Adds a key to those typed so far, which are forgotten once they are whole or wrong. The marks
/// of ordinary notation and the prompts' own are passed over.
pub fn type_in<T>(
    keys: &mut String,
    key: char,
    read: impl FnOnce(&str) -> Result<Reading<T>, Mistake>,
) -> Result<Option<T>, Mistake> {
    keys.extend((!" x+#=<>".contains(key)).then_some(key));
    match read(keys).inspect_err(|_| keys.clear())? {
        Reading::Partial(_) => Ok(None),
        Reading::Whole(whole) => {
            keys.clear();
            Ok(Some(whole))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::chess::Options;

    #[test]
    fn moves_are_typed_as_the_manual_says() {
        let fen = "n3k3/1P6/8/3pP3/8/1P6/8/1NB1KN1R w K d6 0 1";
        let position = Position::parse(fen, Options::default()).unwrap();
        let blocked =
            Position::parse("4k3/8/8/8/8/8/8/4K2R w K - 0 1", Options::default()).unwrap();
        assert_eq!(read_move("kg1", &blocked), Ok(Reading::Whole("e1g1".parse().unwrap())));
        for (keys, outcome) in [
            ("b4", "b3b4"),
            ("d6", "e5d6"),
            ("lb2", "c1b2"),
            ("Bb2", "c1b2"),
            ("rh5", "h1h5"),
            ("nd2", "Nd2<"),
            ("nd2f1", "f1d2"),
            ("a8", "a8<"),
            ("a8b7", "a8<b7>"),
            ("a8b7l", "b7a8b"),
            ("a8b7k", "a pawn becomes Q, R, N or L"),
            ("nd2a1", "no such piece can come from a1"),
            ("qh5", "no queen can go to h5"),
            ("ed", "a rank from 1 to 8 comes next; a pawn's capture is just its square"),
        ] {
            let read = match read_move(keys, &position) {
                Ok(Reading::Whole(played)) => played.to_string(),
                Ok(Reading::Partial(echo)) => echo,
                Err(mistake) => mistake.to_string(),
            };
            assert_eq!(read, outcome, "{keys}");
        }
    }
}

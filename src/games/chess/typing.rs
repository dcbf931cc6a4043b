//! Parses moves and squares key by key, for the play screen and the position editor. As in the 1992
//! program, a move is a piece and its target, followed if need be by its origin and its promotion.

use std::collections::VecDeque;

use crate::rules::chess::{File, Kind, Move, Position, Rank, Square};
use crate::session::UserError;

const FILE_EXPECTED: &str = "type a square, after K, Q, R, N or L if it is not for a pawn";
const RANK_EXPECTED: &str = "a rank from 1 to 8 comes next; a pawn's capture is just its square";
const PIECE_EXPECTED: &str = "a pawn becomes Q, R, N or L";

#[derive(Debug, PartialEq, Eq)]
pub enum ParseError {
    /// More keys are needed, and meanwhile the prompt shows this text.
    Incomplete(String),
    Invalid(String),
}

type Parsed<T> = Result<T, ParseError>;

/// The piece that a letter names. A bishop is also L, for the German Läufer, since b is a file.
pub fn kind_of(letter: char) -> Option<Kind> {
    let letter = letter.to_ascii_lowercase();
    if letter == 'l' { Some(Kind::Bishop) } else { letter.try_into().ok() }
}

pub struct Parser {
    rest: VecDeque<char>,
    echo: String,
}

impl Parser {
    fn new(keys: &str) -> Self {
        Self { rest: keys.chars().collect(), echo: String::new() }
    }

    fn take<T>(&mut self, parse: impl Fn(char) -> Option<T>, error: &str) -> Parsed<T> {
        let key = self.rest.pop_front().ok_or_else(|| ParseError::Incomplete(self.echo.clone()))?;
        self.echo.push(key);
        parse(key).ok_or_else(|| ParseError::Invalid(error.into()))
    }

    pub fn square(&mut self) -> Parsed<Square> {
        let file = self.take(|key| File::try_from(key.to_ascii_lowercase()).ok(), FILE_EXPECTED)?;
        Ok(Square::new(file, self.take(|key| Rank::try_from(key).ok(), RANK_EXPECTED)?))
    }

    /// A small b is read as a file, and not as a bishop.
    pub fn piece_and_square(&mut self) -> Parsed<(Kind, Square)> {
        let letter = self.rest.pop_front_if(|key| *key != 'b' && kind_of(*key).is_some());
        self.echo.extend(letter.map(|letter| letter.to_ascii_uppercase()));
        Ok((letter.and_then(kind_of).unwrap_or(Kind::Pawn), self.square()?))
    }

    pub fn legal_move(&mut self, position: &Position) -> Parsed<Move> {
        let (kind, to) = self.piece_and_square()?;
        let has_kind = |square| position.piece_at(square).is_some_and(|piece| piece.kind == kind);
        let mut moves = position.moves();
        moves.retain(|played| played.to == to && has_kind(played.from));
        let mut error = format!("no {kind:?} can go to {to}").to_lowercase();
        if moves.len() > 1 {
            self.echo.push('<');
            let from = self.square()?;
            moves.retain(|played| played.from == from);
            error = format!("no such piece can come from {from}");
        }
        if moves.len() > 1 {
            self.echo.push('>');
            let kind = self.take(kind_of, PIECE_EXPECTED)?;
            moves.retain(|played| played.promotion == Some(kind));
            error = PIECE_EXPECTED.into();
        }
        moves.pop().ok_or(ParseError::Invalid(error))
    }
}

/// What the prompt shows of the keys that have been typed.
pub fn echo<T>(keys: &str, parse: impl FnOnce(&mut Parser) -> Parsed<T>) -> String {
    match parse(&mut Parser::new(keys)) {
        Err(ParseError::Incomplete(echo)) => echo,
        Ok(_) | Err(ParseError::Invalid(_)) => String::new(),
    }
}

/// Adds a key to those typed so far, which are cleared once they are complete or wrong. Marks such
/// as x and + are skipped, so that a move can be typed in ordinary notation too.
pub fn push_key<T>(
    keys: &mut String,
    key: char,
    parse: impl FnOnce(&mut Parser) -> Parsed<T>,
) -> Result<Option<T>, UserError> {
    keys.extend((!" x+#=<>".contains(key)).then_some(key));
    let result = match parse(&mut Parser::new(keys)) {
        Err(ParseError::Incomplete(_)) => return Ok(None),
        Err(ParseError::Invalid(why)) => Err(why.into()),
        Ok(value) => Ok(Some(value)),
    };
    keys.clear();
    result
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::chess::Options;

    #[test]
    fn moves_are_typed_as_the_manual_says() {
        let parse = |fen| Position::parse(fen, Options::default()).unwrap();
        let position = parse("n3k3/1P6/8/3pP3/8/1P6/8/1NB1KN1R w K d6 0 1");
        let castling = parse("4k3/8/8/8/8/8/8/4K2R w K - 0 1");
        assert_eq!(Parser::new("kg1").legal_move(&castling), Ok("e1g1".parse().unwrap()));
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
            let shown = match Parser::new(keys).legal_move(&position) {
                Ok(played) => played.to_string(),
                Err(ParseError::Incomplete(text) | ParseError::Invalid(text)) => text,
            };
            assert_eq!(shown, outcome, "{keys}");
        }
    }
}

//! Writes Standard Algebraic Notation (SAN) and reads its common variants, for PGN files, the move
//! list and typed moves.

use thiserror::Error;

use super::piece::colour_of;
use super::{End, File, Illegal, Kind, Move, Position, Rank, Square};
use crate::rules::board::BoardPosition;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum SanError {
    #[error("this is not a move in algebraic notation")]
    Unreadable,
    #[error("there is no such legal move")]
    Illegal,
    #[error("it is ambiguous: both {0} and {1} fit")]
    Ambiguous(Move, Move),
}

impl Position {
    pub fn san(&self, played: Move) -> Result<String, Illegal> {
        let next = self.after(played)?;
        let sign = match next.end() {
            Some(End::Checkmate) => "#",
            _ if next.is_check() => "+",
            _ => "",
        };
        if let Some(rook) = self.castling_rook(played) {
            let castles = if rook.from.file() == File::H { "O-O" } else { "O-O-O" };
            return Ok(format!("{castles}{sign}"));
        }
        let takes = self.victim(played).map_or("", |_| "x");
        let mover = match self.board().piece_on(played.from).ok_or(Illegal(played))? {
            Kind::Pawn if takes.is_empty() => String::new(),
            Kind::Pawn => played.from.file().to_string(),
            kind => format!("{}{}", capital(kind), self.disambiguation(kind, played)),
        };
        let promotion = played.promotion.map(|kind| format!("={}", capital(kind)));
        Ok(format!("{mover}{takes}{}{}{sign}", played.to, promotion.unwrap_or_default()))
    }

    /// Returns the least of the origin square that distinguishes this move from similar legal ones.
    fn disambiguation(&self, kind: Kind, played: Move) -> String {
        let Move { from, to, .. } = played;
        let pattern = Pattern { kind: Some(kind), file: None, rank: None, to, promotion: None };
        let is_alone = |pattern: Pattern| pattern.moves(self).count() == 1;
        if is_alone(pattern) {
            String::new()
        } else if is_alone(Pattern { file: Some(from.file()), ..pattern }) {
            from.file().to_string()
        } else if is_alone(Pattern { rank: Some(from.rank()), ..pattern }) {
            from.rank().to_string()
        } else {
            from.to_string()
        }
    }

    /// Reads SAN, long algebraic or UCI notation. Capture and check marks are not verified.
    pub fn read_san(&self, text: &str) -> Result<Move, SanError> {
        let bare = text.trim_end_matches(['+', '#', '!', '?']);
        let bare = &bare
            .trim_end_matches("e.p.")
            .trim_end_matches("ep")
            .replace(['–', '—', '−', '‑'], "-");
        let pattern = Pattern::castling(bare, self).or_else(|| Pattern::read(bare));
        let mut fitting = pattern.ok_or(SanError::Unreadable)?.moves(self);
        match (fitting.next(), fitting.next()) {
            (Some(only), None) => Ok(only),
            (Some(one), Some(other)) => Err(SanError::Ambiguous(one, other)),
            (None, _) => Err(SanError::Illegal),
        }
    }
}

fn capital(kind: Kind) -> char {
    char::from(kind).to_ascii_uppercase()
}

/// The parts of a move that its text specifies. A missing kind, file or rank matches any.
#[derive(Clone, Copy)]
struct Pattern {
    kind: Option<Kind>,
    file: Option<File>,
    rank: Option<Rank>,
    to: Square,
    promotion: Option<Kind>,
}

impl Pattern {
    fn castling(text: &str, position: &Position) -> Option<Self> {
        let file = match text {
            "O-O" | "0-0" | "o-o" | "OO" => File::G,
            "O-O-O" | "0-0-0" | "o-o-o" | "OOO" => File::C,
            _ => return None,
        };
        let to = Square::new(file, Rank::First.relative_to(colour_of(position.mover())));
        Some(Self { kind: Some(Kind::King), file: Some(File::E), rank: None, to, promotion: None })
    }

    fn read(text: &str) -> Option<Self> {
        // The text is read backwards, because the destination is the only part always present.
        // A variation selector may follow a figurine, to say whether it is drawn as an emoji.
        let is_ignored = |sign| "x×:-=/\u{fe0e}\u{fe0f}".contains(sign);
        let mut letters = text.chars().rev().filter(|&sign| !is_ignored(sign)).peekable();
        let promotion = letters.next_if_map(|letter| parse_kind(letter).ok_or(letter));
        let to_rank = letters.next()?.try_into().ok()?;
        let to_file = letters.next()?.try_into().ok()?;
        let rank = letters.next_if_map(|letter| Rank::try_from(letter).or(Err(letter)));
        let file = letters.next_if_map(|letter| File::try_from(letter).or(Err(letter)));
        let (kind, file) = match (letters.next(), letters.next()) {
            (Some(letter), None) => (Some(parse_kind(letter)?), file),
            (None, _) if file.is_some() && rank.is_some() => (None, file),
            // A pawn that names no other file does not capture.
            (None, _) => (Some(Kind::Pawn), file.or(Some(to_file))),
            _ => return None,
        };
        Some(Self { kind, file, rank, to: Square::new(to_file, to_rank), promotion })
    }

    fn moves(self, position: &Position) -> impl Iterator<Item = Move> + use<'_> {
        let Self { kind, file, rank, to, promotion } = self;
        let board = position.board();
        let limits = [
            kind.map(|kind| board.pieces(kind)),
            file.map(File::bitboard),
            rank.map(Rank::bitboard),
        ];
        let own = board.colors(board.side_to_move());
        (limits.into_iter().flatten().fold(own, |left, limit| left & limit).into_iter())
            .map(move |from| Move { from, to, promotion })
            .filter(|candidate| candidate.to_cozy(board).is_some())
    }
}

fn parse_kind(letter: char) -> Option<Kind> {
    let figurine =
        "♙♘♗♖♕♔♟♞♝♜♛♚".chars().zip(Kind::ALL.into_iter().cycle()).find(|it| it.0 == letter);
    figurine.map(|(_, kind)| kind).or_else(|| letter.to_ascii_lowercase().try_into().ok())
}

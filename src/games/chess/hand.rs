//! How chess pieces are moved with the cursor, and the words that the play screen uses for it.

use crate::games::board::layout::BoardSquare;
use crate::games::board::{DropResult, Hand, Held, PieceHandling, side_name};
use crate::machine::input::ControllerKind;
use crate::machine::{Action, Point};
use crate::rules::Seat;
use crate::rules::board::BoardPosition;
use crate::rules::chess::{End, File, Kind, Move, Position, Rank, Square, WHITE};
use crate::session::UserError;
use crate::ui::Prompts;

impl BoardSquare for Square {
    fn at(Point { x, y }: Point) -> Option<Self> {
        let file = File::try_index(x.try_into().ok()?)?;
        let rank = Rank::try_index(y.try_into().ok()?)?;
        Some(Self::new(file, rank.flip()))
    }

    fn place(self) -> Point {
        Point::new(self.file() as i32, self.rank().flip() as i32)
    }
}

pub fn moves_from(position: &Position, from: Square) -> impl Iterator<Item = Move> {
    position.moves().into_iter().filter(move |played| played.from == from)
}

impl PieceHandling for Position {
    type Square = Square;

    const ONE_CLICK: bool = true;

    fn home(&self, seat: Seat) -> Square {
        self.king(seat)
    }

    fn lift(&self, from: Square) -> Result<Held<Square>, UserError> {
        match self.piece_at(from) {
            Some(piece) if piece.seat == self.mover() => {
                Ok(Held { from, facing: None, placed: None })
            }
            Some(_) => Err(format!("the piece on {from} is not yours").into()),
            None => Err(format!("there is no piece on {from}").into()),
        }
    }

    /// A pawn that promotes is only placed, until its new piece has been named.
    fn put_down(&self, held: Held<Square>, at: Square) -> Result<DropResult<Self>, UserError> {
        let moves: Vec<_> = moves_from(self, held.from).filter(|played| played.to == at).collect();
        match moves.len() {
            0 if at != held.from && self.is_check() => Err("that does not answer the check".into()),
            0 if at != held.from => Err(format!("that piece cannot go to {at}").into()),
            0 | 1 => Ok(DropResult::Play(moves)),
            _ => Ok(DropResult::Place(at)),
        }
    }

    fn hand_for(&self, played: Move) -> Option<Hand<Square>> {
        Some(Hand::at(played.to).holding(self.lift(played.from).ok()?))
    }

    fn notation(&self, moves: &[Move]) -> String {
        moves.first().and_then(|&played| self.san(played).ok()).unwrap_or_default()
    }

    fn prompt(&self, name: &str, hand: Hand<Square>, prompts: Prompts) -> String {
        let [confirm, cancel] =
            [Action::Confirm, Action::Cancel].map(|it| prompts.name(it).unwrap_or_default());
        match hand.held {
            None if prompts.has_keys() => format!(
                "{name}: type a move such as e4 or nf3, or click a piece. {cancel} has options."
            ),
            None if prompts.kind() == ControllerKind::Touch => {
                format!("{name}: tap a piece, and then a square.")
            }
            None => format!("{name}: {confirm} picks a piece up."),
            Some(held) if held.placed.is_some() => "Choose the piece that the pawn becomes.".into(),
            Some(_) => {
                let or_click = if prompts.has_keys() { " or a click" } else { "" };
                format!("{confirm}{or_click} puts it on a marked square. {cancel} puts it back.")
            }
        }
    }

    fn turn_number(&self, _: usize) -> Option<usize> {
        (self.mover() == WHITE).then(|| self.move_number().into())
    }

    fn is_in_open_danger(&self) -> bool {
        self.is_check()
    }

    fn narrate(&self, name: &str, played: Move) -> String {
        let word = |kind: Kind| format!("{kind:?}").to_lowercase();
        let word_at = |square| self.piece_at(square).map(|piece| word(piece.kind));
        let piece = word_at(played.from).unwrap_or_default();
        let to = played.to;
        let deed = match (played.promotion, self.victim(played)) {
            _ if self.castling_rook(played).is_some() => format!("{name} castles"),
            (Some(kind), _) => format!("{name}'s pawn becomes a {}", word(kind)),
            (_, Some(square)) if square != to => format!("{name} takes a pawn en passant"),
            (_, Some(_)) => format!("{name}'s {piece} takes a {}", word_at(to).unwrap_or_default()),
            (None, None) => format!("{name}'s {piece} goes to {to}"),
        };
        match self.after(played) {
            Ok(after) if after.end() == Some(End::Checkmate) => format!("{deed}: checkmate!"),
            Ok(after) if after.end() == Some(End::Stalemate) => format!("{deed}: stalemate!"),
            Ok(after) if after.is_check() => format!("{deed}: check!"),
            _ => format!("{deed}."),
        }
    }

    fn explain_outcome(&self) -> String {
        let mover = side_name::<Self>(self.mover());
        match self.end() {
            Some(End::Stalemate) => format!("{mover} is stalemated."),
            Some(End::InsufficientMaterial) => "Neither side can mate.".into(),
            Some(End::FiftyMoves) => "Fifty quiet moves each.".into(),
            Some(End::Checkmate) | None => format!("{mover} is checkmated."),
        }
    }
}

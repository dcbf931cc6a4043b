//! Moving chessmen with the cursor.

use crate::games::board::layout::Tile;
use crate::games::board::{self, Drop, Touch};
use crate::machine::Point;
use crate::rules::Seat;
use crate::rules::board::BoardPosition;
use crate::rules::chess::{File, Move, Position, Rank, Square};
use crate::session::UserError;

pub type Hand = board::Hand<Square>;
pub type Held = board::Held<Square>;

impl Tile for Square {
    fn at(Point { x, y }: Point) -> Option<Self> {
        let (file, rank) =
            (File::try_index(x.try_into().ok()?)?, Rank::try_index(y.try_into().ok()?)?);
        Some(Self::new(file, rank.flip()))
    }

    fn place(self) -> Point {
        Point::new(self.file() as i32, self.rank().flip() as i32)
    }
}

pub fn moves_from(position: &Position, from: Square) -> impl Iterator<Item = Move> {
    position.moves().into_iter().filter(move |played| played.from == from)
}

impl Touch for Position {
    type Square = Square;

    const ONE_CLICK: bool = true;

    fn home(&self, seat: Seat) -> Square {
        self.king(seat)
    }

    fn lift(&self, from: Square) -> Result<Held, UserError> {
        match self.piece_at(from) {
            Some(piece) if piece.seat == self.mover() => {
                Ok(Held { from, facing: None, placed: None })
            }
            Some(_) => Err(format!("the piece on {from} is not yours").into()),
            None => Err(format!("there is no piece on {from}").into()),
        }
    }

    /// A pawn that promotes is only placed, until its new piece has been named.
    fn put_down(&self, held: Held, at: Square) -> Result<Drop<Self>, UserError> {
        let moves: Vec<_> = moves_from(self, held.from).filter(|played| played.to == at).collect();
        match moves.len() {
            0 if at != held.from && self.is_check() => Err("that does not answer the check".into()),
            0 if at != held.from => Err(format!("that piece cannot go to {at}").into()),
            0 | 1 => Ok(Drop::Play(moves)),
            _ => Ok(Drop::Place(at)),
        }
    }

    fn pose(&self, played: Move) -> Option<Hand> {
        Some(Hand::at(played.to).holding(self.lift(played.from).ok()?))
    }

    fn position_after(&self, played: Move) -> Option<Self> {
        self.after(played).ok()
    }
}

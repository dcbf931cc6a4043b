//! Selecting, rotating, placing and accepting: what a hand has made of its turn so far.

use crate::games::board::{self, Drop, Touch};
use crate::games::laser::{self, LaserGame};
use crate::rules::Seat;
use crate::rules::laser::LaserRules;
use crate::rules::lazerchess::{Move, Position, Square, Turn};
use crate::session::UserError;

pub type Hand = board::Hand<Square>;
pub type Held = board::Held<Square>;

/// The move that takes a held piece to a square, unless that would leave it as it was.
fn move_to(position: &Position, held: Held, to: Square) -> Option<Move> {
    let resting = position.piece_at(held.from)?.facing();
    let facing = held.facing.filter(|&facing| facing != resting);
    (to != held.from || facing.is_some()).then_some(Move { from: held.from, to, facing })
}

/// The move that the screen shows, which a shot would follow.
pub fn shown_move(position: &Position, hand: Hand) -> Option<Move> {
    let held = hand.held?;
    move_to(position, held, position.carried_to(held, hand.cursor).0)
}

impl Touch for Position {
    type Square = Square;

    const ONE_CLICK: bool = true;

    fn home(&self, seat: Seat) -> Square {
        self.king(seat).unwrap_or(Square::CENTRE)
    }

    fn lift(&self, from: Square) -> Result<Held, UserError> {
        Ok(laser::hold(from, self.own_piece(from)?))
    }

    fn rotate(&self, held: Held) -> Result<Held, UserError> {
        Ok(laser::rotate(self, held)?)
    }

    /// A destination has to be accepted again. A piece that was only turned has none.
    fn put_down(&self, held: Held, at: Square) -> Result<Drop<Self>, UserError> {
        let turn = move_to(self, held, held.placed.unwrap_or(at)).map(Turn::Move);
        turn.map_or(Ok(()), |turn| self.check(turn))?;
        let is_last_word = held.placed.is_some() || at == held.from;
        Ok(if is_last_word { Drop::Play(turn.into_iter().collect()) } else { Drop::Place(at) })
    }

    fn shoot(&self, hand: Hand) -> Result<Vec<Turn>, UserError> {
        let turn = Turn::Fire(shown_move(self, hand));
        self.check(turn)?;
        Ok(vec![turn])
    }

    fn own_loss(&self, turns: &[Turn]) -> Option<String> {
        self.deed(*turns.first()?).own_loss()
    }

    fn pose(&self, turn: Turn) -> Option<Hand> {
        self.check(turn).ok().and(turn.moved())?;
        laser::pose(self, &self.deed(turn))
    }

    fn position_after(&self, turn: Turn) -> Option<Self> {
        self.check(turn).ok().map(|()| self.after(turn))
    }
}

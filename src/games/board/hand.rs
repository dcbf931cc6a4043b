//! A player's hand, which is the cursor and the piece that it holds, and how each game lets its
//! pieces be handled.

use std::fmt;

use super::layout::BoardSquare;
use crate::rules::Seat;
use crate::rules::board::BoardPosition;
use crate::rules::laser::Facing;
use crate::session::UserError;
use crate::ui::Prompts;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hand<S> {
    pub cursor: S,
    pub held: Option<Held<S>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Held<S> {
    pub from: S,
    /// The pieces of some games have no facing.
    pub facing: Option<Facing>,
    /// Where the piece has been put, while its move waits to be confirmed.
    pub placed: Option<S>,
}

/// What comes of putting a piece down.
pub enum DropResult<P: PieceHandling> {
    /// These actions are played. There are none for a piece that is put back as it was.
    Play(Vec<P::Action>),
    /// The piece rests on this square, until the player confirms or completes the move.
    Place(P::Square),
}

/// What the hand of the side to move can do in a position, and how that is put into words.
pub trait PieceHandling: BoardPosition {
    type Square: BoardSquare;

    /// What a hundred points of the computer's score stand for, in the plural.
    const SCORE_UNIT: &'static str = "pawns";
    /// Whether the cursor follows the pointer and one click takes or puts a piece.
    const ONE_CLICK: bool;
    const PUT_DOWN_LABEL: &'static str = "Place";

    /// Where a side's cursor starts, which is on its king if it has one.
    fn home(&self, seat: Seat) -> Self::Square;

    fn lift(&self, from: Self::Square) -> Result<Held<Self::Square>, UserError>;

    fn rotate(&self, _held: Held<Self::Square>) -> Result<Held<Self::Square>, UserError> {
        Err("no piece turns in this game".into())
    }

    fn put_down(
        &self,
        held: Held<Self::Square>,
        at: Self::Square,
    ) -> Result<DropResult<Self>, UserError>;

    /// The actions that firing would play.
    fn shoot(&self, _hand: Hand<Self::Square>) -> Result<Vec<Self::Action>, UserError> {
        Err("no piece fires in this game".into())
    }

    /// Names the mover's own pieces that these actions would shoot, if there are any.
    fn own_loss(&self, _actions: &[Self::Action]) -> Option<String> {
        None
    }

    /// The hand that is about to play an action, if a piece is touched for it.
    fn hand_for(&self, action: Self::Action) -> Option<Hand<Self::Square>>;

    /// Actions from this position, as players write them.
    fn notation(&self, actions: &[Self::Action]) -> String {
        actions.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
    }

    /// The number that a list of moves gives the turn from here, which is the game's `count`th.
    fn turn_number(&self, count: usize) -> Option<usize> {
        Some(count)
    }

    /// Tells the side to move, whose player is called `name`, what they can do next.
    fn prompt(&self, name: &str, hand: Hand<Self::Square>, prompts: Prompts) -> String;

    /// Whether the side to move is in a danger that the rules announce, such as check.
    fn is_in_open_danger(&self) -> bool {
        false
    }

    /// Says in words what a move from this position does, when the player `name` plays it.
    fn narrate(&self, name: &str, played: Self::Move) -> String {
        format!("{name} plays {}.", self.notation(&[Self::action_of(played)]))
    }

    /// How many times the beam of a move is reflected or split.
    fn reflections(&self, _played: Self::Move) -> u32 {
        0
    }

    /// Says why this position is won or drawn.
    fn explain_outcome(&self) -> String;

    fn position_after_all(&self, actions: &[Self::Action]) -> Option<Self> {
        actions.iter().try_fold(self.clone(), |position, &action| position.position_after(action))
    }
}

impl<S: BoardSquare> Hand<S> {
    pub const fn at(cursor: S) -> Self {
        Self { cursor, held: None }
    }

    pub const fn holding(self, held: Held<S>) -> Self {
        Self { cursor: self.cursor, held: Some(held) }
    }

    /// Reads what `Display` writes: `c3`, or `c3 c2 ne` for a piece from c2 that is held over c3,
    /// and after that the square where it has been placed.
    pub fn parse(text: &str) -> Option<Self> {
        let mut words = text.split(' ').peekable();
        let hand = Self::at(words.next()?.parse().ok()?);
        let Some(from) = words.next() else { return Some(hand) };
        let facing = words.peek().and_then(|word| word.parse().ok());
        let mut rest = words.skip(facing.is_some().into());
        let placed = rest.next().map(str::parse).transpose().ok()?;
        let held = Held { from: from.parse().ok()?, facing, placed };
        rest.next().is_none().then_some(hand.holding(held))
    }
}

impl<S: BoardSquare> fmt::Display for Hand<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.cursor)?;
        let Some(Held { from, facing, placed }) = self.held else { return Ok(()) };
        write!(f, " {from}")?;
        facing.map_or(Ok(()), |facing| write!(f, " {facing}"))?;
        placed.map_or(Ok(()), |placed| write!(f, " {placed}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::lazerchess::Square;

    #[test]
    fn a_hand_reads_back_as_it_was_written() {
        for text in ["c3", "c3 c2", "c3 c2 ne", "c3 c2 e4", "c3 c2 e e4"] {
            assert_eq!(Hand::<Square>::parse(text).unwrap().to_string(), text);
        }
        for text in ["", "z9", "c3 ne", "c3 c2 ne ne", "c3 c2 e e4 e5"] {
            assert_eq!(Hand::<Square>::parse(text), None, "{text}");
        }
    }
}

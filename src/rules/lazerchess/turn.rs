//! The moves and turns of LazerChess. Players and the search create them, and `Position` plays
//! them.

use super::Square;
use crate::rules::laser::Facing;

/// A move takes one piece to another square, rotates it, or does both.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub from: Square,
    /// This equals `from` if the piece only rotates.
    pub to: Square,
    /// This is `None` if the piece keeps its facing.
    pub facing: Option<Facing>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Turn {
    Move(Move),
    /// The king fires, either after a move or as the whole turn.
    Fire(Option<Move>),
}

impl Turn {
    pub const fn moved(self) -> Option<Move> {
        match self {
            Self::Move(moved) => Some(moved),
            Self::Fire(moved) => moved,
        }
    }

    pub const fn fires(self) -> bool {
        matches!(self, Self::Fire(_))
    }
}

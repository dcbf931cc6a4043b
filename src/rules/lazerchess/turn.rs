//! What a player can do with a turn.

use super::Square;
use crate::rules::laser::Facing;

/// One piece moved, rotated, or both.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub from: Square,
    /// The same as `from` for a piece that only rotates.
    pub to: Square,
    /// The new facing, if it changes.
    pub facing: Option<Facing>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Turn {
    Move(Move),
    /// The king's shot, after a move or as the whole turn.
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

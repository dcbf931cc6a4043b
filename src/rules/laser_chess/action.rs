//! The actions of Laser Chess, two of which make a turn. Players and searches create them, and
//! `Position` checks and plays them.

use super::Square;
use crate::rules::laser::Facing;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    Step { from: Square, to: Square },
    Rotate { at: Square, facing: Facing },
    Fire { at: Square },
}

impl Action {
    /// Returns the square of the acting piece before the action.
    pub const fn origin(self) -> Square {
        match self {
            Self::Step { from: at, .. } | Self::Rotate { at, .. } | Self::Fire { at } => at,
        }
    }

    /// Returns the destination of a step, or the piece's own square for a rotation or shot.
    pub const fn target(self) -> Square {
        match self {
            Self::Step { to: at, .. } | Self::Rotate { at, .. } | Self::Fire { at } => at,
        }
    }
}

/// The square and facing in which a teleported piece lands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Landing {
    pub square: Square,
    /// This is `None` for a piece that has no facing.
    pub facing: Option<Facing>,
}

/// An action as a replay records it, which includes the landing if the action teleports.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Play {
    pub action: Action,
    pub landing: Option<Landing>,
}

impl From<Action> for Play {
    fn from(action: Action) -> Self {
        Self { action, landing: None }
    }
}

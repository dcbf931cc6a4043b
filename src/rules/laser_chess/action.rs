//! What a player can do with one of a turn's two actions.

use super::Square;
use crate::rules::laser::Facing;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    Step { from: Square, to: Square },
    Rotate { at: Square, facing: Facing },
    Fire { at: Square },
}

impl Action {
    /// Where the acting piece stands beforehand.
    pub const fn origin(self) -> Square {
        match self {
            Self::Step { from: at, .. } | Self::Rotate { at, .. } | Self::Fire { at } => at,
        }
    }

    /// The square stepped to, or the origin of a rotation or shot.
    pub const fn target(self) -> Square {
        match self {
            Self::Step { to: at, .. } | Self::Rotate { at, .. } | Self::Fire { at } => at,
        }
    }
}

/// Where a teleported piece comes down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Landing {
    pub square: Square,
    /// `None` for a piece that has no facing.
    pub facing: Option<Facing>,
}

/// An action as it is recorded: with its outcome, if it teleports.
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

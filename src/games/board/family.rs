//! Which board game something belongs to, for the code that is not generic.

use super::BoardSettings;
use crate::games::Context;
use crate::replay::Game;
use crate::rom::{self, Contents};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    LaserChess,
    Lazerchess,
    Chess,
}

impl Family {
    pub fn of_rom(contents: &Contents) -> Option<Self> {
        match contents {
            Contents::LaserChess(_) => Some(Self::LaserChess),
            Contents::Lazerchess(_) => Some(Self::Lazerchess),
            Contents::Chess(_) => Some(Self::Chess),
            Contents::Course(_) | Contents::Blocks(_) | Contents::MagicStones => None,
        }
    }

    pub fn of_replay(game: &Game) -> Option<Self> {
        match game {
            Game::LaserChess(_) => Some(Self::LaserChess),
            Game::Lazerchess(_) => Some(Self::Lazerchess),
            Game::Chess(_) => Some(Self::Chess),
            Game::FallingBlocks(_) => None,
        }
    }

    /// The name of its usual ROM.
    pub fn rom(self) -> &'static str {
        match self {
            Self::LaserChess => rom::HEADLINE,
            Self::Lazerchess => rom::LAZERCHESS,
            Self::Chess => rom::CHESS,
        }
    }

    pub fn has_lasers(self) -> bool {
        self != Self::Chess
    }

    /// The latest of its games that is waiting, as an index into the context's.
    pub fn waiting(self, cx: &Context) -> Option<usize> {
        cx.waiting.iter().rposition(|game| game.family == Some(self))
    }

    pub fn settings(self, cx: &Context) -> &BoardSettings {
        match self {
            Self::LaserChess => &cx.settings.laser_chess,
            Self::Lazerchess => &cx.settings.lazerchess,
            Self::Chess => &cx.settings.chess,
        }
    }

    pub fn settings_mut(self, cx: &mut Context) -> &mut BoardSettings {
        match self {
            Self::LaserChess => &mut cx.settings.laser_chess,
            Self::Lazerchess => &mut cx.settings.lazerchess,
            Self::Chess => &mut cx.settings.chess,
        }
    }
}

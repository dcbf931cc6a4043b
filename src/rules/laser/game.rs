//! What each laser game supplies to the code that serves both.

use std::ops::Deref;

use super::{Grid, PieceKind, PositionError};
use crate::rules::Seat;
use crate::rules::board::BoardPosition;

/// A position, for the code that never looks at a square: ROMs, the engine, matches.
pub trait LaserRules:
    BoardPosition<Move: From<Self::Action>, Unreadable = PositionError> + Copy
{
    /// What follows the `;` when green has yet to act.
    const GREEN_TO_MOVE: &'static str;

    /// Every legal action.
    fn actions(&self) -> Vec<Self::Action>;

    fn check(&self, action: Self::Action) -> Result<(), Self::Illegal>;

    /// The position after a legal action, unless chance has a part in it.
    fn foresee(&self, action: Self::Action) -> Option<Self>;

    /// Counts sequences of `depth` actions. A teleport counts once and can only come last.
    fn perft(&self, depth: u32) -> u64 {
        match depth {
            0 => 1,
            1 => self.actions().len() as u64,
            _ => (self.actions().into_iter().filter_map(|action| self.foresee(action)))
                .map(|next| next.perft(depth - 1))
                .sum(),
        }
    }
}

/// A position, for views and editors. It reads as its `Grid`, and changes only by the rules.
pub trait LaserPosition<const SIZE: u8>:
    LaserRules + Deref<Target = Grid<Self::Kind, SIZE>>
{
    type Kind: PieceKind;

    /// The start of a turn of `mover`'s.
    fn set_up(grid: Grid<Self::Kind, SIZE>, mover: Seat, options: Self::Options) -> Self;
}

//! The trait that Laser Chess and LazerChess implement, so that the ROM loader, the views and the
//! editor can serve both games.

use std::ops::Deref;

use super::{Grid, PieceKind, PositionError};
use crate::rules::Seat;
use crate::rules::board::BoardPosition;

/// A position that views and editors can read as a `Grid`. Only the rules can change it.
pub trait LaserPosition<const SIZE: u8>:
    BoardPosition<ParseError = PositionError> + Copy + Deref<Target = Grid<Self::Kind, SIZE>>
{
    type Kind: PieceKind;

    /// The notation that follows the `;` at the start of green's turn.
    const GREEN_TO_MOVE: &'static str;

    /// Creates a position at the start of `mover`'s turn.
    fn set_up(grid: Grid<Self::Kind, SIZE>, mover: Seat, options: Self::Options) -> Self;

    fn check(&self, action: Self::Action) -> Result<(), Self::Illegal>;
}

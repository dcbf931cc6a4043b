//! The traits that Laser Chess and LazerChess implement, so that the ROM loader, the engine
//! protocol, the views and the editor can serve both games.

use std::ops::Deref;

use super::{Grid, PieceKind, PositionError};
use crate::rules::Seat;
use crate::rules::board::BoardPosition;

/// The rules of a laser game, for code that never looks at a square, such as ROMs and matches.
pub trait LaserRules:
    BoardPosition<Move: From<Self::Action>, ParseError = PositionError> + Copy
{
    /// The notation that follows the `;` at the start of green's turn.
    const GREEN_TO_MOVE: &'static str;

    /// Lists every legal action.
    fn actions(&self) -> Vec<Self::Action>;

    fn check(&self, action: Self::Action) -> Result<(), Self::Illegal>;

    /// Returns the position after a legal action, or `None` if the action has a random result.
    fn predict(&self, action: Self::Action) -> Option<Self>;

    /// Counts sequences of `depth` actions. A teleport counts once and can only come last.
    fn perft(&self, depth: u32) -> u64 {
        match depth {
            0 => 1,
            1 => self.actions().len() as u64,
            _ => (self.actions().into_iter().filter_map(|action| self.predict(action)))
                .map(|next| next.perft(depth - 1))
                .sum(),
        }
    }
}

/// A position that views and editors can read as a `Grid`. Only the rules can change it.
pub trait LaserPosition<const SIZE: u8>:
    LaserRules + Deref<Target = Grid<Self::Kind, SIZE>>
{
    type Kind: PieceKind;

    /// Creates a position at the start of `mover`'s turn.
    fn set_up(grid: Grid<Self::Kind, SIZE>, mover: Seat, options: Self::Options) -> Self;
}

//! The board, whose turn it is, and what a turn does to them.

use std::ops::Deref;

use serde::{Deserialize, Serialize};

use super::{Grid, Illegal, Kind, Move, SIZE, Sweep, Turn};
use crate::rules::board::{BoardPosition, Verdict};
use crate::rules::laser::{self, LaserPosition, LaserRules, NotationError, PositionError};
use crate::rules::{Dice, Seat};

/// The rules that a ROM may change.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Options {
    pub pawns_capture_backward: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(super) grid: Grid,
    pub(super) mover: Seat,
    pub(super) options: Options,
}

impl Position {
    /// The board after a legal move, with the same side still to accept it or to fire.
    #[inline]
    pub fn after_move(&self, Move { from, to, facing }: Move) -> Self {
        let mut next = *self;
        if let Some(prey) = self.captured_by(from, to) {
            next.grid.take(prey);
        }
        if let Some(piece) = next.grid.take(from) {
            next.grid.put(to, facing.and_then(|facing| piece.faced(facing)).unwrap_or(piece));
        }
        next
    }

    /// The board on which a legal turn's shot is traced.
    #[inline]
    pub fn before_shot(&self, turn: Turn) -> Self {
        turn.moved().map_or(*self, |moved| self.after_move(moved))
    }

    /// The position after a legal turn.
    #[inline]
    pub fn after(&self, turn: Turn) -> Self {
        let mut next = self.before_shot(turn);
        if let Some(king) = next.king(self.mover).filter(|_| turn.fires()) {
            next.grid.fire(king);
        }
        next.mover = !self.mover;
        next
    }

    /// What a shot by `seat` would light and destroy.
    #[inline]
    pub fn aim(&self, seat: Seat) -> Sweep {
        self.king(seat).map_or_else(Sweep::default, |king| self.sweep(king))
    }
}

impl Deref for Position {
    type Target = Grid;

    fn deref(&self) -> &Grid {
        &self.grid
    }
}

impl BoardPosition for Position {
    type Action = Turn;
    type Move = Turn;
    type Illegal = Illegal;
    type Options = Options;
    type Unreadable = PositionError;

    const SIDES: [&'static str; 2] = laser::SIDES;
    const REVISION: u32 = 1;

    fn parse(text: &str, options: Options) -> Result<Self, PositionError> {
        Grid::read_position(text, |grid, side| {
            let mover = laser::side_named(side.trim())
                .ok_or(NotationError::Turn { example: Self::GREEN_TO_MOVE })?;
            Ok(Self { grid, mover, options })
        })
    }

    fn options(&self) -> Options {
        self.options
    }

    fn roll(&self, turn: Turn, _: &mut Dice) -> Turn {
        turn
    }

    fn action_of(turn: Turn) -> Turn {
        turn
    }

    fn mover(&self) -> Seat {
        self.mover
    }

    fn starts_turn(&self) -> bool {
        true
    }

    fn verdict(&self) -> Option<Verdict> {
        self.grid.verdict()
    }

    fn piece_count(&self) -> u32 {
        self.occupied().len()
    }

    fn play(&mut self, turn: Turn) -> Result<(), Illegal> {
        self.check(turn)?;
        *self = self.after(turn);
        Ok(())
    }

    fn forfeit_turn(&mut self) {
        self.mover = !self.mover;
    }

    fn is_shot(turn: Turn) -> bool {
        turn.fires()
    }
}

impl LaserRules for Position {
    const GREEN_TO_MOVE: &str = "green";

    fn actions(&self) -> Vec<Turn> {
        self.turns()
    }

    fn check(&self, turn: Turn) -> Result<(), Illegal> {
        let Some(moved) = turn.moved() else {
            return self.verdict().map_or(Ok(()), |_| Err(Illegal::GameOver));
        };
        self.check_move(moved)?;
        if turn.fires() && self.ends_game(moved) { Err(Illegal::ShotAfterTheEnd) } else { Ok(()) }
    }

    fn foresee(&self, turn: Turn) -> Option<Self> {
        Some(self.after(turn))
    }
}

impl LaserPosition<SIZE> for Position {
    type Kind = Kind;

    fn set_up(grid: Grid, mover: Seat, options: Options) -> Self {
        Self { grid, mover, options }
    }
}

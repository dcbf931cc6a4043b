//! A LazerChess position and the effect of each turn on it. The session plays through
//! `BoardPosition`, and the search calls `after`, which skips the legality check.

use std::ops::Deref;

use serde::{Deserialize, Serialize};

use super::{BeamCast, Grid, Illegal, Kind, Move, SIZE, Turn};
use crate::rules::board::{BoardPosition, Outcome};
use crate::rules::laser::{self, LaserPosition, NotationError, PositionError};
use crate::rules::{GameRng, Seat};

/// The rule variations that a ROM may select.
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
    /// Returns the position after a legal move, keeping the side to move because it may still fire.
    #[inline(always)]
    pub fn after_move(&self, Move { from, to, facing }: Move) -> Self {
        let mut next = *self;
        if let Some(captured) = self.captured_by(from, to) {
            next.grid.take(captured);
        }
        if let Some(piece) = next.grid.take(from) {
            next.grid.put(to, facing.and_then(|facing| piece.with_facing(facing)).unwrap_or(piece));
        }
        next
    }

    /// Returns the position after a legal turn's move and before its shot.
    #[inline]
    pub fn before_shot(&self, turn: Turn) -> Self {
        turn.moved().map_or(*self, |moved| self.after_move(moved))
    }

    /// Returns the position after a turn, which must be legal.
    #[inline]
    pub fn after(&self, turn: Turn) -> Self {
        let mut next = self.before_shot(turn);
        if let Some(king) = next.king(self.mover).filter(|_| turn.fires()) {
            next.grid.fire(king);
        }
        next.mover = !self.mover;
        next
    }

    /// Returns the squares that a shot by `seat` would light and destroy.
    #[inline(always)]
    pub fn aim(&self, seat: Seat) -> BeamCast {
        let Some(king) = self.king(seat) else { return BeamCast::default() };
        self.cast_beam(king)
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
    type ParseError = PositionError;

    const SIDES: [&'static str; 2] = laser::SIDES;
    const REVISION: u32 = 1;

    fn parse(text: &str, options: Options) -> Result<Self, PositionError> {
        Grid::read_position(text, |grid, side| {
            let mover = laser::parse_side(side.trim())
                .ok_or(NotationError::Turn { example: Self::GREEN_TO_MOVE })?;
            Ok(Self { grid, mover, options })
        })
    }

    fn options(&self) -> Options {
        self.options
    }

    fn actions(&self) -> Vec<Turn> {
        self.turns()
    }

    fn position_after(&self, turn: Turn) -> Option<Self> {
        self.check(turn).ok().and_then(|()| self.predict(turn))
    }

    fn predict(&self, turn: Turn) -> Option<Self> {
        Some(self.after(turn))
    }

    fn roll(&self, turn: Turn, _: &mut GameRng) -> Turn {
        turn
    }

    fn action_of(turn: Turn) -> Turn {
        turn
    }

    fn mover(&self) -> Seat {
        self.mover
    }

    fn outcome(&self) -> Option<Outcome> {
        self.grid.outcome()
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

impl LaserPosition<SIZE> for Position {
    type Kind = Kind;

    const GREEN_TO_MOVE: &str = "green";

    fn set_up(grid: Grid, mover: Seat, options: Options) -> Self {
        Self { grid, mover, options }
    }

    fn check(&self, turn: Turn) -> Result<(), Illegal> {
        let Some(moved) = turn.moved() else {
            return self.outcome().map_or(Ok(()), |_| Err(Illegal::GameOver));
        };
        self.check_move(moved)?;
        if turn.fires() && self.ends_game(moved) { Err(Illegal::ShotAfterTheEnd) } else { Ok(()) }
    }
}

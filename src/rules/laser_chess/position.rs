//! The board, whose turn it is, and what an action does to them.

use std::ops::Deref;

use arrayvec::ArrayVec;
use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::{Action, Grid, Illegal, Kind, Landing, NEUTRAL, Piece, Play, SIZE, Square, SquareSet};
use crate::rules::board::{BoardPosition, Verdict};
use crate::rules::laser::{self, LaserPosition, LaserRules, PieceKind, PositionError, RED};
use crate::rules::{Dice, Seat};

/// The rules that a ROM may change. All are on in the 1987 game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Options {
    /// A teleported piece keeps its facing and never lands on the square just left.
    pub steady_teleports: bool,
    pub one_capture_a_turn: bool,
    pub one_centre_entry_a_turn: bool,
}

/// What the mover has used up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Turn {
    pub mover: Seat,
    pub actions_left: u8,
    /// The piece that made an assault with the first action.
    pub assailant: Option<Square>,
    /// These two are set only under the options that limit them.
    pub captured: bool,
    pub entered_centre: bool,
}

impl Turn {
    pub const fn of(mover: Seat) -> Self {
        Self { mover, actions_left: 2, assailant: None, captured: false, entered_centre: false }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(super) grid: Grid,
    pub(super) turn: Turn,
    pub(super) options: Options,
}

impl Position {
    pub const fn options(&self) -> Options {
        self.options
    }

    pub const fn actions_left(&self) -> u8 {
        self.turn.actions_left
    }

    /// A number that differs between any two states of the turn.
    #[inline]
    pub fn turn_code(&self) -> u16 {
        let Turn { mover, actions_left, assailant, captured, entered_centre } = self.turn;
        let flags = [mover == RED, actions_left == 1, captured, entered_centre];
        let assailant = assailant.map_or(0, |square| square.index() as u16 + 1);
        flags.into_iter().fold(assailant, |code, flag| code << 1 | u16::from(flag))
    }

    /// The piece that an action would teleport.
    #[inline]
    pub fn teleported_by(&self, action: Action) -> Option<Piece> {
        let Action::Step { from, to } = action else { return None };
        let stepper = self.piece_at(from)?;
        if to == NEUTRAL {
            Some(stepper)
        } else {
            self.piece_at(to).filter(|_| stepper.kind() == Kind::Hypercube)
        }
    }

    /// Where a piece teleported by a step from `from` may come down.
    pub(super) fn landing_squares(&self, from: Square) -> SquareSet {
        let empty = (SquareSet::FULL - self.occupied()).without(NEUTRAL);
        if self.options.steady_teleports { empty } else { empty.with(from) }
    }

    /// Every outcome of a teleport, all equally likely; none for any other action.
    pub fn landings(&self, action: Action) -> Vec<Landing> {
        self.each_landing(action).collect()
    }

    /// `landings`, one at a time.
    pub fn each_landing(&self, action: Action) -> impl Iterator<Item = Landing> + use<> {
        let mut facings = ArrayVec::<_, 4>::new();
        let mut squares = SquareSet::EMPTY;
        if let Some(piece) = self.teleported_by(action) {
            squares = self.landing_squares(action.origin());
            match piece.kind().facings() {
                [] => facings.push(None),
                _ if self.options.steady_teleports => facings.push(Some(piece.facing())),
                all => facings.extend(all.iter().copied().map(Some)),
            }
        }
        squares.iter().flat_map(move |square| {
            facings.clone().into_iter().map(move |facing| Landing { square, facing })
        })
    }

    /// Settles an action's outcome. The dice are thrown only for a teleport.
    pub fn roll(&self, action: Action, dice: &mut Dice) -> Play {
        let landings = self.landings(action);
        let landing = (!landings.is_empty()).then(|| landings[dice.random_range(..landings.len())]);
        Play { action, landing }
    }

    /// The position after a play that is known to be legal.
    #[inline]
    pub fn after(&self, play: Play) -> Self {
        let mut next = *self;
        match play.action {
            Action::Step { from, to } => next.step(from, to, play.landing),
            Action::Rotate { at, facing } => next.grid.face(at, facing),
            Action::Fire { at } => {
                next.grid.fire(at);
                next.turn.assailant = next.piece_at(at).map(|_| at);
            }
        }
        next.turn.actions_left -= 1;
        next.pass_if_spent();
        next
    }

    #[inline]
    fn step(&mut self, from: Square, to: Square, landing: Option<Landing>) {
        let Some(stepper) = self.grid.take(from) else { return };
        let displaced = if to == NEUTRAL {
            self.turn.entered_centre = self.options.one_centre_entry_a_turn;
            Some(stepper)
        } else {
            let displaced = self.grid.take(to);
            self.grid.put(to, stepper);
            if displaced.is_some() {
                self.turn.assailant = Some(to);
                self.turn.captured = self.options.one_capture_a_turn && stepper.kind().captures();
            }
            displaced
        };
        if let (Some(piece), Some(Landing { square, facing })) = (displaced, landing) {
            self.grid.put(square, facing.and_then(|facing| piece.faced(facing)).unwrap_or(piece));
        }
    }

    /// Ends a turn that has no action left, or no legal one.
    #[inline]
    pub(super) fn pass_if_spent(&mut self) {
        if self.turn.actions_left == 0 {
            self.turn = Turn::of(!self.turn.mover);
        }
        if self.verdict().is_none() && self.is_stuck() {
            self.turn = Turn::of(!self.turn.mover);
        }
    }
}

impl Deref for Position {
    type Target = Grid;

    fn deref(&self) -> &Grid {
        &self.grid
    }
}

impl BoardPosition for Position {
    type Action = Action;
    type Move = Play;
    type Illegal = Illegal;
    type Options = Options;
    type Unreadable = PositionError;

    const SIDES: [&'static str; 2] = laser::SIDES;
    const REVISION: u32 = 1;

    fn parse(text: &str, options: Options) -> Result<Self, PositionError> {
        Self::parse(text, options)
    }

    fn options(&self) -> Options {
        self.options
    }

    fn actions_left(&self) -> u8 {
        self.turn.actions_left
    }

    fn roll(&self, action: Action, dice: &mut Dice) -> Play {
        self.roll(action, dice)
    }

    fn action_of(play: Play) -> Action {
        play.action
    }

    fn mover(&self) -> Seat {
        self.turn.mover
    }

    fn starts_turn(&self) -> bool {
        self.turn.actions_left == 2
    }

    fn verdict(&self) -> Option<Verdict> {
        self.grid.verdict()
    }

    fn piece_count(&self) -> u32 {
        self.occupied().len()
    }

    fn play(&mut self, play: Play) -> Result<(), Illegal> {
        self.check(play.action)?;
        self.check_landing(play)?;
        *self = self.after(play);
        Ok(())
    }

    fn forfeit_turn(&mut self) {
        self.turn.actions_left = 0;
        self.pass_if_spent();
    }

    fn is_shot(play: Play) -> bool {
        matches!(play.action, Action::Fire { .. })
    }
}

impl LaserRules for Position {
    const GREEN_TO_MOVE: &str = "green 2";

    fn actions(&self) -> Vec<Action> {
        self.actions()
    }

    fn check(&self, action: Action) -> Result<(), Illegal> {
        self.check(action)
    }

    fn foresee(&self, action: Action) -> Option<Self> {
        self.teleported_by(action).is_none().then(|| self.after(action.into()))
    }
}

impl LaserPosition<SIZE> for Position {
    type Kind = Kind;

    fn set_up(grid: Grid, mover: Seat, options: Options) -> Self {
        let mut position = Self { grid, turn: Turn::of(mover), options };
        position.pass_if_spent();
        position
    }
}

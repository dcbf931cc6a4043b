//! A Laser Chess position and the effect of each action on it. The session plays through
//! `BoardPosition`, and searches call `after`, which skips the legality check.

use std::ops::Deref;

use arrayvec::ArrayVec;
use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::{Action, Grid, Illegal, Kind, Landing, NEUTRAL, Piece, Play, SIZE, Square, SquareSet};
use crate::rules::board::{BoardPosition, Outcome};
use crate::rules::laser::{self, LaserPosition, PieceKind, PositionError, RED};
use crate::rules::{GameRng, Seat};

/// The rule variations that a ROM may select. The 1987 game has all of them on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Options {
    /// A teleported piece keeps its facing and never lands on the square just left.
    pub steady_teleports: bool,
    pub one_capture_a_turn: bool,
    pub one_centre_entry_a_turn: bool,
}

/// The side to move, and what it has already done in this turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Turn {
    pub mover: Seat,
    pub actions_left: u8,
    /// The square of the piece that captured, teleported another or fired in the first action.
    pub attacker: Option<Square>,
    /// This flag and the next are set only when the option that limits them is on.
    pub captured: bool,
    pub entered_centre: bool,
}

impl Turn {
    pub const fn of(mover: Seat) -> Self {
        Self { mover, actions_left: 2, attacker: None, captured: false, entered_centre: false }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(super) grid: Grid,
    pub(super) turn: Turn,
    pub(super) options: Options,
}

impl Position {
    /// Returns a number that uniquely identifies the state of the turn, for hashing.
    #[inline]
    pub fn turn_code(&self) -> u16 {
        let Turn { mover, actions_left, attacker, captured, entered_centre } = self.turn;
        let flags = [mover == RED, actions_left == 1, captured, entered_centre];
        let attacker = attacker.map_or(0, |square| square.index() as u16 + 1);
        flags.into_iter().fold(attacker, |code, flag| code << 1 | u16::from(flag))
    }

    /// Returns the piece that an action would teleport, if any.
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

    /// Returns the squares on which a piece may land when a step from `from` teleports it.
    pub(super) fn landing_squares(&self, from: Square) -> SquareSet {
        let empty = (SquareSet::FULL - self.occupied()).without(NEUTRAL);
        if self.options.steady_teleports { empty } else { empty.with(from) }
    }

    /// Lists a teleport's landings, which are equally likely. Any other action has none.
    pub fn landings(&self, action: Action) -> Vec<Landing> {
        self.each_landing(action).collect()
    }

    /// Yields the same landings as `landings`, without allocating.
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

    /// Returns the position after a play, which must be legal.
    #[inline]
    pub fn after(&self, play: Play) -> Self {
        let mut next = *self;
        match play.action {
            Action::Step { from, to } => next.step(from, to, play.landing),
            Action::Rotate { at, facing } => next.grid.set_facing(at, facing),
            Action::Fire { at } => {
                next.grid.fire(at);
                next.turn.attacker = next.piece_at(at).map(|_| at);
            }
        }
        next.turn.actions_left -= 1;
        next.end_turn_if_done();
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
                self.turn.attacker = Some(to);
                self.turn.captured = self.options.one_capture_a_turn && stepper.kind().captures();
            }
            displaced
        };
        if let (Some(piece), Some(Landing { square, facing })) = (displaced, landing) {
            self.grid
                .put(square, facing.and_then(|facing| piece.with_facing(facing)).unwrap_or(piece));
        }
    }

    /// Passes the turn to the opponent if the mover has no actions left or no legal action.
    #[inline]
    pub(super) fn end_turn_if_done(&mut self) {
        if self.turn.actions_left == 0 {
            self.turn = Turn::of(!self.turn.mover);
        }
        if self.outcome().is_none() && self.has_no_legal_action() {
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
    type ParseError = PositionError;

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

    fn actions(&self) -> Vec<Action> {
        let mut actions = Vec::new();
        self.for_each_action(|action| actions.push(action));
        actions
    }

    fn position_after(&self, action: Action) -> Option<Self> {
        self.check(action).ok().and_then(|()| self.predict(action))
    }

    fn predict(&self, action: Action) -> Option<Self> {
        self.teleported_by(action).is_none().then(|| self.after(action.into()))
    }

    /// Picks a random landing for a teleport. Other actions leave `rng` untouched.
    fn roll(&self, action: Action, rng: &mut GameRng) -> Play {
        let landings = self.landings(action);
        let landing = (!landings.is_empty()).then(|| landings[rng.random_range(..landings.len())]);
        Play { action, landing }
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

    fn outcome(&self) -> Option<Outcome> {
        self.grid.outcome()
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
        self.end_turn_if_done();
    }

    fn is_shot(play: Play) -> bool {
        matches!(play.action, Action::Fire { .. })
    }
}

impl LaserPosition<SIZE> for Position {
    type Kind = Kind;

    const GREEN_TO_MOVE: &str = "green 2";

    fn set_up(grid: Grid, mover: Seat, options: Options) -> Self {
        let mut position = Self { grid, turn: Turn::of(mover), options };
        position.end_turn_if_done();
        position
    }

    fn check(&self, action: Action) -> Result<(), Illegal> {
        self.check(action)
    }
}

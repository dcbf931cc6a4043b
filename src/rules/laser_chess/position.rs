//! The board, whose turn it is, and what an action does to them.

use arrayvec::ArrayVec;
use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::{Action, Hop, Illegal, Kind, Landing, NEUTRAL, Piece, Play, Square, SquareSet, Sweep};
use crate::rules::board::{BoardPosition, Verdict};
use crate::rules::laser::{self, Direction, GREEN, RED, Surface};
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
    cells: [Option<Piece>; Square::COUNT],
    armies: [SquareSet; 2],
    kings: [Option<Square>; 2],
    pub(super) turn: Turn,
    pub(super) options: Options,
}

impl Position {
    pub(super) const fn empty(options: Options) -> Self {
        Self {
            cells: [None; Square::COUNT],
            armies: [SquareSet::EMPTY; 2],
            kings: [None; 2],
            turn: Turn::of(GREEN),
            options,
        }
    }

    /// Green to move on a board of these pieces. Any that has no place there is left out.
    pub fn with_pieces(
        pieces: impl IntoIterator<Item = (Square, Piece)>,
        options: Options,
    ) -> Self {
        let mut position = Self::empty(options);
        for (square, piece) in pieces {
            let second_king = piece.kind() == Kind::King && position.king(piece.owner()).is_some();
            if !second_king && !position.occupied().with(NEUTRAL).contains(square) {
                position.put(square, piece);
            }
        }
        position.pass_if_spent();
        position
    }

    pub const fn options(&self) -> Options {
        self.options
    }

    pub const fn piece_at(&self, square: Square) -> Option<Piece> {
        self.cells[square.index()]
    }

    pub fn king(&self, seat: Seat) -> Option<Square> {
        self.kings[seat]
    }

    pub fn occupied(&self) -> SquareSet {
        self.armies[GREEN] | self.armies[RED]
    }

    pub fn army(&self, seat: Seat) -> SquareSet {
        self.armies[seat]
    }

    pub fn pieces(&self, seat: Seat) -> impl Iterator<Item = (Square, Piece)> {
        self.armies[seat].iter().filter_map(|square| Some((square, self.piece_at(square)?)))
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

    #[inline]
    pub(super) fn put(&mut self, square: Square, piece: Piece) {
        self.cells[square.index()] = Some(piece);
        self.armies[piece.owner()] = self.armies[piece.owner()].with(square);
        if piece.kind() == Kind::King {
            self.kings[piece.owner()] = Some(square);
        }
    }

    #[inline]
    fn take(&mut self, square: Square) -> Option<Piece> {
        let piece = self.cells[square.index()].take()?;
        self.armies[piece.owner()] = self.armies[piece.owner()].without(square);
        if piece.kind() == Kind::King {
            self.kings[piece.owner()] = None;
        }
        Some(piece)
    }

    /// What a square does to a beam that comes in through `side`.
    #[inline]
    pub fn surface(&self, square: Square, side: Direction) -> Surface {
        match self.piece_at(square) {
            Some(piece) => piece.surface(side),
            None if square == NEUTRAL => Surface::Absorbing,
            None => Surface::Clear,
        }
    }

    /// The victims of a shot by the piece on `muzzle`; `visit` sees the beam's path.
    pub fn trace(&self, muzzle: Square, visit: impl FnMut(Hop)) -> SquareSet {
        self.piece_at(muzzle).map_or(SquareSet::EMPTY, |laser| {
            let surface = |square, side| self.surface(square, side);
            laser::trace(muzzle, laser.facing().direction(), surface, visit)
        })
    }

    /// What a shot by the piece on `muzzle` would light and destroy. Faster than `trace`.
    #[inline]
    pub fn sweep(&self, muzzle: Square) -> Sweep {
        self.piece_at(muzzle).map_or_else(Sweep::default, |laser| {
            let surface = |square, side| self.surface(square, side);
            laser::sweep(muzzle, laser.facing().direction(), self.occupied().with(NEUTRAL), surface)
        })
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
            Action::Rotate { at, facing } => {
                next.cells[at.index()] = self.piece_at(at).and_then(|piece| piece.faced(facing));
            }
            Action::Fire { at } => {
                for victim in self.sweep(at).victims.iter() {
                    next.take(victim);
                }
                next.turn.assailant = next.piece_at(at).map(|_| at);
            }
        }
        next.turn.actions_left -= 1;
        next.pass_if_spent();
        next
    }

    #[inline]
    fn step(&mut self, from: Square, to: Square, landing: Option<Landing>) {
        let Some(stepper) = self.take(from) else { return };
        let displaced = if to == NEUTRAL {
            self.turn.entered_centre = self.options.one_centre_entry_a_turn;
            Some(stepper)
        } else {
            let displaced = self.take(to);
            self.put(to, stepper);
            if displaced.is_some() {
                self.turn.assailant = Some(to);
                self.turn.captured = self.options.one_capture_a_turn && stepper.kind().captures();
            }
            displaced
        };
        if let (Some(piece), Some(Landing { square, facing })) = (displaced, landing) {
            self.put(square, facing.and_then(|facing| piece.faced(facing)).unwrap_or(piece));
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

    /// Counts sequences of `depth` actions. A teleport counts once and can only come last.
    pub fn perft(&self, depth: u32) -> u64 {
        let mut count = u64::from(depth == 0);
        if depth > 0 {
            self.for_each_action(|action| {
                if depth == 1 {
                    count += 1;
                } else if self.teleported_by(action).is_none() {
                    count += self.after(action.into()).perft(depth - 1);
                }
            });
        }
        count
    }
}

impl BoardPosition for Position {
    type Move = Play;
    type Illegal = Illegal;

    const SIDES: [&'static str; 2] = ["green", "red"];

    fn mover(&self) -> Seat {
        self.turn.mover
    }

    fn starts_turn(&self) -> bool {
        self.turn.actions_left == 2
    }

    fn verdict(&self) -> Option<Verdict> {
        match self.kings {
            [Some(_), Some(_)] => None,
            [Some(_), None] => Some(Verdict::Win(GREEN)),
            [None, Some(_)] => Some(Verdict::Win(RED)),
            [None, None] => Some(Verdict::Draw),
        }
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

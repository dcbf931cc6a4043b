//! Generates the legal Laser Chess actions for the searches, and explains to the session and the
//! controls why any other action is illegal.

use thiserror::Error;

use super::{Action, Kind, NEUTRAL, Piece, Play, Position, Square, SquareSet};
use crate::rules::board::BoardPosition;
use crate::rules::laser::{Facing, PieceKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum Illegal {
    #[error("the game is over")]
    GameOver,
    #[error("the neutral hypercube belongs to neither side")]
    Neutral,
    #[error("there is no piece on {0}")]
    NoPiece(Square),
    #[error("the piece on {0} belongs to the other side")]
    NotYours(Square),
    #[error("a step goes one square north, east, south or west")]
    NotAStep,
    #[error("{0} is taken, and only kings and squares capture")]
    CannotCapture(Square),
    #[error("{0} holds one of your own pieces")]
    OwnPiece(Square),
    #[error("this {0} has made its one assault of the turn")]
    SecondAssault(Kind),
    #[error("these rules allow one capture a turn")]
    SecondCapture,
    #[error("these rules allow one step into the centre a turn")]
    SecondEntry,
    #[error("no square is free for a teleport")]
    NowhereToLand,
    #[error("a {0} is the same from every side, so it does not rotate")]
    NoFacing(Kind),
    #[error("a {0} cannot face {1}")]
    BadFacing(Kind, Facing),
    #[error("the piece already faces {0}")]
    SameFacing(Facing),
    #[error("only a laser can fire")]
    NotALaser,
    #[error("a teleport needs its outcome, as in e4-e5@b7ne")]
    MissingLanding,
    #[error("the action cannot have that outcome")]
    ImpossibleLanding,
}

impl Position {
    /// Returns the piece on `square` if the side to move may act with it.
    pub fn own_piece(&self, square: Square) -> Result<Piece, Illegal> {
        match self.piece_at(square) {
            _ if self.outcome().is_some() => Err(Illegal::GameOver),
            Some(piece) if piece.owner() == self.mover() => Ok(piece),
            Some(_) => Err(Illegal::NotYours(square)),
            None if square == NEUTRAL => Err(Illegal::Neutral),
            None => Err(Illegal::NoPiece(square)),
        }
    }

    pub fn check(&self, action: Action) -> Result<(), Illegal> {
        let piece = self.own_piece(action.origin())?;
        let kind = piece.kind();
        match action {
            Action::Step { from, to } if from.distance(to) != 1 => Err(Illegal::NotAStep),
            Action::Step { from, to } => self.check_step(kind, from, to),
            Action::Rotate { .. } if kind.facings().is_empty() => Err(Illegal::NoFacing(kind)),
            Action::Rotate { facing, .. } => match piece.with_facing(facing) {
                None => Err(Illegal::BadFacing(kind, facing)),
                Some(same) if same == piece => Err(Illegal::SameFacing(facing)),
                Some(_) => Ok(()),
            },
            Action::Fire { .. } if kind != Kind::Laser => Err(Illegal::NotALaser),
            Action::Fire { at } => self.check_assault(kind, at),
        }
    }

    #[inline]
    fn check_step(&self, kind: Kind, from: Square, to: Square) -> Result<(), Illegal> {
        match self.piece_at(to) {
            None if to != NEUTRAL => Ok(()),
            None if self.turn.entered_centre => Err(Illegal::SecondEntry),
            None => self.check_room_to_land(from),
            Some(_) if kind == Kind::Hypercube => {
                self.check_assault(kind, from)?;
                self.check_room_to_land(from)
            }
            Some(other) if other.owner() == self.mover() => Err(Illegal::OwnPiece(to)),
            Some(_) if !kind.captures() => Err(Illegal::CannotCapture(to)),
            Some(_) if self.turn.captured => Err(Illegal::SecondCapture),
            Some(_) => self.check_assault(kind, from),
        }
    }

    fn check_assault(&self, kind: Kind, at: Square) -> Result<(), Illegal> {
        if self.turn.attacker == Some(at) { Err(Illegal::SecondAssault(kind)) } else { Ok(()) }
    }

    fn check_room_to_land(&self, from: Square) -> Result<(), Illegal> {
        if self.landing_squares(from).is_empty() { Err(Illegal::NowhereToLand) } else { Ok(()) }
    }

    pub(super) fn check_landing(&self, play: Play) -> Result<(), Illegal> {
        let landings = self.landings(play.action);
        match play.landing {
            None if landings.is_empty() => Ok(()),
            None => Err(Illegal::MissingLanding),
            Some(landing) if landings.contains(&landing) => Ok(()),
            Some(_) => Err(Illegal::ImpossibleLanding),
        }
    }

    /// Calls `found` with every legal action, without allocating.
    pub fn for_each_action(&self, found: impl FnMut(Action)) {
        self.for_each_action_from(SquareSet::FULL, found);
    }

    /// Calls `found` with every legal action of the pieces on `origins`.
    pub fn for_each_action_from(&self, origins: SquareSet, mut found: impl FnMut(Action)) {
        if self.outcome().is_some() {
            return;
        }
        for at in (self.occupied_by(self.mover()) & origins).iter() {
            let Some(piece) = self.piece_at(at) else { continue };
            let kind = piece.kind();
            for to in at.neighbours().filter(|&to| self.check_step(kind, at, to).is_ok()) {
                found(Action::Step { from: at, to });
            }
            for facing in piece.other_facings() {
                found(Action::Rotate { at, facing });
            }
            if kind == Kind::Laser && self.check_assault(kind, at).is_ok() {
                found(Action::Fire { at });
            }
        }
    }

    #[inline]
    pub(super) fn has_no_legal_action(&self) -> bool {
        self.pieces(self.mover()).all(|(at, piece)| {
            piece.kind().facings().is_empty()
                && at.neighbours().all(|to| self.check_step(piece.kind(), at, to).is_err())
        })
    }
}

//! Generates the legal LazerChess moves for the search, and explains to the session and the
//! controls why any other move is illegal.

use thiserror::Error;

use super::{Kind, Move, Piece, Position, Square, SquareSet, Turn};
use crate::rules::board::BoardPosition;
use crate::rules::laser::{Facing, PieceKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum Illegal {
    #[error("the game is over")]
    GameOver,
    #[error("there is no piece on {0}")]
    NoPiece(Square),
    #[error("the piece on {0} belongs to the other side")]
    NotYours(Square),
    #[error("{0} holds one of your own pieces")]
    OwnPiece(Square),
    #[error("the {0} cannot reach {1}")]
    OutOfReach(Kind, Square),
    #[error("a {0} is the same from every side, so it does not rotate")]
    NoFacing(Kind),
    #[error("a {0} cannot face {1}")]
    BadFacing(Kind, Facing),
    #[error("the piece already faces {0}")]
    SameFacing(Facing),
    #[error("the piece has to move or rotate")]
    NoChange,
    #[error("capturing the king ends the game, so no shot follows")]
    ShotAfterTheEnd,
}

impl Position {
    /// Returns the piece on `square` if the side to move may move it.
    pub fn own_piece(&self, square: Square) -> Result<Piece, Illegal> {
        match self.piece_at(square) {
            _ if self.outcome().is_some() => Err(Illegal::GameOver),
            Some(piece) if piece.owner() == self.mover() => Ok(piece),
            Some(_) => Err(Illegal::NotYours(square)),
            None => Err(Illegal::NoPiece(square)),
        }
    }

    pub(super) fn check_move(&self, Move { from, to, facing }: Move) -> Result<(), Illegal> {
        let piece = self.own_piece(from)?;
        let kind = piece.kind();
        if to != from && self.occupied_by(self.mover()).contains(to) {
            return Err(Illegal::OwnPiece(to));
        }
        if to != from && !self.destinations(from).contains(to) {
            return Err(Illegal::OutOfReach(kind, to));
        }
        match facing {
            None if to == from => Err(Illegal::NoChange),
            Some(_) if kind.facings().is_empty() => Err(Illegal::NoFacing(kind)),
            Some(facing) if piece.with_facing(facing).is_none() => {
                Err(Illegal::BadFacing(kind, facing))
            }
            Some(facing) if facing == piece.facing() => Err(Illegal::SameFacing(facing)),
            _ => Ok(()),
        }
    }

    /// Returns whether a legal move captures the king.
    pub fn ends_game(&self, Move { from, to, .. }: Move) -> bool {
        self.captured_by(from, to)
            .is_some_and(|captured| self.king(!self.mover()) == Some(captured))
    }

    /// Calls `found` with every move that takes the piece on `from` to one of `targets`, which
    /// must be among its destinations or its own square.
    #[inline]
    pub fn for_each_move_to(&self, from: Square, targets: SquareSet, mut found: impl FnMut(Move)) {
        let Some(piece) = self.piece_at(from) else { return };
        for to in targets.iter() {
            if to != from {
                found(Move { from, to, facing: None });
            }
            piece.other_facings().for_each(|facing| found(Move { from, to, facing: Some(facing) }));
        }
    }

    pub(super) fn turns(&self) -> Vec<Turn> {
        if self.outcome().is_some() {
            return Vec::new();
        }
        let mut turns = vec![Turn::Fire(None)];
        for from in self.occupied_by(self.mover()).iter() {
            self.for_each_move_to(from, self.destinations(from).with(from), |moved| {
                turns.push(Turn::Move(moved));
                if !self.ends_game(moved) {
                    turns.push(Turn::Fire(Some(moved)));
                }
            });
        }
        turns
    }
}

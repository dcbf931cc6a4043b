//! A player's cursor, the piece that it holds, and what putting that piece down would play.

use std::fmt;

use thiserror::Error;

use crate::rules::board::BoardPosition;
use crate::rules::laser::{Facing, PieceKind};
use crate::rules::laser_chess::{Action, Illegal, Kind, NEUTRAL, Piece, Position, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hand {
    pub cursor: Square,
    pub held: Option<Held>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Held {
    pub from: Square,
    pub facing: Facing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum Objection {
    #[error("pick up a piece first, with Enter or a double click")]
    EmptyHanded,
    #[error("that is too far: a piece goes two squares at most")]
    TooFar,
    #[error("the way is blocked, and pieces cannot jump")]
    Blocked,
    #[error("that takes {cost} actions, and you have {left}")]
    TooDear { cost: usize, left: u8 },
    #[error(transparent)]
    Illegal(#[from] Illegal),
}

/// The position after some legal actions, unless a teleport leaves it to chance.
pub fn foresee(position: &Position, actions: &[Action]) -> Option<Position> {
    actions.iter().try_fold(*position, |position, &action| {
        position.teleported_by(action).is_none().then(|| position.after(action.into()))
    })
}

impl Hand {
    pub const fn at(cursor: Square) -> Self {
        Self { cursor, held: None }
    }

    /// The held piece, as it is held.
    pub fn piece(self, position: &Position) -> Option<Piece> {
        let Held { from, facing } = self.held?;
        position.piece_at(from).map(|piece| piece.faced(facing).unwrap_or(piece))
    }

    pub fn lifting(self, position: &Position) -> Result<Self, Illegal> {
        let facing = position.own_piece(self.cursor)?.facing();
        Ok(Self { held: Some(Held { from: self.cursor, facing }), ..self })
    }

    pub fn rotating(self, position: &Position) -> Result<Self, Objection> {
        let (held, piece) = self.held.zip(self.piece(position)).ok_or(Objection::EmptyHanded)?;
        if piece.kind().facings().is_empty() {
            return Err(Illegal::NoFacing(piece.kind()).into());
        }
        Ok(Self { held: Some(Held { facing: piece.rotated().facing(), ..held }), ..self })
    }

    /// The actions that putting the piece down, and then perhaps firing it, would play.
    pub fn plan(self, position: &Position, fire: bool) -> Result<Vec<Action>, Objection> {
        let Held { from, facing } = self.held.ok_or(Objection::EmptyHanded)?;
        let (piece, at) = (position.own_piece(from)?, self.cursor);
        if fire && piece.kind() != Kind::Laser {
            return Err(Illegal::NotALaser.into());
        }
        let mut actions = steps(position, from, at)?;
        let displaces = piece.kind() == Kind::Hypercube && position.piece_at(at).is_some();
        let teleports = at != from && (at == NEUTRAL || displaces);
        if !teleports {
            actions.extend((facing != piece.facing()).then_some(Action::Rotate { at, facing }));
            actions.extend(fire.then_some(Action::Fire { at }));
        }
        let (cost, left) = (actions.len(), position.actions_left());
        if cost > left.into() {
            return Err(Objection::TooDear { cost, left });
        }
        for index in 0..cost {
            match foresee(position, &actions[..index]).filter(|before| before.verdict().is_none()) {
                Some(before) => before.check(actions[index])?,
                None => actions.truncate(index),
            }
        }
        Ok(actions)
    }

    /// Reads what `Display` writes: `c3`, or `c3 c2 ne` for a piece from c2 that is held over c3.
    pub fn parse(text: &str) -> Option<Self> {
        match *text.split(' ').collect::<Vec<_>>() {
            [cursor] => Some(Self::at(cursor.parse().ok()?)),
            [cursor, from, facing] => {
                let held = Held { from: from.parse().ok()?, facing: facing.parse().ok()? };
                Some(Self { cursor: cursor.parse().ok()?, held: Some(held) })
            }
            _ => None,
        }
    }
}

fn steps(position: &Position, from: Square, to: Square) -> Result<Vec<Action>, Objection> {
    match from.distance(to) {
        0 => Ok(Vec::new()),
        1 => Ok(vec![Action::Step { from, to }]),
        2 => {
            let taken = position.occupied().with(NEUTRAL);
            let via = from.neighbours().find(|&via| via.distance(to) == 1 && !taken.contains(via));
            let via = via.ok_or(Objection::Blocked)?;
            Ok(vec![Action::Step { from, to: via }, Action::Step { from: via, to }])
        }
        _ => Err(Objection::TooFar),
    }
}

impl fmt::Display for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.cursor.fmt(f)?;
        self.held.map_or(Ok(()), |Held { from, facing }| write!(f, " {from} {facing}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::laser_chess::tests::placed;

    #[test]
    fn a_drop_plays_what_the_rulings_say() {
        let position = placed("a1:K i9:k i8:Bn c3:Bn d3:Mn e4:Ln a5:H a6:bn h1:Tne h2:mn g1:mn");
        for (gesture, fire, outcome) in [
            ("c3 c3 n", false, ""),
            ("c5 c3 n", false, "c3-c4 c4-c5"),
            ("d4 c3 n", false, "c3-c4 c4-d4"),
            ("c4 c3 e", false, "c3-c4 c4=e"),
            ("c5 c3 e", false, "takes 3 actions, and you have 2"),
            ("e3 c3 n", false, "blocked"),
            ("g2 h1 ne", false, "blocked"),
            ("e6 e4 n", false, "blocked"),
            ("c6 c3 n", false, "too far"),
            ("h2 h1 ne", false, "only kings and squares capture"),
            ("f4 e4 n", true, "e4-f4 f4*"),
            ("e4 e4 w", true, "e4=w e4*"),
            ("f4 e4 w", true, "takes 3 actions, and you have 2"),
            ("e5 e4 w", true, "e4-e5"),
            ("a6 a5 n", false, "a5-a6"),
            ("i9 i8 e", false, "i8-i9"),
            ("c3 c3 n", true, "only a laser can fire"),
        ] {
            let hand = Hand::parse(gesture).unwrap();
            assert_eq!(hand.to_string(), gesture);
            match hand.plan(&position, fire) {
                Ok(plan) => assert_eq!(super::super::notation(&plan), outcome),
                Err(why) => assert!(
                    !outcome.is_empty() && why.to_string().contains(outcome),
                    "{gesture}: {why}"
                ),
            }
        }
    }
}

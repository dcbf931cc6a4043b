//! What putting a piece down, or firing it, would play.

use thiserror::Error;

use crate::games::board::{self, Drop, Touch};
use crate::games::laser::{self, LaserGame};
use crate::rules::Seat;
use crate::rules::board::BoardPosition;
use crate::rules::laser::LaserRules;
use crate::rules::laser_chess::{Action, Illegal, Kind, NEUTRAL, Position, Square};
use crate::session::UserError;

pub type Hand = board::Hand<Square>;
pub type Held = board::Held<Square>;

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

impl Touch for Position {
    type Square = Square;

    const ONE_CLICK: bool = false;

    fn home(&self, seat: Seat) -> Square {
        self.king(seat).unwrap_or(NEUTRAL)
    }

    fn lift(&self, from: Square) -> Result<Held, UserError> {
        Ok(laser::hold(from, self.own_piece(from)?))
    }

    fn rotate(&self, held: Held) -> Result<Held, UserError> {
        Ok(laser::rotate(self, held)?)
    }

    fn put_down(&self, held: Held, at: Square) -> Result<Drop<Self>, UserError> {
        Ok(Drop::Play(plan(self, Hand::at(at).holding(held), false)?))
    }

    fn shoot(&self, hand: Hand) -> Result<Vec<Action>, UserError> {
        Ok(plan(self, hand, true)?)
    }

    fn own_loss(&self, actions: &[Action]) -> Option<String> {
        let (&last, first) = actions.split_last()?;
        self.outcome_of_all(first)?.deed(last.into()).own_loss()
    }

    fn pose(&self, action: Action) -> Option<Hand> {
        laser::pose(self, &self.deed(action.into()))
    }

    fn position_after(&self, action: Action) -> Option<Self> {
        self.check(action).ok().and_then(|()| self.predict(action))
    }
}

/// The actions that putting the held piece down, and then perhaps firing it, would play.
pub fn plan(position: &Position, hand: Hand, fire: bool) -> Result<Vec<Action>, Objection> {
    let Held { from, facing, .. } = hand.held.ok_or(Objection::EmptyHanded)?;
    let (piece, at) = (position.own_piece(from)?, hand.cursor);
    if fire && piece.kind() != Kind::Laser {
        return Err(Illegal::NotALaser.into());
    }
    let mut actions = steps(position, from, at)?;
    let displaces = piece.kind() == Kind::Hypercube && position.piece_at(at).is_some();
    let teleports = at != from && (at == NEUTRAL || displaces);
    if !teleports {
        let turned = facing.filter(|&facing| facing != piece.facing());
        actions.extend(turned.map(|facing| Action::Rotate { at, facing }));
        actions.extend(fire.then_some(Action::Fire { at }));
    }
    let (cost, left) = (actions.len(), position.actions_left());
    if cost > left.into() {
        return Err(Objection::TooDear { cost, left });
    }
    for index in 0..cost {
        let before = actions.get(..index).and_then(|first| position.outcome_of_all(first));
        match before.filter(|before| before.outcome().is_none()) {
            Some(before) => before.check(actions[index])?,
            None => actions.truncate(index),
        }
    }
    Ok(actions)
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
            match plan(&position, hand, fire) {
                Ok(plan) => assert_eq!(board::Look::notation(&position, &plan), outcome),
                Err(why) => assert!(
                    !outcome.is_empty() && why.to_string().contains(outcome),
                    "{gesture}: {why}"
                ),
            }
        }
    }
}

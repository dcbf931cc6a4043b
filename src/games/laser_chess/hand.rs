//! Works out for the board controls which actions putting a piece down, or firing it, would play.

use thiserror::Error;

use crate::games::board::{self, DropResult, PieceHandling};
use crate::games::laser::{self, LaserGame};
use crate::machine::Action as Control;
use crate::machine::input::ControllerKind;
use crate::rules::Seat;
use crate::rules::board::BoardPosition;
use crate::rules::laser_chess::{Action, Illegal, Kind, NEUTRAL, Position, Square};
use crate::session::UserError;
use crate::ui::{Prompts, capitalised};

pub type Hand = board::Hand<Square>;
pub type Held = board::Held<Square>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum PlanError {
    #[error("pick up a piece first")]
    EmptyHanded,
    #[error("that is too far: a piece goes two squares at most")]
    TooFar,
    #[error("the way is blocked, and pieces cannot jump")]
    Blocked,
    #[error("that takes {cost} actions, and you have {left}")]
    TooCostly { cost: usize, left: u8 },
    #[error(transparent)]
    Illegal(#[from] Illegal),
}

impl PieceHandling for Position {
    type Square = Square;

    const SCORE_UNIT: &'static str = "pieces";
    const ONE_CLICK: bool = false;

    fn home(&self, seat: Seat) -> Square {
        self.king(seat).unwrap_or(NEUTRAL)
    }

    fn lift(&self, from: Square) -> Result<Held, UserError> {
        Ok(laser::hold(from, self.own_piece(from)?))
    }

    fn rotate(&self, held: Held) -> Result<Held, UserError> {
        held.rotated(self)
    }

    fn put_down(&self, held: Held, at: Square) -> Result<DropResult<Self>, UserError> {
        Ok(DropResult::Play(plan(self, Hand::at(at).holding(held), false)?))
    }

    fn shoot(&self, hand: Hand) -> Result<Vec<Action>, UserError> {
        Ok(plan(self, hand, true)?)
    }

    fn own_loss(&self, actions: &[Action]) -> Option<String> {
        let (&last, first) = actions.split_last()?;
        self.position_after_all(first)?.effects(last.into()).own_loss()
    }

    fn hand_for(&self, action: Action) -> Option<Hand> {
        self.effects(action.into()).final_hand(self)
    }

    fn prompt(&self, name: &str, hand: Hand, prompts: Prompts) -> String {
        let confirm = prompts.name(Control::Confirm).unwrap_or_default();
        match plan(self, hand, false) {
            Err(PlanError::EmptyHanded) if prompts.kind() == ControllerKind::Touch => {
                let left = if self.starts_turn() { "two actions" } else { "one action left" };
                format!("{name}, {left}. Tap a piece, and then a square.")
            }
            Ok(actions) if actions.is_empty() && prompts.kind() == ControllerKind::Touch => {
                "Tap a square to move it, or tap it again to turn it.".into()
            }
            Err(PlanError::EmptyHanded) => {
                let left = if self.starts_turn() { "two actions" } else { "one action left" };
                let or_drag = if prompts.has_keys() { "; or drag it" } else { "" };
                format!("{name}, {left}. {confirm} picks a piece up{or_drag}.")
            }
            Err(why) => format!("{}.", capitalised(why)),
            Ok(actions) if actions.is_empty() && prompts.has_two_buttons() => {
                let second = laser::actions::second_button_prompt(self, hand, prompts);
                format!("Move it with the stick. {second}")
            }
            Ok(actions) if actions.is_empty() => {
                "Move or rotate it. The numbers show what a square costs.".into()
            }
            Ok(actions) => {
                let or_click = if prompts.has_keys() { " or a double click" } else { "" };
                format!("{confirm}{or_click} plays {}", self.notation(&actions))
            }
        }
    }

    fn narrate(&self, name: &str, played: Self::Move) -> String {
        laser::LaserGame::effects(self, played).narrate(name, self)
    }

    fn reflections(&self, played: Self::Move) -> u32 {
        laser::LaserGame::effects(self, played).reflections()
    }

    fn explain_outcome(&self) -> String {
        laser::explain_outcome(self)
    }
}

/// The actions that putting the held piece down, and then perhaps firing it, would play.
pub fn plan(position: &Position, hand: Hand, fire: bool) -> Result<Vec<Action>, PlanError> {
    let Held { from, facing, .. } = hand.held.ok_or(PlanError::EmptyHanded)?;
    let piece = position.own_piece(from)?;
    let at = hand.cursor;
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
    let cost = actions.len();
    let left = position.actions_left();
    if cost > left.into() {
        return Err(PlanError::TooCostly { cost, left });
    }
    for index in 0..cost {
        let before = actions.get(..index).and_then(|first| position.position_after_all(first));
        match before.filter(|before| before.outcome().is_none()) {
            Some(before) => before.check(actions[index])?,
            None => actions.truncate(index),
        }
    }
    Ok(actions)
}

fn steps(position: &Position, from: Square, to: Square) -> Result<Vec<Action>, PlanError> {
    match from.distance(to) {
        0 => Ok(Vec::new()),
        1 => Ok(vec![Action::Step { from, to }]),
        2 => {
            let taken = position.occupied().with(NEUTRAL);
            let via = from.neighbours().find(|&via| via.distance(to) == 1 && !taken.contains(via));
            let via = via.ok_or(PlanError::Blocked)?;
            Ok(vec![Action::Step { from, to: via }, Action::Step { from: via, to }])
        }
        _ => Err(PlanError::TooFar),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::laser_chess::tests::placed;

    #[test]
    fn putting_a_piece_down_plays_what_the_rules_say() {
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
                Ok(plan) => assert_eq!(position.notation(&plan), outcome),
                Err(why) if outcome.is_empty() => panic!("{gesture}: {why}"),
                Err(why) => assert!(why.to_string().contains(outcome), "{gesture}: {why}"),
            }
        }
    }
}

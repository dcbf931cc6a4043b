//! Works out for the board controls which turn selecting, rotating, placing and accepting makes.

use crate::games::board::{self, DropResult, PieceHandling};
use crate::games::laser::{self, LaserGame};
use crate::machine::Action;
use crate::rules::Seat;
use crate::rules::laser::LaserPosition;
use crate::rules::lazerchess::{Move, Position, Square, Turn};
use crate::session::UserError;
use crate::ui::Prompts;

pub type Hand = board::Hand<Square>;
pub type Held = board::Held<Square>;

/// The move that takes a held piece to a square, unless that would leave it as it was.
fn move_to(position: &Position, held: Held, to: Square) -> Option<Move> {
    let resting = position.piece_at(held.from)?.facing();
    let facing = held.facing.filter(|&facing| facing != resting);
    (to != held.from || facing.is_some()).then_some(Move { from: held.from, to, facing })
}

/// The move that the screen shows, which a shot would follow.
fn shown_move(position: &Position, hand: Hand) -> Option<Move> {
    let held = hand.held?;
    move_to(position, held, position.carried_to(held, hand.cursor).0)
}

impl PieceHandling for Position {
    type Square = Square;

    const ONE_CLICK: bool = true;
    const PUT_DOWN_LABEL: &'static str = "Accept";

    fn home(&self, seat: Seat) -> Square {
        self.king(seat).unwrap_or(Square::CENTRE)
    }

    fn lift(&self, from: Square) -> Result<Held, UserError> {
        Ok(laser::hold(from, self.own_piece(from)?))
    }

    fn rotate(&self, held: Held) -> Result<Held, UserError> {
        held.rotated(self)
    }

    /// A destination has to be accepted again. A piece that was only turned has none.
    fn put_down(&self, held: Held, at: Square) -> Result<DropResult<Self>, UserError> {
        let turn = move_to(self, held, held.placed.unwrap_or(at)).map(Turn::Move);
        turn.map_or(Ok(()), |turn| self.check(turn))?;
        let is_final = held.placed.is_some() || at == held.from;
        Ok(if is_final { DropResult::Play(Vec::from_iter(turn)) } else { DropResult::Place(at) })
    }

    fn shoot(&self, hand: Hand) -> Result<Vec<Turn>, UserError> {
        let turn = Turn::Fire(shown_move(self, hand));
        self.check(turn)?;
        Ok(vec![turn])
    }

    fn own_loss(&self, turns: &[Turn]) -> Option<String> {
        self.effects(*turns.first()?).own_loss()
    }

    fn hand_for(&self, turn: Turn) -> Option<Hand> {
        self.check(turn).ok().and(turn.moved())?;
        self.effects(turn).final_hand(self)
    }

    fn prompt(&self, name: &str, hand: Hand, prompts: Prompts) -> String {
        match (hand.held, shown_move(self, hand)) {
            (None, _) => match prompts.name(Action::Fire) {
                Some(fire) => format!("{name}: select a piece, or fire with {fire}."),
                None => format!("{name}: select a piece, or fire from the menu."),
            },
            (Some(_), None) if prompts.has_two_buttons() => {
                let second = laser::actions::second_button_prompt(self, hand, prompts);
                format!("Choose a marked square. {second}")
            }
            (Some(_), None) => "Choose a marked square, or rotate the piece.".into(),
            (Some(held), Some(shown)) if held.placed.is_some() || hand.cursor == held.from => {
                let turn = Turn::Move(shown);
                format!("Accept {turn} to end the turn, or fire too.")
            }
            (Some(_), Some(_)) => {
                let or_click = if prompts.has_keys() { "or a click " } else { "" };
                prompts.sentence(Action::Confirm, &format!("{or_click}puts it on a marked square"))
            }
        }
    }

    fn narrate(&self, name: &str, turn: Turn) -> String {
        self.effects(turn).narrate(name, self)
    }

    fn reflections(&self, turn: Turn) -> u32 {
        self.effects(turn).reflections()
    }

    fn explain_outcome(&self) -> String {
        laser::explain_outcome(self)
    }
}

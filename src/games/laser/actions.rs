//! The menu items and keys that the screens of both laser games use.

use crate::games::board::{Hand, PieceAction, PieceHandling};
use crate::machine::{Action, Input};
use crate::ui::{Item, Prompts, Shortcut};

pub fn edit_item<A>(action: A) -> Item<A> {
    Item::new("Edit the board…", action).key(Shortcut::Alt('e'))
}

/// The items that lift, rotate, fire and put back. Each game has its own words for two of them.
pub fn piece_items<A: From<PieceAction>>(lift: &'static str, undo: &'static str) -> [Item<A>; 4] {
    [
        Item::new(lift, PieceAction::Lift).on(Action::Confirm),
        Item::new("Rotate", PieceAction::Rotate).on(Action::Rotate),
        Item::new("Fire", PieceAction::Fire).on(Action::Fire),
        Item::new(undo, PieceAction::PutBack).on(Action::Cancel),
    ]
}

/// Says what a joystick's second button can do with a piece that has just been picked up.
pub fn second_button_prompt<P: PieceHandling>(
    position: &P,
    hand: Hand<P::Square>,
    prompts: Prompts,
) -> String {
    let can_rotate = hand.held.is_some_and(|held| position.rotate(held).is_ok());
    let deed = match (can_rotate, position.shoot(hand).is_ok()) {
        (true, true) => "rotates or fires",
        (true, false) => "rotates it",
        (false, true) => "fires",
        (false, false) => "puts it back",
    };
    prompts.sentence(Action::Cancel, deed)
}

/// LazerChess's manual also gives the letters A, R and U for accepting, rotating and undoing.
pub fn action_of_letter<A>(input: Input, accept_rotate_undo: [A; 3]) -> Option<A> {
    let index = "aru".chars().position(|letter| Shortcut::Plain(letter).matches(input))?;
    accept_rotate_undo.into_iter().nth(index).filter(|_| !input.is_repeat())
}

//! What the control panel and a kiosk's how-to-play cards call actions, keys and pad buttons.

use crate::app::Context;
use crate::machine::Action;
use crate::machine::input::PadButton;
use crate::ui::capitalised;

pub fn action(action: Action) -> &'static str {
    match action {
        Action::Up => "Up",
        Action::Down => "Down",
        Action::Left | Action::BlockLeft => "Left",
        Action::Right | Action::BlockRight => "Right",
        Action::Confirm => "Confirm",
        Action::Cancel => "Cancel",
        Action::Pause => "Pause",
        Action::Menu => "Menus",
        Action::Help => "Help",
        Action::Desktop => "Desktop",
        Action::Click => "Click",
        Action::Rotate | Action::BlockRotate => "Rotate",
        Action::Fire => "Fire",
        Action::Hint => "Hint",
        Action::TakeBack => "Take back",
        Action::BlockDrop => "Drop",
        Action::SecondLeft => "Player 2 left",
        Action::SecondRight => "Player 2 right",
        Action::SecondRotate => "Player 2 rotate",
        Action::SecondDrop => "Player 2 drop",
        Action::BlockTurn => "Turn right",
        Action::BlockTurnBack => "Turn left",
        Action::BlockSoftDrop => "Soft drop",
        Action::BlockHardDrop => "Hard drop",
        Action::BlockHold => "Hold",
    }
}

/// The key that the player has chosen, or else the default one.
pub fn key(action: Action, cx: &Context) -> String {
    if action == Action::BlockDrop && cx.settings().controls.key(action).is_none() {
        return "↓ or 0".into();
    }
    let lacking = if action == Action::Click { "Mouse" } else { "None" };
    cx.prompts().key_name(action).unwrap_or_else(|| lacking.into())
}

pub fn button(action: Action, cx: &Context) -> String {
    match cx.settings().controls.button(action) {
        None if action.is_second_players() => "As player 1".into(),
        None => "None".into(),
        Some(PadButton::South) => "Bottom button".into(),
        Some(PadButton::North) => "Top button".into(),
        Some(PadButton::West) => "Left button".into(),
        Some(PadButton::East) => "Right button".into(),
        Some(PadButton::Up) => "↑".into(),
        Some(PadButton::Down) => "↓".into(),
        Some(PadButton::Left) => "←".into(),
        Some(PadButton::Right) => "→".into(),
        Some(PadButton::RightStickUp) => "Right stick ↑".into(),
        Some(PadButton::RightStickDown) => "Right stick ↓".into(),
        Some(PadButton::RightStickLeft) => "Right stick ←".into(),
        Some(PadButton::RightStickRight) => "Right stick →".into(),
        Some(button) => capitalised(button).replace('-', " "),
    }
}

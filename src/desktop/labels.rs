//! What actions, keys and pad buttons are called on the screen.

use crate::games::{Context, capitalised};
use crate::machine::Grip;
use crate::machine::controls::{Action, Keycap, PadButton};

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
    }
}

/// The key that the player has chosen, or else the usual one.
pub fn key(action: Action, cx: &Context) -> String {
    match (cx.settings.controls.key(action), action.usual_grip()) {
        (Some(chosen), _) => chosen.to_string(),
        (None, (Grip::Button(_), _)) => "Mouse".into(),
        (None, _) if action == Action::BlockDrop => "↓ or 0".into(),
        // These go by position, and the other letters by what they type.
        (None, (Grip::Key(key), _)) if action.is_second_players() => {
            cx.services.adapter.keycap(key).to_string()
        }
        (None, (Grip::Key(key), held)) => {
            let modifier = match (held.control, held.alt) {
                (true, _) => "Ctrl+",
                (_, true) => "Alt+",
                _ => "",
            };
            format!("{modifier}{}", Keycap::new(key, None))
        }
    }
}

pub fn button(action: Action, cx: &Context) -> String {
    match cx.settings.controls.button(action) {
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
        Some(button) => capitalised(button).replace('-', " "),
    }
}

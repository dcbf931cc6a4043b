//! What a key or a pad's button can be bound to.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::PadButton;
use crate::machine::{Button, Grip, Key, Modifiers};

/// What kind of controls a program has at the moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InputMode {
    /// Anything may be typed, so a key that has a character keeps its meaning.
    Menus,
    Board,
    Blocks {
        two_people: bool,
    },
}

/// Where an action applies. A game's own action outweighs a general one on the same key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Everywhere,
    Boards,
    Blocks,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    Up,
    Down,
    Left,
    Right,
    Confirm,
    Cancel,
    Pause,
    Menu,
    Help,
    Desktop,
    Click,

    Rotate,
    Fire,
    Hint,
    TakeBack,

    BlockLeft,
    BlockRight,
    BlockRotate,
    BlockDrop,
    SecondLeft,
    SecondRight,
    SecondRotate,
    SecondDrop,
}

impl Action {
    pub fn scope(self) -> Scope {
        match self {
            _ if self >= Self::BlockLeft => Scope::Blocks,
            _ if self >= Self::Rotate => Scope::Boards,
            _ => Scope::Everywhere,
        }
    }

    /// Whether it is the second player's, whose pad has the first player's buttons.
    pub fn is_second_players(self) -> bool {
        self >= Self::SecondLeft
    }

    pub(super) fn applies(self, input_mode: InputMode) -> bool {
        match (self.scope(), input_mode) {
            (Scope::Blocks, InputMode::Blocks { two_people }) => {
                two_people || !self.is_second_players()
            }
            (Scope::Blocks, _) | (Scope::Boards, InputMode::Blocks { .. }) => false,
            _ => true,
        }
    }

    /// What the same button does on the second player's pad.
    pub(super) fn for_second_player(self) -> Self {
        match self {
            Self::Left | Self::BlockLeft => Self::SecondLeft,
            Self::Right | Self::BlockRight => Self::SecondRight,
            Self::Up | Self::BlockRotate => Self::SecondRotate,
            Self::Down | Self::BlockDrop => Self::SecondDrop,
            other => other,
        }
    }

    /// What programs know it by.
    pub fn usual_grip(self) -> (Grip, Modifiers) {
        let key = match self {
            Self::Click => return (Grip::Button(Button::Left), Modifiers::default()),
            Self::Up | Self::BlockRotate => Key::ArrowUp,
            Self::Down => Key::ArrowDown,
            Self::Left | Self::BlockLeft => Key::ArrowLeft,
            Self::Right | Self::BlockRight => Key::ArrowRight,
            Self::Confirm => Key::Enter,
            Self::Cancel => Key::Escape,
            Self::Pause => Key::KeyP,
            Self::Menu => Key::F10,
            Self::Help => Key::F1,
            Self::Desktop | Self::SecondRight => Key::KeyD,
            Self::Rotate | Self::SecondDrop => Key::Space,
            Self::Fire => Key::KeyF,
            Self::Hint => Key::KeyH,
            Self::TakeBack => Key::KeyZ,
            Self::BlockDrop => Key::Numpad0,
            Self::SecondLeft => Key::KeyA,
            Self::SecondRotate => Key::KeyS,
        };
        let (control, alt) = (self == Self::TakeBack, self == Self::Desktop);
        (Grip::Key(key), Modifiers { control, alt, shift: false })
    }

    pub(super) fn usual_button(self) -> Option<PadButton> {
        Some(match self {
            Self::Up => PadButton::Up,
            Self::Down => PadButton::Down,
            Self::Left | Self::BlockLeft => PadButton::Left,
            Self::Right | Self::BlockRight => PadButton::Right,
            Self::Confirm | Self::BlockRotate => PadButton::South,
            Self::Cancel | Self::BlockDrop => PadButton::East,
            Self::Pause => PadButton::Start,
            Self::Menu => PadButton::Select,
            Self::Help => PadButton::LeftTrigger,
            Self::Desktop => PadButton::Home,
            Self::Click => PadButton::RightTrigger,
            Self::Rotate => PadButton::West,
            Self::Fire => PadButton::North,
            Self::Hint => PadButton::RightShoulder,
            Self::TakeBack => PadButton::LeftShoulder,
            Self::SecondLeft | Self::SecondRight | Self::SecondRotate | Self::SecondDrop => {
                return None;
            }
        })
    }
}

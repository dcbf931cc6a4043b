//! The named actions that screens receive, and the keys and buttons that they have by default.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{Key, PadButton};
use crate::machine::Point;

/// Which set of controls the screen in front is using. It decides what a key or button means.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum InputMode {
    /// Anything may be typed, so a key that has a character ignores the player's bindings.
    #[default]
    Menus,
    Board,
    Blocks {
        two_people: bool,
    },
    /// A falling-block game for one that has hold, two drops or two ways to turn.
    ModernBlocks,
}

/// Where an action applies. On the same key, a game's own action outranks a general one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Everywhere,
    Boards,
    Blocks,
    /// The modern games have the first player's classic actions as well, which these outrank.
    ModernBlocks,
}

/// The names are stored in the settings file, and the order of the variants decides their scope.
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

    BlockTurn,
    BlockTurnBack,
    BlockSoftDrop,
    BlockHardDrop,
    BlockHold,
}

impl Action {
    pub fn scope(self) -> Scope {
        match self {
            _ if self >= Self::BlockTurn => Scope::ModernBlocks,
            _ if self >= Self::BlockLeft => Scope::Blocks,
            _ if self >= Self::Rotate => Scope::Boards,
            _ => Scope::Everywhere,
        }
    }

    /// Whether it belongs to the second player, whose pad uses the first player's buttons.
    pub fn is_second_players(self) -> bool {
        (Self::SecondLeft..=Self::SecondDrop).contains(&self)
    }

    /// The classic action whose pad button this modern one uses until it is given its own, so that
    /// a stick and two buttons that play the classic games play the modern ones too.
    pub(super) fn twin(self) -> Option<Self> {
        match self {
            Self::BlockTurn => Some(Self::BlockRotate),
            Self::BlockSoftDrop => Some(Self::Down),
            Self::BlockHardDrop => Some(Self::Up),
            Self::BlockHold => Some(Self::BlockDrop),
            _ => None,
        }
    }

    /// What its button says on a touch screen, if it has one there.
    pub const fn touch_label(self) -> Option<&'static str> {
        Some(match self {
            Self::Up => "↑",
            Self::Down | Self::BlockSoftDrop => "↓",
            Self::Left | Self::BlockLeft => "←",
            Self::Right | Self::BlockRight => "→",
            Self::Confirm => "OK",
            Self::Cancel => "Back",
            Self::Pause => "Pause",
            Self::Menu => "Menu",
            Self::Rotate => "Rotate",
            Self::Fire => "Fire",
            Self::BlockRotate | Self::BlockTurn => "Turn",
            Self::BlockTurnBack => "Turn back",
            Self::BlockDrop | Self::BlockHardDrop => "Drop",
            Self::BlockHold => "Hold",
            Self::Help
            | Self::Desktop
            | Self::Click
            | Self::Hint
            | Self::TakeBack
            | Self::SecondLeft
            | Self::SecondRight
            | Self::SecondRotate
            | Self::SecondDrop => return None,
        })
    }

    /// One step on the screen, if this is one of the four directions.
    pub fn direction(self) -> Option<Point> {
        match self {
            Self::Up => Some(Point::new(0, -1)),
            Self::Right => Some(Point::new(1, 0)),
            Self::Down => Some(Point::new(0, 1)),
            Self::Left => Some(Point::new(-1, 0)),
            _ => None,
        }
    }

    /// Whether it picks the selected item of a menu or a dialog, as both Enter and Space do.
    pub fn chooses(self) -> bool {
        matches!(self, Self::Confirm | Self::Rotate)
    }

    pub(super) fn applies(self, mode: InputMode) -> bool {
        match (self.scope(), mode) {
            (Scope::Blocks, InputMode::Blocks { two_people }) => {
                two_people || !self.is_second_players()
            }
            (Scope::Blocks | Scope::ModernBlocks, InputMode::ModernBlocks) => {
                !self.is_second_players()
            }
            (Scope::Blocks | Scope::ModernBlocks, _)
            | (Scope::Boards, InputMode::Blocks { .. } | InputMode::ModernBlocks) => false,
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

    /// The keys that stand for this action by their position, with the one to show first.
    ///
    /// Actions whose keys go by the letter that they type, such as P for Pause, have none here.
    /// Those letters are menu shortcuts, so that they can still be typed on other screens.
    pub fn default_keys(self) -> &'static [Key] {
        use Key::*;
        match self {
            Self::Up => &[ArrowUp, Numpad8],
            Self::Down | Self::BlockSoftDrop => &[ArrowDown, Numpad2],
            Self::Left => &[ArrowLeft, Numpad4],
            Self::Right => &[ArrowRight, Numpad6],
            Self::Confirm => &[Enter, NumpadEnter],
            Self::Cancel => &[Escape],
            Self::Menu => &[F10],
            Self::Help => &[F1],
            Self::Rotate | Self::SecondDrop | Self::BlockHardDrop => &[Space],
            Self::BlockLeft => &[ArrowLeft, Numpad4, Digit4],
            Self::BlockRight => &[ArrowRight, Numpad6, Digit6],
            Self::BlockRotate => &[ArrowUp, Numpad5, Digit5],
            Self::BlockDrop => &[Numpad0, Digit0, Space],
            Self::SecondLeft => &[KeyA, KeyF, KeyJ],
            Self::SecondRight => &[KeyD, KeyH, KeyL],
            Self::SecondRotate => &[KeyS, KeyG, KeyK],
            Self::BlockTurn => &[ArrowUp, KeyX],
            Self::BlockTurnBack => &[KeyZ],
            Self::BlockHold => &[KeyC, ShiftLeft, ShiftRight],
            Self::Pause
            | Self::Desktop
            | Self::Click
            | Self::Fire
            | Self::Hint
            | Self::TakeBack => &[],
        }
    }

    pub(super) fn default_button(self) -> Option<PadButton> {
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
            Self::Rotate | Self::BlockTurnBack => PadButton::West,
            Self::Fire => PadButton::North,
            Self::Hint => PadButton::RightShoulder,
            Self::TakeBack => PadButton::LeftShoulder,
            Self::SecondLeft
            | Self::SecondRight
            | Self::SecondRotate
            | Self::SecondDrop
            | Self::BlockTurn
            | Self::BlockSoftDrop
            | Self::BlockHardDrop
            | Self::BlockHold => return None,
        })
    }
}

//! The actions that mean the same on every screen. The desktop's own menus and screens ask for
//! them, and the desktop carries them out.

use crate::app::{UiAction, WindowGroup};
use crate::machine::ExportFormat;

pub const ABOUT: &str = concat!(
    "Prism ST ",
    env!("CARGO_PKG_VERSION"),
    ": a 1987 home computer, with games in ROM.\n\n",
    "The games follow Mike Duppong's and Eric Tucker's Laser Chess, David Kujawski's LazerChess, ",
    "Hugh Satow's chess program, David Corbin's Tetrix and Emanuel Möcklin's Magic Stones. ",
    "The code, pictures and music here are new, and under the MIT licence.",
);

/// A ROM or a palette is given by its index in the library.
#[derive(Clone, Copy)]
pub enum DesktopAction {
    About,
    /// Leaves for the desk or, in a kiosk, for the choice of games.
    Leave,
    /// Sends a kiosk back to its attract loop.
    EndVisit,
    /// Goes back to a ROM's unfinished game, or else opens its title screen.
    OpenRom(usize),
    OpenTitle(usize),
    /// Goes back to an unfinished game, given its index among them.
    Continue(usize),
    CloseWindow,
    CloseGroup(WindowGroup),
    ShowScores,
    ShowHelp,
    BrowseSaves,
    BrowseReplays,
    OpenFile,
    Copy,
    Paste,
    Share,
    CopyLink(LinkTo),
    ControlPanel,
    /// Opens the operator's menu, from which a kiosk can be started.
    SetUpKiosk,
    Screenshot(ExportFormat),
    CancelExport,
    /// Opens the folder of the last export in the system's file manager.
    ShowExports,
    ToggleFullscreen,
    ChoosePalette(usize),
    ToggleSound,
    ToggleMusic,
    ToggleShake,
    Quit,
}

#[derive(Clone, Copy)]
pub enum LinkTo {
    Whole,
    Position,
}

impl UiAction for DesktopAction {
    fn is_for_browsers(&self) -> bool {
        !matches!(self, Self::Quit | Self::ShowExports)
    }

    fn is_for_guests(&self) -> bool {
        use DesktopAction::*;
        matches!(
            self,
            About
                | Leave
                | EndVisit
                | OpenTitle(_)
                | Continue(_)
                | CloseWindow
                | ToggleMusic
                | ToggleShake
        )
    }
}

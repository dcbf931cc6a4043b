//! What programs and the desktop tell each other. Programs use it only through [`super::Context`].

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::Arc;

use serde::Serialize;

use super::{AnyAction, Program, UnfinishedGame};
use crate::machine::export::ExportProgress;
use crate::machine::{Input, Location, Pending, Point};
use crate::replay::Replay;

#[derive(Default)]
pub struct Shell {
    /// What programs have asked for, which the desktop carries out in order after each input.
    pub transitions: VecDeque<Transition>,
    pub events: Vec<AppEvent>,
    /// The games that the player has left and can go back to, oldest first.
    pub unfinished: Vec<UnfinishedGame>,
    /// Where on the screen the pane of the window in front has its corner.
    pub pane_origin: Point,
    pub is_menu_open: bool,
    /// Whether a dialog has paused the screen under it.
    pub is_covered: bool,
    /// What was last put on the clipboard, as a notice names it, and the host's answer.
    pub copying: Option<(&'static str, Pending<()>)>,
    /// The clipboard's text, for the program on top. A change of screen withdraws the request.
    pub pasting: Option<Pending<String>>,
    /// The exports that have not ended, oldest first.
    pub exports: Vec<RunningExport>,
    /// The folder of the last export that was written.
    pub export_folder: Option<PathBuf>,
    /// The host's answer to a request to show that folder.
    pub showing_folder: Option<Pending<()>>,
}

pub struct RunningExport {
    pub name: String,
    pub progress: Arc<ExportProgress>,
    pub path: Pending<PathBuf>,
}

/// A change of screen that a program asks of the desktop.
pub enum Transition {
    /// Puts a program on top.
    Open(Box<dyn Program>),
    /// Leaves whatever is on the screen, keeping an unfinished game, and opens a program.
    Start(Box<dyn Program>),
    /// This is `Start` for a game that is already under way, which is told that it is resumed.
    Resume(Box<dyn Program>),
    /// Goes back to an unfinished game, given its index among them.
    Continue(usize),
    /// Closes the program on top.
    Close,
    /// Closes the window in front, as its close box does.
    CloseWindow,
    /// Leaves for the desk or, in a kiosk, for the choice of games.
    Leave,
    /// Hands an action to the topmost program of its type, unless a kiosk visitor may not use it.
    Perform(AnyAction),
    /// Hands an input to whatever is on top by then.
    Forward(Input),
    /// Drops down the first of the screen's own menus.
    OpenMenu,
    ShowDesktopHelp,
    BrowseSaves,
    BrowseReplays,
    /// Carries a replay on from its end, as a new recording.
    PlayOn(Box<Replay>),
    /// Opens a replay in the viewer, which is told its file if it has one.
    Watch(Box<Replay>, Option<Location>),
    /// Opens a replay in the viewer, stopped and with the computer's review.
    Review(Box<Replay>),
}

/// Something that has happened in a program, which the desktop may act on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AppEvent {
    GameFinished,
    /// The owner wants the machine to become a kiosk.
    KioskRequested,
}

/// Who is at the machine. A script's `state` prints these names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Audience {
    /// The machine is not a kiosk.
    #[default]
    Owner,
    /// A kiosk is running its attract loop.
    Nobody,
    /// A kiosk visitor, who can play games but cannot change settings or reach files.
    Guest,
    /// The person who looks after a kiosk, and has unlocked its menu.
    Operator,
}

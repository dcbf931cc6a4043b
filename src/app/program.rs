//! Anything that can be on the screen and take input: a title, a game, a dialog or the viewer.
//! The desktop keeps a stack of these.

use std::any::Any;

use super::link::Shareable;
use super::{AnyAction, Context, UiAction};
use crate::machine::sound::Tune;
use crate::machine::{Canvas, ColourScheme, Input, InputMode, Rect, Role};
use crate::replay::Replay;
use crate::session::{StateReport, UserError};
use crate::ui::{Menu, Pane, TextField};

/// The colours that everything on the desktop shares.
pub const DESK_SCHEME: ColourScheme = [
    Role::Background,
    Role::Paper,
    Role::Frame,
    Role::Text,
    Role::Desktop,
    Role::Stone1,
    Role::Stone2,
    Role::Stone3,
    Role::Stone4,
    Role::Stone5,
    Role::Stone6,
    Role::Stone7,
    Role::BoardDark,
    Role::BoardLight,
    Role::GreenFill,
    Role::RedFill,
];

pub trait Program: AnyProgram {
    /// What the player can ask of this screen. It is `NoAction` if there is nothing.
    type Action: UiAction
    where
        Self: Sized;

    fn layer(&self) -> Layer;

    /// Takes an input that no item of the menus answers to.
    fn handle(&mut self, input: Input, cx: &mut Context);

    fn draw(&self, canvas: &mut Canvas, cx: &Context);

    /// The screen's own menus. Their items also define its shortcuts and its pad buttons.
    fn menus(&self, _cx: &Context) -> Vec<Menu<Self::Action>>
    where
        Self: Sized,
    {
        Vec::new()
    }

    /// Carries out an action that was chosen from a menu or a button, or that answers a question.
    fn perform(&mut self, _action: Self::Action, _cx: &mut Context)
    where
        Self: Sized,
    {
    }

    fn tick(&mut self, _cx: &mut Context) {}

    fn notify(&mut self, _event: Lifecycle, _cx: &mut Context) {}

    /// The desktop asks for this several times a tick, so it must be cheap.
    fn status(&self) -> Status<'_> {
        Status::default()
    }

    /// The state of the game on the screen, which a script's `state` prints.
    fn report(&self) -> Option<StateReport> {
        None
    }

    /// The field that Copy and Paste work on, if the program has one.
    fn text_field(&mut self) -> Option<&mut TextField> {
        None
    }

    /// What Copy takes from this program: a noun for the notice, and the text.
    fn copy(&mut self) -> Option<(&'static str, String)> {
        match self.text_field() {
            Some(field) if field.text().is_empty() => None,
            Some(field) => Some(("the text", field.text().into())),
            None => {
                Some(("the position", self.report()?.details.get("position")?.as_str()?.into()))
            }
        }
    }

    /// What a link that is made on this screen would hold.
    fn shareable(&self) -> Option<Shareable> {
        None
    }

    /// Takes the clipboard's text, which is trimmed and not empty.
    fn paste(&mut self, text: &str, _cx: &mut Context) -> Result<(), UserError> {
        Ok(self.text_field().ok_or("this screen takes no text")?.paste(text)?)
    }

    /// Describes the window of a program whose layer is [`Layer::Window`]. Its input and its canvas
    /// are counted from the pane's corner.
    fn pane(&self, _cx: &Context) -> Option<Pane> {
        None
    }

    /// Asks a program in a window to fill the screen, or to go back to its window. While it fills
    /// the screen, its status hides the menu bar. Returns false if it has no such picture.
    fn toggle_full_screen(&mut self) -> bool {
        false
    }
}

/// Lets the desktop use the menus and actions of a program whose type it does not know. Every
/// program has this without implementing it.
pub trait AnyProgram: Any {
    fn any_menus(&self, cx: &Context) -> Vec<Menu<AnyAction>>;

    /// Returns false if the action belongs to some other screen.
    fn try_perform(&mut self, action: &AnyAction, cx: &mut Context) -> bool;
}

impl<P: Program> AnyProgram for P {
    fn any_menus(&self, cx: &Context) -> Vec<Menu<AnyAction>> {
        self.menus(cx).into_iter().map(|menu| menu.map(AnyAction::new)).collect()
    }

    fn try_perform(&mut self, action: &AnyAction, cx: &mut Context) -> bool {
        action.downcast().map(|action| self.perform(action, cx)).is_some()
    }
}

/// How a program is shown in relation to those that were opened before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    /// It fills the screen, and has the menu bar.
    Screen(&'static ColourScheme),
    /// It fills the screen, and has neither the menu bar nor its shortcuts.
    BareScreen(&'static ColourScheme),
    /// It has a window on the desk, and runs while that is in front.
    Window,
    /// It lies over a screen, which is paused meanwhile.
    Dialog,
    /// It lies over a screen that goes on running.
    Overlay,
}

/// Something that the desktop has done to a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lifecycle {
    /// The player has opened this title screen from the desk, the kiosk or the command line.
    Launched,
    /// The player has come back to this game, and may not be ready for it to run.
    Resumed,
    /// The game has reached a kiosk's limit on its length. The kiosk closes it unless it ends itself.
    TimeUp,
    /// The program is about to be dropped, and must finish its recording.
    Closed,
}

/// What the desktop needs to know about a program at this moment.
#[derive(Default)]
pub struct Status<'a> {
    /// The name of the ROM that it shows.
    pub rom: Option<&'a str>,
    pub input_mode: InputMode,
    pub tune: Option<Tune>,
    /// Whether the menu bar appears only when it is called for, so that the game fills the screen.
    pub hides_menu_bar: bool,
    /// Where its board is, if all else is in plates beside it and a status line below. A page on an
    /// upright phone then enlarges the board, and shows the plates under it.
    pub board: Option<Rect>,
    /// Whether its picture changes only slowly until the next input, and may be drawn less often.
    pub is_at_rest: bool,
    /// A program that has this is kept when the player leaves it. Any other is closed.
    pub unfinished: Option<UnfinishedGame>,
    /// Whether it is connected to another machine, and so must run even while it is out of sight.
    pub is_networked: bool,
    pub group: Option<WindowGroup>,
    pub interruption: Option<Interruption>,
    /// The board game that it is playing, so far.
    pub replay: Option<&'a Replay>,
}

/// Something that has given the player's presses another meaning in the middle of play. When one
/// begins, the desktop ignores those presses until the player has had time to notice.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Interruption {
    /// The game, the lesson or the puzzle is over.
    End,
    /// Other buttons have appeared in this part of the screen.
    Buttons(Rect),
}

/// A game, a lesson or a board set-up that the player can go back to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnfinishedGame {
    pub rom: String,
    pub title: String,
    /// The name of its rules, if it is a whole game and not a lesson or a set-up.
    pub rules: Option<String>,
    /// Whether a player on another machine is still playing it.
    pub has_remote_player: bool,
}

impl UnfinishedGame {
    pub fn of(header: &crate::replay::Header) -> Self {
        Self { rules: Some(header.game.rules().into()), ..Self::other(&header.rom, &header.title) }
    }

    /// Something of a ROM's that is not a whole game.
    pub fn other(rom: &str, title: &str) -> Self {
        Self { rom: rom.into(), title: title.into(), rules: None, has_remote_player: false }
    }

    /// Each ROM keeps one local game, one network game and one set-up waiting.
    pub fn displaces(&self, other: &Self) -> bool {
        self.rom == other.rom
            && self.rules == other.rules
            && self.has_remote_player == other.has_remote_player
    }
}

/// Windows that make up one desk accessory, and that are closed together. Their unfinished games
/// wait in their windows, and end when those are closed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WindowGroup {
    pub title: &'static str,
    /// The ROM of the group's main window. Closing that window closes all the others.
    pub main_rom: &'static str,
}

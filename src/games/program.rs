//! Anything that can be on the screen and take input: a title, a game, a dialog, the viewer.

use super::{Context, Verb, WaitingGame};
use crate::machine::controls::InputMode;
use crate::machine::sound::{SoundEffect, Tune};
use crate::machine::{Button, Canvas, ColourScheme, Input, Role};
use crate::replay::Replay;
use crate::session::StateReport;
use crate::ui::{Dialog, DialogResult, Menu, Pane, Toolbar};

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

/// How a program stands to those that were opened before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    /// Has the whole screen, and the menu bar.
    Screen(&'static ColourScheme),
    /// Lives in a window on the desktop, and runs while that is on top.
    Window,
    /// Lies over a screen, which is paused meanwhile.
    Dialog,
    /// Lies over a screen that goes on running.
    Question,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signal {
    /// An input that is no menu's shortcut.
    Input(Input),
    Verb(Verb),
}

impl Signal {
    /// Passes an input to a dialog, and clicks if that answers it.
    pub fn answer<A: Copy>(
        self,
        dialog: &mut Dialog<A>,
        cx: &mut Context,
    ) -> Option<DialogResult<A>> {
        let Self::Input(input) = self else { return None };
        dialog.input(input).inspect(|_| cx.services.play(SoundEffect::Click))
    }

    /// Turns a press on a button into the button's verb.
    pub fn through(self, toolbar: &Toolbar<Verb>) -> Self {
        match self {
            Self::Input(Input::Press { at, button: Button::Left, .. }) => {
                toolbar.at(at).map_or(self, Self::Verb)
            }
            _ => self,
        }
    }
}

pub trait Program {
    fn layer(&self) -> Layer;

    fn handle(&mut self, signal: Signal, cx: &mut Context);

    fn draw(&self, canvas: &mut Canvas, cx: &Context);

    fn tick(&mut self, _cx: &mut Context) {}

    /// Its own menus, which also define its shortcuts.
    fn menus(&self, _cx: &Context) -> Vec<Menu<Verb>> {
        Vec::new()
    }

    /// A screen with none has no shortcuts either.
    fn has_menu_bar(&self) -> bool {
        true
    }

    /// What pads and rebound keys are to mean.
    fn input_mode(&self) -> InputMode {
        if self.report().is_some() { InputMode::Board } else { InputMode::Menus }
    }

    /// What its window is like. Its input and its canvas are counted from the pane's corner.
    fn pane(&self, _cx: &Context) -> Option<Pane> {
        None
    }

    /// Whether it closes when Magic Stones ends.
    fn is_magic_stones(&self) -> bool {
        false
    }

    fn tune(&self) -> Option<Tune> {
        None
    }

    /// The name of the ROM that it shows.
    fn rom(&self) -> Option<&str> {
        None
    }

    /// The state of the game that it shows.
    fn report(&self) -> Option<StateReport> {
        None
    }

    /// The game so far, if it is one that can be saved.
    fn replay(&self) -> Option<Replay> {
        None
    }

    /// Whether it has a player's game that is not over.
    fn is_under_way(&self) -> bool {
        self.report().is_some_and(|report| report.is_playing())
    }

    /// What it would wait as if it were left now. With `None` it would be closed.
    fn unfinished(&self) -> Option<WaitingGame> {
        // Magic Stones keeps its games waiting in their windows.
        let waits = self.is_under_way() && !self.is_magic_stones();
        Some(WaitingGame::of(&waits.then(|| self.replay())??.header))
    }

    /// Whether it has a player on another machine, and so must run even while it is out of sight.
    fn is_linked(&self) -> bool {
        false
    }

    fn close(&mut self, _cx: &mut Context) {}
}

/// The computer's opinion of a recorded game, shown beside it in the viewer.
pub trait Review {
    /// Works on the analysis, a little at a time.
    fn tick(&mut self, cx: &mut Context);

    /// The tick of each blunder found so far, ascending.
    fn blunders(&self) -> Vec<u32>;

    /// `report` is the state of the game on screen, which is at `tick`.
    fn draw(&self, canvas: &mut Canvas, tick: u32, report: &StateReport);
}

//! What the keys, the mouse and the menus do in a game.

use super::display::{CLOSE_BOX, help};
use super::{Cast, Play};
use crate::games::blocks::keys::Layout;
use crate::games::{Context, Question, Switch, Verb, scores};
use crate::machine::controls::{Action, InputMode};
use crate::machine::sound::SoundEffect;
use crate::machine::{Button, Input, Key, Keystroke};
use crate::rules::Seat;
use crate::rules::blocks::Command;
use crate::ui::Shortcut;

/// Tetrix's key, which is also the one that a pad sends.
pub(super) const PAUSE: Shortcut = Shortcut::Plain('p');

/// Whether a key is one that ends a pause in Tetrix.
fn wakes(keystroke: Keystroke) -> bool {
    use Key::*;
    let is_modifier = matches!(
        keystroke.key,
        ShiftLeft
            | ShiftRight
            | ControlLeft
            | ControlRight
            | AltLeft
            | AltRight
            | SuperLeft
            | SuperRight
            | CapsLock
            | NumLock
    );
    !is_modifier && !(F1..=F35).contains(&keystroke.key) && !keystroke.modifiers.alt
}

/// In a pause, letters keep their own meaning, so a pause key that is one has to be looked up.
fn resumes(keystroke: Keystroke, cx: &Context) -> bool {
    let in_play = InputMode::Blocks { two_people: false };
    keystroke.meaning() == Key::Enter
        || cx.settings.controls.action_of_key(keystroke.key, in_play) == Some(Action::Pause)
}

impl Play {
    fn set_paused(&mut self, paused: bool, cx: &mut Context) {
        let command = if paused { Command::Pause } else { Command::Resume };
        if paused != self.well().game.is_paused()
            && self.live.command(Seat::First, command).is_ok()
            && !self.live.muted
        {
            cx.services.play(SoundEffect::Pause);
        }
    }

    pub(super) fn input(&mut self, input: Input, cx: &mut Context) {
        let (paused, over) = (self.well().game.is_paused(), self.well().game.is_over());
        match input {
            Input::FocusLost if self.cast != Cast::Demo => self.set_paused(true, cx),
            Input::Key(keystroke) if keystroke.repeat => {}
            Input::Key(keystroke) if paused && self.is_tetrix() && wakes(keystroke) => {
                self.set_paused(false, cx)
            }
            Input::Key(keystroke) if over && keystroke.meaning() == Key::Enter => {
                self.obey(Verb::Confirm, cx)
            }
            Input::Key(keystroke)
                if PAUSE.matches(keystroke) || (paused && resumes(keystroke, cx)) =>
            {
                self.set_paused(!paused, cx)
            }
            Input::Key(keystroke) => self.steer(keystroke, cx),
            Input::Press { button: Button::Right, .. } if self.is_tetrix() => {
                cx.perform(Verb::OpenMenu)
            }
            Input::Press { at, button: Button::Left, .. } => {
                match self.cabinet().pit.contains(at) {
                    _ if !self.windowed && CLOSE_BOX.contains(at) => self.obey(Verb::Close, cx),
                    true if over => self.obey(Verb::Confirm, cx),
                    inside => self.set_paused(!inside, cx),
                }
            }
            _ => {}
        }
    }

    fn steer(&mut self, keystroke: Keystroke, cx: &Context) {
        let (two_people, soft_drop) = (self.has_two_people(), cx.is_on(Switch::SoftDrop));
        let layout = Layout { look: self.setup.look, two_people, soft_drop };
        let plain =
            !keystroke.modifiers.control && !keystroke.modifiers.alt && self.cast != Cast::Demo;
        if let Some((seat, command)) = layout.meaning(keystroke.key).filter(|_| plain)
            && self.live.command(seat, command).is_ok()
        {
            self.repeater.press(keystroke.key, seat, command);
        }
    }

    pub(super) fn obey(&mut self, verb: Verb, cx: &mut Context) {
        match verb {
            Verb::Pause => self.set_paused(!self.well().game.is_paused(), cx),
            Verb::Hold => self.set_paused(true, cx),
            Verb::Confirm if self.is_ranked_and_done() => self.start_afresh(cx),
            Verb::NewGame => self.start_afresh(cx),
            Verb::Close => {
                cx.perform(if self.windowed { Verb::CloseWindow } else { Verb::ToDesktop })
            }
            Verb::Toggle(Switch::Next) => self.toggle_preview(cx),
            Verb::Toggle(switch) => cx.turn(switch, !cx.is_on(switch)),
            Verb::Signed => self.show_table(cx),
            Verb::Scores => scores::show(&self.own_rom().0, cx),
            Verb::Help => {
                cx.open(Question::alert(&self.well().title, help(self.own_rom().1)).wide())
            }
            _ => {}
        }
    }

    /// The preview costs points, so it is switched by a command.
    fn toggle_preview(&mut self, cx: &mut Context) {
        let on = !self.well().game.shows_preview();
        // A game that is over refuses it, and the choice is for the next one.
        let _ = self
            .live
            .command(Seat::First, if on { Command::PreviewOn } else { Command::PreviewOff });
        cx.turn(Switch::Next, on);
    }

    /// After a name has been entered, the finished game makes way for its table.
    fn show_table(&self, cx: &mut Context) {
        if self.is_tetrix() {
            self.start_afresh(cx);
        } else {
            cx.close();
            scores::show(&self.own_rom().0, cx);
        }
    }
}

//! The sign on a paused game. For a pad it is a menu, since a cabinet has no other way to the help
//! or out of the game.

use super::actions::Setting;
use super::{PlayAction, PlayScreen};
use crate::app::Context;
use crate::games::blocks::view::{BLACK, GOLD, Layout, WHITE};
use crate::machine::input::Device;
use crate::machine::sound::SoundEffect;
use crate::machine::{Action, Canvas, Font, Input};
use crate::ui::wrap_index;

impl PlayScreen {
    fn pause_choices(&self, cx: &Context) -> Vec<(&'static str, PlayAction)> {
        let preview = if self.game().shows_preview() { "Hide next" } else { "Show next" };
        let preview = self.preview_key().map(|_| (preview, PlayAction::Toggle(Setting::NextPiece)));
        let leave = if self.is_windowed { "Close" } else { cx.exit_label() };
        let rest = [("How to play", PlayAction::Help), (leave, PlayAction::Leave)];
        [("Resume", PlayAction::Pause)].into_iter().chain(preview).chain(rest).collect()
    }

    /// Returns whether the input was for the menu.
    pub(super) fn use_pause_menu(&mut self, input: Input, cx: &mut Context) -> bool {
        if !self.game().is_paused() {
            self.pause_choice = 0;
            return false;
        }
        if !matches!(input.device(), Some(Device::Pad(_))) {
            return false;
        }
        let choices = self.pause_choices(cx);
        match input.pressed_action() {
            Some(direction @ (Action::Up | Action::Down)) => {
                let step = if direction == Action::Up { -1 } else { 1 };
                self.pause_choice = wrap_index(self.pause_choice, step, choices.len());
                cx.play(SoundEffect::Cursor);
            }
            Some(Action::Confirm) => cx.perform(choices[self.pause_choice].1),
            _ => return false,
        }
        true
    }

    pub(super) fn draw_pause_menu(&self, canvas: &mut Canvas, layout: &Layout, cx: &Context) {
        if cx.prompts().has_keys() {
            let prompt = if self.is_tetrix() { "Press any key" } else { "Esc goes on" };
            for line in layout.draw_pause(canvas, 1) {
                Font::Small.draw_centred(canvas, line, prompt, WHITE);
            }
            return;
        }
        let choices = self.pause_choices(cx);
        let lines = layout.draw_pause(canvas, choices.len());
        for (index, (line, (label, _))) in lines.zip(choices).enumerate() {
            let [paper, ink] =
                if index == self.pause_choice { [GOLD, BLACK] } else { [BLACK, WHITE] };
            canvas.fill(line, paper);
            Font::System.draw_centred(canvas, line, label, ink);
        }
    }
}

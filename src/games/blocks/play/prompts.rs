//! Lists the play screen's controls as the players' devices have them, for its status line and for
//! a window's panels.

use super::PlayScreen;
use crate::app::Context;
use crate::games::blocks::BlocksSettings;
use crate::machine::input::Device;
use crate::machine::{Action, Key};
use crate::rules::Seat;
use crate::ui::{PromptLine, Shortcut};

impl PlayScreen {
    /// Whether a person's controls are moving pieces just now.
    pub(super) fn is_steered(&self) -> bool {
        !self.is_demo() && !self.game().is_paused() && !self.game().is_over()
    }

    /// The key that shows and hides the next piece, if the rules let it be hidden.
    pub(super) fn preview_key(&self) -> Option<Shortcut> {
        let key = if self.is_tetrix() { Shortcut::Plain('n') } else { Shortcut::Key(Key::Tab) };
        self.game().rules().queue.is_none().then_some(key)
    }

    /// The controls that move a seat's piece, or that take that seat over from the bot.
    pub(super) fn steering<'a>(&self, seat: Seat, cx: &'a Context) -> PromptLine<'a> {
        use Action::*;
        let rules = self.game().rules();
        let has_two_people = self.sim().rom().is_for_two() && self.bots.is_empty();
        let prompts = match cx.devices().seats()[seat] {
            Some(device) if has_two_people => cx.prompts().on(device),
            None if has_two_people && !cx.is_kiosk() => cx.prompts().on(Device::Keyboard),
            _ => cx.prompts(),
        };
        let line = prompts.line();
        match seat {
            _ if !self.is_steered() => line,
            Seat::Second if !self.sim().rom().is_for_two() => line,
            Seat::Second if !has_two_people => self.invitation(cx),
            Seat::Second => line
                .actions(&[SecondLeft, SecondRight], "Move")
                .action(SecondRotate, "Turn")
                .action(SecondDrop, "Drop"),
            Seat::First if rules.has_modern_controls() => {
                let turns = [BlockTurn, BlockTurnBack];
                let line = line
                    .actions(&[BlockLeft, BlockRight], "Move")
                    .actions(&turns[..=usize::from(rules.turn_both_ways)], "Turn")
                    .action(BlockSoftDrop, "Lower")
                    .action(BlockHardDrop, "Drop");
                if rules.hold { line.action(BlockHold, "Hold") } else { line }
            }
            Seat::First => {
                let line =
                    line.actions(&[BlockLeft, BlockRight], "Move").action(BlockRotate, "Turn");
                // Of the keys that drop a piece, those on the keypad are the least handy.
                let has_default_keys =
                    prompts.has_keys() && cx.settings().controls.key(BlockDrop).is_none();
                match has_default_keys {
                    true if !has_two_people => line.key(Shortcut::Key(Key::Space), "Drop"),
                    true if !BlocksSettings::in_effect(cx).soft_drop => line.action(Down, "Drop"),
                    _ => line.action(BlockDrop, "Drop"),
                }
            }
        }
    }

    /// Adds the controls that do not move a piece, with the most needed first.
    pub(super) fn with_commands<'a>(&self, line: PromptLine<'a>, cx: &Context) -> PromptLine<'a> {
        let has_keys = cx.prompts().has_keys();
        let pause = if has_keys && !self.is_tetrix() { Action::Cancel } else { Action::Pause };
        let mut line = match self.game() {
            _ if self.offers_new_game() => line.action(Action::Confirm, "Play again"),
            game if game.is_over() => line,
            game if game.is_paused() && has_keys => line.action(pause, "Resume"),
            game if game.is_paused() => line.stick("Choose").action(Action::Confirm, "OK"),
            _ => line.action(pause, "Pause"),
        };
        if self.is_windowed {
            let label = if self.is_full_screen { "Window" } else { "Zoom" };
            line = line.key(Shortcut::Control('f'), label);
        }
        if has_keys {
            line = line.action(Action::Help, "Help");
        }
        if self.is_tetrix() && (has_keys || self.offers_new_game()) {
            line = line.action(Action::Cancel, "Leave");
        }
        if let Some(key) = self.preview_key().filter(|_| !self.game().is_over()) {
            line = line.key(key, "Next");
        }
        if self.is_tetrix() {
            line = line.key(Shortcut::Plain('d'), "Shapes").key(Shortcut::Plain('s'), "Sound");
        }
        line
    }

    /// Each seat's controls and then the others, as a window lists them.
    pub(super) fn window_controls(&self, cx: &Context) -> [Vec<(String, String)>; 3] {
        let [first, second] = Seat::BOTH.map(|seat| self.steering(seat, cx));
        let commands = self.with_commands(cx.prompts().line(), cx);
        [first, second, commands].map(|line| line.entries().to_vec())
    }
}

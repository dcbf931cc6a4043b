//! Lets a second person take a seat over from the bot. The score keeps its mark for the bot's help,
//! and the replay notes the moment.

use super::PlayScreen;
use crate::app::Context;
use crate::games::blocks::Players;
use crate::games::blocks::simulation::TAKE_OVER;
use crate::machine::input::Device;
use crate::machine::sound::SoundEffect;
use crate::machine::{Action, Input, InputMode};
use crate::rules::Seat;
use crate::ui::PromptLine;

impl PlayScreen {
    /// Returns whether the input was a second person's, who now has the bot's seat.
    pub(super) fn admit_partner(&mut self, input: Input, cx: &mut Context) -> bool {
        if self.players != Players::BotPartner || !self.sim().has_bot_partner() {
            return false;
        }
        let Some(second) = self.joining_device(input, cx).filter(|_| self.is_steered()) else {
            return false;
        };
        let first = self.first_device.unwrap_or(Device::Keyboard);
        // Two people at one keyboard leave both seats free for pads.
        if first != second {
            cx.services().devices.seat(first, second);
        }
        self.bots.clear();
        self.players = Players::People;
        self.live.gesture(Seat::Second, TAKE_OVER);
        cx.play(SoundEffect::Go);
        cx.tell("Player 2 has taken over from the bot.");
        true
    }

    /// One of the second player's keys joins, and so does a button on any pad but the first
    /// player's. The first player has whichever device is used first.
    fn joining_device(&mut self, input: Input, cx: &Context) -> Option<Device> {
        if let Input::Key(keystroke) = input {
            let mode = InputMode::Blocks { two_people: true };
            let action = cx.settings().controls.meaning_of_key(keystroke.key, mode)?;
            let is_plain = !keystroke.modifiers.control && !keystroke.modifiers.alt;
            return (is_plain && action.is_second_players()).then_some(Device::Keyboard);
        }
        let (action, device) = input.pressed_action().zip(input.device())?;
        let first = *self.first_device.get_or_insert(device);
        let is_button = matches!(action, Action::BlockRotate | Action::BlockDrop);
        (is_button && device != first && device != Device::Keyboard).then_some(device)
    }

    /// Names a control with which a second person could join, if there is one.
    pub(super) fn invitation<'a>(&self, cx: &'a Context) -> PromptLine<'a> {
        let label = if self.fills_screen() { "Take over from the bot" } else { "Take over" };
        let controllers = cx.devices().controllers();
        match controllers.spare(self.first_device.unwrap_or(controllers.current())) {
            Some(pad) => cx.prompts().on(pad).line().action(Action::BlockRotate, label),
            None if cx.prompts().has_keys() => {
                cx.prompts().line().action(Action::SecondRotate, label)
            }
            None => cx.prompts().line(),
        }
    }
}

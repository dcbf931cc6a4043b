//! Turns the play screen's inputs into the game's commands, and repeats those that are held.

use super::{PlayAction, PlayScreen};
use crate::app::{Context, Transition};
use crate::games::blocks::BlocksSettings;
use crate::machine::input::{Control, Devices, Held};
use crate::machine::sound::SoundEffect;
use crate::machine::{Action, Button, Input, Key};
use crate::rules::Seat;
use crate::rules::blocks::{Command, Game};
use crate::ui::Shortcut;

/// Whether an input counts for "Press any key", which modifiers and function keys do not.
fn is_any_key(input: Input) -> bool {
    use Key::*;
    let Input::Key(keystroke) = input else { return input.action().is_some() };
    let modifiers = [ShiftLeft, ShiftRight, ControlLeft, ControlRight, AltLeft, AltRight];
    let is_modifier = modifiers.contains(&keystroke.key)
        || [SuperLeft, SuperRight, CapsLock, NumLock].contains(&keystroke.key);
    !is_modifier && !(F1..=F35).contains(&keystroke.key) && !keystroke.modifiers.alt
}

/// During a pause, letters ignore the bindings, so a letter bound to Pause has to be looked up.
fn is_bound_to_pause(input: Input, cx: &Context) -> bool {
    let Some(Control::Key(pressed)) = cx.devices().last_pressed() else { return false };
    let bound = cx.settings().controls.key(Action::Pause);
    input.device().is_some() && bound.is_some_and(|bound| bound.key == pressed.key)
}

impl PlayScreen {
    /// Returns false if the game refuses the command, as it does when it is paused or over.
    pub(super) fn try_command(&mut self, seat: Seat, command: Command) -> bool {
        self.live.command(seat, command).is_ok()
    }

    pub(super) fn set_paused(&mut self, paused: bool, cx: &mut Context) {
        let command = if paused { Command::Pause } else { Command::Resume };
        let has_changed =
            paused != self.game().is_paused() && self.try_command(Seat::First, command);
        if has_changed && !self.live.is_muted {
            cx.play(SoundEffect::Pause);
        }
    }

    pub(super) fn take_input(&mut self, input: Input, cx: &mut Context) {
        let is_paused = self.game().is_paused();
        let confirms = input.action() == Some(Action::Confirm);
        let resumes =
            confirms || is_bound_to_pause(input, cx) || (self.is_tetrix() && is_any_key(input));
        match input {
            Input::FocusLost if !self.is_demo() => self.set_paused(true, cx),
            Input::Press { button: Button::Right, .. } if self.is_tetrix() => {
                cx.go(Transition::OpenMenu)
            }
            Input::Press { at, button: Button::Left, .. } => match self.layout().pit.contains(at) {
                _ if self.close_box().is_some_and(|area| area.contains(at)) => {
                    cx.perform(PlayAction::Leave)
                }
                true if self.offers_new_game() => self.new_game(cx),
                is_in_pit => self.set_paused(!is_in_pit, cx),
            },
            _ if input.is_repeat() => {}
            _ if is_paused && resumes => self.set_paused(false, cx),
            _ if confirms && self.offers_new_game() => self.new_game(cx),
            _ if Shortcut::means(Action::Pause, input) => self.set_paused(!is_paused, cx),
            _ if self.is_demo() => {}
            _ => self.steer(input, cx),
        }
    }

    fn steer(&mut self, input: Input, cx: &Context) {
        let is_modern = self.game().rules().has_modern_controls();
        let is_two =
            [Key::Digit2, Key::Numpad2].iter().any(|&key| Shortcut::Key(key).matches(input));
        if is_two && self.is_tetrix() && !is_modern {
            self.try_command(Seat::First, Command::LevelUp);
        }
        let Some(action) = input.action() else { return };
        let command = match action {
            Action::Left | Action::BlockLeft | Action::SecondLeft => Command::Left,
            Action::Right | Action::BlockRight | Action::SecondRight => Command::Right,
            Action::Up | Action::BlockRotate | Action::SecondRotate | Action::BlockTurn => {
                Command::Rotate
            }
            Action::BlockTurnBack => Command::RotateBack,
            Action::BlockHold => Command::Hold,
            Action::BlockSoftDrop => Command::Down,
            Action::Down if is_modern || BlocksSettings::in_effect(cx).soft_drop => Command::Down,
            Action::Down | Action::BlockDrop | Action::SecondDrop | Action::BlockHardDrop => {
                Command::Drop
            }
            _ => return,
        };
        let seat = if action.is_second_players() { Seat::Second } else { Seat::First };
        if self.bots.iter().any(|&(taken, _)| taken == seat) {
            return;
        }
        let is_early = is_modern && !has_stone(self.game(), seat);
        if self.try_command(seat, command) {
            self.auto_repeat.0.retain(|held| held.action != action);
            if repeats(command) || is_early && command != Command::Drop {
                self.auto_repeat.0.push(HeldCommand { action, seat, command, ticks: 0 });
            }
        }
    }
}

fn has_stone(game: &Game, seat: Seat) -> bool {
    game.falling(seat).is_some() && !game.is_dropping(seat)
}

struct HeldCommand {
    action: Action,
    seat: Seat,
    command: Command,
    ticks: u32,
}

/// The commands whose controls are held down, oldest first.
#[derive(Default)]
pub struct AutoRepeat(Vec<HeldCommand>);

fn is_sideways(command: Command) -> bool {
    matches!(command, Command::Left | Command::Right)
}

fn repeats(command: Command) -> bool {
    is_sideways(command) || command == Command::Down
}

impl AutoRepeat {
    /// Takes out the turns and the hold that were pressed before the stone appeared and are still
    /// down, so that a quick player loses none of them.
    pub fn take_early(&mut self, game: &Game) -> Vec<(Seat, Command)> {
        let is_due = |held: &mut HeldCommand| !repeats(held.command) && has_stone(game, held.seat);
        self.0.extract_if(.., is_due).map(|held| (held.seat, held.command)).collect()
    }

    /// Returns the commands that repeat in this tick. Of a seat's two directions, the later wins.
    pub fn tick(&mut self, devices: &Devices, settings: &BlocksSettings) -> Vec<(Seat, Command)> {
        self.0.retain(|held| devices.holds(Held::Action(held.action)));
        let every = u32::from(settings.repeat_every.get());
        let axis =
            |held: &HeldCommand| (held.seat, is_sideways(held.command), repeats(held.command));
        let mut due = Vec::new();
        for index in 0..self.0.len() {
            let [held, later @ ..] = &mut self.0[index..] else { break };
            let delay =
                if is_sideways(held.command) { settings.repeat_delay.get().into() } else { every };
            let is_due = held.ticks >= delay && (held.ticks - delay).is_multiple_of(every);
            if is_due
                && repeats(held.command)
                && later.iter().all(|other| axis(other) != axis(held))
            {
                due.push((held.seat, held.command));
            }
            held.ticks = held.ticks.wrapping_add(1);
        }
        due
    }
}

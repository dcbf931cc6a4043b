//! The desk accessory that plays every tune, and shows what the sound chip is doing. It plays on
//! behind the desk's icons and other accessories.

mod scope;
mod view;

use std::collections::VecDeque;

use scope::Signal;
use strum::{EnumCount, IntoEnumIterator};

use crate::app::{Context, Layer, Program, Status, UiAction};
use crate::machine::sound::{Tune, VOICES};
use crate::machine::{Action, Button, Canvas, Input, Role, TICKS_PER_SECOND};
use crate::ui::{Item, Menu, Pane, Shortcut, wrap_index};

/// Left and Right move this far through a tune.
const SKIP_TICKS: isize = 5 * TICKS_PER_SECOND as isize;

#[derive(Clone, Copy)]
pub enum PlayerAction {
    PlayOrPause,
    Previous,
    Next,
}

impl UiAction for PlayerAction {}

pub struct MusicPlayer {
    tune: Tune,
    /// How many ticks of the tune have been played.
    position: usize,
    is_playing: bool,
    /// What each voice sounded on each of the last ticks that were played, with the latest first.
    history: VecDeque<[Signal; VOICES]>,
}

impl MusicPlayer {
    /// It begins to play at once, unless music is switched off.
    pub fn new(cx: &Context) -> Self {
        let is_playing = cx.settings().music;
        Self { tune: Tune::Title, position: 0, is_playing, history: VecDeque::new() }
    }

    /// Asking for a tune switches the music on, since nothing would be heard otherwise.
    fn play(&mut self, tune: Tune, position: usize, cx: &mut Context) {
        if !std::mem::replace(&mut cx.settings_mut().music, true) {
            cx.tell("Music is switched on.");
        }
        self.tune = tune;
        self.position = position;
        self.is_playing = true;
        cx.services().sequencer.seek(tune, position);
    }

    fn change_tune(&mut self, by: isize, cx: &mut Context) {
        if let Some(tune) = Tune::iter().nth(wrap_index(self.tune as usize, by, Tune::COUNT)) {
            self.play(tune, 0, cx);
        }
    }

    fn skip(&mut self, ticks: isize, cx: &mut Context) {
        self.play(self.tune, self.position.saturating_add_signed(ticks).min(self.tune.ticks()), cx);
    }
}

impl Program for MusicPlayer {
    type Action = PlayerAction;

    fn layer(&self) -> Layer {
        Layer::Window
    }

    fn pane(&self, cx: &Context) -> Option<Pane> {
        let prompts = cx.prompts().line();
        let prompts = prompts
            .action(Action::Confirm, if self.is_playing { "Pause" } else { "Play" })
            .actions(&[Action::Up, Action::Down], "Tune")
            .actions(&[Action::Left, Action::Right], "Wind")
            .action(Action::Cancel, "Close");
        let muted = if cx.settings().sound { "" } else { "   Sound is off." };
        Some(Pane {
            title: "Music player".into(),
            info: format!("{prompts}{muted}"),
            width: view::AREA.width,
            height: view::AREA.height,
            background: Role::Background,
            focus: None,
        })
    }

    fn menus(&self, _: &Context) -> Vec<Menu<PlayerAction>> {
        let play = if self.is_playing { "Pause" } else { "Play" };
        let items = [
            Item::new(play, PlayerAction::PlayOrPause).on(Action::Pause),
            Item::new("Next tune", PlayerAction::Next).key(Shortcut::Plain('n')),
            Item::new("Previous tune", PlayerAction::Previous).key(Shortcut::Plain('b')),
        ];
        vec![Menu::new("Music", items)]
    }

    fn perform(&mut self, action: PlayerAction, cx: &mut Context) {
        match action {
            PlayerAction::PlayOrPause if self.is_playing => self.is_playing = false,
            PlayerAction::PlayOrPause => self.play(self.tune, self.position, cx),
            PlayerAction::Previous => self.change_tune(-1, cx),
            PlayerAction::Next => self.change_tune(1, cx),
        }
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        if let Input::Press { at, button: Button::Left, .. } = input {
            if let Some((tune, _)) = self.rows().find(|(_, row)| row.contains(at)) {
                self.play(tune, 0, cx);
            } else if let Some(position) = self.position_at(at) {
                self.play(self.tune, position, cx);
            } else if let Some(action) = view::button_at(at) {
                self.perform(action, cx);
            }
        }
        match input.action() {
            Some(Action::Up) => self.change_tune(-1, cx),
            Some(Action::Down) => self.change_tune(1, cx),
            Some(Action::Left) => self.skip(-SKIP_TICKS, cx),
            Some(Action::Right) => self.skip(SKIP_TICKS, cx),
            _ if input.is_repeat() => {}
            Some(Action::Cancel) => cx.close(),
            Some(action) if action.chooses() => self.perform(PlayerAction::PlayOrPause, cx),
            _ => {}
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.is_playing &= cx.settings().music;
        if !self.is_playing {
            return;
        }
        // A game may have had the chip since the last tick, and the tune then goes on from its place.
        let sequencer = &mut cx.services().sequencer;
        match sequencer.progress() {
            Some((tune, position)) if tune == self.tune => self.position = position,
            _ => sequencer.seek(self.tune, self.position),
        }
        self.history.truncate(view::HISTORY_TICKS - 1);
        self.history.push_front(Signal::of_voices(sequencer.registers()));
        if self.position >= self.tune.ticks() {
            self.change_tune(1, cx);
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        self.draw_panel(canvas);
    }

    fn status(&self) -> Status<'_> {
        let tune = self.is_playing.then_some(self.tune);
        Status { tune, is_at_rest: !self.is_playing, ..Status::default() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::TestMachine;

    /// Ticks the player and the chip as the desktop does.
    fn run(player: &mut MusicPlayer, ticks: usize, cx: &mut Context) {
        for _ in 0..ticks {
            player.tick(cx);
            cx.services().sequencer.set_tune(player.status().tune);
            cx.services().sequencer.tick();
        }
    }

    #[test]
    fn a_tune_goes_on_from_its_place_after_a_pause_or_a_games_tune() {
        let cx = &mut TestMachine::new(0).cx;
        let mut player = MusicPlayer::new(cx);
        run(&mut player, 101, cx);
        player.perform(PlayerAction::PlayOrPause, cx);
        run(&mut player, 50, cx);
        assert!(player.position == 100 && cx.services().sequencer.registers().is_silent());
        player.perform(PlayerAction::PlayOrPause, cx);
        run(&mut player, 11, cx);
        cx.services().sequencer.seek(Tune::Danger, 999);
        run(&mut player, 10, cx);
        assert_eq!(cx.services().sequencer.progress(), Some((Tune::Title, 120)));
    }

    #[test]
    fn the_end_of_a_tune_leads_to_the_next_and_the_last_to_the_first() {
        let cx = &mut TestMachine::new(0).cx;
        let mut player = MusicPlayer::new(cx);
        for tune in Tune::iter().chain([Tune::Title]) {
            assert_eq!((player.tune, player.position), (tune, 0));
            player.skip(isize::MAX, cx);
            run(&mut player, 1, cx);
        }
    }

    #[test]
    fn with_music_off_it_waits_to_be_asked_and_then_switches_it_on() {
        let cx = &mut TestMachine::new(0).cx;
        cx.settings_mut().music = false;
        let mut player = MusicPlayer::new(cx);
        assert_eq!(player.status().tune, None);
        player.perform(PlayerAction::Next, cx);
        assert!(cx.settings().music && player.status().tune == Some(Tune::Lazerchess));
    }
}

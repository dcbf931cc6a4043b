//! The play screen's menu, and what its items do.

use super::PlayScreen;
use crate::app::{Context, FileSelector, SaveFormat, Transition, UiAction, scores};
use crate::games::blocks::title::TetrixTitle;
use crate::games::blocks::{BlocksOptions, BlocksSettings, help};
use crate::machine::{Action, Key};
use crate::rules::Seat;
use crate::rules::blocks::Command;
use crate::ui::{Item, Menu, Shortcut};

#[derive(Clone, Copy)]
pub enum PlayAction {
    NewGame,
    Load,
    Save,
    Pause,
    Scores,
    Help,
    Leave,
    Toggle(Setting),
}

#[derive(Clone, Copy)]
pub enum Setting {
    NextPiece,
    Distribution,
    Sound,
    Shadow,
    SoftDrop,
}

impl UiAction for PlayAction {
    fn is_for_guests(&self) -> bool {
        use PlayAction::*;
        match self {
            NewGame | Pause | Scores | Help | Leave | Toggle(_) => true,
            Load | Save => false,
        }
    }
}

impl PlayScreen {
    pub(super) fn game_menu(&self, cx: &Context) -> Menu<PlayAction> {
        use PlayAction::*;
        let (game, settings) = (self.game(), BlocksSettings::in_effect(cx));
        let rules = game.rules();
        // In Tetrix, the key that ends a pause does nothing else.
        let wants_any_key = self.is_tetrix() && game.is_paused();
        let on = |item: Item<_>, action| if wants_any_key { item } else { item.on(action) };
        let keyed =
            |item: Item<_>, key| if wants_any_key { item } else { item.key(Shortcut::Plain(key)) };
        let toggle = |label, setting, is_on| Item::new(label, Toggle(setting)).checked(is_on);

        let pause = Item::new(if game.is_paused() { "Resume" } else { "Pause" }, Pause);
        let pause = on(pause, if self.is_tetrix() { Action::Pause } else { Action::Cancel });
        let mut items = vec![
            Item::new("New game", NewGame).key(Shortcut::Control('n')),
            Item::new("Load…", Load).key(Shortcut::Control('l')),
            Item::new("Save…", Save).key(Shortcut::Control('s')).enabled(!self.is_demo()),
            pause.enabled(!game.is_over()).starting_group(),
            Item::new("High scores", Scores),
            Item::new("How to play", Help).on(Action::Help),
        ];
        let next = toggle("Next piece", Setting::NextPiece, game.shows_preview());
        let next = next.enabled(rules.queue.is_none()).starting_group();
        if self.is_tetrix() {
            items.extend([
                on(Item::new("End Tetrix", Leave), Action::Cancel),
                keyed(next, 'n'),
                keyed(toggle("Distribution", Setting::Distribution, settings.distribution), 'd'),
                keyed(toggle("Sound", Setting::Sound, settings.tetrix_sound), 's'),
            ]);
        } else {
            items.extend((!self.is_windowed).then(|| Item::new(cx.exit_label(), Leave)));
            items.push(next.key(Shortcut::Key(Key::Tab)));
        }
        if !rules.ghost {
            items.push(toggle("Landing shadow", Setting::Shadow, settings.landing_shadow));
        }
        if !rules.has_modern_controls() {
            items.push(toggle("Soft drop on ↓", Setting::SoftDrop, settings.soft_drop));
        }
        Menu::new("Game", items)
    }

    pub(super) fn perform_action(&mut self, action: PlayAction, cx: &mut Context) {
        match action {
            PlayAction::NewGame => self.new_game(cx),
            PlayAction::Load => cx.go(Transition::BrowseSaves),
            PlayAction::Save if self.is_demo() => {}
            PlayAction::Save => {
                // If the game ran on past its save, the save could not enter the score table.
                self.set_paused(true, cx);
                FileSelector::save_game(&SaveFormat::GAME, &self.live.replay(), cx);
            }
            PlayAction::Pause => self.set_paused(!self.game().is_paused(), cx),
            PlayAction::Scores => scores::show(&self.rom(), cx),
            PlayAction::Help => help::open(&self.sim().title, self.sim().rom(), cx),
            PlayAction::Leave if self.is_windowed => cx.go(Transition::CloseWindow),
            PlayAction::Leave => cx.go(Transition::Leave),
            PlayAction::Toggle(setting) => self.toggle(setting, cx),
        }
    }

    /// Magic Stones starts the next game at once. Tetrix opens its set-up, and an unfinished game
    /// waits in case no other is started. At a kiosk, every game that is over starts again at once.
    pub(super) fn new_game(&self, cx: &mut Context) {
        if self.is_tetrix() && !(cx.is_kiosk() && self.game().is_over()) {
            if self.is_windowed {
                cx.go(Transition::CloseWindow);
            }
            let title = TetrixTitle::new(&self.rom(), self.sim().rom(), cx);
            cx.start(title.with_dialog());
        } else {
            cx.close();
            let options = BlocksOptions { players: self.players, ..cx.state().get() };
            let play = Self::start(&self.rom(), self.sim().rom(), options, None, cx);
            cx.start(Self { is_full_screen: self.is_full_screen, ..play });
        }
    }

    /// Switching a setting also ends the command line's override of it.
    fn toggle(&mut self, setting: Setting, cx: &mut Context) {
        let before = BlocksSettings::in_effect(cx);
        let mut options: BlocksOptions = cx.state().get();
        let stored: &mut BlocksSettings = cx.settings_mut().game_mut();
        match setting {
            Setting::NextPiece => {
                // The preview costs points, so it is switched by a command.
                let is_on = !self.game().shows_preview();
                let command = if is_on { Command::PreviewOn } else { Command::PreviewOff };
                self.try_command(Seat::First, command);
                stored.next_piece = Some(is_on);
                options.next = false;
            }
            Setting::Distribution => {
                stored.distribution = !before.distribution;
                options.distribution = false;
            }
            Setting::Sound => {
                stored.tetrix_sound = !before.tetrix_sound;
                options.silent = false;
            }
            Setting::Shadow => stored.landing_shadow ^= true,
            Setting::SoftDrop => stored.soft_drop ^= true,
        }
        cx.state_mut().set(options);
    }
}

//! The list on which the operator ticks the games that a kiosk offers.

use super::menu_page::{self, Focus, MenuEvent, MenuPage, MenuRow, SIDE_PANEL};
use crate::app::{Context, Cover, DESK_SCHEME, Layer, NoAction, Program, Rom};
use crate::desktop::kiosk::games;
use crate::machine::sound::SoundEffect;
use crate::machine::{Canvas, Input, Shade};

const BUTTONS: [&str; 2] = ["Back", "The usual games"];
const EXPLANATION: &str = "The picker shows the games in the order of their numbers.\n\n\
                           A game's lessons and built-in variants come with it in any case.";

pub struct GameList(MenuPage);

impl Default for GameList {
    fn default() -> Self {
        Self(MenuPage::new(Focus::Row(0)))
    }
}

/// Every ROM but those that are only menus of others.
fn candidates(cx: &Context) -> Vec<Rom> {
    let is_game = |rom: &&Rom| {
        rom.contents.kiosk_choices(rom, cx.roms()).iter().any(|choice| choice.name == rom.name)
    };
    cx.roms().iter().filter(is_game).cloned().collect()
}

fn offered_names(cx: &Context) -> Vec<String> {
    games::from_settings(cx).into_iter().map(|rom| rom.name).collect()
}

fn rows(cx: &Context) -> Vec<MenuRow> {
    let offered = offered_names(cx);
    let row = |rom: Rom| {
        let label = match offered.iter().position(|name| *name == rom.name) {
            Some(place) => format!("●  {}  ({})", rom.title, place + 1),
            None => format!("○  {}", rom.title),
        };
        MenuRow { label, value: String::new(), has_arrows: false }
    };
    candidates(cx).into_iter().map(row).collect()
}

fn toggle(rom: &Rom, cx: &mut Context) {
    let mut names = offered_names(cx);
    match names.iter().position(|name| *name == rom.name) {
        Some(_) if names.len() == 1 => {
            cx.play(SoundEffect::Refuse);
            return cx.tell("A kiosk needs at least one game.");
        }
        Some(place) => _ = names.remove(place),
        None => names.push(rom.name.clone()),
    }
    let before = offered_names(cx);
    cx.settings_mut().kiosk.games = names;
    if offered_names(cx) == before {
        cx.play(SoundEffect::Refuse);
        cx.tell("That always comes with its game.");
    }
}

impl Program for GameList {
    type Action = NoAction;

    fn layer(&self) -> Layer {
        Layer::BareScreen(&DESK_SCHEME)
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        match self.0.input(input, &rows(cx), &BUTTONS, cx) {
            Some(MenuEvent::Row(row, _)) => {
                if let Some(rom) = candidates(cx).get(row) {
                    toggle(rom, cx);
                }
            }
            Some(MenuEvent::Button(0) | MenuEvent::Back) => cx.close(),
            Some(MenuEvent::Button(_)) => cx.settings_mut().kiosk.games.clear(),
            None => {}
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.0.tick(candidates(cx).len(), cx);
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        self.0.draw(canvas, "Games", &rows(cx), &BUTTONS, cx);
        let candidates = candidates(cx);
        if let Focus::Row(row) = self.0.focus
            && let Some(rom) = candidates.get(row)
        {
            let info = rom.info();
            let icon = SIDE_PANEL.centred(Cover::ICON.width, SIDE_PANEL.height - 14);
            info.cover.icon().draw(canvas, icon.corner());
            let text = format!("{}\n\n{}", info.card.blurb, info.card.players);
            menu_page::draw_explanation(canvas, Cover::ICON.height + 6, &text, Shade::WHITE);
        } else {
            menu_page::draw_explanation(canvas, 0, EXPLANATION, Shade::WHITE);
        }
    }
}

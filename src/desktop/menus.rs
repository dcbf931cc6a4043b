//! The menus that are there on every screen, and the shortcuts of all menus.

use super::Desktop;
use crate::games::{Verb, capitalised};
use crate::machine::{Input, Key};
use crate::rom;
use crate::ui::{Item, Menu, Shortcut};

/// As many as fit under the other options.
const MOST_PALETTES: usize = 13;
const MOST_WAITING: usize = 9;

fn fullscreen() -> Item<Verb> {
    Item::new("Full screen", Verb::Fullscreen).key(Shortcut::Key(Key::F11))
}

fn screenshot() -> Item<Verb> {
    Item::new("Screenshot", Verb::Screenshot).key(Shortcut::Key(Key::F12))
}

fn quit() -> Item<Verb> {
    Item::new("Quit", Verb::Quit).key(Shortcut::Alt('x'))
}

fn to_desktop() -> Item<Verb> {
    Item::new("Desktop", Verb::ToDesktop).key(Shortcut::Alt('d'))
}

pub(super) fn palette_label(palette: &str) -> String {
    capitalised(palette.strip_prefix("st-").map_or(palette.into(), |rest| format!("ST {rest}")))
        .replace('-', " ")
}

impl Desktop {
    pub(super) fn menus(&self) -> Vec<Menu<Verb>> {
        let accessory = self.cx.roms.iter().position(|rom| rom.name == rom::MAGIC_STONES);
        let waiting = self.cx.waiting.iter().enumerate().take(MOST_WAITING);
        let desk = [Item::new("About Prism ST…", Verb::About)]
            .into_iter()
            .chain(accessory.map(|rom| Item::new("Magic Stones", Verb::Front(rom))))
            .chain([to_desktop().labelled(self.cx.way_out()).starting_group()])
            .chain(waiting.map(|(index, game)| {
                let afar = if game.is_contested { " (network)" } else { "" };
                Item::new(format!("Back to {}{afar}", game.title), Verb::Continue(index))
            }))
            .chain([
                Item::new("Replays…", Verb::Replays).key(Shortcut::Control('r')).starting_group(),
                screenshot(),
                Item::new("Screenshot for Degas", Verb::DegasScreenshot),
                quit().starting_group(),
            ]);
        let settings = &self.cx.settings;
        let switches = [
            Item::new("Sound", Verb::ToggleSound).checked(settings.sound),
            Item::new("Music", Verb::ToggleMusic).checked(settings.music),
            fullscreen(),
        ];
        let palettes =
            self.cx.palettes.iter().take(MOST_PALETTES).enumerate().map(|(index, palette)| {
                let item = Item::new(palette_label(&palette.name), Verb::Palette(index));
                Item { starts_group: index == 0, ..item.checked(*palette == self.cx.palette) }
            });

        let mut menus = vec![Menu::new("Desk", desk)];
        menus.extend(self.screen().menus(&self.cx));
        let before_help = menus.iter().position(|menu| menu.title == "Help").unwrap_or(menus.len());
        let panel = Item::new("Control panel…", Verb::ControlPanel).key(Shortcut::Control('k'));
        let options = switches.into_iter().chain(palettes).chain([panel.starting_group()]);
        menus.insert(before_help, Menu::new("Options", options));
        for menu in &mut menus {
            menu.items.retain(|item| self.cx.offers(item.value));
        }
        menus.retain(|menu| !menu.items.is_empty());
        menus
    }

    /// The verb that a key stands for. An open dialog or menu leaves only a few of them working.
    pub(super) fn shortcut(&self, input: Input) -> Option<Verb> {
        let Input::Key(keystroke) = input else { return None };
        if keystroke.modifiers.alt && keystroke.meaning() == Key::Enter {
            return (!keystroke.repeat).then_some(Verb::Fullscreen);
        }
        let items = if self.has_dialog() || self.menu_bar.is_open() {
            let ending =
                self.desk.end_magic_stones().filter(|_| self.dialogs().len() == self.stack.len());
            [fullscreen(), screenshot(), to_desktop(), quit()]
                .into_iter()
                .chain(ending)
                .collect::<Vec<_>>()
        } else {
            self.menus().into_iter().flat_map(|menu| menu.items).collect()
        };
        // Games give the hint different keys, but a pad has one button for it.
        let wants_hint = keystroke.by_pad && keystroke.key == Key::KeyH && !keystroke.repeat;
        let answers = |item: &Item<Verb>| {
            item.answers_to(keystroke) || (wants_hint && item.value == Verb::Hint)
        };
        items.into_iter().find(answers).map(|item| item.value)
    }
}

//! What lies on the desk under any windows: a row of games, a column of drawers, and a preview of
//! whichever is selected. The desk gives it the inputs that no window takes.

use super::icons::{Drawer, Icon, LABEL_HEIGHT, PlacedIcon};
use super::preview::{Preview, PreviewButton};
use crate::app::{AnyAction, Context, UnfinishedGame};
use crate::desktop::action::DesktopAction;
use crate::machine::sound::SoundEffect;
use crate::machine::{Canvas, Font, Input, Point, Rect};
use crate::ui::{ChoiceEvent, ChoiceList, Item, Shortcut};

const GAMES: Rect = Rect::new(1, 127, 318, 52 + LABEL_HEIGHT);
const WIDEST_GAME: i32 = 56;
const FIRST_DRAWER: Rect = Rect::new(269, 14, 50, 27 + LABEL_HEIGHT);
/// No more than these fit under the other items of the File menu.
const MAX_WAITING_ITEMS: usize = 13;

pub struct Launcher {
    choices: ChoiceList,
}

impl Default for Launcher {
    fn default() -> Self {
        Self { choices: ChoiceList::ICONS }
    }
}

/// Each game takes the width of its picture or its label, and they share what is left of the row.
fn icons(cx: &Context) -> Vec<PlacedIcon> {
    let index_of = |&name: &&str| cx.roms().iter().position(|rom| rom.name == name);
    let games: Vec<_> = cx.registry().games.iter().filter_map(index_of).map(Icon::Game).collect();
    let width = |game: &Icon| {
        let picture = game.sprite(cx).map_or(0, |sprite| sprite.area().width);
        picture.max(Font::Small.width(game.label(cx)) + 3).min(WIDEST_GAME)
    };
    let spare = (GAMES.width - games.iter().map(width).sum::<i32>()) / games.len().max(1) as i32;
    let mut area = Rect { width: 0, ..GAMES };
    let games = games.iter().map(|game| {
        area = Rect { x: area.right(), width: width(game) + spare, ..area };
        (*game, area)
    });
    let drawers = (0..).zip(Drawer::ALL).map(|(row, drawer)| {
        (Icon::Drawer(drawer), FIRST_DRAWER.offset(0, row * FIRST_DRAWER.height))
    });
    games.chain(drawers).map(|(icon, area)| PlacedIcon { icon, area, label_lines: 1 }).collect()
}

/// The latest of the `waiting` games that an icon stands for.
fn latest<'a>(
    icon: Icon,
    waiting: &'a [UnfinishedGame],
    cx: &Context,
) -> Option<&'a UnfinishedGame> {
    waiting.iter().rfind(|game| icon.stands_for(&game.rom, cx))
}

impl Launcher {
    /// Selects the game that a ROM is, or is a variant of.
    pub fn select_rom(&mut self, name: Option<&str>, cx: &Context) {
        let is_its_icon = |it: &PlacedIcon| name.is_some_and(|name| it.icon.stands_for(name, cx));
        if let Some(index) = icons(cx).iter().position(is_its_icon) {
            self.choices.selected = index;
        }
    }

    /// `waiting` holds every unfinished game, with the latest last.
    pub fn preview<'a>(&self, waiting: &'a [UnfinishedGame], cx: &Context) -> Option<Preview<'a>> {
        let icon = icons(cx).get(self.choices.selected)?.icon;
        Some(Preview { icon, waiting: latest(icon, waiting, cx) })
    }

    pub fn has_icon_at(at: Point, cx: &Context) -> bool {
        icons(cx).iter().any(|icon| icon.area.contains(at))
    }

    /// The File menu's items for the selected icon, with a way back to each game behind it.
    pub fn items(&self, waiting: &[UnfinishedGame], cx: &Context) -> Vec<Item<AnyAction>> {
        let Some(preview) = self.preview(waiting, cx) else { return Vec::new() };
        let mut items = vec![Item::new(preview.verb(), preview.action(PreviewButton::Open, cx))];
        if let Icon::Game(_) = preview.icon {
            let afresh = preview.action(PreviewButton::StartAfresh, cx);
            items.push(Item::new("Start afresh", afresh).key(Shortcut::Control('n')));
        }
        let games = cx.shell().unfinished.iter().enumerate().rev();
        let own = games.filter(|(_, game)| preview.icon.stands_for(&game.rom, cx));
        items.extend(own.take(MAX_WAITING_ITEMS).map(|(index, game)| {
            let action = AnyAction::new(DesktopAction::Continue(index));
            Item::new(format!("Back to {}", game.title), action)
        }));
        items
    }

    pub fn handle(&mut self, input: Input, waiting: &[UnfinishedGame], cx: &mut Context) {
        let icons = icons(cx);
        let event = self.choices.input(input, icons.len(), |index| icons[index].area);
        let Some(preview) = self.preview(waiting, cx) else { return };
        let button = match event {
            Some(ChoiceEvent::Moved) => return cx.play(SoundEffect::Cursor),
            Some(ChoiceEvent::Chosen(_)) => Some(PreviewButton::Open),
            None => preview.clicked(input),
        };
        if let Some(button) = button {
            cx.play(SoundEffect::Click);
            cx.perform(preview.action(button, cx));
        }
    }

    /// The selection and its preview are shown only while the icons have the keyboard.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        has_focus: bool,
        waiting: &[UnfinishedGame],
        cx: &Context,
    ) {
        for (index, placed) in icons(cx).iter().enumerate() {
            let is_selected = has_focus && index == self.choices.selected;
            placed.draw(canvas, is_selected, latest(placed.icon, waiting, cx).is_some(), cx);
        }
        if let Some(preview) = self.preview(waiting, cx).filter(|_| has_focus) {
            preview.draw(canvas, cx);
        }
    }
}

//! The F1 menu, which shows each command with the key that skips the menu.

use crate::games::board::{Family, Picker, draw_box, items};
use crate::games::{Context, Layer, Program, Signal, Verb};
use crate::machine::{Canvas, Font, Input, Key, Point, Rect, Role};
use crate::ui::{Item, Shortcut};

const FIRST_LINE: Rect = Rect::new(78, 55, 164, 12);

pub fn opener() -> Item<Verb> {
    Item::new("LazerChess menu", Verb::GameMenu).key(Shortcut::Key(Key::F1))
}

pub fn save() -> Item<Verb> {
    Item::new("Save…", Verb::Save).key(Shortcut::Alt('s'))
}

pub fn load() -> Item<Verb> {
    Item::new("Load…", Verb::LoadByName).key(Shortcut::Alt('l'))
}

pub fn quit() -> Item<Verb> {
    Item::new("Quit game", Verb::Title).key(Shortcut::Alt('q'))
}

pub struct F1Menu {
    picker: Picker,
    is_in_game: bool,
}

/// Highlights the selected line of one of LazerChess's menus, and returns the role for its text.
pub fn draw_line(canvas: &mut Canvas, line: Rect, is_selected: bool) -> Role {
    if is_selected {
        canvas.fill(line, Role::RedFill);
        canvas.bevel(line, Role::RedDim, Role::RedFill);
        Font::System.draw(canvas, line.corner().offset(3, 2), "▶", Role::Highlight);
    }
    if is_selected { Role::Paper } else { Role::Text }
}

impl F1Menu {
    pub fn new(is_in_game: bool) -> Self {
        Self { picker: Picker::new(FIRST_LINE), is_in_game }
    }

    fn items(&self, cx: &Context) -> Vec<Item<Verb>> {
        let beep = items::error_beep(Family::Lazerchess, cx);
        let label = if beep.checked { "Error beep: on" } else { "Error beep: off" };
        let all = [
            save().enabled(self.is_in_game),
            load(),
            items::edit(),
            quit().enabled(self.is_in_game),
            beep.labelled(label),
            Item::new(cx.way_out(), Verb::ToDesktop).key(Shortcut::Alt('d')),
            Item::new("Help screen", Verb::Help).key(Shortcut::Key(Key::F1)),
            Item::new("Back", Verb::Close).key(Shortcut::Key(Key::Escape)),
        ];
        all.into_iter().filter(|item| item.enabled && cx.offers(item.value)).collect()
    }
}

impl Program for F1Menu {
    fn layer(&self) -> Layer {
        Layer::Dialog
    }

    fn handle(&mut self, signal: Signal, cx: &mut Context) {
        let (Signal::Input(input), items) = (signal, self.items(cx)) else { return };
        let keyed = |item: &Item<Verb>| matches!(input, Input::Key(key) if item.answers_to(key));
        let picked = self.picker.input(input, items.len(), cx).or(items.iter().position(keyed));
        if let Some(verb) = picked.map(|line| items[line].value) {
            cx.close();
            if verb != Verb::Close {
                cx.perform(verb);
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let items = self.items(cx);
        let height = FIRST_LINE.height * items.len() as i32 + 16;
        let plate = Rect { y: FIRST_LINE.y - 16, height, ..FIRST_LINE }.inset(-4);
        canvas.fill(plate.inset(-2), Role::Background);
        let inside = draw_box(canvas, plate);
        Font::System.draw_centred(
            canvas,
            Rect { height: 14, ..inside },
            "LazerChess",
            Role::Highlight,
        );
        for (index, item) in items.iter().enumerate() {
            let line = self.picker.line(index);
            let role = draw_line(canvas, line, index == self.picker.selected);
            Font::System.draw(canvas, line.corner().offset(12, 2), &item.label, role);
            let key = item.shortcut.map(|key| key.to_string()).unwrap_or_default();
            Font::System.draw_before(
                canvas,
                Point::new(line.right() - 3, line.y + 2),
                &key,
                Role::Beam,
            );
        }
    }
}

//! A keyboard on the screen, which a dialog opens so that a pad or the mouse can fill in a text
//! field.

use super::{FADED, INK, draw_panel, highlight, wrap_index};
use crate::machine::{Action, Button, Canvas, Font, Input, Point, Rect, Screen};

const COLUMNS: usize = 13;
const LOWER: &str = "abcdefghijklmnopqrstuvwxyz0123456789.-:";
const UPPER: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZäöüéèñçå'!?/_";
const CELL: i32 = 13;
/// The bottom row's keys, each with its first column and its width in columns.
const WIDE_KEYS: [(&str, KeyFunction, usize, usize); 4] = [
    ("Shift", KeyFunction::Shift, 0, 3),
    ("Space", KeyFunction::Types(Typed::Character(' ')), 3, 4),
    ("Erase", KeyFunction::Types(Typed::Erase), 7, 3),
    ("Done", KeyFunction::Types(Typed::Done), 10, 3),
];
const ROWS: usize = LOWER.len() / COLUMNS + 1;
const HINT_HEIGHT: i32 = 9;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Typed {
    Character(char),
    Erase,
    Done,
}

#[derive(Clone, Copy)]
enum KeyFunction {
    Types(Typed),
    Shift,
}

pub struct OnScreenKeyboard {
    area: Rect,
    column: usize,
    row: usize,
    /// Shift applies to one character only, which suits typing a name.
    shifted: bool,
}

impl OnScreenKeyboard {
    /// Opens the keyboard under a field, or over it if there is no room there.
    pub fn beside(field: Rect) -> Self {
        let (width, height) = (COLUMNS as i32 * CELL, ROWS as i32 * CELL + HINT_HEIGHT);
        let room = Screen::AREA.inset(5);
        let below = field.bottom() + 4;
        let y = if below + height <= room.bottom() { below } else { field.y - height - 6 };
        let x = field.centred(width, height).x.clamp(room.x, room.right() - width);
        Self { area: Rect::new(x, y, width, height), column: 0, row: 0, shifted: true }
    }

    fn cell(&self, column: usize, row: usize) -> Rect {
        Rect::new(self.area.x + column as i32 * CELL, self.area.y + row as i32 * CELL, CELL, CELL)
    }

    fn keys(&self) -> impl Iterator<Item = (Rect, String, KeyFunction)> {
        let characters = if self.shifted { UPPER } else { LOWER }.chars().enumerate();
        let narrow = characters.map(|(index, character)| {
            let function = KeyFunction::Types(Typed::Character(character));
            (self.cell(index % COLUMNS, index / COLUMNS), character.into(), function)
        });
        narrow.chain(WIDE_KEYS.map(|(label, function, column, width)| {
            let area = Rect { width: width as i32 * CELL, ..self.cell(column, ROWS - 1) };
            (area, label.into(), function)
        }))
    }

    fn cursor(&self) -> Point {
        self.cell(self.column, self.row).corner()
    }

    fn press_key_at(&mut self, at: Point) -> Option<Typed> {
        let KeyFunction::Types(typed) = self.keys().find(|(area, ..)| area.contains(at))?.2 else {
            self.shifted ^= true;
            return None;
        };
        if let Typed::Character(character) = typed {
            self.shifted = character == ' ';
        }
        Some(typed)
    }

    /// Moves to the next key along, however wide this one is.
    fn step_sideways(&mut self, by: isize) {
        let here = self.keys().map(|(area, ..)| area).find(|area| area.contains(self.cursor()));
        while here.is_some_and(|here| here.contains(self.cursor())) {
            self.column = wrap_index(self.column, by, COLUMNS);
        }
    }

    pub fn input(&mut self, input: Input) -> Option<Typed> {
        match input {
            Input::Action(pressed) => match pressed.action {
                Action::Left => self.step_sideways(-1),
                Action::Right => self.step_sideways(1),
                Action::Up => self.row = wrap_index(self.row, -1, ROWS),
                Action::Down => self.row = wrap_index(self.row, 1, ROWS),
                Action::Rotate => return Some(Typed::Erase),
                _ if pressed.repeat => {}
                Action::Confirm => return self.press_key_at(self.cursor()),
                Action::Cancel => return Some(Typed::Done),
                _ => {}
            },
            Input::Press { at, .. } if !self.area.contains(at) => return Some(Typed::Done),
            Input::Press { at, button: Button::Left, .. } => {
                let Point { x, y } = at - self.area.corner();
                self.column = (x / CELL) as usize;
                self.row = (ROWS - 1).min((y / CELL) as usize);
                return self.press_key_at(at);
            }
            _ => {}
        }
        None
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        draw_panel(canvas, self.area.inset(-2));
        for (area, label, _) in self.keys() {
            let face = Rect { width: area.width - 1, height: area.height - 1, ..area };
            canvas.outline(face, FADED);
            let ink = highlight(canvas, face, area.contains(self.cursor()));
            Font::System.draw_centred(canvas, face.offset(0, 1), &label, ink);
        }
        let hint = Rect { y: self.area.bottom() - HINT_HEIGHT, height: HINT_HEIGHT, ..self.area };
        Font::Small.draw_centred(canvas, hint, "Pick each letter, and then Done.", INK);
    }
}

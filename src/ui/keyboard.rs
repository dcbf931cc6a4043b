//! A keyboard on the screen, for filling in a text field with a pad or the mouse.

use super::{FADED, INK, highlight, sheet, wrap_index};
use crate::machine::{Button, Canvas, Font, Input, Key, Point, Rect, Screen};

const COLUMNS: usize = 13;
const LOWER: &str = "abcdefghijklmnopqrstuvwxyz0123456789.-:";
const UPPER: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZäöüéèñçå'!?/_";
const CELL: i32 = 13;
/// The bottom row's keys, each with its first column and its width in columns.
const WIDE_KEYS: [(&str, Cap, usize, usize); 4] = [
    ("Shift", Cap::Shift, 0, 3),
    ("Space", Cap::Keystroke(Typed::Character(' ')), 3, 4),
    ("Erase", Cap::Keystroke(Typed::Erase), 7, 3),
    ("Done", Cap::Keystroke(Typed::Done), 10, 3),
];
const ROWS: usize = LOWER.len() / COLUMNS + 1;
const HINT_HEIGHT: i32 = 9;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Typed {
    Character(char),
    Erase,
    Done,
}

#[derive(Clone, Copy)]
enum Cap {
    Keystroke(Typed),
    Shift,
}

pub(super) struct OnScreenKeyboard {
    area: Rect,
    column: usize,
    row: usize,
    /// For one character, as a name needs.
    shifted: bool,
}

impl OnScreenKeyboard {
    /// Under a field, or over it if there is no room there.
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

    fn caps(&self) -> impl Iterator<Item = (Rect, String, Cap)> {
        let characters = if self.shifted { UPPER } else { LOWER }.chars().enumerate();
        let narrow = characters.map(|(index, character)| {
            let cap = Cap::Keystroke(Typed::Character(character));
            (self.cell(index % COLUMNS, index / COLUMNS), character.into(), cap)
        });
        narrow.chain(WIDE_KEYS.map(|(label, cap, column, width)| {
            (Rect { width: width as i32 * CELL, ..self.cell(column, ROWS - 1) }, label.into(), cap)
        }))
    }

    fn cursor(&self) -> Point {
        self.cell(self.column, self.row).corner()
    }

    fn strike(&mut self, at: Point) -> Option<Typed> {
        let cap = self.caps().find(|(area, ..)| area.contains(at))?.2;
        match cap {
            Cap::Shift => self.shifted ^= true,
            Cap::Keystroke(Typed::Character(character)) => self.shifted = character == ' ',
            Cap::Keystroke(_) => {}
        }
        if let Cap::Keystroke(typed) = cap { Some(typed) } else { None }
    }

    /// Moves to the next key along, however wide this one is.
    fn step_sideways(&mut self, by: isize) {
        let here = self.caps().map(|(area, ..)| area).find(|area| area.contains(self.cursor()));
        while here.is_some_and(|here| here.contains(self.cursor())) {
            self.column = wrap_index(self.column, by, COLUMNS);
        }
    }

    pub fn input(&mut self, input: Input) -> Option<Typed> {
        match input {
            Input::Key(keystroke) => match keystroke.meaning() {
                Key::ArrowLeft => self.step_sideways(-1),
                Key::ArrowRight => self.step_sideways(1),
                Key::ArrowUp => self.row = wrap_index(self.row, -1, ROWS),
                Key::ArrowDown => self.row = wrap_index(self.row, 1, ROWS),
                Key::Space => return Some(Typed::Erase),
                _ if keystroke.repeat => {}
                Key::Enter => return self.strike(self.cursor()),
                Key::Escape => return Some(Typed::Done),
                _ => {}
            },
            Input::Press { at, .. } if !self.area.contains(at) => return Some(Typed::Done),
            Input::Press { at, button: Button::Left, .. } => {
                let Point { x, y } = at - self.area.corner();
                (self.column, self.row) =
                    ((x / CELL) as usize, (ROWS - 1).min((y / CELL) as usize));
                return self.strike(at);
            }
            _ => {}
        }
        None
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        sheet(canvas, self.area.inset(-2));
        for (area, label, _) in self.caps() {
            let face = Rect { width: area.width - 1, height: area.height - 1, ..area };
            canvas.outline(face, FADED);
            let ink = highlight(canvas, face, area.contains(self.cursor()));
            Font::System.draw_centred(canvas, face.offset(0, 1), &label, ink);
        }
        let hint = Rect { y: self.area.bottom() - HINT_HEIGHT, height: HINT_HEIGHT, ..self.area };
        Font::Small.draw_centred(canvas, hint, "Confirm types. Cancel puts this away.", INK);
    }
}

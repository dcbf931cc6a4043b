//! A dialog box: a title, rows, and buttons along the bottom.

use super::keyboard::{OnScreenKeyboard, Typed};
use super::{BAR, INK, List, Row, Shortcut, draw_title, highlight, sheet, wrap_index};
use crate::machine::{Button, Canvas, Font, Input, Key, Keystroke, Point, Rect, Screen};

const MARGIN: i32 = 6;
const GAP: i32 = 3;
const TITLE_HEIGHT: i32 = 12;
const BUTTON_HEIGHT: i32 = 13;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DialogResult<A> {
    Chosen(A),
    Dismissed,
}

pub struct Dialog<A> {
    pub title: String,
    pub rows: Vec<Row>,
    buttons: Vec<(&'static str, A)>,
    /// The dialog is as wide as this, and centred in its height.
    within: Rect,
    /// The row that takes keys. Left and right move among the buttons unless it wants them.
    focus: Option<usize>,
    /// The button that Enter presses.
    default: usize,
    /// What the left mouse button went down on, if it is still down.
    held: Option<Part>,
    /// For the field that has the focus.
    keyboard: Option<OnScreenKeyboard>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Row(usize),
    Button(usize),
}

struct Layout {
    frame: Rect,
    rows: Vec<Rect>,
    buttons: Vec<Rect>,
}

impl Layout {
    fn part_at(&self, at: Point) -> Option<Part> {
        let find = |areas: &[Rect]| areas.iter().position(|area| area.contains(at));
        find(&self.rows).map(Part::Row).or(find(&self.buttons).map(Part::Button))
    }
}

impl<A: Copy> Dialog<A> {
    pub fn new(
        title: impl Into<String>,
        width: i32,
        rows: impl IntoIterator<Item = Row>,
        buttons: impl IntoIterator<Item = (&'static str, A)>,
    ) -> Self {
        let rows: Vec<_> = rows.into_iter().collect();
        let height = Screen::AREA.height - BAR.height;
        Self {
            title: title.into(),
            focus: rows.iter().position(Row::takes_focus),
            rows,
            buttons: buttons.into_iter().collect(),
            within: Rect { y: BAR.height, ..Screen::AREA.centred(width, height) },
            default: 0,
            held: None,
            keyboard: None,
        }
    }

    pub fn placed(self, within: Rect) -> Self {
        Self { within, ..self }
    }

    pub fn list(&mut self) -> Option<&mut List> {
        self.rows
            .iter_mut()
            .find_map(|row| if let Row::List(list) = row { Some(list) } else { None })
    }

    /// Where a row is on the screen.
    pub fn area(&self, row: usize) -> Rect {
        self.layout().rows.get(row).copied().unwrap_or_default()
    }

    /// How many buttons fit side by side: all of them, two, or one.
    fn buttons_across(&self, width: i32) -> i32 {
        let widest = self.buttons.iter().map(|(label, _)| Font::System.width(label) + 8).max();
        let fits = |&across: &i32| across * (widest.unwrap_or_default() + GAP) - GAP <= width;
        [self.buttons.len().max(1) as i32, 2].into_iter().find(fits).unwrap_or(1)
    }

    fn layout(&self) -> Layout {
        let Rect { x, width, .. } = self.within.inset(MARGIN);
        let across = self.buttons_across(width);
        let tiers = (self.buttons.len() as i32 + across - 1) / across;
        let heights: Vec<_> = self.rows.iter().map(|row| row.height(width)).collect();
        let rows_height: i32 = heights.iter().map(|height| height + GAP).sum();
        let height = TITLE_HEIGHT + 2 * MARGIN + rows_height + tiers * (BUTTON_HEIGHT + GAP) - GAP;
        let frame = self.within.centred(self.within.width, height);

        let mut y = frame.y + TITLE_HEIGHT + MARGIN - 1;
        let stack = |height| {
            y += height + GAP;
            Rect::new(x, y - height - GAP, width, height)
        };
        let rows = heights.into_iter().map(stack).collect();
        let pitch = ((width + GAP) / across).min(if tiers > 1 { width + GAP } else { 76 });
        let left = x + (width + GAP - pitch * across) / 2;
        let button = |n: i32| {
            let top = y + 1 + n / across * (BUTTON_HEIGHT + GAP);
            Rect::new(left + n % across * pitch, top, pitch - GAP, BUTTON_HEIGHT)
        };
        Layout { frame, rows, buttons: (0..self.buttons.len() as i32).map(button).collect() }
    }

    fn press(&self, button: usize) -> Option<DialogResult<A>> {
        self.buttons.get(button).map(|&(_, answer)| DialogResult::Chosen(answer))
    }

    /// Returns whether the input was for the keyboard on the screen. A pad's Enter or a double
    /// click on a field brings that up, and a real key puts it away.
    fn type_on_screen(&mut self, input: Input) -> bool {
        let is_field = |&row: &usize| matches!(self.rows.get(row), Some(Row::Field { .. }));
        let Some(row) = self.focus.filter(is_field) else { return false };
        self.keyboard.take_if(|_| matches!(input, Input::Key(keystroke) if !keystroke.by_pad));
        match (self.keyboard.as_mut().map(|keyboard| keyboard.input(input)), input) {
            (Some(Some(Typed::Done)), _) => {
                self.keyboard = None;
                self.move_focus(1);
            }
            (Some(typed), _) => typed.into_iter().for_each(|typed| self.rows[row].edit(typed)),
            (None, Input::Key(Keystroke { key: Key::Enter, by_pad: true, repeat: false, .. })) => {
                self.keyboard = Some(OnScreenKeyboard::beside(self.area(row)));
            }
            (None, Input::Press { at, double: true, .. }) if self.area(row).contains(at) => {
                self.keyboard = Some(OnScreenKeyboard::beside(self.area(row)));
            }
            (None, _) => return false,
        }
        true
    }

    pub fn input(&mut self, input: Input) -> Option<DialogResult<A>> {
        if self.type_on_screen(input) {
            return None;
        }
        let layout = self.layout();
        match input {
            Input::Key(keystroke) => return self.key(keystroke),
            Input::Press { at, button: Button::Left, double } => {
                self.held = layout.part_at(at);
                match self.held? {
                    Part::Button(button) => self.default = button,
                    Part::Row(row) => {
                        self.focus = self.rows[row].takes_focus().then_some(row).or(self.focus);
                        if self.rows[row].press(layout.rows[row], at) && double {
                            return self.press(0);
                        }
                    }
                }
            }
            Input::Move(at) => {
                if let Some(Part::Row(row)) = self.held
                    && let Row::List(list) = &mut self.rows[row]
                {
                    list.slide(layout.rows[row], at);
                }
            }
            Input::Release { at, button: Button::Left } => {
                let part = self.held.take().filter(|&held| layout.part_at(at) == Some(held));
                if let Some(Part::Button(button)) = part {
                    return self.press(button);
                }
            }
            Input::Wheel(lines) => self.list()?.scroll(lines as isize),
            Input::FocusLost => self.held = None,
            Input::Press { .. } | Input::Release { .. } => {}
        }
        None
    }

    fn key(&mut self, keystroke: Keystroke) -> Option<DialogResult<A>> {
        // The buttons have no use for a letter, and a stray arrow may have left the focus on them.
        if self.focus.is_none()
            && !keystroke.by_pad
            && keystroke.typed().is_some_and(char::is_alphabetic)
        {
            self.focus =
                self.rows.iter().position(|row| matches!(row, Row::Field { .. } | Row::Dials(_)));
        }
        let used = self.focus.is_some_and(|row| self.rows[row].key(keystroke))
            || self.list().is_some_and(|list| list.key(keystroke.meaning()));
        match keystroke.meaning() {
            _ if used => {}
            Key::ArrowLeft => self.default = wrap_index(self.default, -1, self.buttons.len()),
            Key::ArrowRight => self.default = wrap_index(self.default, 1, self.buttons.len()),
            Key::ArrowUp => self.move_focus(-1),
            Key::Tab if keystroke.modifiers.shift => self.move_focus(-1),
            Key::ArrowDown | Key::Tab => self.move_focus(1),
            _ if keystroke.repeat => {}
            Key::Enter | Key::Space => return self.press(self.default),
            Key::Escape => return Some(DialogResult::Dismissed),
            _ => {
                return (Shortcut::UNDO.matches(keystroke) || Shortcut::CLOSE.matches(keystroke))
                    .then_some(DialogResult::Dismissed);
            }
        }
        None
    }

    /// Goes round the rows that take keys, and then the buttons.
    fn move_focus(&mut self, by: isize) {
        let rows = (0..self.rows.len()).filter(|&row| self.rows[row].takes_focus()).map(Part::Row);
        let ring: Vec<_> = rows.chain((0..self.buttons.len()).map(Part::Button)).collect();
        let here = self.focus.map_or(Part::Button(self.default), Part::Row);
        let index = ring.iter().position(|&part| part == here).unwrap_or_default();
        (self.focus, self.default) = match ring.get(wrap_index(index, by, ring.len())) {
            Some(&Part::Row(row)) => (Some(row), 0),
            Some(&Part::Button(button)) => (None, button),
            None => (None, 0),
        };
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let Layout { frame, rows, buttons } = self.layout();
        sheet(canvas, frame);
        draw_title(canvas, Rect { height: TITLE_HEIGHT + 1, ..frame }, &self.title, true);
        for (index, (row, area)) in self.rows.iter().zip(rows).enumerate() {
            row.draw(canvas, area, self.focus == Some(index));
        }
        for (index, ((label, _), area)) in self.buttons.iter().zip(buttons).enumerate() {
            let default = index == self.default;
            canvas.outline(area.inset(-i32::from(default)), INK);
            canvas.outline(area, INK);
            let pressed = self.held == Some(Part::Button(index));
            let ink = highlight(canvas, area, pressed || (default && self.focus.is_none()));
            Font::System.draw_centred(canvas, area, label, ink);
        }
        self.keyboard.iter().for_each(|keyboard| keyboard.draw(canvas));
    }
}

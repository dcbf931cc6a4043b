//! A dialog box: a title, rows, and buttons along the bottom. A screen that asks for something
//! keeps one, passes it every input, and acts on its result.

use super::on_screen_keyboard::{OnScreenKeyboard, Typed};
use super::{
    INK, List, MENU_BAR, Row, Shortcut, TextField, draw_panel, draw_title, highlight, wrap_index,
};
use crate::machine::input::Device;
use crate::machine::{Action, Button, Canvas, Font, Input, Key, Point, Rect, Screen};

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
    held: Option<DialogControl>,
    /// The on-screen keyboard, while it is open for the field that has the focus.
    keyboard: Option<OnScreenKeyboard>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum DialogControl {
    Row(usize),
    Button(usize),
}

struct Layout {
    frame: Rect,
    rows: Vec<Rect>,
    buttons: Vec<Rect>,
}

impl Layout {
    fn part_at(&self, at: Point) -> Option<DialogControl> {
        let find = |areas: &[Rect]| areas.iter().position(|area| area.contains(at));
        find(&self.rows).map(DialogControl::Row).or(find(&self.buttons).map(DialogControl::Button))
    }
}

impl<A: Clone> Dialog<A> {
    pub fn new(
        title: impl Into<String>,
        width: i32,
        rows: impl IntoIterator<Item = Row>,
        buttons: impl IntoIterator<Item = (&'static str, A)>,
    ) -> Self {
        let rows: Vec<_> = rows.into_iter().collect();
        let height = Screen::AREA.height - MENU_BAR.height;
        Self {
            title: title.into(),
            focus: rows.iter().position(Row::takes_focus),
            rows,
            buttons: buttons.into_iter().collect(),
            within: Rect { y: MENU_BAR.height, ..Screen::AREA.centred(width, height) },
            default: 0,
            held: None,
            keyboard: None,
        }
    }

    pub fn placed(self, within: Rect) -> Self {
        Self { within, ..self }
    }

    /// Chooses the button that Enter presses at first.
    pub fn with_default(self, default: usize) -> Self {
        Self { default, ..self }
    }

    pub fn list(&mut self) -> Option<&mut List> {
        self.rows
            .iter_mut()
            .find_map(|row| if let Row::List(list) = row { Some(list) } else { None })
    }

    /// The field that has the focus, or else the first.
    pub fn text_field(&mut self) -> Option<&mut TextField> {
        let is_field = |&row: &usize| matches!(self.rows[row], Row::Field { .. });
        let row = self.focus.into_iter().chain(0..self.rows.len()).find(is_field)?;
        if let Row::Field { field, .. } = &mut self.rows[row] { Some(field) } else { None }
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
        let button_rows = (self.buttons.len() as i32 + across - 1) / across;
        let heights: Vec<_> = self.rows.iter().map(|row| row.height(width)).collect();
        let rows_height: i32 = heights.iter().map(|height| height + GAP).sum();
        let height =
            TITLE_HEIGHT + 2 * MARGIN + rows_height + button_rows * (BUTTON_HEIGHT + GAP) - GAP;
        let frame = self.within.centred(self.within.width, height);

        let mut y = frame.y + TITLE_HEIGHT + MARGIN - 1;
        let stack = |height| {
            y += height + GAP;
            Rect::new(x, y - height - GAP, width, height)
        };
        let rows = heights.into_iter().map(stack).collect();
        let pitch = ((width + GAP) / across).min(if button_rows > 1 { width + GAP } else { 76 });
        let left = x + (width + GAP - pitch * across) / 2;
        let button = |n: i32| {
            let top = y + 1 + n / across * (BUTTON_HEIGHT + GAP);
            Rect::new(left + n % across * pitch, top, pitch - GAP, BUTTON_HEIGHT)
        };
        Layout { frame, rows, buttons: (0..self.buttons.len() as i32).map(button).collect() }
    }

    fn press(&self, button: usize) -> Option<DialogResult<A>> {
        self.buttons.get(button).map(|(_, answer)| DialogResult::Chosen(answer.clone()))
    }

    /// Returns whether the input was for the on-screen keyboard. A pad's Confirm or a double click
    /// on a field opens that, and a real key closes it.
    fn type_on_screen(&mut self, input: Input) -> bool {
        let Some(row) = self.focus else { return false };
        let area = self.area(row);
        let Some(Row::Field { field, .. }) = self.rows.get_mut(row) else { return false };
        let is_real_key = input.device() == Some(Device::Keyboard);
        self.keyboard.take_if(|_| is_real_key);
        let Some(keyboard) = &mut self.keyboard else {
            let opens = match input {
                Input::Press { at, double, .. } => double && area.contains(at),
                _ => input.pressed_action() == Some(Action::Confirm) && !is_real_key,
            };
            self.keyboard = opens.then(|| OnScreenKeyboard::beside(area));
            return opens;
        };
        match keyboard.input(input) {
            Some(Typed::Character(character)) => field.push(character),
            Some(Typed::Erase) => _ = field.pop(),
            Some(Typed::Done) => {
                self.keyboard = None;
                self.move_focus(1);
            }
            None => {}
        }
        true
    }

    pub fn input(&mut self, input: Input) -> Option<DialogResult<A>> {
        if self.type_on_screen(input) {
            return None;
        }
        let layout = self.layout();
        match input {
            Input::Action(_) | Input::Key(_) => return self.key(input),
            Input::Press { at, button: Button::Left, double } => {
                self.held = layout.part_at(at);
                match self.held? {
                    DialogControl::Button(button) => self.default = button,
                    DialogControl::Row(row) => {
                        self.focus = self.rows[row].takes_focus().then_some(row).or(self.focus);
                        if self.rows[row].press(layout.rows[row], at) && double {
                            return self.press(0);
                        }
                    }
                }
            }
            Input::Move(at) => {
                if let Some(DialogControl::Row(row)) = self.held
                    && let Row::List(list) = &mut self.rows[row]
                {
                    list.drag_thumb(layout.rows[row], at);
                }
            }
            Input::Release { at, button: Button::Left } => {
                let part = self.held.take().filter(|&held| layout.part_at(at) == Some(held));
                if let Some(DialogControl::Button(button)) = part {
                    return self.press(button);
                }
            }
            Input::Wheel(lines) => self.list()?.scroll(lines as isize),
            Input::FocusLost => self.held = None,
            Input::Press { .. } | Input::Release { .. } => {}
        }
        None
    }

    fn key(&mut self, input: Input) -> Option<DialogResult<A>> {
        // The buttons have no use for a letter, and a stray arrow may have left the focus on them.
        if self.focus.is_none() && input.typed().is_some_and(char::is_alphabetic) {
            self.focus =
                self.rows.iter().position(|row| matches!(row, Row::Field { .. } | Row::Dials(_)));
        }
        let is_used = self.focus.is_some_and(|row| self.rows[row].input(input))
            || self.list().is_some_and(|list| list.input(input));
        let buttons = self.buttons.len();
        match (input.action(), input) {
            _ if is_used => {}
            (Some(Action::Left), _) => self.default = wrap_index(self.default, -1, buttons),
            (Some(Action::Right), _) => self.default = wrap_index(self.default, 1, buttons),
            (Some(Action::Up), _) => self.move_focus(-1),
            (Some(Action::Down), _) => self.move_focus(1),
            (_, Input::Key(keystroke)) if keystroke.key == Key::Tab => {
                self.move_focus(if keystroke.modifiers.shift { -1 } else { 1 });
            }
            (Some(action), _) if action.chooses() && !input.is_repeat() => {
                return self.press(self.default);
            }
            _ => return Shortcut::dismisses(input).then_some(DialogResult::Dismissed),
        }
        None
    }

    /// Moves through the rows that take keys and then the buttons, and wraps round.
    fn move_focus(&mut self, by: isize) {
        let rows = (0..self.rows.len())
            .filter(|&row| self.rows[row].takes_focus())
            .map(DialogControl::Row);
        let order: Vec<_> =
            rows.chain((0..self.buttons.len()).map(DialogControl::Button)).collect();
        let here = self.focus.map_or(DialogControl::Button(self.default), DialogControl::Row);
        let index = order.iter().position(|&part| part == here).unwrap_or_default();
        (self.focus, self.default) = match order.get(wrap_index(index, by, order.len())) {
            Some(&DialogControl::Row(row)) => (Some(row), 0),
            Some(&DialogControl::Button(button)) => (None, button),
            None => (None, 0),
        };
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let Layout { frame, rows, buttons } = self.layout();
        draw_panel(canvas, frame);
        draw_title(canvas, Rect { height: TITLE_HEIGHT + 1, ..frame }, &self.title, true);
        for (index, (row, area)) in self.rows.iter().zip(rows).enumerate() {
            row.draw(canvas, area, self.focus == Some(index));
        }
        for (index, ((label, _), area)) in self.buttons.iter().zip(buttons).enumerate() {
            let default = index == self.default;
            canvas.outline(area.inset(-i32::from(default)), INK);
            canvas.outline(area, INK);
            let pressed = self.held == Some(DialogControl::Button(index));
            let ink = highlight(canvas, area, pressed || (default && self.focus.is_none()));
            Font::System.draw_centred(canvas, area, label, ink);
        }
        if let Some(keyboard) = &self.keyboard {
            keyboard.draw(canvas);
        }
    }
}

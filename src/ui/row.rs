//! The kinds of row that a dialog is made of.

use super::{CharacterDials, FADED, INK, List, TextField, highlight, wrap_index};
use crate::machine::{Action, Canvas, Font, Input, Key, Point, Rect};

const LABEL_WIDTH: i32 = 58;
const ARROW: i32 = 12;
const CONTROL_HEIGHT: i32 = 11;

pub enum Row {
    Text(String),
    Choice {
        label: &'static str,
        options: Vec<String>,
        chosen: usize,
    },
    Field {
        label: &'static str,
        field: TextField,
    },
    /// A field for digits, with arrows that step it from 0 to `max`.
    Number {
        label: &'static str,
        text: String,
        max: u8,
    },
    List(List),
    Dials(CharacterDials),
    /// Rows of pixels that the dialog's owner draws in.
    Space(i32),
}

impl Row {
    /// A text field that starts with a suggestion, which typing replaces.
    pub fn field(label: &'static str, suggestion: &str, max_length: usize) -> Self {
        Self::Field { label, field: TextField::suggesting(suggestion, max_length) }
    }

    /// The index of a choice's option or a list's line.
    pub fn chosen(&self) -> Option<usize> {
        match self {
            Self::Choice { chosen, .. } => Some(*chosen),
            Self::List(list) => list.selected(),
            _ => None,
        }
    }

    pub fn text(&self) -> &str {
        match self {
            Self::Text(text) | Self::Number { text, .. } => text.trim(),
            Self::Field { field, .. } => field.text().trim(),
            _ => "",
        }
    }

    pub fn dialled(&self) -> Option<String> {
        if let Self::Dials(dials) = self { Some(dials.text()) } else { None }
    }

    /// The part of a row to the right of its label.
    fn control(&self, area: Rect) -> Rect {
        let label = if matches!(self, Self::Field { label: "", .. }) { 0 } else { LABEL_WIDTH };
        Rect { x: area.x + label, width: area.width - label, ..area }
    }

    pub(super) fn takes_focus(&self) -> bool {
        !matches!(self, Self::Text(_) | Self::Space(_))
    }

    pub(super) fn height(&self, width: i32) -> i32 {
        match self {
            Self::Text(text) => Font::Small.wrap(text, width).len() as i32 * Font::HEIGHT,
            Self::Choice { .. } | Self::Field { .. } | Self::Number { .. } => CONTROL_HEIGHT,
            Self::List(list) => list.height(),
            Self::Dials(_) => CharacterDials::HEIGHT,
            Self::Space(height) => *height,
        }
    }

    /// Returns whether the row used the input.
    pub(super) fn input(&mut self, input: Input) -> bool {
        let is_choice = matches!(self, Self::Choice { .. });
        let has_arrows = is_choice || matches!(self, Self::Number { .. });
        let erases = input.key() == Some(Key::Backspace);
        match (self, input.action(), input.typed()) {
            (Self::Dials(dials), ..) => return dials.input(input),
            (Self::Field { field, .. }, ..) => return field.input(input),
            (Self::Number { text, .. }, _, Some(digit @ '0'..='9')) => {
                text.extend((text.len() < 2).then_some(digit));
            }
            (Self::Number { text, .. }, ..) if erases => _ = text.pop(),
            (row, Some(Action::Left), _) if has_arrows => row.turn(-1),
            (row, Some(Action::Right), _) if has_arrows => row.turn(1),
            (row, Some(Action::Rotate), _) if is_choice => row.turn(1),
            _ => return false,
        }
        true
    }

    fn turn(&mut self, by: isize) {
        match self {
            Self::Choice { options, chosen, .. } => {
                *chosen = wrap_index(*chosen, by, options.len());
            }
            Self::Number { text, max, .. } => {
                let number = text.parse().unwrap_or_default();
                *text = wrap_index(number, by, usize::from(*max) + 1).to_string();
            }
            _ => {}
        }
    }

    /// Returns whether the press picked a line of a list.
    pub(super) fn press(&mut self, area: Rect, at: Point) -> bool {
        let control = self.control(area);
        let is_between_arrows = (control.x + ARROW..control.right() - ARROW).contains(&at.x);
        match self {
            Self::List(list) => return list.press(area, at),
            Self::Dials(dials) => dials.press(area, at),
            _ if !control.contains(at) => {}
            Self::Number { .. } if is_between_arrows => {}
            _ => self.turn(if at.x < control.x + control.width / 3 { -1 } else { 1 }),
        }
        false
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, area: Rect, focused: bool) {
        let control = self.control(area);
        if let Self::Choice { label, .. } | Self::Field { label, .. } | Self::Number { label, .. } =
            self
        {
            Font::System.draw(canvas, area.corner().offset(0, 2), label, INK);
            canvas.outline(control, if focused { INK } else { FADED });
        }
        match self {
            Self::Text(text) => _ = Font::Small.draw_wrapped(canvas, area, text, INK),
            Self::Choice { options, chosen, .. } => {
                let option = options.get(*chosen).map_or("", String::as_str);
                draw_between_arrows(canvas, control, option, focused);
            }
            Self::Number { text, .. } => draw_between_arrows(canvas, control, text, focused),
            Self::Field { field, .. } => field.draw(canvas, control, focused),
            Self::List(list) => list.draw(canvas, area),
            Self::Dials(dials) => dials.draw(canvas, area),
            Self::Space(_) => {}
        }
    }
}

pub fn draw_between_arrows(canvas: &mut Canvas, control: Rect, text: &str, focused: bool) {
    let ink = highlight(canvas, control, focused);
    let between = control.centred(control.width - 16, control.height);
    Font::System.draw_centred(canvas, between, text, ink);
    Font::System.draw(canvas, control.corner().offset(3, 2), "◀", ink);
    Font::System.draw(canvas, Point::new(control.right() - 7, control.y + 2), "▶", ink);
}

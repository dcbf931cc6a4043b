//! The kinds of row that a dialog is made of.

use super::keyboard::Typed;
use super::{Dials, FADED, INK, List, highlight, wrap_index};
use crate::machine::{Canvas, Font, Key, Keystroke, Point, Rect};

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
    /// Typing replaces a `suggested` text, and adds to any other.
    Field {
        label: &'static str,
        text: String,
        longest: usize,
        suggested: bool,
    },
    /// A field for digits, with arrows that step it from 0 to `most`.
    Number {
        label: &'static str,
        text: String,
        most: u8,
    },
    List(List),
    Dials(Dials),
    /// Rows of pixels that the dialog's owner draws in.
    Space(i32),
}

impl Row {
    pub fn suggestion(label: &'static str, text: &str, longest: usize) -> Self {
        Self::Field { label, text: text.into(), longest, suggested: true }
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
            Self::Text(text) | Self::Field { text, .. } | Self::Number { text, .. } => text.trim(),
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
            Self::Dials(_) => Dials::HEIGHT,
            Self::Space(height) => *height,
        }
    }

    /// Changes the text of a field.
    pub(super) fn edit(&mut self, typed: Typed) {
        let Self::Field { text, longest, suggested, .. } = self else { return };
        match typed {
            // Space also drops a block, and may still be hammered as a name is asked for.
            Typed::Character(' ') if *suggested || text.is_empty() => {}
            Typed::Character(character) => {
                if std::mem::take(suggested) {
                    text.clear();
                }
                text.extend((text.chars().count() < *longest).then_some(character));
            }
            Typed::Erase => {
                *suggested = false;
                text.pop();
            }
            Typed::Done => {}
        }
    }

    /// Returns whether the row used the key.
    pub(super) fn key(&mut self, keystroke: Keystroke) -> bool {
        match (self, keystroke.meaning(), keystroke.typed()) {
            (Self::Dials(dials), ..) => return dials.key(keystroke),
            (row @ Self::Field { .. }, _, Some(character)) => row.edit(Typed::Character(character)),
            (Self::Number { text, .. }, _, Some(digit @ '0'..='9')) => {
                text.extend((text.len() < 2).then_some(digit))
            }
            (row @ Self::Field { .. }, Key::Backspace, _) => row.edit(Typed::Erase),
            (Self::Number { text, .. }, Key::Backspace, _) => _ = text.pop(),
            (Self::Field { text, .. }, Key::Delete, _) => text.clear(),
            (row @ (Self::Choice { .. } | Self::Number { .. }), Key::ArrowLeft, _) => row.turn(-1),
            (row @ Self::Number { .. }, Key::ArrowRight, _) => row.turn(1),
            (row @ Self::Choice { .. }, Key::ArrowRight | Key::Space, _) => row.turn(1),
            _ => return false,
        }
        true
    }

    fn turn(&mut self, by: isize) {
        match self {
            Self::Choice { options, chosen, .. } => {
                *chosen = wrap_index(*chosen, by, options.len())
            }
            Self::Number { text, most, .. } => {
                *text = wrap_index(text.parse().unwrap_or_default(), by, usize::from(*most) + 1)
                    .to_string();
            }
            _ => {}
        }
    }

    /// Returns whether the press picked a line of a list.
    pub(super) fn press(&mut self, area: Rect, at: Point) -> bool {
        let control = self.control(area);
        match self {
            Self::List(list) => return list.press(area, at),
            Self::Dials(dials) => dials.press(area, at),
            _ if !control.contains(at) => {}
            Self::Number { .. } if (ARROW..control.width - ARROW).contains(&(at.x - control.x)) => {
            }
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
                draw_between_arrows(
                    canvas,
                    control,
                    options.get(*chosen).map_or("", String::as_str),
                    focused,
                );
            }
            Self::Number { text, .. } => draw_between_arrows(canvas, control, text, focused),
            Self::Field { text, .. } => {
                // Long text is set small, and then slides left, so that its end stays in view.
                let overflow = |font: Font| (font.width(text) + 11 - control.width).max(0);
                let font = if overflow(Font::System) > 0 { Font::Small } else { Font::System };
                let canvas = &mut canvas.clipped(control.inset(1));
                let end =
                    font.draw(canvas, control.corner().offset(3 - overflow(font), 2), text, INK);
                if focused {
                    canvas.fill(Rect::new(end.x, end.y + 6, 5, 1), FADED);
                }
            }
            Self::List(list) => list.draw(canvas, area),
            Self::Dials(dials) => dials.draw(canvas, area),
            Self::Space(_) => {}
        }
    }
}

pub fn draw_between_arrows(canvas: &mut Canvas, control: Rect, text: &str, focused: bool) {
    let ink = highlight(canvas, control, focused);
    Font::System.draw_centred(
        canvas,
        control.centred(control.width - 16, control.height),
        text,
        ink,
    );
    Font::System.draw(canvas, control.corner().offset(3, 2), "◀", ink);
    Font::System.draw(canvas, Point::new(control.right() - 7, control.y + 2), "▶", ink);
}

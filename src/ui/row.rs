//! The kinds of row that a dialog is made of.

use super::{FADED, INK, List, around, highlight};
use crate::machine::{Canvas, Font, Key, Point, Rect, Stroke};

const LABEL_WIDTH: i32 = 52;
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
        text: String,
        longest: usize,
    },
    List(List),
    /// Rows of pixels that the dialog's owner draws in.
    Space(i32),
}

/// The part of a row to the right of its label.
fn control(area: Rect) -> Rect {
    Rect { x: area.x + LABEL_WIDTH, width: area.width - LABEL_WIDTH, ..area }
}

impl Row {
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
            Self::Text(text) | Self::Field { text, .. } => text.trim(),
            _ => "",
        }
    }

    pub(super) fn takes_focus(&self) -> bool {
        !matches!(self, Self::Text(_) | Self::Space(_))
    }

    pub(super) fn height(&self, width: i32) -> i32 {
        match self {
            Self::Text(text) => Font::Small.wrap(text, width).len() as i32 * Font::HEIGHT,
            Self::Choice { .. } | Self::Field { .. } => CONTROL_HEIGHT,
            Self::List(list) => list.height(),
            Self::Space(height) => *height,
        }
    }

    /// Returns whether the row used the key.
    pub(super) fn key(&mut self, stroke: Stroke) -> bool {
        match (self, stroke.meaning(), stroke.typed()) {
            (Self::Field { text, longest, .. }, _, Some(character)) => {
                text.extend((text.chars().count() < *longest).then_some(character));
            }
            (Self::Field { text, .. }, Key::Backspace, _) => _ = text.pop(),
            (Self::Field { text, .. }, Key::Delete, _) => text.clear(),
            (row @ Self::Choice { .. }, Key::ArrowLeft, _) => row.turn(-1),
            (row @ Self::Choice { .. }, Key::ArrowRight | Key::Space, _) => row.turn(1),
            _ => return false,
        }
        true
    }

    fn turn(&mut self, by: isize) {
        if let Self::Choice { options, chosen, .. } = self {
            *chosen = around(*chosen, by, options.len());
        }
    }

    /// Returns whether the press picked a line of a list.
    pub(super) fn press(&mut self, area: Rect, at: Point) -> bool {
        let control = control(area);
        match self {
            Self::List(list) => return list.press(area, at),
            _ if !control.contains(at) => {}
            _ => self.turn(if at.x < control.x + control.width / 3 { -1 } else { 1 }),
        }
        false
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, area: Rect, focused: bool) {
        let control = control(area);
        if let Self::Choice { label, .. } | Self::Field { label, .. } = self {
            Font::System.draw(canvas, area.corner().offset(0, 2), label, INK);
            canvas.outline(control, if focused { INK } else { FADED });
        }
        match self {
            Self::Text(text) => _ = Font::Small.draw_wrapped(canvas, area, text, INK),
            Self::Choice { options, chosen, .. } => {
                let ink = highlight(canvas, control, focused);
                let option = options.get(*chosen).map_or("", String::as_str);
                Font::System.draw_centred(canvas, control, option, ink);
                Font::System.draw(canvas, control.corner().offset(3, 2), "◀", ink);
                Font::System.draw(canvas, Point::new(control.right() - 7, control.y + 2), "▶", ink);
            }
            Self::Field { text, .. } => {
                // Text too long for the box slides left, so that its end stays in view.
                let overflow = (Font::System.width(text) + 11 - control.width).max(0);
                let canvas = &mut canvas.clipped(control.inset(1));
                let end =
                    Font::System.draw(canvas, control.corner().offset(3 - overflow, 2), text, INK);
                if focused {
                    canvas.fill(Rect::new(end.x, end.y + 6, 5, 1), FADED);
                }
            }
            Self::List(list) => list.draw(canvas, area),
            Self::Space(_) => {}
        }
    }
}

//! A line of Tetrix's set-up form that holds a number, which can be stepped or typed.

use crate::machine::{Bounded, Canvas, Font, Input, Key, Point, Ramp, Rect, Shade};
use crate::ui::wrap_index;

const ARROW_WIDTH: i32 = 13;
const MAX_DIGITS: usize = 2;

pub struct NumberBox {
    label: &'static str,
    meaning: &'static str,
    text: String,
    max: u16,
}

/// The box itself, which stands between the line's label and its meaning.
fn box_in(line: Rect) -> Rect {
    Rect::new(line.x + 72, line.y + 1, 42, line.height - 2)
}

impl NumberBox {
    pub fn new<const MAX: u16>(
        label: &'static str,
        meaning: &'static str,
        value: Bounded<0, MAX>,
    ) -> Self {
        Self { label, meaning, text: value.to_string(), max: MAX }
    }

    /// The number, or a sentence that says why what has been typed will not do.
    pub fn value<const MAX: u16>(&self) -> Result<Bounded<0, MAX>, String> {
        self.text.parse().map_err(|_| format!("{} must be a number from 0 to {MAX}.", self.label))
    }

    pub fn step(&mut self, by: isize) {
        let number = self.text.parse().unwrap_or_default();
        self.text = wrap_index(number, by, usize::from(self.max) + 1).to_string();
    }

    /// Returns whether the input was a digit or Backspace.
    pub fn edit(&mut self, input: Input) -> bool {
        match (input.typed(), input.key()) {
            (Some(digit @ '0'..='9'), _) => {
                self.text.extend((self.text.len() < MAX_DIGITS).then_some(digit));
            }
            (_, Some(Key::Backspace)) => _ = self.text.pop(),
            _ => return false,
        }
        true
    }

    /// Returns whether the click was on an arrow.
    pub fn click(&mut self, line: Rect, at: Point) -> bool {
        let left = Rect { width: ARROW_WIDTH, ..box_in(line) };
        let right = Rect { x: box_in(line).right() - ARROW_WIDTH, ..left };
        let by = isize::from(right.contains(at)) - isize::from(left.contains(at));
        if by != 0 {
            self.step(by);
        }
        by != 0
    }

    pub fn draw(&self, canvas: &mut Canvas, line: Rect, ink: Shade) {
        Font::System.draw(canvas, line.corner().offset(11, 2), self.label, ink);
        let area = box_in(line);
        canvas.fill(area, Shade::BLACK);
        Font::System.draw(canvas, area.corner().offset(3, 1), "◀", ink);
        Font::System.draw(canvas, area.corner().offset(area.width - 7, 1), "▶", ink);
        let text = if self.text.is_empty() { "_" } else { &self.text };
        Font::System.draw_centred(canvas, area, text, Ramp::Gold.shade(5));
        Font::Small.draw(canvas, Point::new(area.right() + 5, line.y + 2), self.meaning, ink);
    }
}

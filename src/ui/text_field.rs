//! One line of text that the player edits, in a dialog or on a game's own screen.

use super::{FADED, INK};
use crate::machine::{Canvas, Font, Input, Key, Point, Ramp, Rect, Role};

pub struct TextField {
    text: String,
    /// The limit is counted in characters.
    max_length: usize,
    /// Typing replaces a suggestion, where it would add to any other text.
    is_suggestion: bool,
}

impl TextField {
    pub fn new(text: &str, max_length: usize) -> Self {
        Self { text: text.into(), max_length, is_suggestion: false }
    }

    pub fn suggesting(text: &str, max_length: usize) -> Self {
        Self { is_suggestion: true, ..Self::new(text, max_length) }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn push(&mut self, character: char) {
        // Space also drops a block, so it may still be being pressed when a name is asked for.
        if character == ' ' && (self.is_suggestion || self.text.is_empty()) {
            return;
        }
        if std::mem::take(&mut self.is_suggestion) {
            self.text.clear();
        }
        if self.text.chars().count() < self.max_length {
            self.text.push(character);
        }
    }

    /// Adds all of a text, as one line, or else none of it.
    pub fn paste(&mut self, text: &str) -> Result<(), String> {
        let kept = if self.is_suggestion { "" } else { &self.text };
        let lines = text.split(char::is_control).map(str::trim).filter(|line| !line.is_empty());
        let text = format!("{kept}{}", Vec::from_iter(lines).join(" "));
        if text.chars().count() > self.max_length {
            return Err(format!("this field holds {} characters at most", self.max_length));
        }
        *self = Self::new(&text, self.max_length);
        Ok(())
    }

    pub fn pop(&mut self) -> Option<char> {
        self.is_suggestion = false;
        self.text.pop()
    }

    /// Returns whether the field used the input.
    pub fn input(&mut self, input: Input) -> bool {
        match (input.typed(), input.key()) {
            (Some(character), _) => self.push(character),
            (_, Some(Key::Backspace)) => _ = self.pop(),
            (_, Some(Key::Delete)) => self.text.clear(),
            _ => return false,
        }
        true
    }

    /// Draws the text at twice the size, for a dark background. Long text slides left.
    pub fn draw_large(&self, canvas: &mut Canvas, area: Rect, age: u32) {
        let half = Font::System.width(&self.text);
        let end = (area.x + 4 + 2 * half).min(area.right() - 12);
        let canvas = &mut canvas.clipped(area);
        if self.is_suggestion && half > 0 {
            let selection = Rect { width: end + 2 - area.x, ..area }.inset(1);
            canvas.fill(selection, Ramp::Steel.shade(2));
        }
        let centre = Point::new(end - half, area.centre().y);
        Font::System.draw_banner(canvas, centre, &self.text, [Role::Paper, Role::Stone3]);
        if age % 40 < 25 {
            canvas.fill(Rect::new(end + 2, area.bottom() - 5, 8, 2), Ramp::Gold.shade(5));
        }
    }

    /// Long text is set in the small font, and then slides left, so that its end stays in view.
    pub(super) fn draw(&self, canvas: &mut Canvas, area: Rect, focused: bool) {
        let overflow = |font: Font| (font.width(&self.text) + 11 - area.width).max(0);
        let font = if overflow(Font::System) > 0 { Font::Small } else { Font::System };
        let canvas = &mut canvas.clipped(area.inset(1));
        let end = font.draw(canvas, area.corner().offset(3 - overflow(font), 2), &self.text, INK);
        if focused {
            canvas.fill(Rect::new(end.x, end.y + 6, 5, 1), FADED);
        }
    }
}

//! A notice that the desktop shows over the screen. It takes no input, except on its button.

use super::{INK, draw_panel};
use crate::machine::{Canvas, Font, Point, Rect, Screen, TICKS_PER_SECOND};

const MAX_WIDTH: i32 = 296;
const MAX_LINES: usize = 6;
const BAR_HEIGHT: i32 = 5;
const BUTTON_HEIGHT: i32 = 11;
const GAP: i32 = 3;
/// A notice with a button stays this much longer, so that there is time to reach it.
const BUTTON_TICKS: u32 = 3 * TICKS_PER_SECOND;

#[derive(Clone)]
pub struct Toast {
    text: String,
    /// How much of a long task is done.
    percent: Option<u8>,
    button: Option<String>,
    ticks_left: u32,
}

impl Toast {
    pub fn new(text: String) -> Self {
        let ticks_left = 2 * TICKS_PER_SECOND + 3 * text.len().min(200) as u32;
        Self { text, percent: None, button: None, ticks_left }
    }

    pub fn with_progress(self, percent: u8) -> Self {
        Self { percent: Some(percent), ..self }
    }

    pub fn with_button(self, label: String) -> Self {
        Self { button: Some(label), ticks_left: self.ticks_left + BUTTON_TICKS, ..self }
    }

    /// Returns whether it has been shown long enough.
    pub fn tick(&mut self) -> bool {
        self.ticks_left = self.ticks_left.saturating_sub(1);
        self.ticks_left == 0
    }

    /// Returns where the text, the bar and the button go. One that is absent has no height.
    fn layout(&self) -> [Rect; 3] {
        let lines = Font::Small.wrap(&self.text, MAX_WIDTH);
        let button_width = self.button.as_ref().map_or(0, |label| Font::Small.width(label) + 12);
        let width = lines.iter().map(|line| Font::Small.width(line)).fold(button_width, i32::max);
        let height = lines.len().min(MAX_LINES) as i32 * Font::HEIGHT;
        let text = Rect { y: 18, ..Screen::AREA.centred(width, height) };
        let under = |above: Rect, height: Option<i32>| Rect {
            y: above.bottom() + height.map_or(0, |_| GAP),
            height: height.unwrap_or(0),
            ..above
        };
        let bar = under(text, self.percent.map(|_| BAR_HEIGHT));
        let row = under(bar, self.button.as_ref().map(|_| BUTTON_HEIGHT));
        [text, bar, row.centred(button_width, row.height)]
    }

    pub fn has_button_at(&self, at: Point) -> bool {
        self.layout()[2].contains(at)
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let [text, bar, button] = self.layout();
        draw_panel(canvas, Rect { height: button.bottom() - text.y, ..text }.inset(-4));
        Font::Small.draw_wrapped(canvas, Rect { width: MAX_WIDTH, ..text }, &self.text, INK);
        if let Some(percent) = self.percent {
            canvas.outline(bar, INK);
            canvas.fill(Rect { width: bar.width * i32::from(percent) / 100, ..bar }, INK);
        }
        if let Some(label) = &self.button {
            canvas.outline(button, INK);
            Font::Small.draw_centred(canvas, button.offset(0, 1), label, INK);
        }
    }
}

//! A notice that the desktop shows for a few seconds, and that takes no input.

use super::{INK, draw_panel};
use crate::machine::{Canvas, Font, Notice, Rect, Screen, TICKS_PER_SECOND};

const MAX_WIDTH: i32 = 296;
const MAX_LINES: usize = 6;

pub struct Toast {
    notice: Notice,
    ticks_left: u32,
}

impl Toast {
    pub fn new(notice: Notice) -> Self {
        let reading_time = 3 * notice.text.len().min(200) as u32;
        Self { notice, ticks_left: 2 * TICKS_PER_SECOND + reading_time }
    }

    /// Returns whether it has been shown long enough.
    pub fn tick(&mut self) -> bool {
        self.ticks_left = self.ticks_left.saturating_sub(1);
        self.ticks_left == 0
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let Notice { text, progress } = &self.notice;
        let lines = Font::Small.wrap(text, MAX_WIDTH);
        let width = lines.iter().map(|line| Font::Small.width(line)).max().unwrap_or_default();
        let height = lines.len().min(MAX_LINES) as i32 * Font::HEIGHT;
        let inner = Rect { y: 18, ..Screen::AREA.centred(width, height) };
        draw_panel(canvas, Rect { height: height + progress.map_or(0, |_| 7), ..inner }.inset(-4));
        Font::Small.draw_wrapped(canvas, Rect { width: MAX_WIDTH, ..inner }, text, INK);
        if let Some(percent) = *progress {
            let bar = Rect { y: inner.bottom() + 2, height: 5, ..inner };
            canvas.outline(bar, INK);
            canvas.fill(Rect { width: bar.width * i32::from(percent) / 100, ..bar }, INK);
        }
    }
}

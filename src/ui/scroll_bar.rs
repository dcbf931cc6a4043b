//! The vertical scroll bar of lists and windows, with an arrow at each end.

use super::{INK, PAPER};
use crate::machine::{Canvas, Font, Point, Rect};

/// Shows which part of something is in view, in any unit.
pub(super) struct ScrollBar {
    pub bar: Rect,
    pub first: i32,
    pub shown: i32,
    total: i32,
}

impl ScrollBar {
    pub const WIDTH: i32 = 9;

    /// A scroll bar along the right edge of `area`.
    pub fn inside(area: Rect, first: i32, shown: i32, total: i32) -> Self {
        let bar = Rect { x: area.right() - Self::WIDTH, width: Self::WIDTH, ..area };
        Self { bar, first, shown, total }
    }

    fn track(&self) -> Rect {
        Rect { y: self.bar.y + Self::WIDTH, height: self.bar.height - 2 * Self::WIDTH, ..self.bar }
    }

    fn hidden(&self) -> i32 {
        (self.total - self.shown).max(0)
    }

    fn thumb(&self) -> Rect {
        let track = self.track();
        let height = (track.height * self.shown / self.total.max(self.shown).max(1)).max(5);
        let y = track.y + (track.height - height) * self.first / self.hidden().max(1);
        Rect { y, height, ..track }
    }

    /// Returns -1 for a point on the upper arrow, and 1 for a point on the lower one.
    pub fn arrow_at(&self, at: Point) -> Option<i32> {
        (self.bar.contains(at) && !self.track().contains(at))
            .then(|| (at.y - self.track().y).signum())
    }

    /// The first unit in view when the middle of the thumb is under `at`.
    pub fn first_for(&self, at: Point) -> i32 {
        let (track, thumb) = (self.track(), self.thumb());
        let along = at.y - track.y - thumb.height / 2;
        (along * self.hidden() / (track.height - thumb.height).max(1)).clamp(0, self.hidden())
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.fill(self.bar, PAPER);
        canvas.dither(self.track(), INK);
        canvas.outline(self.bar, INK);
        Font::Small.draw(canvas, self.bar.corner().offset(2, 1), "↑", INK);
        Font::Small.draw(canvas, Point::new(self.bar.x + 2, self.track().bottom()), "↓", INK);
        canvas.fill(self.thumb(), PAPER);
        canvas.outline(self.thumb(), INK);
    }
}

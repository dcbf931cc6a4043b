//! A list that scrolls, with a slider.

use std::ops::Range;

use super::{FADED, INK, PAPER, highlight};
use crate::machine::{Canvas, Font, Key, Point, Rect};

const LINE: i32 = 9;
const SLIDER: i32 = 9;

pub struct List {
    /// Tabs separate the columns.
    pub lines: Vec<String>,
    /// Shown while there are no lines.
    pub if_empty: &'static str,
    /// Where each column starts.
    columns: &'static [i32],
    visible: usize,
    top: usize,
    selected: usize,
    touched: bool,
}

impl List {
    pub fn new(visible: usize, columns: &'static [i32]) -> Self {
        Self {
            lines: Vec::new(),
            if_empty: "",
            columns,
            visible,
            top: 0,
            selected: 0,
            touched: false,
        }
    }

    pub fn selected(&self) -> Option<usize> {
        Some(self.selected.min(self.lines.len().checked_sub(1)?))
    }

    /// Whether a line has been picked since this was last asked.
    pub fn take_touched(&mut self) -> bool {
        std::mem::take(&mut self.touched)
    }

    pub fn select(&mut self, line: usize) {
        self.touched = true;
        self.selected = line.min(self.lines.len().saturating_sub(1));
        let lowest_top = self.lines.len().saturating_sub(self.visible).min(self.selected);
        self.top = self.top.min(lowest_top).max((self.selected + 1).saturating_sub(self.visible));
    }

    pub fn in_view(&self) -> Range<usize> {
        self.top..self.lines.len().min(self.top + self.visible)
    }

    pub(super) fn height(&self) -> i32 {
        self.visible as i32 * LINE + 2
    }

    pub(super) fn scroll(&mut self, by: isize) {
        self.select(self.selected.saturating_add_signed(by));
    }

    /// Returns whether the key is one of the list's.
    pub(super) fn key(&mut self, key: Key) -> bool {
        match key {
            Key::ArrowUp => self.scroll(-1),
            Key::ArrowDown => self.scroll(1),
            Key::PageUp => self.scroll(-(self.visible as isize)),
            Key::PageDown => self.scroll(self.visible as isize),
            Key::Home => self.select(0),
            Key::End => self.select(usize::MAX),
            _ => return false,
        }
        true
    }

    /// The slider's track, between its two arrows.
    fn track(area: Rect) -> Rect {
        Rect::new(area.right() - SLIDER, area.y + SLIDER, SLIDER, area.height - 2 * SLIDER)
    }

    /// Returns whether the press was on a line.
    pub(super) fn press(&mut self, area: Rect, at: Point) -> bool {
        let track = Self::track(area);
        let line = self.top + ((at.y - area.y - 1) / LINE) as usize;
        let on_line = at.x < track.x && self.in_view().contains(&line);
        if on_line {
            self.select(line);
        } else if at.x >= track.x && !self.slide(area, at) {
            self.scroll(if at.y < track.y { -1 } else { 1 });
        }
        on_line
    }

    /// Follows a pointer that is on the slider, and returns whether it is.
    pub(super) fn slide(&mut self, area: Rect, at: Point) -> bool {
        let track = Self::track(area);
        if track.contains(at) {
            self.select(self.lines.len() * (at.y - track.y) as usize / (track.height - 1) as usize);
        }
        track.contains(at)
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let page = Rect { width: area.width - SLIDER + 1, ..area }.inset(1);
        canvas.outline(area, INK);
        if self.lines.is_empty() {
            Font::Small.draw_centred(canvas, page, self.if_empty, FADED);
        }
        for (slot, index) in (0..).zip(self.in_view()) {
            let line = Rect { y: page.y + slot * LINE, height: LINE, ..page };
            let ink = highlight(canvas, line, self.selected() == Some(index));
            let ends = self.columns.iter().skip(1).chain([&page.width]);
            for (text, (start, end)) in
                self.lines[index].split('\t').zip(self.columns.iter().zip(ends))
            {
                let text = Font::Small.shorten(text, end - start - 4);
                Font::Small.draw(canvas, line.corner().offset(start + 2, 0), &text, ink);
            }
        }
        self.draw_slider(canvas, area);
    }

    fn draw_slider(&self, canvas: &mut Canvas, area: Rect) {
        let track = Self::track(area);
        canvas.dither(track, INK);
        canvas.outline(Rect { y: area.y, height: area.height, ..track }, INK);
        Font::Small.draw(canvas, Point::new(track.x + 2, area.y + 1), "↑", INK);
        Font::Small.draw(canvas, Point::new(track.x + 2, track.bottom()), "↓", INK);
        let count = self.lines.len().max(self.visible);
        let height = (track.height * self.visible as i32 / count as i32).max(5);
        let travel =
            (track.height - height) * self.top as i32 / (count - self.visible).max(1) as i32;
        let knob = Rect { y: track.y + travel, height, ..track };
        canvas.fill(knob, PAPER);
        canvas.outline(knob, INK);
    }
}

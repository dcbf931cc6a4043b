//! A list that scrolls, with a slider.

use std::ops::Range;

use super::slider::ScrollBar;
use super::{FADED, INK, highlight};
use crate::machine::{Canvas, Font, Key, Point, Rect};

const LINE: i32 = 9;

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

    fn slider(&self, area: Rect) -> ScrollBar {
        let bar = Rect { x: area.right() - ScrollBar::WIDTH, width: ScrollBar::WIDTH, ..area };
        ScrollBar {
            bar,
            first: self.top as i32,
            shown: self.visible as i32,
            total: self.lines.len() as i32,
        }
    }

    /// Returns whether the press was on a line.
    pub(super) fn press(&mut self, area: Rect, at: Point) -> bool {
        let slider = self.slider(area);
        let line = self.top + ((at.y - area.y - 1) / LINE) as usize;
        let on_line = !slider.bar.contains(at) && self.in_view().contains(&line);
        match slider.arrow_at(at) {
            _ if on_line => self.select(line),
            Some(by) => self.scroll(by as isize),
            None => self.slide(area, at),
        }
        on_line
    }

    /// Follows a pointer that is on the slider.
    pub(super) fn slide(&mut self, area: Rect, at: Point) {
        let slider = self.slider(area);
        if slider.bar.contains(at) {
            self.top = slider.first_for(at) as usize;
            self.select(self.selected.clamp(self.top, self.top + self.visible - 1));
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let page = Rect { width: area.width - ScrollBar::WIDTH + 1, ..area }.inset(1);
        canvas.outline(area, INK);
        if self.lines.is_empty() {
            Font::Small.draw_centred(canvas, page, self.if_empty, FADED);
        }
        for (slot, index) in (0..).zip(self.in_view()) {
            let line = Rect { y: page.y + slot * LINE, height: LINE, ..page };
            let ink = highlight(canvas, line, self.selected() == Some(index));
            let cells = self.lines[index].split('\t');
            // A line's last cell has the room of any columns that it leaves out.
            let ends = self.columns.iter().take(cells.clone().count()).skip(1).chain([&page.width]);
            for (text, (start, end)) in cells.zip(self.columns.iter().zip(ends)) {
                let text = Font::Small.shorten(text, end - start - 4);
                Font::Small.draw(canvas, line.corner().offset(start + 2, 0), &text, ink);
            }
        }
        self.slider(area).draw(canvas);
    }
}

//! A list of text lines in columns, with a scroll bar. It is one kind of row in a dialog.

use std::ops::Range;

use super::scroll_bar::ScrollBar;
use super::{ChoiceList, FADED, INK, highlight};
use crate::machine::{Canvas, Font, Input, Point, Rect};

const LINE: i32 = 9;

pub struct List {
    /// Tabs separate the columns.
    pub lines: Vec<String>,
    /// This is shown while there are no lines.
    pub if_empty: &'static str,
    /// Where each column starts.
    columns: &'static [i32],
    visible: usize,
    top: usize,
    choices: ChoiceList,
    was_picked: bool,
}

impl List {
    pub fn new(visible: usize, columns: &'static [i32]) -> Self {
        let choices = ChoiceList::table(visible);
        Self {
            lines: Vec::new(),
            if_empty: "",
            columns,
            visible,
            top: 0,
            choices,
            was_picked: false,
        }
    }

    pub fn selected(&self) -> Option<usize> {
        Some(self.choices.selected.min(self.lines.len().checked_sub(1)?))
    }

    /// Whether a line has been picked since this was last asked.
    pub fn take_picked(&mut self) -> bool {
        std::mem::take(&mut self.was_picked)
    }

    /// Selects a line, and scrolls it into view.
    pub fn select(&mut self, line: usize) {
        let line = line.min(self.lines.len().saturating_sub(1));
        let lowest_top = self.lines.len().saturating_sub(self.visible).min(line);
        self.top = self.top.min(lowest_top).max((line + 1).saturating_sub(self.visible));
        self.choices.selected = line;
        self.was_picked = true;
    }

    pub fn in_view(&self) -> Range<usize> {
        self.top..self.lines.len().min(self.top + self.visible)
    }

    pub(super) fn height(&self) -> i32 {
        self.visible as i32 * LINE + 2
    }

    pub(super) fn scroll(&mut self, by: isize) {
        self.select(self.choices.selected.saturating_add_signed(by));
    }

    /// Returns whether the input is one that moves through a list.
    pub(super) fn input(&mut self, input: Input) -> bool {
        let target = self.choices.target(input, self.lines.len().max(1), |_| Rect::default());
        target.map(|line| self.select(line)).is_some()
    }

    fn scroll_bar(&self, area: Rect) -> ScrollBar {
        ScrollBar::inside(area, self.top as i32, self.visible as i32, self.lines.len() as i32)
    }

    /// Returns whether the press was on a line.
    pub(super) fn press(&mut self, area: Rect, at: Point) -> bool {
        let scroll_bar = self.scroll_bar(area);
        let line = self.top + ((at.y - area.y - 1) / LINE) as usize;
        let on_line = !scroll_bar.bar.contains(at) && self.in_view().contains(&line);
        match scroll_bar.arrow_at(at) {
            _ if on_line => self.select(line),
            Some(by) => self.scroll(by as isize),
            None => self.drag_thumb(area, at),
        }
        on_line
    }

    /// Follows a pointer that is on the scroll bar.
    pub(super) fn drag_thumb(&mut self, area: Rect, at: Point) {
        let scroll_bar = self.scroll_bar(area);
        if scroll_bar.bar.contains(at) {
            self.top = scroll_bar.first_for(at) as usize;
            self.select(self.choices.selected.clamp(self.top, self.top + self.visible - 1));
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
        self.scroll_bar(area).draw(canvas);
    }
}

//! The library's entries as they are listed: sorted, filtered, and with one selected.

use std::ops::Range;

use super::entry::Entry;
use super::query::{Column, Filter, Order};

/// How many rows are in view.
pub const ROWS: usize = 9;

pub struct Listing {
    pub entries: Vec<Entry>,
    pub filter: Filter,
    pub order: Order,
    /// The index of every entry, in order.
    sorted: Vec<usize>,
    /// The indices of those that pass the filter.
    rows: Vec<usize>,
    pub selected_row: usize,
    top: usize,
    /// The size of all the files, deleted ones included.
    pub bytes: u64,
}

impl Listing {
    pub fn new(filter: Filter) -> Self {
        let (entries, sorted, rows) = Default::default();
        let order = Order::by(Column::Date);
        Self { entries, filter, order, sorted, rows, selected_row: 0, top: 0, bytes: 0 }
    }

    /// The selection stays with its file, if that is still there.
    pub fn replace_entries(&mut self, entries: Vec<Entry>, search: &str) {
        let old = self.selected().map(|index| self.entries[index].file.location.clone());
        let same = old.and_then(|old| entries.iter().position(|it| it.file.location == old));
        self.sorted = (0..entries.len()).collect();
        self.entries = entries;
        self.rows.clear();
        self.refresh(search);
        self.follow(same);
    }

    /// Sorts and filters again after entries have changed. The selection stays with its entry,
    /// unless it is at the top, where the first row should stay selected while summaries come in.
    pub fn refresh(&mut self, search: &str) {
        let selected = self.selected().filter(|_| self.selected_row > 0);
        let Self { entries, order, .. } = self;
        self.sorted.sort_by(|&one, &other| order.compare(&entries[one], &entries[other]));
        self.bytes = entries.iter().filter(|it| !it.is_gone).map(|it| it.file.size).sum();
        self.filter_rows(search);
        self.follow(selected);
    }

    /// Filters again after the player has changed the filter or the search, and goes to the top.
    pub fn refilter(&mut self, search: &str) {
        self.filter_rows(search);
        self.select(0);
    }

    fn filter_rows(&mut self, search: &str) {
        let passes = Vec::from_iter(self.entries.iter().map(self.filter.with_search(search)));
        self.rows = self.sorted.iter().copied().filter(|&index| passes[index]).collect();
    }

    /// Selects an entry if it is listed, and otherwise stays on the same row.
    pub fn follow(&mut self, entry: Option<usize>) {
        let row = entry.and_then(|entry| self.rows.iter().position(|&index| index == entry));
        self.select(row.unwrap_or(self.selected_row));
    }

    /// Selects a row, and scrolls it into view.
    pub fn select(&mut self, row: usize) {
        self.selected_row = row.min(self.rows.len().saturating_sub(1));
        let lowest_top = self.rows.len().saturating_sub(ROWS).min(self.selected_row);
        self.top = self.top.min(lowest_top).max((self.selected_row + 1).saturating_sub(ROWS));
    }

    /// Puts a row at the top, and keeps the selection in view.
    pub fn scroll_to(&mut self, top: usize) {
        self.top = top.min(self.rows.len().saturating_sub(ROWS));
        self.select(self.selected_row.clamp(self.top, self.top + ROWS - 1));
    }

    /// The indices of the listed entries.
    pub fn rows(&self) -> &[usize] {
        &self.rows
    }

    pub fn in_view(&self) -> Range<usize> {
        self.top..self.rows.len().min(self.top + ROWS)
    }

    /// The index of the selected entry.
    pub fn selected(&self) -> Option<usize> {
        self.rows.get(self.selected_row).copied()
    }

    pub fn selected_entry(&self) -> Option<&Entry> {
        self.selected().map(|index| &self.entries[index])
    }
}

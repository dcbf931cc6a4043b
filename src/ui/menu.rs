//! The menu bar and its drop-down menus.

use super::{FADED, INK, Item, PAPER, highlight, sheet, wrap_index};
use crate::machine::{Button, Canvas, Font, Input, Key, Point, Rect, Screen};

pub const BAR: Rect = Rect { height: 11, ..Screen::AREA };
/// The right end of the bar is left to the program, for a clock.
const TITLES_END: i32 = 266;
const ROW: i32 = 10;
const RULE: i32 = 3;
const MARGIN: i32 = 10;

pub struct Menu<V> {
    pub title: &'static str,
    pub items: Vec<Item<V>>,
}

impl<V> Menu<V> {
    pub fn new(title: &'static str, items: impl IntoIterator<Item = Item<V>>) -> Self {
        Self { title, items: items.into_iter().collect() }
    }

    /// Where each item is when the menu hangs from `title`.
    fn rows(&self, title: Rect) -> Vec<Rect> {
        let width = |item: &Item<V>| {
            let key = item.shortcut.map_or(0, |_| 8 + Font::Small.width(&item.key_name()));
            MARGIN + Font::System.width(&item.label) + key + 4
        };
        let width = self.items.iter().map(width).max().unwrap_or_default().min(BAR.width - 8);
        let mut row =
            Rect::new(title.x.min(BAR.width - width - 4) + 1, BAR.height - ROW, width, ROW);
        let place = |item: &Item<V>| {
            row.y += ROW + RULE * i32::from(item.starts_group);
            row
        };
        self.items.iter().map(place).collect()
    }

    /// The next enabled item after `from`, going down or, by -1, up.
    fn next(&self, from: Option<usize>, by: isize) -> Option<usize> {
        let count = self.items.len();
        let from = from.unwrap_or(if by > 0 { count.saturating_sub(1) } else { 0 });
        (1..=count as isize)
            .map(|n| wrap_index(from, n * by, count))
            .find(|&n| self.items[n].enabled)
    }

    fn draw(&self, canvas: &mut Canvas, title: Rect, selected: Option<usize>) {
        let rows = self.rows(title);
        let Some(last) = rows.last() else { return };
        let height = last.bottom() - BAR.height;
        sheet(canvas, Rect { y: BAR.height, height, ..*last }.inset(-1));
        for (index, (item, &row)) in self.items.iter().zip(&rows).enumerate() {
            if item.starts_group {
                canvas.dither(Rect { y: row.y - 2, height: 1, ..row }, INK);
            }
            let ink = highlight(canvas, row, selected == Some(index));
            let ink = if item.enabled { ink } else { FADED };
            let check = if item.checked { "✓" } else { "" };
            Font::System.draw(canvas, row.corner().offset(2, 1), check, ink);
            Font::System.draw(canvas, row.corner().offset(MARGIN, 1), &item.label, ink);
            let end = Point::new(row.right() - 3, row.y + 1);
            Font::Small.draw_before(canvas, end, &item.key_name(), ink);
        }
    }
}

fn titles<V>(menus: &[Menu<V>]) -> impl Iterator<Item = Rect> {
    menus.iter().scan(3, |x, menu| {
        let title = Rect::new(*x, 0, Font::System.width(menu.title) + 10, BAR.height - 1);
        *x = title.right();
        Some(title)
    })
}

/// Which menu is open. The menus themselves are made afresh from the state that they show.
#[derive(Default)]
pub struct MenuBar {
    open: Option<usize>,
    selected: Option<usize>,
    /// Whether the menu was dropped down under a pointer that has not moved since.
    untouched: bool,
}

impl MenuBar {
    pub fn is_open(&self) -> bool {
        self.open.is_some()
    }

    /// Whether the input is for the bar, and for nothing under it.
    pub fn wants(&self, input: Input) -> bool {
        match input {
            Input::FocusLost => false,
            _ if self.is_open() => true,
            Input::Key(keystroke) => keystroke.key == Key::F10 && !keystroke.repeat,
            Input::Press { at, .. } => BAR.contains(at),
            _ => false,
        }
    }

    /// Returns the value of an item that is chosen.
    pub fn input<V: Copy>(&mut self, input: Input, menus: &[Menu<V>]) -> Option<V> {
        let title_at = |at| titles(menus).position(|title| title.contains(at));
        let open = self.open.filter(|&open| open < menus.len());
        let item_at = |at| {
            let (menu, title) = menus.iter().zip(titles(menus)).nth(open?)?;
            menu.rows(title).iter().position(|row| row.contains(at))
        };
        let enabled = |item: &usize| open.is_some_and(|open| menus[open].items[*item].enabled);
        match (input, open) {
            (Input::Key(_), None) => self.drop_down(0, menus),
            (Input::Key(keystroke), Some(open)) => match keystroke.meaning() {
                Key::ArrowLeft => self.drop_down(wrap_index(open, -1, menus.len()), menus),
                Key::ArrowRight => self.drop_down(wrap_index(open, 1, menus.len()), menus),
                Key::ArrowUp => self.selected = menus[open].next(self.selected, -1),
                Key::ArrowDown => self.selected = menus[open].next(self.selected, 1),
                _ if keystroke.repeat => {}
                Key::Enter | Key::Space => return self.choose(&menus[open]),
                Key::Escape | Key::F10 => self.open = None,
                _ => {}
            },
            (Input::Move(at), Some(_)) => {
                (self.open, self.untouched) = (title_at(at).or(open), false);
                self.selected = item_at(at).filter(enabled);
            }
            (Input::Press { at, .. }, _) if item_at(at).is_none() => {
                *self = Self { open: title_at(at).filter(|&n| Some(n) != open), ..Self::default() };
            }
            (Input::Release { at, button }, Some(open)) => {
                self.selected = item_at(at).filter(|_| !self.untouched || button == Button::Left);
                // A menu that the right button holds open goes with it.
                self.open = self.open.filter(|_| button != Button::Right);
                return self.choose(&menus[open]);
            }
            _ => {}
        }
        None
    }

    pub fn drop_down<V>(&mut self, index: usize, menus: &[Menu<V>]) {
        let selected = menus.get(index).and_then(|menu| menu.next(None, 1));
        *self = Self { open: Some(index), selected, untouched: true };
    }

    fn choose<V: Copy>(&mut self, menu: &Menu<V>) -> Option<V> {
        let item = menu.items.get(self.selected.take()?).filter(|item| item.enabled)?;
        self.open = None;
        Some(item.value)
    }

    /// Draws a bar with no menus, for a picture that nobody can click on.
    pub fn draw_blank(canvas: &mut Canvas) {
        canvas.fill(BAR, INK);
        canvas.fill(Rect { height: BAR.height - 1, ..BAR }, PAPER);
    }

    pub fn draw<V>(&self, canvas: &mut Canvas, menus: &[Menu<V>]) {
        Self::draw_blank(&mut canvas.clipped(Rect { width: TITLES_END, ..BAR }));
        let end = titles(menus).last().map_or(0, Rect::right);
        Font::Small.draw(canvas, Point::new(end + 4, 1), "F10", FADED);
        for (index, (menu, title)) in menus.iter().zip(titles(menus)).enumerate() {
            let ink = highlight(canvas, title, self.open == Some(index));
            Font::System.draw(canvas, title.corner().offset(5, 1), menu.title, ink);
            if self.open == Some(index) {
                menu.draw(canvas, title, self.selected);
            }
        }
    }
}

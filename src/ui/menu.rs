//! The menu bar and its drop-down menus, which the desktop shows over every screen.

use super::{FADED, INK, Item, PAPER, Prompts, draw_panel, highlight, wrap_index};
use crate::machine::{Action, Button, Canvas, Font, Input, Point, Rect, Screen};

pub const MENU_BAR: Rect = Rect { height: 11, ..Screen::AREA };
/// The right end of the bar is left to the program, for a clock.
const TITLES_END: i32 = 266;
const ROW: i32 = 10;
const RULE: i32 = 3;
/// A hidden bar appears when the pointer is this near the top.
const REVEALING_ROWS: i32 = 2;
const MARGIN: i32 = 10;
/// A pointer that has gone further down a title than this is on its way to something under the bar.
const MOST_SINKING: i32 = 3;

pub struct Menu<V> {
    pub title: &'static str,
    pub items: Vec<Item<V>>,
}

impl<V> Menu<V> {
    pub fn new(title: &'static str, items: impl IntoIterator<Item = Item<V>>) -> Self {
        Self { title, items: items.into_iter().collect() }
    }

    /// The same menu with values of a type that includes this one's.
    pub fn map<W>(self, convert: impl Fn(V) -> W) -> Menu<W> {
        Menu::new(self.title, self.items.into_iter().map(|item| item.map(&convert)))
    }

    /// Where each item is when the menu hangs from `title`.
    fn rows(&self, title: Rect) -> Vec<Rect> {
        let width = |item: &Item<V>| {
            let key = Font::Small.width(&item.key_name());
            let key = if key > 0 { 8 + key } else { 0 };
            MARGIN + Font::System.width(&item.label) + key + 4
        };
        let width = self.items.iter().map(width).max().unwrap_or_default().min(MENU_BAR.width - 8);
        let x = title.x.min(MENU_BAR.width - width - 4) + 1;
        let mut row = Rect::new(x, MENU_BAR.height - ROW, width, ROW);
        let place = |item: &Item<V>| {
            row.y += ROW + RULE * i32::from(item.starts_group);
            row
        };
        self.items.iter().map(place).collect()
    }

    /// The next enabled item after `from`, going down if `by` is 1 and up if it is -1.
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
        let height = last.bottom() - MENU_BAR.height;
        draw_panel(canvas, Rect { y: MENU_BAR.height, height, ..*last }.inset(-1));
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
        let title = Rect::new(*x, 0, Font::System.width(menu.title) + 10, MENU_BAR.height - 1);
        *x = title.right();
        Some(title)
    })
}

/// The pointer's stay on one title.
#[derive(Clone, Copy)]
struct Touch {
    title: usize,
    /// The row from which the pointer came onto the title.
    from_row: i32,
    /// How long it has lasted, or `None` if it can no longer drop the menu.
    ticks: Option<u32>,
}

/// Which menu is open. The menus themselves are made afresh from the state that they show.
#[derive(Default)]
pub struct MenuBar {
    open: Option<usize>,
    selected: Option<usize>,
    /// Whether the menu was dropped down under a pointer that has not moved since.
    is_pointer_still: bool,
    /// Whether the pointer has reached the top of the screen, and is still on the bar.
    is_revealed: bool,
    pointer_row: i32,
    touch: Option<Touch>,
    /// Whether the open menu dropped at a touch, so that a click on its title must leave it open.
    was_touched_open: bool,
}

impl MenuBar {
    pub fn is_open(&self) -> bool {
        self.open.is_some()
    }

    /// Whether a bar that hides itself is in view.
    pub fn is_revealed(&self) -> bool {
        self.is_revealed || self.is_open()
    }

    /// Dragging something to the top of the screen does not call for the bar.
    pub fn follow_pointer(&mut self, at: Point, is_dragging: bool) {
        self.is_revealed = match self.is_revealed {
            true => at.y < MENU_BAR.height,
            false => at.y < REVEALING_ROWS && !is_dragging,
        };
    }

    /// Notes which title the pointer has moved to, among the `menus` that it can reach.
    pub fn touch<V>(&mut self, at: Point, is_dragging: bool, menus: &[Menu<V>]) {
        let from_row = std::mem::replace(&mut self.pointer_row, at.y);
        self.touch = titles(menus).position(|title| title.contains(at)).map(|title| {
            let begun = Touch { title, from_row: from_row.max(0), ticks: Some(0) };
            let touch = self.touch.filter(|touch| touch.title == title).unwrap_or(begun);
            let is_passing = is_dragging || at.y - touch.from_row > MOST_SINKING;
            Touch { ticks: touch.ticks.filter(|_| !is_passing && !self.is_open()), ..touch }
        });
    }

    /// Drops the menu whose title the pointer has stayed on for `delay` ticks.
    pub fn tick(&mut self, delay: u32) {
        let Some(Touch { title, ticks: Some(ticks), .. }) = &mut self.touch else { return };
        *ticks += 1;
        if *ticks > delay {
            *self = Self { open: Some(*title), was_touched_open: true, ..self.closed() };
        }
    }

    /// The bar with no menu open. The pointer must leave its title before that drops a menu again.
    pub fn closed(&self) -> Self {
        let touch = self.touch.map(|touch| Touch { ticks: None, ..touch });
        Self {
            touch,
            pointer_row: self.pointer_row,
            is_revealed: self.is_revealed,
            ..Self::default()
        }
    }

    /// Whether the input is for the bar, and for nothing under it.
    pub fn wants(&self, input: Input) -> bool {
        match input {
            Input::FocusLost => false,
            _ if self.is_open() => true,
            Input::Press { at, .. } => MENU_BAR.contains(at),
            _ => input.pressed_action() == Some(Action::Menu),
        }
    }

    /// Returns the value of an item that is chosen.
    pub fn input<V: Clone>(&mut self, input: Input, menus: &[Menu<V>]) -> Option<V> {
        let title_at = |at| titles(menus).position(|title| title.contains(at));
        let open = self.open.filter(|&open| open < menus.len());
        let item_at = |at| {
            let (menu, title) = menus.iter().zip(titles(menus)).nth(open?)?;
            menu.rows(title).iter().position(|row| row.contains(at))
        };
        let enabled = |item: &usize| open.is_some_and(|open| menus[open].items[*item].enabled);
        match (input, open) {
            (Input::Action(_), None) => self.drop_down(0, menus),
            (Input::Action(pressed), Some(open)) => match pressed.action {
                Action::Left => self.drop_down(wrap_index(open, -1, menus.len()), menus),
                Action::Right => self.drop_down(wrap_index(open, 1, menus.len()), menus),
                Action::Up => self.selected = menus[open].next(self.selected, -1),
                Action::Down => self.selected = menus[open].next(self.selected, 1),
                _ if pressed.repeat => {}
                Action::Cancel | Action::Menu => self.open = None,
                action if action.chooses() => return self.choose(&menus[open]),
                _ => {}
            },
            (Input::Move(at), Some(_)) => {
                self.was_touched_open |= title_at(at).is_some_and(|title| Some(title) != open);
                self.open = title_at(at).or(open);
                self.is_pointer_still = false;
                self.selected = item_at(at).filter(enabled);
            }
            (Input::Press { at, .. }, _) if item_at(at).is_none() => {
                let stays_open = |&title: &usize| Some(title) != open || self.was_touched_open;
                *self = Self { open: title_at(at).filter(stays_open), ..self.closed() };
            }
            (Input::Release { at, button }, Some(open)) => {
                self.selected =
                    item_at(at).filter(|_| !self.is_pointer_still || button == Button::Left);
                // A menu that the right button holds open closes when that is released.
                self.open = self.open.filter(|_| button != Button::Right);
                return self.choose(&menus[open]);
            }
            _ => {}
        }
        None
    }

    pub fn drop_down<V>(&mut self, index: usize, menus: &[Menu<V>]) {
        let selected = menus.get(index).and_then(|menu| menu.next(None, 1));
        *self = Self { open: Some(index), selected, is_pointer_still: true, ..self.closed() };
    }

    fn choose<V: Clone>(&mut self, menu: &Menu<V>) -> Option<V> {
        let item = menu.items.get(self.selected.take()?).filter(|item| item.enabled)?;
        self.open = None;
        Some(item.value.clone())
    }

    /// Draws a bar with no menus, for a picture that nobody can click on.
    pub fn draw_blank(canvas: &mut Canvas) {
        canvas.fill(MENU_BAR, INK);
        canvas.fill(Rect { height: MENU_BAR.height - 1, ..MENU_BAR }, PAPER);
    }

    /// Draws a bar with no menus, and a faint caption at its right end.
    pub fn draw_with_caption(canvas: &mut Canvas, caption: &str) {
        Self::draw_blank(canvas);
        Font::Small.draw_before(canvas, Point::new(MENU_BAR.right() - 4, 1), caption, FADED);
    }

    pub fn draw<V>(&self, canvas: &mut Canvas, menus: &[Menu<V>], prompts: Prompts) {
        Self::draw_blank(&mut canvas.clipped(Rect { width: TITLES_END, ..MENU_BAR }));
        let end = titles(menus).last().map_or(0, Rect::right);
        let control = prompts.name(Action::Menu).unwrap_or_default();
        Font::Small.draw(canvas, Point::new(end + 4, 1), &control, FADED);
        for (index, (menu, title)) in menus.iter().zip(titles(menus)).enumerate() {
            let ink = highlight(canvas, title, self.open == Some(index));
            Font::System.draw(canvas, title.corner().offset(5, 1), menu.title, ink);
            if self.open == Some(index) {
                menu.draw(canvas, title, self.selected);
            }
        }
    }
}

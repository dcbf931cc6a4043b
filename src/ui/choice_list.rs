//! Picking one of several things, by the directions and Confirm or by the pointer.
//!
//! Title screens, game menus, file lists, score tables and the desk's icons all keep their
//! selection in a [`ChoiceList`]. It knows where the choices are, and its owner draws them.

use super::wrap_index;
use crate::machine::sound::SoundEffect;
use crate::machine::{Action, Button, Input, Key, Point, Rect};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChoiceEvent {
    /// Another choice has been selected.
    Moved,
    Chosen(usize),
}

impl ChoiceEvent {
    pub fn sound(self) -> SoundEffect {
        match self {
            Self::Moved => SoundEffect::Cursor,
            Self::Chosen(_) => SoundEffect::Click,
        }
    }

    pub fn chosen(self) -> Option<usize> {
        if let Self::Chosen(index) = self { Some(index) } else { None }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Behaviour {
    Menu,
    Buttons,
    Icons,
    Table { page: usize },
}

#[derive(Clone, Copy)]
pub struct ChoiceList {
    behaviour: Behaviour,
    pub selected: usize,
}

/// The areas of rows that follow one another down from the `first`.
pub fn rows_from(first: Rect) -> impl Fn(usize) -> Rect + Copy {
    move |index| first.offset(0, index as i32 * first.height)
}

impl ChoiceList {
    /// A column that wraps round. Pointing selects, and a click chooses.
    pub const MENU: Self = Self { behaviour: Behaviour::Menu, selected: 0 };
    /// A grid. Pointing selects, and a click chooses.
    pub const BUTTONS: Self = Self { behaviour: Behaviour::Buttons, selected: 0 };
    /// A grid. A click selects, and a double click chooses.
    pub const ICONS: Self = Self { behaviour: Behaviour::Icons, selected: 0 };

    /// A long column that stops at its ends, where the page keys go by `page` rows. A click
    /// selects, and a double click chooses.
    pub const fn table(page: usize) -> Self {
        Self { behaviour: Behaviour::Table { page }, selected: 0 }
    }

    /// Acts on an input, given how many choices there are and where each one is.
    pub fn input(
        &mut self,
        input: Input,
        count: usize,
        area_of: impl Fn(usize) -> Rect,
    ) -> Option<ChoiceEvent> {
        let before = self.selected.min(count.checked_sub(1)?);
        let index_at = |at| (0..count).find(|&index| area_of(index).contains(at));
        let follows_pointer = matches!(self.behaviour, Behaviour::Menu | Behaviour::Buttons);
        let (index, is_chosen) = match input {
            Input::Move(at) if follows_pointer => (index_at(at)?, false),
            // The first half of a double click may be what opened this screen.
            Input::Press { double: true, .. } if follows_pointer => return None,
            Input::Press { at, button: Button::Left, double } => {
                (index_at(at)?, follows_pointer || double)
            }
            _ if input.pressed_action().is_some_and(Action::chooses) => (before, true),
            _ => (self.target(input, count, &area_of)?, false),
        };
        self.selected = index;
        if is_chosen {
            return Some(ChoiceEvent::Chosen(index));
        }
        (index != before).then_some(ChoiceEvent::Moved)
    }

    /// The choice that a direction or a page key leads to, or `None` for any other input.
    pub fn target(
        &self,
        input: Input,
        count: usize,
        area_of: impl Fn(usize) -> Rect,
    ) -> Option<usize> {
        let last = count.checked_sub(1)?;
        let here = self.selected.min(last);
        let step = input.action().and_then(Action::direction);
        let down = step.filter(|step| step.x == 0).map(|step| step.y as isize);
        Some(match (self.behaviour, input.key()) {
            (Behaviour::Menu, _) => wrap_index(here, down?, count),
            (Behaviour::Buttons | Behaviour::Icons, _) => nearest(here, step?, count, area_of),
            (Behaviour::Table { page }, Some(Key::PageUp)) => here.saturating_sub(page),
            (Behaviour::Table { page }, Some(Key::PageDown)) => last.min(here + page),
            (Behaviour::Table { .. }, Some(Key::Home)) => 0,
            (Behaviour::Table { .. }, Some(Key::End)) => last,
            (Behaviour::Table { .. }, _) => last.min(here.saturating_add_signed(down?)),
        })
    }
}

/// The nearest choice in the direction of `step`, or `from` again if there is none.
fn nearest(from: usize, step: Point, count: usize, area_of: impl Fn(usize) -> Rect) -> usize {
    let here = area_of(from).corner();
    let ahead = (0..count).filter_map(|index| {
        let Point { x, y } = area_of(index).corner() - here;
        let along = x * step.x + y * step.y;
        let across = x * step.y + y * step.x;
        (along > 0).then_some((along + 8 * across.abs(), index))
    });
    ahead.min().map_or(from, |(_, index)| index)
}

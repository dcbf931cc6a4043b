//! GEM-like menus, dialogs, lists and buttons. Each works by keyboard alone and by mouse alone.

mod dialog;
mod item;
mod list;
mod menu;
mod row;
mod toast;
mod toolbar;

pub use dialog::{Dialog, Outcome};
pub use item::{Item, Shortcut};
pub use list::List;
pub use menu::{BAR, Menu, MenuBar};
pub use row::Row;
pub use toast::Toast;
pub use toolbar::Toolbar;

use crate::machine::{Canvas, Rect, Role};

pub const INK: Role = Role::Background;
pub const PAPER: Role = Role::Paper;
/// For what is disabled, or of less note, on paper.
pub const FADED: Role = Role::Frame;

/// A sheet of paper with a black edge and a shadow.
pub fn sheet(canvas: &mut Canvas, area: Rect) {
    canvas.fill(area.offset(2, 2), INK);
    canvas.fill(area, PAPER);
    canvas.outline(area, INK);
}

/// Fills `area` if it is `selected`, and returns the role for text on it.
fn highlight(canvas: &mut Canvas, area: Rect, selected: bool) -> Role {
    if selected {
        canvas.fill(area, INK);
    }
    if selected { PAPER } else { INK }
}

/// The index `by` places on from `index` in a ring of `count`.
pub fn around(index: usize, by: isize, count: usize) -> usize {
    (index as isize + by).rem_euclid(count.max(1) as isize) as usize
}

//! GEM-like menus, dialogs, lists and buttons. Each works by keyboard alone and by mouse alone.

mod dialog;
mod dials;
mod item;
mod keyboard;
mod list;
mod menu;
mod pointer;
mod row;
mod slider;
pub mod stage;
mod toast;
mod toolbar;
mod window;

pub use dialog::{Dialog, DialogResult};
pub use dials::Dials;
pub use item::{Item, Shortcut};
pub use list::List;
pub use menu::{BAR, Menu, MenuBar};
pub use pointer::Pointer;
pub use row::{Row, draw_between_arrows};
pub use toast::Toast;
pub use toolbar::Toolbar;
pub use window::{Pane, WindowFrame, WindowPart};

use crate::machine::{Canvas, Font, Key, Point, Rect, Role};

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

/// A title bar, which is striped while what it belongs to is `active`.
pub fn draw_title(canvas: &mut Canvas, bar: Rect, title: &str, active: bool) {
    canvas.outline(bar, INK);
    for y in (bar.y + 2..bar.bottom() - 2).step_by(2).filter(|_| active) {
        canvas.fill(Rect { y, height: 1, ..bar.inset(2) }, FADED);
    }
    let width = Font::System.width(title).min(bar.width - 12);
    canvas.fill(bar.centred(width + 8, bar.height - 2), PAPER);
    Font::System.draw_centred(
        canvas,
        bar.centred(width, bar.height),
        title,
        if active { INK } else { FADED },
    );
}

/// Fills `area` if it is `selected`, and returns the role for text on it.
pub fn highlight(canvas: &mut Canvas, area: Rect, selected: bool) -> Role {
    if selected {
        canvas.fill(area, INK);
    }
    if selected { PAPER } else { INK }
}

/// The index `by` places on from `index` in a ring of `count`.
pub fn wrap_index(index: usize, by: isize, count: usize) -> usize {
    (index as isize + by).rem_euclid(count.max(1) as isize) as usize
}

/// The index of the nearest area in the direction of an arrow key, or else `from` again.
pub fn neighbour(areas: impl Iterator<Item = Rect> + Clone, from: usize, arrow: Key) -> usize {
    let Some(here) = areas.clone().nth(from).map(Rect::corner) else { return from };
    let ahead = areas.enumerate().filter_map(|(index, area)| {
        let Point { x, y } = area.corner() - here;
        let (along, across) = match arrow {
            Key::ArrowLeft => (-x, y),
            Key::ArrowRight => (x, y),
            Key::ArrowUp => (-y, x),
            Key::ArrowDown => (y, x),
            _ => return None,
        };
        (along > 0).then_some((along + 8 * across.abs(), index))
    });
    ahead.min().map_or(from, |(_, index)| index)
}

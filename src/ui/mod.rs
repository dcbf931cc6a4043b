//! Menus, dialogs, lists and buttons in the style of GEM, the ST's desktop. Every screen is built
//! from these, and each works by keyboard alone, by pad alone and by mouse alone.

mod character_dials;
mod choice_list;
mod dialog;
mod item;
mod list;
mod menu;
mod on_screen_keyboard;
pub mod plates;
mod pointer;
mod prompts;
mod row;
mod scroll_bar;
mod text_field;
mod title_screen;
mod toast;
mod toolbar;
mod window;
mod wording;

pub use character_dials::CharacterDials;
pub use choice_list::{ChoiceEvent, ChoiceList, rows_from};
pub use dialog::{Dialog, DialogResult};
pub use item::{Item, Shortcut};
pub use list::List;
pub use menu::{MENU_BAR, Menu, MenuBar};
pub use on_screen_keyboard::{OnScreenKeyboard, Typed};
pub use pointer::Pointer;
pub use prompts::{PromptLine, Prompts};
pub use row::{Row, draw_between_arrows};
pub use text_field::TextField;
pub use title_screen::{ChoiceStyle, TitleScreen, TitleStyle};
pub use toast::Toast;
pub use toolbar::Toolbar;
pub use window::{Pane, WindowFrame, WindowPart};
pub use wording::{capitalised, clock_text, size_text};

use crate::machine::{Canvas, Font, Rect, Role};

pub const INK: Role = Role::Background;
pub const PAPER: Role = Role::Paper;
/// The colour of text on paper that is disabled or less important.
pub const FADED: Role = Role::Frame;

/// Draws a white panel with a black edge and a shadow, as under a dialog or a menu.
pub fn draw_panel(canvas: &mut Canvas, area: Rect) {
    canvas.fill(area.offset(2, 2), INK);
    canvas.fill(area, PAPER);
    canvas.outline(area, INK);
}

/// Draws an empty dark box, as beside a game's board, and returns the room inside it.
pub fn draw_box(canvas: &mut Canvas, area: Rect) -> Rect {
    canvas.fill(area, Role::BoardDark);
    canvas.bevel(area, Role::Frame, Role::BoardLight);
    area.inset(3)
}

/// Draws a title bar, which is striped while its window is `active`.
pub fn draw_title(canvas: &mut Canvas, bar: Rect, title: &str, active: bool) {
    canvas.outline(bar, INK);
    for y in (bar.y + 2..bar.bottom() - 2).step_by(2).filter(|_| active) {
        canvas.fill(Rect { y, height: 1, ..bar.inset(2) }, FADED);
    }
    let width = Font::System.width(title).min(bar.width - 12);
    canvas.fill(bar.centred(width + 8, bar.height - 2), PAPER);
    let ink = if active { INK } else { FADED };
    Font::System.draw_centred(canvas, bar.centred(width, bar.height), title, ink);
}

/// Fills `area` if it is `selected`, and returns the role for text on it.
pub fn highlight(canvas: &mut Canvas, area: Rect, selected: bool) -> Role {
    if selected {
        canvas.fill(area, INK);
    }
    if selected { PAPER } else { INK }
}

/// The index `by` places on from `index` among `count`, wrapping round at either end.
pub fn wrap_index(index: usize, by: isize, count: usize) -> usize {
    (index as isize + by).rem_euclid(count.max(1) as isize) as usize
}

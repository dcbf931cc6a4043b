//! The layout of the operator's lists: rows at the left, an explanation at the right, and buttons
//! beneath. It needs only the four directions, Confirm and Cancel, or only the mouse.

use crate::app::Context;
use crate::desktop::kiosk::style::{self, FOOTER, GOLD, STEEL};
use crate::machine::sound::SoundEffect;
use crate::machine::{Action, Button, Canvas, Font, Input, Point, Ramp, Rect, Shade};
use crate::profile::SaveState;
use crate::ui::wrap_index;

const LIST: Rect = Rect::new(4, 23, 212, 138);
const FIRST_ROW: Rect = Rect { height: 10, ..LIST.inset(4) };
const ROWS_IN_VIEW: usize = 13;
const VALUE_WIDTH: i32 = 102;
pub const SIDE_PANEL: Rect = Rect::new(220, 23, 96, 138);
const SAVE_STATE: Rect = Rect { y: 146, height: 11, ..SIDE_PANEL.inset(4) };
/// A list that is too long has these at its right edge.
const SCROLL_ARROWS: [(Rect, &str, isize); 2] =
    [(Rect::new(203, 27, 9, 65), "↑", -1), (Rect::new(203, 92, 9, 65), "↓", 1)];
const BUTTONS: Rect = Rect::new(4, 168, 312, 15);
const BUTTON_GAP: i32 = 3;

pub struct MenuRow {
    pub label: String,
    pub value: String,
    /// Whether left and right change the value.
    pub has_arrows: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Focus {
    Row(usize),
    Button(usize),
}

pub enum MenuEvent {
    /// A row has been chosen, or stepped forward by 1 or back by -1.
    Row(usize, isize),
    Button(usize),
    Back,
}

pub struct MenuPage {
    pub focus: Focus,
    /// The button that the focus comes to from the rows.
    default_button: usize,
    first_row: usize,
    has_changed_settings: bool,
}

/// Buttons share the row in proportion to their labels, up to a limit.
fn button_areas(labels: &[&str]) -> Vec<Rect> {
    let count = labels.len().max(1) as i32;
    let text: i32 = labels.iter().map(|label| Font::Small.width(label)).sum();
    let padding = ((BUTTONS.width + BUTTON_GAP - text) / count).min(50);
    let mut x = BUTTONS.centred(text + count * padding - BUTTON_GAP, 0).x;
    let next = |label: &&str| {
        let width = Font::Small.width(label) + padding;
        x += width;
        Rect { x: x - width, width: width - BUTTON_GAP, ..BUTTONS }
    };
    labels.iter().map(next).collect()
}

impl MenuPage {
    pub fn new(focus: Focus) -> Self {
        let default_button = if let Focus::Button(button) = focus { button } else { 0 };
        Self { focus, default_button, first_row: 0, has_changed_settings: false }
    }

    fn row_areas(&self, count: usize) -> impl Iterator<Item = (usize, Rect)> {
        let width = FIRST_ROW.width - if count > ROWS_IN_VIEW { 10 } else { 0 };
        let areas =
            (0..).map(move |slot| Rect { width, ..FIRST_ROW.offset(0, slot * FIRST_ROW.height) });
        (self.first_row..count).take(ROWS_IN_VIEW).zip(areas)
    }

    fn focus_at(&self, at: Point, rows: usize, buttons: &[&str]) -> Option<Focus> {
        let row = self.row_areas(rows).find(|(_, area)| area.contains(at));
        let button = || button_areas(buttons).iter().position(|area| area.contains(at));
        row.map(|(row, _)| Focus::Row(row)).or_else(|| button().map(Focus::Button))
    }

    /// Up and down go through the rows and then the buttons, and wrap round.
    fn move_vertically(&mut self, by: isize, rows: usize) {
        let here = if let Focus::Row(row) = self.focus { row } else { rows };
        let next = wrap_index(here, by, rows + 1);
        self.focus =
            if next < rows { Focus::Row(next) } else { Focus::Button(self.default_button) };
        if next < rows {
            self.first_row = self.first_row.clamp((next + 1).saturating_sub(ROWS_IN_VIEW), next);
        }
    }

    fn scroll(&mut self, by: isize, rows: usize) {
        let last = rows.saturating_sub(ROWS_IN_VIEW);
        self.first_row = self.first_row.saturating_add_signed(by).min(last);
        if let Focus::Row(row) = &mut self.focus {
            *row = (*row).clamp(self.first_row, self.first_row + ROWS_IN_VIEW - 1);
        }
    }

    fn choose(&self, step: isize) -> MenuEvent {
        match self.focus {
            Focus::Row(row) => MenuEvent::Row(row, step),
            Focus::Button(button) => MenuEvent::Button(button),
        }
    }

    pub fn input(
        &mut self,
        input: Input,
        rows: &[MenuRow],
        buttons: &[&str],
        cx: &mut Context,
    ) -> Option<MenuEvent> {
        let before = self.focus;
        let event = self.event_for(input, rows, buttons);
        if event.is_some() {
            cx.play(SoundEffect::Click);
        } else if self.focus != before {
            cx.play(SoundEffect::Cursor);
        }
        event
    }

    fn event_for(&mut self, input: Input, rows: &[MenuRow], buttons: &[&str]) -> Option<MenuEvent> {
        let count = rows.len();
        match (input, input.action().and_then(Action::direction), self.focus) {
            (Input::Move(at), ..) => self.focus = self.focus_at(at, count, buttons)?,
            (Input::Wheel(lines), ..) => self.scroll(lines as isize, count),
            (Input::Press { at, button: Button::Left, .. }, ..) => {
                if let Some(focus) = self.focus_at(at, count, buttons) {
                    self.focus = focus;
                    let from_value = at.x - (FIRST_ROW.right() - VALUE_WIDTH);
                    let is_back = (-4..VALUE_WIDTH / 3).contains(&from_value);
                    return Some(self.choose(if is_back { -1 } else { 1 }));
                }
                let (.., by) = SCROLL_ARROWS.iter().find(|(area, ..)| area.contains(at))?;
                self.scroll(by * ROWS_IN_VIEW as isize, count);
            }
            (_, Some(Point { x: 0, y }), _) => self.move_vertically(y as isize, count),
            (_, Some(Point { x, .. }), Focus::Button(button)) => {
                self.focus = Focus::Button(wrap_index(button, x as isize, buttons.len()));
            }
            (_, Some(Point { x, .. }), Focus::Row(row)) => {
                return rows.get(row)?.has_arrows.then(|| self.choose(x as isize));
            }
            (_, None, _) => {
                let action = input.pressed_action()?;
                let back = (action == Action::Cancel).then_some(MenuEvent::Back);
                return action.chooses().then(|| self.choose(1)).or(back);
            }
        }
        None
    }

    /// Keeps the focus on a list whose length may have changed, and notices a change of settings.
    pub fn tick(&mut self, rows: usize, cx: &Context) {
        self.has_changed_settings |= cx.profile().settings_save_state() != SaveState::Saved;
        self.first_row = self.first_row.min(rows.saturating_sub(ROWS_IN_VIEW));
        if let Focus::Row(row) = &mut self.focus {
            *row = rows.saturating_sub(1).min(*row);
        }
    }

    /// Draws everything but the explanation.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        title: &str,
        rows: &[MenuRow],
        buttons: &[&str],
        cx: &Context,
    ) {
        style::draw_page(canvas, title);
        style::draw_panel(canvas, LIST);
        for (index, area) in self.row_areas(rows.len()) {
            draw_row(canvas, area, &rows[index], self.focus == Focus::Row(index));
        }
        let has_more = [self.first_row > 0, self.first_row + ROWS_IN_VIEW < rows.len()];
        for ((area, arrow, _), has_more) in SCROLL_ARROWS.into_iter().zip(has_more) {
            if has_more {
                style::draw_button(canvas, Rect { height: area.height - 1, ..area }, arrow, false);
            }
        }
        for (index, (label, area)) in buttons.iter().zip(button_areas(buttons)).enumerate() {
            let ink = style::draw_button_face(canvas, area, self.focus == Focus::Button(index));
            Font::Small.draw_centred(canvas, area, label, ink);
        }
        style::draw_panel(canvas, SIDE_PANEL);
        self.draw_save_state(canvas, cx);

        let mut line = cx.prompts().line().actions(&[Action::Up, Action::Down], "Move");
        if matches!(self.focus, Focus::Row(row) if rows.get(row).is_some_and(|row| row.has_arrows))
        {
            line = line.actions(&[Action::Left, Action::Right], "Change");
        } else {
            line = line.action(Action::Confirm, "Choose");
        }
        line.action(Action::Cancel, "Back").draw(canvas, FOOTER, GOLD, STEEL);
    }

    fn draw_save_state(&self, canvas: &mut Canvas, cx: &Context) {
        let (text, ramp) = match cx.profile().settings_save_state() {
            SaveState::Saved if !self.has_changed_settings => return,
            SaveState::Saved => ("✓ Saved", Ramp::Green),
            SaveState::Saving => ("Saving…", Ramp::Steel),
            SaveState::Failed => ("Not saved", Ramp::Red),
        };
        canvas.fill(SAVE_STATE, ramp.shade(2));
        Font::System.draw_centred(canvas, SAVE_STATE, text, Shade::WHITE);
    }
}

fn draw_row(canvas: &mut Canvas, area: Rect, row: &MenuRow, has_focus: bool) {
    if has_focus {
        canvas.fill(area, GOLD);
    }
    let [ink, value_ink] = if has_focus { [Shade::BLACK; 2] } else { [Shade::WHITE, GOLD] };
    let value = Rect { x: area.right() - VALUE_WIDTH, width: VALUE_WIDTH, ..area };
    let room = area.width - 6 - if row.value.is_empty() { 0 } else { VALUE_WIDTH };
    let label = Font::System.shorten(&row.label, room);
    Font::System.draw(canvas, area.corner().offset(3, 1), &label, ink);
    let between = value.centred(VALUE_WIDTH - 18, value.height);
    let is_long = Font::System.width(&row.value) > between.width;
    let font = if is_long { Font::Small } else { Font::System };
    font.draw_centred(canvas, between, &row.value, value_ink);
    if row.has_arrows {
        let ink = if has_focus { Shade::BLACK } else { style::DARK_STEEL };
        Font::System.draw(canvas, value.corner().offset(1, 1), "◀", ink);
        Font::System.draw_before(canvas, Point::new(value.right() - 2, value.y + 1), "▶", ink);
    }
}

/// Writes in the side panel, from `top` pixels below its top.
pub fn draw_explanation(canvas: &mut Canvas, top: i32, text: &str, ink: Shade) {
    let y = SIDE_PANEL.y + 6 + top;
    let area = Rect { y, height: SAVE_STATE.y - y, ..SIDE_PANEL.inset(6) };
    Font::Small.draw_wrapped(canvas, area, text, ink);
}

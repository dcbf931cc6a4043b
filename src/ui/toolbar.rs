//! The buttons of a game's screen, each showing its key. They are in a row along its foot, or on the
//! plates beside its board.

use super::prompts::abbreviate;
use super::{Item, Prompts, plates};
use crate::machine::input::Devices;
use crate::machine::{Button, Canvas, Font, Input, Ramp, Rect, Role, Shade};

const KEY_GAP: i32 = 3;

fn text_width<V>(item: &Item<V>) -> i32 {
    let key = item.key_name();
    let key = if key.is_empty() { 0 } else { Font::Small.width(&key) + KEY_GAP };
    key + Font::Small.width(&item.label)
}

/// Buttons with the share of a row that each gets. Shares are fixed, so that a button stays
/// under the pointer when its label changes.
pub struct Toolbar<V> {
    buttons: Vec<(Rect, Item<V>)>,
    /// Buttons on plates are raised, in the plates' ramp.
    ramp: Option<Ramp>,
}

impl<V: Clone> Toolbar<V> {
    pub fn new(row: Rect, buttons: impl IntoIterator<Item = (i32, Item<V>)>) -> Self {
        let buttons: Vec<_> = buttons.into_iter().collect();
        let total = buttons.iter().map(|(share, _)| share).sum::<i32>().max(1);
        let edge = |shares: i32| row.x + (row.width + 1) * shares / total;
        let mut used = 0;
        let place = |(share, item)| {
            let x = edge(used);
            used += share;
            (Rect { x, width: edge(used) - x - 1, ..row }, item)
        };
        Self { buttons: buttons.into_iter().map(place).collect(), ramp: None }
    }

    pub fn raised(ramp: Ramp, buttons: impl IntoIterator<Item = (Rect, Item<V>)>) -> Self {
        Self { buttons: buttons.into_iter().collect(), ramp: Some(ramp) }
    }

    /// Puts up to eight buttons on the two plates.
    pub fn on_plates(ramp: Ramp, items: Vec<Item<V>>) -> Self {
        Self::raised(ramp, plates::button_areas(items.len()).zip(items))
    }

    /// The value of the button that an input clicks, if it clicks one.
    pub fn clicked(&self, input: Input) -> Option<V> {
        let Input::Press { at, button: Button::Left, .. } = input else { return None };
        self.buttons.iter().find(|(area, _)| area.contains(at)).map(|(_, item)| item.value.clone())
    }

    /// Each button shows the control that chooses it on the device that was used last.
    pub fn draw_for(mut self, canvas: &mut Canvas, devices: &Devices, prompts: Prompts) {
        for (_, item) in &mut self.buttons {
            item.name_control(prompts);
        }
        self.draw(canvas, devices);
    }

    pub fn draw(&self, canvas: &mut Canvas, devices: &Devices) {
        for (area, item) in &self.buttons {
            let held = devices.holds_button(Button::Left) && area.contains(devices.pointer());
            match self.ramp {
                Some(ramp) => item.draw_raised(canvas, *area, ramp, held || item.checked),
                None => item.draw_button(canvas, *area, held || item.checked),
            }
        }
    }
}

impl<V> Item<V> {
    /// Draws a button of metal or wood. A tall one has its key under its label, and on any other
    /// the key's name is cut short if the two would not fit.
    pub fn draw_raised(&self, canvas: &mut Canvas, area: Rect, ramp: Ramp, lit: bool) {
        let gold = Ramp::Gold.shade(5);
        let [face, edge, key_ink, label_ink] = match self.enabled {
            _ if lit => [gold, Shade::WHITE, ramp.shade(2), Shade::BLACK],
            true => [ramp.shade(2), ramp.shade(5), gold, Shade::WHITE],
            false => [ramp.shade(2), ramp.shade(3), ramp.shade(4), ramp.shade(4)],
        };
        canvas.fill(area, face);
        canvas.bevel(area, edge, Shade::BLACK);
        let mut key = self.key_name();
        if area.height > 2 * Font::HEIGHT && !key.is_empty() {
            let upper = Rect { height: Font::HEIGHT, ..area.centred(area.width, 2 * Font::HEIGHT) };
            Font::Small.draw_centred(canvas, upper, &self.label, label_ink);
            return Font::Small.draw_centred(canvas, upper.offset(0, Font::HEIGHT), &key, key_ink);
        }
        if text_width(self) > area.width - 3 {
            key = abbreviate(&key).replace("Ctrl+", "^").chars().take(3).collect();
        }
        let gap = if key.is_empty() { 0 } else { KEY_GAP };
        let width = Font::Small.width(&key) + gap + Font::Small.width(&self.label);
        let corner = area.centred(width.min(area.width - 2), Font::HEIGHT).corner();
        let canvas = &mut canvas.clipped(area);
        let next = Font::Small.draw(canvas, corner, &key, key_ink);
        Font::Small.draw(canvas, next.offset((gap - 1).max(0), 0), &self.label, label_ink);
    }

    pub fn draw_button(&self, canvas: &mut Canvas, area: Rect, lit: bool) {
        let (face, key, label) = match self.enabled {
            _ if lit => (Role::Text, Role::Background, Role::Background),
            true => (Role::BoardLight, Role::Highlight, Role::Paper),
            false => (Role::BoardDark, Role::Frame, Role::Frame),
        };
        canvas.fill(area, face);
        let lit_edge = if self.enabled { Role::Frame } else { Role::BoardLight };
        canvas.bevel(area, lit_edge, Role::BoardDark);
        let mut at = area.centred(text_width(self).min(area.width - 2), Font::HEIGHT).corner();
        let canvas = &mut canvas.clipped(area);
        if !self.key_name().is_empty() {
            at = Font::Small.draw(canvas, at, &self.key_name(), key).offset(KEY_GAP - 1, 0);
        }
        Font::Small.draw(canvas, at, &self.label, label);
    }
}

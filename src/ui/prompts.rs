//! Names the controls of the device in the player's hands, and draws lines of prompts. Every screen
//! gets its control names here, so that none names a control that the player lacks.

#[cfg(test)]
mod tests;

use std::fmt;

use super::{Item, Shortcut};
use crate::machine::input::{Bindings, ControllerKind, Device, Devices, Keycap, PadButton};
use crate::machine::{Action, Canvas, Font, Ink, Rect};

const NAME_GAP: i32 = 4;
/// The room between two prompts is the widest in this range that lets the line fit.
const PROMPT_GAPS: std::ops::RangeInclusive<i32> = 7..=14;

/// Shortens a control's name to fit on a small button.
pub(super) fn abbreviate(name: &str) -> String {
    name.replace("Button ", "●")
}

#[derive(Clone, Copy)]
pub struct Prompts<'a> {
    devices: &'a Devices,
    bindings: &'a Bindings,
    device: Device,
}

impl<'a> Prompts<'a> {
    pub fn new(devices: &'a Devices, bindings: &'a Bindings) -> Self {
        Self { devices, bindings, device: devices.controllers().current() }
    }

    /// The prompts for one player's own device, whichever was used last.
    pub fn on(self, device: Device) -> Self {
        Self { device, ..self }
    }

    pub fn kind(self) -> ControllerKind {
        self.devices.controllers().kind_of(self.device)
    }

    pub fn has_keys(self) -> bool {
        self.kind() == ControllerKind::Keyboard
    }

    /// Whether everything must be within reach of a stick and two buttons.
    pub fn has_two_buttons(self) -> bool {
        self.kind() == ControllerKind::Joystick
    }

    /// The control for an action, such as "Enter" or "Button 1", if the device has one.
    pub fn name(self, action: Action) -> Option<String> {
        match self.kind() {
            ControllerKind::Keyboard => self.key_name(action),
            ControllerKind::Gamepad => self.button(action).map(PadButton::short_name),
            ControllerKind::Joystick => self.joystick_name(action),
            ControllerKind::Touch => action.touch_label().map(Into::into),
        }
    }

    /// The same, for where there is room for only a few letters.
    pub fn short_name(self, action: Action) -> Option<String> {
        self.name(action).map(|name| abbreviate(&name))
    }

    /// The control that chooses an item.
    pub fn name_of_item<V>(self, item: &Item<V>) -> Option<String> {
        let is_bound = item.action.is_some_and(|action| self.bindings.key(action).is_some());
        if self.kind() == ControllerKind::Touch {
            // The item itself can be tapped.
            None
        } else if self.has_keys() && !is_bound {
            item.shortcut.map(|shortcut| self.shortcut_name(shortcut))
        } else {
            self.name(item.action?)
        }
    }

    /// What moves a cursor in all four directions.
    pub fn stick(self) -> String {
        let directions = [Action::Up, Action::Left, Action::Down, Action::Right];
        let is_rebound = directions.iter().any(|&action| self.bindings.key(action).is_some());
        match self.kind() {
            ControllerKind::Keyboard if is_rebound => self.names(&directions).unwrap_or_default(),
            ControllerKind::Keyboard | ControllerKind::Touch => "Arrows".into(),
            ControllerKind::Gamepad | ControllerKind::Joystick => "Stick".into(),
        }
    }

    /// The end of a sentence that begins with "Press".
    pub fn any_control(self) -> &'static str {
        if self.has_keys() { "any key" } else { "any button" }
    }

    /// A sentence such as "Press Enter to play", for a `purpose` such as "to play".
    pub fn press(self, action: Action, purpose: &str) -> Option<String> {
        let name = self.name(action)?;
        let verb = if name.starts_with("Hold ") { "" } else { "Press " };
        Some(format!("{verb}{name} {purpose}"))
    }

    /// A sentence such as "Enter plays it.", for a `deed` such as "plays it". It is empty if the
    /// device has no such control.
    pub fn sentence(self, action: Action, deed: &str) -> String {
        self.name(action).map_or_else(String::new, |name| format!("{name} {deed}."))
    }

    pub fn line(self) -> PromptLine<'a> {
        PromptLine { prompts: self, entries: Vec::new() }
    }

    /// The prompts of a column of choices.
    pub fn menu_line(self) -> PromptLine<'a> {
        let line = self.line().actions(&[Action::Up, Action::Down], "Choose");
        line.action(Action::Confirm, "OK").action(Action::Cancel, "Back")
    }

    /// The key that the player has chosen, or else the default one, whichever device is in use.
    pub fn key_name(self, action: Action) -> Option<String> {
        let Some(chosen) = self.bindings.key(action) else {
            let is_free = |key| !self.bindings.is_key_taken(key, action);
            return match Shortcut::of(action)? {
                Shortcut::Key(_) => {
                    let key = action.default_keys().iter().copied().find(|&key| is_free(key))?;
                    Some(self.shortcut_name(Shortcut::Key(key)))
                }
                letter => Some(letter.to_string()),
            };
        };
        // The stored legend serves until the layout is known, since it may be from another one.
        let legend = self.devices.layout().keycap(chosen.key).legend.or(chosen.legend);
        Some(Keycap { legend, ..chosen }.to_string())
    }

    fn shortcut_name(self, shortcut: Shortcut) -> String {
        match shortcut {
            Shortcut::Key(key) => self.devices.layout().keycap(key).to_string(),
            Shortcut::Plain(_) | Shortcut::Control(_) | Shortcut::Alt(_) => shortcut.to_string(),
        }
    }

    /// Arrows are run together, as in "←→".
    fn names(self, actions: &[Action]) -> Option<String> {
        let names: Vec<_> = actions.iter().filter_map(|&action| self.name(action)).collect();
        let are_arrows = names.iter().all(|name| name.chars().all(|it| ('←'..='↓').contains(&it)));
        (!names.is_empty()).then(|| names.join(if are_arrows { "" } else { "/" }))
    }

    /// The second player's pad has the first player's buttons.
    fn button(self, action: Action) -> Option<PadButton> {
        let twin = match action {
            Action::SecondLeft => Action::BlockLeft,
            Action::SecondRight => Action::BlockRight,
            Action::SecondRotate => Action::BlockRotate,
            Action::SecondDrop => Action::BlockDrop,
            other => other,
        };
        let button = self.bindings.button(action).or_else(|| self.bindings.button(twin));
        button.filter(|&button| !self.devices.controllers().lacks(self.device, button))
    }

    /// The two buttons are those that confirm and cancel, whatever the device calls them. Any
    /// other exists only if it has been bound by its number.
    fn joystick_name(self, action: Action) -> Option<String> {
        use PadButton::{Down, East, Left, Right, South, Up};
        let pair = match [Action::Confirm, Action::Cancel].map(|it| self.bindings.button(it)) {
            [Some(East), Some(South)] => [Some(South), Some(East)],
            pair => pair,
        };
        let button = self.button(action);
        match (pair.iter().position(|&it| it.is_some() && it == button), button) {
            (Some(index), _) => Some(format!("Button {}", index + 1)),
            (_, Some(PadButton::Button(number))) => Some(format!("Button {number}")),
            (_, Some(direction @ (Up | Down | Left | Right))) => Some(direction.short_name()),
            _ if action == Action::Pause => Some(format!("Hold {}", self.name(Action::Confirm)?)),
            _ => None,
        }
    }
}

/// Controls, each with what it does. Those that the device lacks are left out.
pub struct PromptLine<'a> {
    prompts: Prompts<'a>,
    entries: Vec<(String, String)>,
}

impl PromptLine<'_> {
    pub fn action(self, action: Action, label: &str) -> Self {
        self.actions(&[action], label)
    }

    /// Controls that share a label, as Left and Right do.
    pub fn actions(self, actions: &[Action], label: &str) -> Self {
        let name = self.prompts.names(actions);
        self.with(name, label)
    }

    pub fn stick(self, label: &str) -> Self {
        let name = self.prompts.stick();
        self.with(Some(name), label)
    }

    /// A shortcut, which only a keyboard has.
    pub fn key(self, shortcut: Shortcut, label: &str) -> Self {
        let name = self.prompts.has_keys().then(|| self.prompts.shortcut_name(shortcut));
        self.with(name, label)
    }

    fn with(mut self, name: Option<String>, label: &str) -> Self {
        // A touch screen's button says what it does, so "Drop Drop" would add nothing.
        let is_needed = |name: &String| {
            self.prompts.kind() != ControllerKind::Touch || !name.starts_with(label)
        };
        self.entries.extend(name.filter(is_needed).map(|name| (name, label.into())));
        self
    }

    /// Each control's name and its label, for a screen that lays them out itself.
    pub fn entries(&self) -> &[(String, String)] {
        &self.entries
    }

    /// Draws the line in the middle of `area`, without those of the last prompts that do not fit.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        name_ink: impl Into<Ink> + Copy,
        label_ink: impl Into<Ink> + Copy,
    ) {
        let font = Font::Small;
        let width = |count: usize, gap: i32| {
            let entries = self.entries[..count].iter();
            let widths = entries.map(|(name, label)| font.width(name) + font.width(label));
            widths.map(|width| width + NAME_GAP + gap).sum::<i32>() - gap
        };
        let counts = (1..=self.entries.len()).rev();
        let mut layouts = counts.flat_map(|count| PROMPT_GAPS.rev().map(move |gap| (count, gap)));
        let Some((count, gap)) = layouts.find(|&(count, gap)| width(count, gap) <= area.width)
        else {
            return;
        };
        let mut at = area.centred(width(count, gap), Font::HEIGHT).corner();
        for (name, label) in &self.entries[..count] {
            at = font.draw(canvas, at, name, name_ink).offset(NAME_GAP - 1, 0);
            at = font.draw(canvas, at, label, label_ink).offset(gap - 1, 0);
        }
    }
}

/// Writes the line as plain text, such as "Enter: Play   Esc: Back".
impl fmt::Display for PromptLine<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let entries = self.entries.iter().map(|(name, label)| format!("{name}: {label}"));
        f.write_str(&entries.collect::<Vec<_>>().join("   "))
    }
}
